import { Op } from '../../../engine/formula.ts';
import { cached } from '../../cached.ts';
import type { Expr } from '../../definitions/common.ts';
import { type ResourceDef, resourceNamed, type SystemDef } from '../../definitions/system.ts';
import { fold } from '../../formula/fold.ts';
import { plainWord } from '../../formula/functions.ts';
import type { Binding, Bindings, Scope, Vocabulary } from '../../formula/scope.ts';
import { apply, hasDice, pending, type Term } from '../../formula/term.ts';
import { type Location, refuse } from '../../input-error.ts';
import { oneLetterFrom, unknownName } from '../../suggest.ts';
import { find } from '../registry.ts';
import type { KnownSpell } from './caster-scope.ts';
import { labelOfOne } from './labels.ts';
import { partyFigure } from './sharing.ts';

const MEMBER_KEYS = { spellLevel: 'spell.level', spell: 'spell.name', school: 'spell.school' } as const;

const SAMPLE_KEYS = { spellLevel: '3', spell: "'fireball'", school: "'evocation'" };

/** `slots.3`, for `slots[3]`. */
export function memberName(name: string, { per }: ResourceDef, [key, ...more]: Term[], at: Location): string {
  if (!per) refuse(at, `"${name}" is one number, so it takes no key`);
  if (more.length > 0 || typeof key !== (per === 'spellLevel' ? 'number' : 'string'))
    refuse(
      at,
      `"${name}" is kept per ${per}, so it takes one key known before play, as in ${name}[${SAMPLE_KEYS[per]}]`,
    );
  return `${name}.${typeof key === 'string' ? plainWord(key) : key}`;
}

/** One number that a caster keeps: a whole resource, or one level's, spell's or school's share of it. */
export interface Member {
  index: number;
  /** The resource's. */
  name: string;
  /** `mp`, or `slots.3`. */
  fullName: string;
  label: string;
  labelOfOne: string;
  def: ResourceDef;
  /** Tell its formulas which member they are for. */
  bindings: Record<string, Term>;
}

function membersOf({ per }: ResourceDef, spells: KnownSpell[], spellLevels: number[]): Record<string, Term>[] {
  if (!per) return [{}];
  if (per === 'spell')
    return spells.map(({ name, level, def }) => ({
      'spell.name': name,
      'spell.level': level,
      'spell.school': def.school,
    }));
  if (per === 'school')
    return [...new Set(spells.map(({ def }) => def.school))].map((school) => ({ 'spell.school': school }));
  return spellLevels.map((level) => ({ 'spell.level': level }));
}

/** Numbers a system's resources for those who know some spells, and answers for their names in formulas. */
export class Roster {
  readonly members: Member[] = [];
  private readonly byFullName = new Map<string, Member>();
  private readonly system: SystemDef;
  private readonly keys = new Map<string, Expr>();
  private readonly settling = new Set<Member>();

  constructor(system: SystemDef, spells: KnownSpell[], spellLevels: number[]) {
    this.system = system;
    for (const [name, def] of Object.entries(system.resources)) {
      const { per, label = name } = def;
      const one = labelOfOne(label);
      for (const bindings of membersOf(def, spells, spellLevels)) {
        const key = per && bindings[MEMBER_KEYS[per]];
        const which = per ? ` for ${per === 'spellLevel' ? 'level ' : ''}${key}` : '';
        const member = {
          index: this.members.length,
          name,
          fullName: per ? `${name}.${key}` : name,
          label: label + which,
          labelOfOne: one + which,
          def,
          bindings,
        };
        this.members.push(member);
        this.byFullName.set(member.fullName, member);
      }
    }
  }

  definitionOf(name: string, at: Location): ResourceDef {
    return find('resource', this.system.resources, name, at);
  }

  /** Whether a reference such as `slots` or `slots[3]` means one member in this scope. */
  isSettledIn(reference: string, scope: Scope, at: Location): boolean {
    if (reference !== resourceNamed(reference)) return true;
    const { per } = this.definitionOf(reference, at);
    return !per || scope.read(MEMBER_KEYS[per]) !== undefined;
  }

  /** Null when a key names one that these casters lack. */
  memberIn(reference: string, scope: Scope, at: Location): Member | null {
    const name = resourceNamed(reference);
    if (name === reference) return this.memberInScope(name, scope, at);
    const key = cached(this.keys, `${at} ${reference}`, () => ({ text: reference.slice(name.length + 1, -1), at }));
    return this.memberAt(name, [fold(key, scope)], at);
  }

  private memberInScope(name: string, scope: Scope, at: Location): Member {
    const { per } = this.definitionOf(name, at);
    return (
      this.byFullName.get(per ? `${name}.${scope.read(MEMBER_KEYS[per])}` : name) ??
      refuse(
        at,
        `"${name}" is kept per ${per}, so outside a cast or "each: ${name}" it needs a key, as in ${name}[${SAMPLE_KEYS[per ?? 'spellLevel']}]`,
      )
    );
  }

  private memberAt(name: string, keys: Term[], at: Location): Member | null {
    const fullName = memberName(name, this.definitionOf(name, at), keys, at);
    const member = this.byFullName.get(fullName);
    // A caster need not know a spell, so only a near miss counts as a slip.
    if (
      !member &&
      typeof keys[0] === 'string' &&
      keys[0].length > 4 &&
      oneLetterFrom(fullName, [...this.byFullName.keys()])
    )
      refuse(at, unknownName('resource', fullName, this.byFullName.keys()));
    return member ?? null;
  }

  maxOf(member: Member, scope: Scope): Term {
    const { max, per } = member.def;
    const shared = partyFigure(member, 'max', scope);
    if (shared !== undefined) return shared;
    if (this.settling.has(member)) refuse(max.at, `the max of "${member.name}" depends on itself`);
    this.settling.add(member);
    try {
      const term = fold(max, per ? scope.with(member.bindings) : scope);
      return hasDice(term) ? refuse(max.at, 'a max cannot use dice; roll them in "start"') : term;
    } finally {
      this.settling.delete(member);
    }
  }

  /** What is left, from what a formula calls it, or the reverse: they differ when it counts up. */
  mirrored(member: Member, term: Term, scope: Scope): Term {
    return member.def.counts === 'up' ? apply(Op.Subtract, [this.maxOf(member, scope), term], member.def.at) : term;
  }

  /** How formulas read a member: by the resource's name, and by `NAME.max`. */
  private readings(): { written: string; name: string; read(member: Member, scope: Scope): Term }[] {
    return Object.keys(this.system.resources).flatMap((name) => [
      {
        written: name,
        name,
        read: (member, scope) => this.mirrored(member, pending(Op.Resource, [], member.index), scope),
      },
      { written: `${name}.max`, name, read: (member, scope) => this.maxOf(member, scope) },
    ]);
  }

  bindings(): Bindings {
    return Object.fromEntries(
      this.readings().map(({ written, name, read }): [string, Binding] => [
        written,
        (scope) => read(this.memberInScope(name, scope, this.system.resources[name].at), scope),
      ]),
    );
  }

  /** The same with a key. A member that these casters lack holds nothing. */
  lookups(): Vocabulary['members'] {
    return new Map(
      this.readings().map(({ written, name, read }) => [
        written,
        (keys, at, scope) => {
          const member = this.memberAt(name, keys, at);
          return member ? read(member, scope) : 0;
        },
      ]),
    );
  }
}
