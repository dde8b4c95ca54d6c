import { cached } from '../cached.ts';
import { BASES, type Basis, type Expr } from '../definitions/common.ts';
import type { DefineDef, RulingDef, ShareMark, TableDef } from '../definitions/system.ts';
import type { FormulaFunction } from './functions.ts';
import { type Node, parseFormula } from './parse.ts';
import type { Term } from './term.ts';

/** A fact about a caster. Yes and no are 1 and 0. */
export interface Trait extends ShareMark {
  value: number | string;
}

/** The named things that a file's formulas share. */
export interface Vocabulary {
  define: ReadonlyMap<string, DefineDef>;
  tables: ReadonlyMap<string, TableDef>;
  rulings: ReadonlyMap<string, RulingDef>;
  functions: ReadonlyMap<string, FormulaFunction>;
  /** What `slots[3]` reads, by `slots`. */
  members: ReadonlyMap<string, FormulaFunction['call']>;
  /** As this caster has them, by `caster.NAME`. */
  traits: ReadonlyMap<string, Trait>;
  /** For each name that only some places can read, a description of those places. */
  homes: ReadonlyMap<string, string>;
  roundSeconds: number;
}

/** A function is called with the scope that reads it. */
export type Binding = Term | ((scope: Scope) => Term);
export type Bindings = Readonly<Record<string, Binding>>;

/** What is remembered under a key: a result, or the name whose value tells the results apart. */
interface Memory {
  name: string | null;
  /** By the name's value. */
  branches: Map<unknown, Memory> | null;
  result: unknown;
  basis: number;
}

/** What the work in hand has read so far. */
interface Trace {
  /** Of the scope that it began in. Names bound further in are its own doing. */
  depth: number;
  names: string[];
  /** The weakest. */
  basis: number;
}

/** What a scope shares with all those inside it. */
interface Family {
  memories: Map<unknown, Memory>;
  parsed: Map<Expr, Node>;
  trace: Trace;
}

const MINUTE = 60;
/** No formula can spell this name. */
const COUNTS_ROUNDS = 'counts rounds';

const NOTHING: ReadonlyMap<string, never> = new Map<string, never>();

/**
 * The names that a formula can read: a class's, then a level's within that, then a spell's, then a cast's.
 * A result is remembered under the values of the names that it read, so a price that reads only `spell.level` is worked
 * out once for each spell level, whatever the spell and the caster's level.
 */
export class Scope {
  readonly vocabulary: Vocabulary;
  private readonly parent: Scope | null;
  private readonly bindings: Bindings;
  private readonly depth: number;
  private readonly family: Family;

  private constructor(vocabulary: Vocabulary, parent: Scope | null, bindings: Bindings) {
    this.vocabulary = vocabulary;
    this.parent = parent;
    this.bindings = bindings;
    this.depth = parent ? parent.depth + 1 : 0;
    this.family = parent?.family ?? {
      memories: new Map(),
      parsed: new Map(),
      trace: { depth: -1, names: [], basis: 0 },
    };
  }

  /** An outermost scope. Results are not told apart by its names, so no inner scope may bind them again. */
  static of(constants: Bindings, vocabulary: Partial<Vocabulary> = {}): Scope {
    return new Scope(
      {
        define: NOTHING,
        tables: NOTHING,
        rulings: NOTHING,
        functions: NOTHING,
        members: NOTHING,
        traits: NOTHING,
        homes: NOTHING,
        roundSeconds: MINUTE,
        ...vocabulary,
      },
      null,
      constants,
    );
  }

  with(bindings: Bindings): Scope {
    return new Scope(this.vocabulary, this, bindings);
  }

  /** For a place that counts rounds, where `1h` is as many as an hour holds. Elsewhere lengths of time are minutes. */
  inRounds(): Scope {
    return this.vocabulary.roundSeconds === MINUTE ? this : this.with({ [COUNTS_ROUNDS]: 1 });
  }

  lengthOf(count: number, unit: 'minutes' | 'rounds'): number {
    const { roundSeconds } = this.vocabulary;
    if (roundSeconds === MINUTE) return count;
    return (count * (unit === 'rounds' ? roundSeconds : MINUTE)) / (this.read(COUNTS_ROUNDS) ? roundSeconds : MINUTE);
  }

  /** One formula always gives one object. */
  parsed(expr: Expr): Node {
    return cached(this.family.parsed, expr, parseFormula);
  }

  private holderOf(name: string): Scope | null {
    let scope: Scope | null = this;
    while (scope !== null && !Object.hasOwn(scope.bindings, name)) scope = scope.parent;
    return scope;
  }

  read(name: string): Term | undefined {
    const holder = this.holderOf(name);
    const { depth, names } = this.family.trace;
    // That a name is missing is a fact that a result can rest on too.
    const tellsApart = holder === null ? depth >= 0 : holder.depth > 0 && holder.depth <= depth;
    if (tellsApart && !names.includes(name)) names.push(name);
    const binding = holder?.bindings[name];
    return typeof binding === 'function' ? binding(this) : binding;
  }

  has(name: string): boolean {
    return this.holderOf(name) !== null;
  }

  names(): string[] {
    return [...Object.keys(this.bindings), ...(this.parent?.names() ?? [])];
  }

  restsOn(basis: Basis): void {
    this.weaken(BASES.indexOf(basis));
  }

  /**
   * Does the work, unless it has been done under this key with the same values for all the names that it read.
   * It must depend on nothing but the key and what it reads from this scope.
   */
  remember<Result>(key: unknown, work: () => Result): Result {
    return this.recall(key, work).result as Result;
  }

  /** The same, with the weakest basis among the tables and rulings that the work read. */
  rememberWithBasis<Result>(key: unknown, work: () => Result): { result: Result; basis: Basis } {
    const { result, basis } = this.recall(key, work);
    return { result: result as Result, basis: BASES[basis] };
  }

  private recall(key: unknown, work: () => unknown): Memory {
    let memory = this.family.memories.get(key);
    while (memory?.branches) memory = memory.branches.get(this.read(memory.name as string));
    memory ??= this.learn(key, work);
    this.weaken(memory.basis);
    return memory;
  }

  private learn(key: unknown, work: () => unknown): Memory {
    const { family } = this;
    const outer = family.trace;
    const trace: Trace = { depth: this.depth, names: [], basis: 0 };
    let result: unknown;
    family.trace = trace;
    try {
      result = work();
    } finally {
      family.trace = outer;
    }
    let branches = family.memories;
    let value = key;
    for (const name of trace.names) {
      if (!branches.has(value)) branches.set(value, { name, branches: new Map(), result: null, basis: 0 });
      branches = branches.get(value)?.branches as Map<unknown, Memory>;
      value = this.read(name);
    }
    const memory = { name: null, branches: null, result, basis: trace.basis };
    branches.set(value, memory);
    return memory;
  }

  private weaken(basis: number): void {
    const { trace } = this.family;
    if (basis > trace.basis) trace.basis = basis;
  }
}
