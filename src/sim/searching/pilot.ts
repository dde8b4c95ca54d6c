import type { Key } from '../../engine/random.ts';
import { encountersOf, type World } from '../../engine/tables/world.ts';
import { playTrial } from '../../engine/trial/play.ts';
import { MAX_FOES, mostFoes, type Trial } from '../../engine/trial/trial.ts';

export interface ThreatRange {
  least: number;
  most: number;
}

const WIDEST = 32;
const FIRST_STEP = 0.3;

export function within({ least, most }: ThreatRange, threat: number): number {
  return Math.max(least, Math.min(most, threat));
}

/** As far either side of the scenario's threat as is searched, short of the limit on foes. */
export function threatRangeOf(world: World): ThreatRange {
  const encounters = encountersOf(world);
  const fits = (threat: number): boolean => encounters.every((each) => mostFoes(world, each, threat) <= MAX_FOES);
  let most = world.threat * WIDEST;
  while (most > world.threat && !fits(most)) most = Math.max(world.threat, most * 0.8);
  return { least: world.threat / WIDEST, most };
}

/**
 * Finds roughly the threat that is completed half the time, by a staircase: up after each success, down after each
 * failure, in steps that shrink as it turns. Every trial then falls near the answer, unlike a bisection's.
 */
export function findEvenThreat(trial: Trial, key: Key, range: ThreatRange, from: number, trials: number): number {
  const [least, most] = [Math.log(range.least), Math.log(range.most)];
  const settling = Math.floor(trials / 3);
  let logThreat = Math.log(from);
  let turns = 0;
  let wasCompleted = false;
  let total = 0;
  for (let number = 0; number < trials; number++) {
    trial.setThreat(within(range, Math.exp(logThreat)));
    const completed = playTrial(trial, key, number);
    if (number > 0 && completed !== wasCompleted) turns++;
    wasCompleted = completed;
    logThreat = Math.max(least, Math.min(most, logThreat + ((completed ? 1 : -1) * FIRST_STEP) / (1 + turns) ** 0.6));
    if (number >= settling) total += logThreat;
  }
  return within(range, Number(Math.exp(total / (trials - settling)).toPrecision(4)));
}
