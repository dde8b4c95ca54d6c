import { evaluate, type Formula, Luck, ONE, type Subject } from '../../../engine/formula.ts';
import { loadoutOf } from '../../../engine/magic/resources.ts';
import { Random } from '../../../engine/random.ts';
import { type Loadout, type Resource, type Step, Variable, Verb } from '../../../engine/tables/magic.ts';
import type { Basis } from '../../definitions/common.ts';
import { resourceNamed } from '../../definitions/system.ts';
import { emit } from '../../formula/emit.ts';
import { fold } from '../../formula/fold.ts';
import type { Scope } from '../../formula/scope.ts';
import { isPending } from '../../formula/term.ts';
import { refuse } from '../../input-error.ts';
import type { Build } from './build.ts';
import type { Rolls } from './rolls.ts';
import type { Member, Roster } from './roster.ts';
import { partyFigure } from './sharing.ts';

/** Average dice draw nothing from it. */
const random = new Random();

/** What a slot or a prepared spell adds to the reserve. A cantrip's counts as one of the first level. */
export function weightAt(spellLevel: number): number {
  return Math.max(1, spellLevel);
}

/** One caster's resources, and how much there is of each. */
export class ResourceBook {
  readonly resources: Resource[] = [];
  /** Those of the system, which come first. */
  members: Member[] = [];
  /** By member. */
  readonly bases: Basis[] = [];
  private readonly full: number[] = [];
  private readonly start: number[] = [];
  private readonly byName = new Map<string, number>();
  private readonly fresh: Subject = { hp: 0, maxHp: 0, hits: 0, resources: new Int32Array(0) };
  private rolls: Pick<Rolls, 'variableCount'> = { variableCount: Variable.FirstRoll };
  private readonly noted = new Set<Step[]>();

  /** Adds a resource, such as the copies of a prepared spell, unless it is there already. `one` labels one of it. */
  add(name: string, label: string, weight: number, full: number, one = label): number {
    const known = this.byName.get(name);
    if (known !== undefined) return known;
    const index = this.resources.length;
    this.byName.set(name, index);
    this.full.push(full * ONE);
    this.start.push(full * ONE);
    this.resources.push({
      name,
      label,
      labelOfOne: one,
      countsUp: false,
      weight,
      isFixed: false,
      ceiling: null,
      start: null,
      sharedId: -1,
      changed: [],
      emptied: [],
    });
    return index;
  }

  /** Begins the book with the system's own resources, and works out their maxima and starting amounts. */
  open({ roster, rules, rolls }: Build, scope: Scope, maxHp: number): void {
    const [spent, lost] = [rules.cost, rules.disruptedCost].map((cost) => Object.keys(cost).map(resourceNamed));
    this.rolls = rolls;
    this.members = roster.members;
    Object.assign(this.fresh, { hp: maxHp, maxHp, resources: new Int32Array(roster.members.length) });
    for (const member of roster.members) {
      const { name, fullName, label, def, bindings } = member;
      const isSpent = spent.includes(name);
      const weight = def.pool && isSpent ? weightAt(Number(bindings['spell.level'] ?? 1)) : 0;
      const resource = this.resources[this.add(fullName, label, weight, 0, member.labelOfOne)];
      resource.countsUp = def.counts === 'up';
      resource.isFixed = !isSpent && !lost.includes(name);
      resource.sharedId = partyFigure(member, 'id', scope) ?? -1;
      resource.isFixed &&= resource.sharedId < 0;
      this.settle(member, roster, scope);
    }
  }

  private settle(member: Member, roster: Roster, scope: Scope): void {
    const { index, def } = member;
    const { result: max, basis } = scope.rememberWithBasis(member, () => {
      scope.restsOn(def.basis);
      return roster.maxOf(member, scope);
    });
    const ceiling = emit(max, def.max.at);
    const start =
      partyFigure(member, 'start', scope) ??
      (def.start ? roster.mirrored(member, fold(def.start, scope.with(member.bindings)), scope) : max);
    const starting = emit(start, (def.start ?? def.max).at);
    const full = this.whenFresh(ceiling);
    if (full < 0) refuse(def.max.at, `the max of "${member.name}" comes to ${full / ONE}, below zero`);
    this.bases[index] = basis;
    this.full[index] = full;
    this.start[index] = Math.max(0, Math.min(full, this.whenFresh(starting)));
    this.fresh.resources[index] = this.start[index];
    if (isPending(max)) this.resources[index].ceiling = ceiling;
    if (isPending(start)) Object.assign(this.resources[index], { start: starting, isFixed: false });
  }

  /** Notes that the resources which some steps change are not fixed. Returns the steps. */
  changedBy(steps: Step[]): Step[] {
    if (steps.length === 0 || this.noted.has(steps)) return steps;
    this.noted.add(steps);
    for (const step of steps) {
      if (step.verb === Verb.Add || step.verb === Verb.Set) this.resources[step.target].isFixed = false;
      this.changedBy(step.steps);
      this.changedBy(step.otherwise);
      for (const band of step.bands) this.changedBy(band.steps);
    }
    return steps;
  }

  /** A formula's value in thousandths, for a fresh caster with average dice. */
  whenFresh(formula: Formula, rolled?: Int32Array): number {
    if (formula.code === null) return formula.constant;
    return evaluate(
      formula,
      this.fresh,
      { random, variables: rolled ?? new Int32Array(this.rolls.variableCount) },
      Luck.Mean,
    );
  }

  /** By `sharedId`. */
  sharedPlaces(): number[] {
    const length = Math.max(-1, ...this.members.map(({ index }) => this.resources[index].sharedId)) + 1;
    return Array.from({ length }, (_, id) => this.resources.findIndex(({ sharedId }) => sharedId === id));
  }

  loadout(): Loadout {
    return loadoutOf(this.resources, Int32Array.from(this.start), Int32Array.from(this.full));
  }
}
