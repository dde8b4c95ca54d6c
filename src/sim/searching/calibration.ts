import type { Key } from '../../engine/random.ts';
import { METRIC } from '../../engine/trial/metrics.ts';
import type { Policy } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import { NEVER } from '../../policies/choosing/preferences.ts';
import { choosesLists } from '../../policies/prepared-lists.ts';
import { STYLES } from '../../policies/settings.ts';
import type { WorldModel } from '../../policies/world-model.ts';
import type { Inputs, ScheduleStepDef } from '../../rules/definitions/scenario.ts';
import { sum } from '../playing/tally.ts';
import type { Tactic, TuningError } from '../stored/results.ts';
import { choicesOf, climb, leapsFrom } from './dial-search.ts';
import { findEvenThreat, threatRangeOf } from './pilot.ts';
import { race, scoreOf, type Track } from './race.ts';
import { describePlan } from './tactic-words.ts';
import { agentFor, LISTS, type List, type Plan, plainPlan, preparedBy, settingsOf } from './tactics.ts';
import { Watched } from './watched.ts';

export interface Calibration {
  tactic?: Tactic;
  /** Completed about half the time. */
  evenThreat: number;
  tuning?: TuningError;
}

/** A cell's trial, and the keys of its streams. */
export interface Ground {
  model: WorldModel;
  trial: Trial;
  keyOf(stream: string): Key;
}

const [PILOT_TRIALS, LEAST_PILOT_TRIALS] = [96, 12];
/** Tuning takes more trials when they have fewer turns than the first, and far fewer past the second. */
const [SHORT_TRIAL, LONG_TRIAL] = [80, 600];
const TURNS_FOR_EACH_FIGHTER = 8;
/** With less than the first, a search could tell nothing from luck, and is left out. */
const [LEAST_EFFORT, MOST_EFFORT] = [0.15, 4];
/** The effort when this share of a caster's choices are unusual, or more. */
const [UNUSUAL_EFFORT, MOSTLY_UNUSUAL] = [2.5, 0.5];
/** With this much extra effort for that, leaps are tried too. */
const SOMEWHAT_UNUSUAL = 0.3;
const MOST_LEAPS = 3;
/** The score that a party gains when its power rises by 1 in the logarithm: as a rule, and the least and most believed. */
const [USUAL_SCORE_PER_POWER, LEAST_SCORE_PER_POWER, MOST_SCORE_PER_POWER] = [2.8, 1, 4.2];
/** Below this, the search is longer and its luck is greater. */
const FAINT_SCORE_PER_POWER = 1.8;
/** It is measured on this many pairs of trials, this far either side of the even threat in the logarithm. */
const [GAUGING_PAIRS, GAUGING_STEP] = [48, 0.13];
/**
 * The share of power that is worth searching for. A list that is tried against other foes must gain more, since a small lead
 * there says nothing of this day.
 */
const [WORTHWHILE, WORTHWHILE_BLIND] = [0.012, 0.05];
/**
 * How far the log of power strays between seeds for the luck of the search: where it kept the plan that it began with, and
 * where it found another. The size of the gain has no bearing, since a large one is found on every seed.
 */
const [LUCK_IF_UNCHANGED, LUCK_IF_CHANGED] = [0.005, 0.012];

function effortFor(turns: number): number {
  return turns < SHORT_TRIAL ? Math.min(MOST_EFFORT, SHORT_TRIAL / turns) : Math.min(1, (LONG_TRIAL / turns) ** 2);
}

/** The track on which a policy completes about half its trials. */
export function pilot({ model, trial, keyOf }: Ground, policy: Policy): Track {
  const { world } = trial;
  const key = keyOf('pilot');
  const guess = effortFor(TURNS_FOR_EACH_FIGHTER * world.party.length * model.pauses.fightsLeft[0]);
  const trials = Math.max(LEAST_PILOT_TRIALS, Math.round(PILOT_TRIALS * Math.min(1, guess)));
  trial.policy = policy;
  trial.tally.fill(0);
  const threat = findEvenThreat(trial, key, threatRangeOf(world), world.threat, trials);
  const effort = effortFor(trial.tally[METRIC.turns] / trials);
  return { model, trial, key, threats: [threat], effort, worthwhile: WORTHWHILE * USUAL_SCORE_PER_POWER };
}

/** Against one strong foe, for instance, a gain in power shows far less in the score than against a crowd. */
function gaugeScorePerPower(track: Track): number {
  const { most } = threatRangeOf(track.model.world);
  const pairs = Math.ceil(GAUGING_PAIRS * Math.min(1, track.effort));
  const [easy, hard] = [-GAUGING_STEP, GAUGING_STEP].map((step) => {
    const side = { ...track, threats: [Math.min(most, track.threats[0] * Math.exp(step))] };
    return sum(Array.from({ length: pairs }, (_, number) => scoreOf(side, number))) / pairs;
  });
  return Math.max(LEAST_SCORE_PER_POWER, Math.min(MOST_SCORE_PER_POWER, (easy - hard) / (2 * GAUGING_STEP)));
}

/** The same day with every fight drawn from the table that casters prepare for, or null when it is that already. */
export function blindfolded(inputs: Inputs): Inputs | null {
  const { scenario } = inputs;
  let differs = scenario.scaling !== 'numbers';
  const swap = (step: ScheduleStepDef): ScheduleStepDef => {
    if (step.kind === 'repeat') return { ...step, steps: step.steps.map(swap) };
    if (step.kind !== 'encounter' || step.draw === scenario.preparesFor) return step;
    differs = true;
    return { kind: 'encounter', at: step.at, draw: scenario.preparesFor };
  };
  const schedule = scenario.schedule.map(swap);
  return differs
    ? { ...inputs, scenario: { ...scenario, schedule, scaling: 'numbers', threat: { text: '1', at: scenario.at } } }
    : null;
}

/** A search for the strongest plan, in which a change is kept only once fresh trials confirm it. */
class Search {
  plan: Plan;
  isStillGaining = false;
  /** In the log of power. */
  private gain = 0;
  /** Whether its casts often carry risks or after-effects, for which the fitted table is a poorer guide. */
  isUnusual = false;
  private scorePerPower = USUAL_SCORE_PER_POWER;
  private readonly ground: Ground;
  private readonly start: Track;

  constructor(ground: Ground) {
    const { model } = ground;
    this.ground = ground;
    this.plan = { ...plainPlan('paced'), list: choosesLists(model.world) ? 'balanced' : 'default' };
    const watched = new Watched(agentFor(model, this.plan));
    this.start = pilot(ground, watched);
    if (!this.isWorthwhile) return;
    const extra = (UNUSUAL_EFFORT - 1) * Math.min(1, watched.unusualShare(model) / MOSTLY_UNUSUAL);
    this.scorePerPower = gaugeScorePerPower(this.start);
    this.start.effort = Math.min(MOST_EFFORT, this.start.effort * Math.max(1 + extra, this.faintness));
    this.start.worthwhile = (WORTHWHILE * this.scorePerPower) / Math.sqrt(1 + extra);
    this.isUnusual = extra > SOMEWHAT_UNUSUAL;
  }

  /** How many times harder than usual a gain is to see. It is 1 at the least. */
  get faintness(): number {
    return Math.max(1, FAINT_SCORE_PER_POWER / this.scorePerPower);
  }

  get isWorthwhile(): boolean {
    return this.ground.model.expected.length > 0 && this.start.effort >= LEAST_EFFORT;
  }

  /** It follows the gains, since only a close day shows which choices matter. */
  get evenThreat(): number {
    const { most } = threatRangeOf(this.ground.model.world);
    return Math.min(most, Number((this.start.threats[0] * Math.exp(this.gain)).toPrecision(4)));
  }

  track(stream: string, threats = [this.evenThreat]): Track {
    return { ...this.start, key: this.ground.keyOf(stream), threats };
  }

  /** Returns whether one of the challengers won. */
  private challenge(track: Track, challengers: Plan[]): boolean {
    const { plan, lead } = race(track, [this.plan, ...challengers]);
    this.plan = plan;
    this.gain += lead / this.scorePerPower;
    return lead > 0;
  }

  /** A list that suits one style may not suit another, so they are tried together. */
  chooseList(blind: Ground | null): void {
    const plans = (['paced', 'nova'] as const)
      .flatMap((style) => (Object.keys(LISTS) as List[]).map((list) => ({ ...this.plan, style, list })))
      .slice(1);
    if (blind === null) this.challenge(this.track('lists'), plans);
    else {
      const track = {
        ...pilot(blind, agentFor(blind.model, this.plan)),
        key: this.ground.keyOf('lists'),
        worthwhile: WORTHWHILE_BLIND * USUAL_SCORE_PER_POWER,
      };
      this.plan = { ...this.plan, list: race(track, [this.plan, ...plans]).plan.list };
    }
  }

  /** Returns whether any gained. */
  leap(stream: string): boolean {
    const before = this.plan;
    for (let leap = 1; leap <= MOST_LEAPS; leap++) {
      const track = this.track(`${stream}/${leap}`);
      if (!this.challenge(track, leapsFrom(track, this.plan, choicesOf(track, this.plan).used))) break;
    }
    return this.plan !== before;
  }

  turnDials(stream: string): void {
    const { plan, threat, isCutShort } = climb(this.track(stream), this.plan);
    if (plan === this.plan) return;
    const { evenThreat } = this;
    if (!this.challenge(this.track(`${stream}/race`, [Math.sqrt(threat * evenThreat)]), [plan])) return;
    this.gain = Math.max(this.gain, Math.log(threat / this.start.threats[0]));
    this.isStillGaining = isCutShort;
  }

  /**
   * The plain styles, and doing without each action or option, at the even threat and the reported one. A style that wins only at
   * the second is played only there, so that the scenario's own threat has no say in its power.
   */
  trySimplePlay(used: string[]): void {
    const { plan } = this;
    const styles = STYLES.map((style) => ({ ...plan, style, dials: {} })).filter(
      ({ style }) => style !== plan.style || Object.keys(plan.dials).length > 0,
    );
    const bans = used.map((dial) => ({ ...plan, dials: { ...plan.dials, [dial]: NEVER } }));
    const both = this.track('style', [this.evenThreat, this.ground.model.world.threat]);
    const winner = race(both, [plan, ...styles, ...bans]).plan;
    if (winner === plan || this.challenge(this.track('style/even'), [winner])) return;
    if (winner.style !== plan.style) this.plan = { ...plan, reportedStyle: winner.style };
  }
}

/**
 * Finds how `best` should play a cell. Lists are tried on `blindGround` where there is one, so that the choice gives
 * nothing of this day away.
 */
export function tune(ground: Ground, blindGround: () => Ground | null): Calibration {
  const { model } = ground;
  const search = new Search(ground);
  const first = search.plan;
  let unused: string[] = [];
  if (search.isWorthwhile) {
    if (choosesLists(model.world)) search.chooseList(blindGround());
    if (search.isUnusual) search.leap('leaps');
    search.turnDials('slopes');
    if (search.isUnusual && search.leap('leaps/again')) search.turnDials('slopes/again');
    const choices = choicesOf(search.track('choices'), search.plan);
    const before = search.plan;
    search.trySimplePlay(choices.used);
    ({ unused } = search.plan === before ? choices : choicesOf(search.track('choices'), search.plan));
  }
  const { plan, evenThreat, isStillGaining, isWorthwhile } = search;
  const tactic: Tactic = {
    description: describePlan(model.world, plan, unused),
    settings: settingsOf(plan),
    prepared: preparedBy(model, plan),
  };
  const isUnchanged = plan.style === first.style && plan.list === first.list && plan.dials === first.dials;
  const usualLuck = isUnchanged ? LUCK_IF_UNCHANGED : LUCK_IF_CHANGED;
  const luck = isWorthwhile ? Number((usualLuck * search.faintness).toFixed(4)) : 0;
  return { tactic, evenThreat, tuning: { luck, stillGaining: isStillGaining } };
}
