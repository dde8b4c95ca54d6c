import type { Affliction, Combatant } from '../../engine/combat/combatant.ts';
import { ONE } from '../../engine/formula.ts';
import type { Action, Cast, Loadout } from '../../engine/tables/magic.ts';
import type { Condition } from '../../engine/tables/spell.ts';
import { PausePhase } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import type { CasterModel } from '../valuing/caster-model.ts';
import type { Move } from '../valuing/moves.ts';
import { familyOf, type ResourceWorths } from '../valuing/resource-worths.ts';
import type { SpellTurns } from './aftermath.ts';
import type { Footprint } from './footprint.ts';
import type { Experiment, Measurer } from './measurer.ts';
import { OutcomeTable } from './outcome-table.ts';
import { hasAftermath } from './usual-outcomes.ts';

/** The figures of a row. See `Measurer` for all but the last two. */
export enum Figure {
  Works,
  Potency,
  CastingLevel,
  Harm,
  Turns,
  Later,
  /** The worth of all that it spends, then of what it spends from each account. A gain is negative. */
  Burden,
  Accounts,
}

/** Leading bits that are kept of an amount that rules read, and of one that they only add to. */
const [FINE, ROUGH] = [4, 2];
const LAST_ROUND = 8;

/** An experiment, and the parts of a caster that its result depends on. */
interface Question {
  id: number;
  experiment: Experiment;
  resources: Int32Array;
  /** By place in `resources`: its leading bits, and the least that pays for the cast. */
  bits: Int32Array;
  least: Int32Array;
  usesHp: boolean;
  readsHp: boolean;
  readsRound: boolean;
  usesConditions: boolean;
}

function roundDown(amount: number, bits: number): number {
  const dropped = Math.max(0, 32 - Math.clz32(amount) - bits);
  return (amount >> dropped) << dropped;
}

/** Rounds down to a few leading bits of the distance from the nearer end, so that it is exact near both. */
function coarse(amount: number, full: number, bits: number): number {
  if (2 * amount <= full || amount > full) return roundDown(amount, bits);
  const dropped = Math.max(0, 32 - Math.clz32(full - amount) - bits);
  return full - (((full - amount + (1 << dropped) - 1) >> dropped) << dropped);
}

function coarseThousandths(amount: number, full: number, bits: number): number {
  if (amount === full) return full;
  const isWhole = amount >= 16 * ONE || amount % ONE === 0;
  return isWhole ? coarse((amount / ONE) | 0, (full / ONE) | 0, bits) * ONE : coarse(amount, full, bits + 1);
}

/**
 * What one caster's casts and actions do in the state that it is in, measured when first asked for. A row depends on
 * its key alone, so what was played before changes only the speed.
 */
export class Outcomes {
  readonly rows: Float64Array;
  readonly width: number;
  /** Of the latest move: what its spell achieves, as a share of what it was appraised at. */
  effect = 0.5;
  /** Whether any move changes how the caster's next turns go. */
  readonly shapesTurns: boolean;
  /** Whether any can hurt or hinder its caster. */
  readonly mayHarm: boolean;
  private readonly table: OutcomeTable;
  private readonly model: CasterModel;
  private readonly worths: ResourceWorths;
  private readonly loadout: Loadout;
  private readonly measurer: Measurer;
  /** By move, when it can be paid for and when it cannot. Null where the usual row always holds. */
  private readonly paid: (Question | null)[] = [];
  private readonly short: (Question | null)[] = [];
  private readonly actions: Question[];
  /** Numbers for keys. They differ with the order of work, which a row does not. */
  private readonly conditions = new Map<Condition, number>();
  private questions = 0;

  constructor(model: CasterModel, worths: ResourceWorths, measurer: Measurer, spellTurns: SpellTurns | null) {
    const { moves, magic, tests } = model;
    this.model = model;
    this.worths = worths;
    this.loadout = worths.loadout;
    this.measurer = measurer;
    const byRules = new Map<Footprint, [Question | null, Question | null]>();
    for (const { cast, usual } of moves) {
      const mayRunShort = cast.costs.some(({ short }) => short !== null);
      const [paid, short] = byRules.get(usual.footprint) ?? [
        this.aboutCast(cast, usual.footprint, false, spellTurns),
        mayRunShort ? this.aboutCast(cast, tests.footprints.ofCast(cast, true), true, spellTurns) : null,
      ];
      byRules.set(usual.footprint, [paid, short]);
      this.paid.push(paid);
      this.short.push(short);
    }
    this.actions = magic.actions.map((action) =>
      this.about(null, action, tests.footprints.ofAction(action), spellTurns),
    );
    const questions = [...this.paid, ...this.short, ...this.actions];
    this.shapesTurns = questions.some((question) => question?.experiment.spellTurns);
    this.mayHarm = questions.some((question) => question?.usesHp || question?.usesConditions);
    this.width = Figure.Accounts + worths.accountCount;
    this.table = new OutcomeTable(this.width, moves.length + 1, questions.some(Boolean));
    this.rows = this.table.rows;
    for (const { index, usual } of moves) {
      const row = index * this.width;
      this.rows.set([usual.works, usual.potency, usual.castingLevel, usual.harm, usual.turns, usual.later], row);
      for (const [resource, change] of usual.changes) this.addChange(row, resource, change);
    }
  }

  private aboutCast(cast: Cast, footprint: Footprint, isShort: boolean, turns: SpellTurns | null): Question | null {
    const question = this.about(cast, null, footprint, cast.innate ? null : turns);
    const { experiment, resources, least, usesHp, readsRound } = question;
    for (const { resource, mean, amount } of isShort ? [] : cast.costs) {
      if (resources.includes(resource) && amount.code === null) least[resources.indexOf(resource)] = mean;
    }
    const varies = resources.length > 0 || usesHp || readsRound || question.usesConditions;
    return varies || experiment.hasAftermath ? question : null;
  }

  private about(cast: Cast | null, action: Action | null, footprint: Footprint, turns: SpellTurns | null): Question {
    const { magic, tests } = this.model;
    const { casting } = tests.footprints;
    const { reads, writes, readsConditions, writesConditions } = footprint;
    // A stock's bearing on later turns is its price.
    const isCounter = (resource: number): boolean => casting.reads.has(resource) && !this.worths.isPriced(resource);
    const shapesTurns =
      turns !== null &&
      ([...writes].some(isCounter) || (writesConditions && (readsConditions || casting.readsConditions)));
    const isSingle = (resource: number): boolean => familyOf(magic, resource) === magic.resources[resource].name;
    const counters = shapesTurns
      ? [...casting.reads].filter((each) => isCounter(each) && (isSingle(each) || writes.has(each)))
      : [];
    const experiment = {
      cast,
      action,
      touched: Int32Array.from(writes),
      hasAftermath: shapesTurns || hasAftermath(footprint),
      spellTurns: shapesTurns ? turns : null,
    };
    const isJustPaid = (resource: number): boolean =>
      !footprint.reachesEvents && cast !== null && cast.costs.some((cost) => cost.resource === resource);
    const resources = [...new Set([...reads, ...counters, ...[...writes].filter((each) => !isJustPaid(each))])];
    const isRead = (resource: number): boolean => action !== null || reads.has(resource) || counters.includes(resource);
    return {
      id: this.questions++,
      experiment,
      resources: Int32Array.from(resources),
      bits: Int32Array.from(resources, (resource) => (isRead(resource) ? FINE : ROUGH)),
      least: new Int32Array(resources.length),
      usesHp: footprint.usesHp,
      readsHp: footprint.readsHp,
      readsRound: footprint.readsRound,
      usesConditions: readsConditions || writesConditions,
    };
  }

  /** Whether this move can change how the caster's next turns go. */
  bearsOnTurns({ index }: Move): boolean {
    return Boolean(this.paid[index]?.experiment.spellTurns);
  }

  usualBurden({ index }: Move): number {
    return this.rows[index * this.width + Figure.Burden];
  }

  /** Where the move's row begins in `rows`. It holds until the next call, as does `effect`. */
  ofMove(trial: Trial, caster: Combatant, { index, usual, potencyPower, levelPower }: Move, isShort: boolean): number {
    const { rows } = this;
    const question = isShort === true ? this.short[index] : this.paid[index];
    const row = question === null ? index * this.width : this.answer(trial, caster, question, index * this.width);
    this.effect = rows[row + Figure.Works];
    if (potencyPower > 0) this.effect *= (rows[row + Figure.Potency] / usual.potency) ** potencyPower;
    if (levelPower > 0) this.effect *= (rows[row + Figure.CastingLevel] / usual.spell.castingLevel) ** levelPower;
    return row;
  }

  ofAction(trial: Trial, caster: Combatant, index: number): number {
    return this.answer(trial, caster, this.actions[index], this.paid.length * this.width);
  }

  /** `usualRow` is what is assumed if the measuring fails. */
  private answer(trial: Trial, caster: Combatant, question: Question, usualRow: number): number {
    const { table, rows, width, measurer } = this;
    const { experiment } = question;
    table.beginKey(question.id);
    this.describe(trial, caster, question, false);
    const row = table.find();
    if (table.isNew === false) return row;
    this.describe(trial, caster, question, true);
    if (!measurer.measure(experiment)) {
      rows.copyWithin(row, usualRow, usualRow + width);
      return row;
    }
    rows.fill(0, row, row + width);
    rows[row + Figure.Works] = measurer.works;
    rows[row + Figure.Potency] = measurer.potency;
    rows[row + Figure.CastingLevel] = measurer.castingLevel;
    rows[row + Figure.Harm] = measurer.harm;
    rows[row + Figure.Turns] = measurer.turns;
    rows[row + Figure.Later] = measurer.later;
    for (let index = 0; index < experiment.touched.length; index++)
      this.addChange(row, experiment.touched[index], Math.round(measurer.changes[experiment.touched[index]]) | 0);
    return row;
  }

  private addChange(row: number, resource: number, change: number): void {
    const { byResource, accountOf } = this.worths;
    if (byResource[resource] === 0) return;
    this.rows[row + Figure.Burden] -= byResource[resource] * change;
    this.rows[row + Figure.Accounts + accountOf[resource]] -= byResource[resource] * change;
  }

  /** Adds the caster's rounded state to the key, and with `setsUp` makes it the measurer's. All else is as usual. */
  private describe(trial: Trial, caster: Combatant, question: Question, setsUp: boolean): void {
    const { table, loadout } = this;
    const { state } = this.measurer;
    const { resources, bits, least, experiment } = question;
    const { pauses } = this.model;
    if (setsUp) {
      state.reset(caster.creature, loadout, this.worths.plenty, pauses.usual);
      const costs = experiment.cast === null ? NO_COSTS : experiment.cast.costs;
      for (let index = 0; index < costs.length; index++)
        state.resources[costs[index].resource] = Math.max(state.resources[costs[index].resource], costs[index].mean);
    }
    for (let index = 0; index < resources.length; index++) {
      const resource = resources[index];
      const rounded = coarseThousandths(caster.resources[resource], loadout.full[resource], bits[index]);
      const amount = Math.max(rounded, least[index]);
      table.addToKey(amount);
      if (setsUp) state.resources[resource] = amount;
    }
    if (question.usesHp === true) {
      state.maxHp = caster.creature.hp.count === 0 ? caster.maxHp : roundDown(caster.maxHp, FINE);
      const hp = Math.min(caster.hp, state.maxHp);
      state.hp = question.readsHp === true ? coarse(hp, state.maxHp, FINE - 1) : roundDown(hp, ROUGH);
      table.addToKey(state.maxHp);
      table.addToKey(state.hp);
    }
    if (question.readsRound === true) {
      state.round = trial.fighting === true ? Math.min(trial.round, LAST_ROUND) : 0;
      table.addToKey(state.round);
    }
    if (experiment.hasAftermath === true && trial.fighting === false) {
      const run = pauses.runAt[trial.phase === PausePhase.Ending ? trial.stage + 1 : trial.stage];
      state.fighting = false;
      state.pauses = pauses.runs[run];
      table.addToKey(-1 - run);
    }
    if (question.usesConditions === true && caster.afflictionCount > 0)
      this.describeConditions(caster, experiment.cast !== null);
  }

  /**
   * Those that spells brought on are the appraiser's concern, unless the system's rules ask about conditions. For a
   * cast, the oldest sustained spell stands for each of the others, or every mix of them would be measured anew.
   */
  private describeConditions({ afflictions, afflictionCount }: Combatant, isForCast: boolean): void {
    const { state } = this.measurer;
    const kept = state.afflictions;
    let count = 0;
    for (let index = 0; index < afflictionCount; index++) {
      const affliction = afflictions[index];
      if (affliction.castingLevel > 0 && !this.model.tests.footprints.asksAbout(affliction.condition)) continue;
      let place = count++;
      for (; place > 0 && comesAfter(kept[place - 1], affliction); place--) kept[place] = kept[place - 1];
      kept[place] = affliction;
    }
    state.afflictionCount = count;
    for (let index = 0; index < count; index++) {
      if (isForCast && index > 0 && kept[index - 1].condition.sustains) kept[index] = kept[index - 1];
      const { condition, cast } = kept[index];
      if (!this.conditions.has(condition)) this.conditions.set(condition, this.conditions.size);
      this.table.addToKey(this.conditions.get(condition) as number);
      if (condition.sustains) this.table.addToKey((cast as Cast).index);
    }
  }
}

const NO_COSTS: Cast['costs'] = [];

/** Sustained spells come last, the oldest first. */
function comesAfter(one: Affliction, other: Affliction): boolean {
  if (one.condition.sustains !== other.condition.sustains) return one.condition.sustains;
  return one.condition.sustains ? one.casting > other.casting : one.condition.id > other.condition.id;
}
