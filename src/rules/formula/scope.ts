import { BASES, type Basis } from '../definitions/common.ts';
import type { DefineDef, RulingDef, TableDef } from '../definitions/system.ts';
import type { FormulaFunction } from './functions.ts';
import type { Term } from './term.ts';

/** The named things that a file's formulas share. */
export interface Vocabulary {
  define: ReadonlyMap<string, DefineDef>;
  tables: ReadonlyMap<string, TableDef>;
  rulings: ReadonlyMap<string, RulingDef>;
  functions: ReadonlyMap<string, FormulaFunction>;
  /** For each name that only some places can read, a description of those places. */
  homes: ReadonlyMap<string, string>;
}

/** A function is called with the scope that reads it. */
export type Binding = Term | ((scope: Scope) => Term);

interface Remembered {
  value: unknown;
  depth: number;
  basis: number;
}

/** What the work in hand has read so far: the innermost scope, and the weakest basis. */
interface Trace {
  depth: number;
  basis: number;
}

const NOTHING = new Map<string, never>();

/**
 * The names that a formula can read: a caster's, then a spell's within that, then a cast's within that.
 * A result is remembered in the outermost scope that settles it, so hundreds of casts share one caster's sums.
 */
export class Scope {
  readonly vocabulary: Vocabulary;
  private readonly parent: Scope | null;
  private readonly bindings: ReadonlyMap<string, Binding>;
  private readonly depth: number;
  /** Scopes outside this depth hold results for names that have since been hidden. */
  private readonly firstSound: number;
  private readonly trace: Trace;
  private readonly memory = new Map<unknown, Remembered>();

  private constructor(vocabulary: Vocabulary, parent: Scope | null, bindings: Record<string, Binding>) {
    this.vocabulary = vocabulary;
    this.parent = parent;
    this.bindings = new Map(Object.entries(bindings));
    this.depth = parent ? parent.depth + 1 : 0;
    this.trace = parent?.trace ?? { depth: 0, basis: 0 };
    const hides = parent !== null && Object.keys(bindings).some((name) => parent.holderOf(name));
    this.firstSound = hides ? this.depth : (parent?.firstSound ?? 0);
  }

  static of(bindings: Record<string, Binding>, vocabulary: Partial<Vocabulary> = {}): Scope {
    return new Scope(
      { define: NOTHING, tables: NOTHING, rulings: NOTHING, functions: NOTHING, homes: NOTHING, ...vocabulary },
      null,
      bindings,
    );
  }

  with(bindings: Record<string, Binding>): Scope {
    return new Scope(this.vocabulary, this, bindings);
  }

  /** For a change of subject, such as to another member of a resource: nothing remembered so far holds inside. */
  apart(bindings: Record<string, Binding>): Scope {
    return this.with({ '': 0 }).with({ ...bindings, '': 0 });
  }

  private holderOf(name: string): Scope | null {
    return this.bindings.has(name) ? this : (this.parent?.holderOf(name) ?? null);
  }

  read(name: string): Term | undefined {
    const holder = this.holderOf(name);
    // That a name is missing is a fact about this very scope.
    this.trace.depth = Math.max(this.trace.depth, (holder ?? this).depth);
    const binding = holder?.bindings.get(name);
    return typeof binding === 'function' ? binding(this) : binding;
  }

  has(name: string): boolean {
    return this.holderOf(name) !== null;
  }

  names(): string[] {
    return [...this.bindings.keys(), ...(this.parent?.names() ?? [])].filter((name) => name !== '');
  }

  restsOn(basis: Basis): void {
    this.trace.basis = Math.max(this.trace.basis, BASES.indexOf(basis));
  }

  /** Does the work, and tells the weakest basis among the tables and rulings that it read. */
  traced<Result>(work: () => Result): [Result, Basis] {
    const { value, basis } = this.measure(work);
    return [value as Result, BASES[basis]];
  }

  /** Does the work, unless this scope or one around it already holds its result under `key`. */
  remember<Result>(key: unknown, work: () => Result): Result {
    for (let scope: Scope | null = this; scope && scope.depth >= this.firstSound; scope = scope.parent) {
      const known = scope.memory.get(key);
      if (known) return this.absorb(known) as Result;
    }
    const found = this.measure(work);
    let keeper: Scope = this;
    while (keeper.parent && keeper.depth > Math.max(found.depth, this.firstSound)) keeper = keeper.parent;
    keeper.memory.set(key, found);
    return found.value as Result;
  }

  private measure(work: () => unknown): Remembered {
    const { trace } = this;
    const outer = { value: undefined, ...trace };
    trace.depth = 0;
    trace.basis = 0;
    const value = work();
    const found = { value, depth: Math.min(trace.depth, this.depth), basis: trace.basis };
    trace.depth = found.depth;
    this.absorb(outer);
    return found;
  }

  private absorb({ value, depth, basis }: Remembered): unknown {
    this.trace.depth = Math.max(this.trace.depth, depth);
    this.trace.basis = Math.max(this.trace.basis, basis);
    return value;
  }
}
