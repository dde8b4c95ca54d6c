import type { Key } from '../../engine/random.ts';
import { METRIC } from '../../engine/trial/metrics.ts';
import type { Policy } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import type { WorldModel } from '../../policies/world-model.ts';
import type { Inputs, ScheduleStepDef } from '../../rules/definitions/scenario.ts';
import { sum } from '../playing/tally.ts';
import { findEvenThreat, threatRangeOf } from './pilot.ts';
import { scoreOf, type Track } from './race.ts';
import { agentFor, type Plan } from './tactics.ts';
import { Watched } from './watched.ts';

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
/** With this much extra effort for that, a cell counts as unusual. */
const SOMEWHAT_UNUSUAL = 0.3;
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

/** What a first look at a cell says of the search that it needs. */
export interface Survey {
  track: Track;
  isWorthSearching: boolean;
  /** Its casts often carry risks or after-effects, for which the fitted table is a poorer guide. */
  isUnusual: boolean;
  scorePerPower: number;
  /** How many times harder than usual a gain is to see. It is 1 at the least. */
  faintness: number;
}

export function survey(ground: Ground, plan: Plan): Survey {
  const { model } = ground;
  const watched = new Watched(agentFor(model, plan));
  const track = pilot(ground, watched);
  if (model.expected.length === 0 || track.effort < LEAST_EFFORT)
    return { track, isWorthSearching: false, isUnusual: false, scorePerPower: USUAL_SCORE_PER_POWER, faintness: 1 };
  const extra = (UNUSUAL_EFFORT - 1) * Math.min(1, watched.unusualShare(model) / MOSTLY_UNUSUAL);
  const scorePerPower = gaugeScorePerPower(track);
  const faintness = Math.max(1, FAINT_SCORE_PER_POWER / scorePerPower);
  track.effort = Math.min(MOST_EFFORT, track.effort * Math.max(1 + extra, faintness));
  track.worthwhile = (WORTHWHILE * scorePerPower) / Math.sqrt(1 + extra);
  return { track, isWorthSearching: true, isUnusual: extra > SOMEWHAT_UNUSUAL, scorePerPower, faintness };
}

/** Where lists are raced, on the ground of a `blindfolded` day. */
export function blindTrack(blind: Ground, plan: Plan): Track {
  const track = pilot(blind, agentFor(blind.model, plan));
  return { ...track, key: blind.keyOf('lists'), worthwhile: WORTHWHILE_BLIND * USUAL_SCORE_PER_POWER };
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
