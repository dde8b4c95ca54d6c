import { evaluate, type Formula, Luck, ONE, Op } from '../../engine/formula.ts';
import { Random } from '../../engine/random.ts';
import { loadoutOf } from '../../engine/resources.ts';
import type { Loadout, Resource } from '../../engine/tables/magic.ts';
import type { Basis } from '../definitions/common.ts';
import type { ResourceDef, SystemDef } from '../definitions/system.ts';
import { emit } from '../formula/emit.ts';
import { fold } from '../formula/fold.ts';
import type { Binding, Scope } from '../formula/scope.ts';
import { apply, hasDice, isPending, pending, type Term } from '../formula/term.ts';
import { type Location, refuse } from '../input-error.ts';
import { unknownName } from '../suggest.ts';
import type { KnownSpell } from './caster-scope.ts';
import { entry } from './registry.ts';

const MEMBER_KEYS = { spellLevel: 'spell.level', spell: 'spell.name', school: 'spell.school' } as const;

/** One number that a caster keeps: a whole resource, or one level's, spell's or school's share of it. */
export interface Member {
  index: number;
  name: string;
  def: ResourceDef;
  /** Tell its formulas which member they are for. */
  bindings: Record<string, Term>;
}

function membersOf({ per }: ResourceDef, spells: KnownSpell[]): Record<string, Term>[] {
  if (!per) return [{}];
  if (per === 'spell')
    return spells.map(({ name, level, def }) => ({
      'spell.name': name,
      'spell.level': level,
      'spell.school': def.school,
    }));
  if (per === 'school')
    return [...new Set(spells.map(({ def }) => def.school))].map((school) => ({ 'spell.school': school }));
  return Array.from({ length: Math.max(0, ...spells.map(({ level }) => level)) }, (_, index) => ({
    'spell.level': index + 1,
  }));
}

/** Numbers one caster's resources, and answers for their names in formulas. */
export class ResourceBook {
  readonly resources: Resource[] = [];
  readonly members: Member[] = [];
  /** By resource. Filled in by `settle`. */
  readonly bases: Basis[] = [];
  private readonly full: number[] = [];
  private readonly start: number[] = [];
  private readonly byName = new Map<string, number>();
  private readonly system: SystemDef;
  private readonly settling = new Set<Member>();

  constructor(system: SystemDef, spells: KnownSpell[], defs: Record<string, ResourceDef>) {
    this.system = system;
    const spent = Object.keys(system.cast?.cost ?? {});
    for (const [name, def] of Object.entries(defs)) {
      for (const bindings of membersOf(def, spells)) {
        const key = def.per && bindings[MEMBER_KEYS[def.per]];
        const label = def.per
          ? `${def.label ?? name} (${def.per === 'spellLevel' ? 'level ' : ''}${key})`
          : (def.label ?? name);
        const weight = def.pool && spent.includes(name) ? Number(bindings['spell.level'] ?? 1) : 0;
        const index = this.add(def.per ? `${name}.${key}` : name, label, weight, 0);
        this.resources[index].countsUp = def.counts === 'up';
        this.resources[index].isFixed = !spent.includes(name) && !entry(system.cast?.disruptedCost ?? {}, name);
        this.members.push({ index, name, def, bindings });
      }
    }
  }

  /** Adds a resource that no formula reads, such as the copies of a prepared spell, unless it is there already. */
  add(name: string, label: string, weight: number, full: number): number {
    const known = this.byName.get(name);
    if (known !== undefined) return known;
    this.byName.set(name, this.resources.length);
    this.full.push(full * ONE);
    this.start.push(full * ONE);
    return (
      this.resources.push({
        name,
        label,
        countsUp: false,
        weight,
        isFixed: false,
        ceiling: null,
        start: null,
        emptied: [],
      }) - 1
    );
  }

  definitionOf(name: string, at: Location): ResourceDef {
    return (
      entry(this.system.resources, name) ??
      refuse(at, unknownName('resource', name, Object.keys(this.system.resources)))
    );
  }

  /** Whether the scope says which of a resource's members is meant. */
  isSettledIn(def: ResourceDef, scope: Scope): boolean {
    return !def.per || scope.read(MEMBER_KEYS[def.per]) !== undefined;
  }

  memberIn(name: string, scope: Scope, at: Location): Member {
    const { per } = this.definitionOf(name, at);
    const index = this.byName.get(per ? `${name}.${scope.read(MEMBER_KEYS[per])}` : name);
    if (index === undefined)
      refuse(at, `"${name}" is kept per ${per}, so it can be read only in a cast or inside "each: ${name}"`);
    return this.members[index];
  }

  maxOf(member: Member, scope: Scope): Term {
    const { max, per } = member.def;
    if (this.settling.has(member)) refuse(max.at, `the max of "${member.name}" depends on itself`);
    this.settling.add(member);
    const term = fold(max, per ? scope.apart(member.bindings) : scope);
    this.settling.delete(member);
    return hasDice(term) ? refuse(max.at, 'a max cannot use dice; roll them in "start"') : term;
  }

  /** What is left, from what a formula calls it, or the reverse: they differ when it counts up. */
  mirrored(member: Member, term: Term, scope: Scope): Term {
    return member.def.counts === 'up' ? apply(Op.Subtract, [this.maxOf(member, scope), term], member.def.at) : term;
  }

  bindings(): Record<string, Binding> {
    const named = Object.entries(this.system.resources).flatMap(([name, { at }]): [string, Binding][] => [
      [
        name,
        (scope) => {
          const member = this.memberIn(name, scope, at);
          return this.mirrored(member, pending(Op.Resource, [], member.index), scope);
        },
      ],
      [`${name}.max`, (scope) => this.maxOf(this.memberIn(name, scope, at), scope)],
    ]);
    return Object.fromEntries(named);
  }

  /** A formula's value in thousandths, for a fresh caster with average dice. */
  whenFresh(formula: Formula, maxHp: number, variables: Int32Array = new Int32Array(0)): number {
    if (formula.code === null) return formula.constant;
    const subject = { hp: maxHp, maxHp, hits: 0, resources: Int32Array.from(this.start) };
    return evaluate(formula, subject, { random: new Random(), variables }, Luck.Mean);
  }

  /** Works out each member's maximum and starting amount. */
  settle(scope: Scope, maxHp: number): void {
    for (const member of this.members) {
      const { index, def } = member;
      const [max, basis] = scope.traced(() => {
        scope.restsOn(def.basis);
        return this.maxOf(member, scope);
      });
      const ceiling = emit(max, def.max.at);
      const start = def.start ? this.mirrored(member, fold(def.start, scope.apart(member.bindings)), scope) : max;
      const starting = emit(start, (def.start ?? def.max).at);
      this.bases[index] = basis;
      this.full[index] = this.whenFresh(ceiling, maxHp);
      if (this.full[index] < 0)
        refuse(def.max.at, `the max of "${member.name}" comes to ${this.full[index] / ONE}, below zero`);
      this.start[index] = Math.max(0, Math.min(this.full[index], this.whenFresh(starting, maxHp)));
      if (isPending(max)) this.resources[index].ceiling = ceiling;
      if (isPending(start)) Object.assign(this.resources[index], { start: starting, isFixed: false });
    }
  }

  loadout(): Loadout {
    return loadoutOf(this.resources, Int32Array.from(this.start), Int32Array.from(this.full));
  }
}
