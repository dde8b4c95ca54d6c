import { groupBy } from './collections.ts';
import { levelsInWords, listOf, percent } from './prose.ts';
import { NOTABLE_CHANGE } from './statistics/power.ts';
import type { Bounded, Estimate } from './tables.ts';

/**
 * `confirmed`: fresh seeds agree. `unconfirmed`: they do not. `nearest`: the level is left off the target, to suit the
 * others or to keep numbers whole. `jumps`: the result passes the target without meeting it. `unreachable`: every
 * value tried is on one side of it. `unmeasurable`: the baseline's power is out of range.
 */
export type SolveStatus = 'confirmed' | 'unconfirmed' | 'nearest' | 'jumps' | 'unreachable' | 'unmeasurable';

export interface Goal {
  metric: 'powerRatio' | 'completed';
  target: number;
  baseline: string;
}

/** Measured through the variant file, on seeds that the search did not use. */
export interface Confirmation {
  /** It has no trials when the goal is a rate of completion. */
  powerRatio: Bounded;
  completed?: Estimate;
}

export interface SolvedLevel extends Confirmation {
  level: number;
  /** The value that came closest. For a table of pools, the `poolScale` that the party's pools come to. */
  value: number;
  status: SolveStatus;
}

/** One class's pool, by level from 1, for a caster with no traits. */
export interface PoolRow {
  resource: string;
  label: string;
  class: string;
  /** False for a class that is not in the party. It is changed as the party's classes are. */
  isPlayed: boolean;
  before: number[];
  after: number[];
}

export interface SolvedPools {
  rows: PoolRow[];
  /** Multiplies what traits such as Wisdom add to a pool. */
  bonusFactor: number;
  /** Where classes were balanced apart: each under the variant, with the rest under the baseline. */
  apart: { class: string; levels: SolvedLevel[] }[];
}

export interface Solution extends Goal {
  system: string;
  /** The ruling, table or entry that was moved. */
  number: string;
  between: [number, number];
  levels: SolvedLevel[];
  /** When a table of pools was fitted. */
  pools?: SolvedPools;
  findings: string[];
}

/** What a search came to. */
export interface Searched {
  value: number;
  /** About the log of that value's result over the target. Absent where it could not be measured. */
  miss?: number;
  /** Why it misses, should it do so. */
  shortfall: Exclude<SolveStatus, 'confirmed' | 'unconfirmed'>;
}

const TOLERATED = Math.log1p(NOTABLE_CHANGE);

export function resultOf({ completed, powerRatio }: Confirmation): Bounded {
  return completed ?? powerRatio;
}

/** How far a result is from the target: in points of completion, or as a share of power. */
export function errorOf(fresh: Confirmation, target: number): number | null {
  const { mean } = resultOf(fresh);
  return mean === null ? null : fresh.completed ? mean - target : mean / target - 1;
}

function statusOf({ miss, shortfall }: Searched, fresh: Confirmation, target: number): SolveStatus {
  if (miss === undefined) return 'unmeasurable';
  const error = errorOf(fresh, target);
  if (error !== null && Math.abs(error) <= NOTABLE_CHANGE) return 'confirmed';
  // A wide interval cannot make up for a search that missed.
  if (Math.abs(miss) > TOLERATED) return shortfall;
  const { low, high } = resultOf(fresh);
  if (error !== null && low !== null && high !== null && low <= target && target <= high) return 'confirmed';
  return shortfall === 'unreachable' ? shortfall : 'unconfirmed';
}

export function solvedLevel(level: number, searched: Searched, fresh: Confirmation, { target }: Goal): SolvedLevel {
  return { level, value: searched.value, ...fresh, status: statusOf(searched, fresh, target) };
}

export function goalInWords({ metric, target, baseline }: Goal): string {
  return metric === 'completed' ? `${percent(target)} completion` : `a power ratio of ${target} against ${baseline}`;
}

function remainingError({ levels, metric, target }: Omit<Solution, 'findings'>): string[] {
  const errors = levels.flatMap((each) => {
    const error = errorOf(each, target);
    return error === null ? [] : { level: each.level, size: Math.abs(error) };
  });
  if (errors.length < 2) return [];
  const worst = errors.reduce((most, each) => (each.size > most.size ? each : most));
  const mean = errors.reduce((total, { size }) => total + size, 0) / errors.length;
  const inWords = (size: number): string => `${(size * 100).toFixed(1)}${metric === 'completed' ? ' points' : '%'}`;
  return [
    `The error that remains, with the luck of the dice, is ${inWords(mean)} on average and ${inWords(worst.size)} at most, at level ${worst.level}.`,
  ];
}

function poolFindings({ rows, bonusFactor }: SolvedPools): string[] {
  const unplayed = [...new Set(rows.filter(({ isPlayed }) => !isPlayed).map((row) => row.class))];
  const bonus = bonusFactor === 1 ? 'what they did' : `${bonusFactor} times what they did, rounded`;
  return [
    `The pools are for a caster with no bonus. Wisdom, items and other traits add ${bonus}.`,
    ...(unplayed.length > 0
      ? [`Not in the party, so changed in proportion but not measured: ${listOf(unplayed)}.`]
      : []),
  ];
}

export function solveFindings(solution: Omit<Solution, 'findings'>): string[] {
  const { number, metric, between, levels, pools } = solution;
  const target = metric === 'completed' ? percent(solution.target) : solution.target;
  const allowance = `${NOTABLE_CHANGE * 100}${metric === 'completed' ? ' points' : '%'}`;
  const sentences: Record<SolveStatus, (at: string) => string> = {
    confirmed: (at) => `Fresh seeds confirm ${goalInWords(solution)} at ${at}, within the interval or ${allowance}.`,
    unconfirmed: (at) => `Fresh seeds do not confirm the value at ${at}. Try more trials.`,
    nearest: (at) =>
      `At ${at} this is as near to ${target} as ${pools ? 'whole pools that rise smoothly come' : 'one value for all levels comes'}.`,
    jumps: (at) =>
      `No value gets there at ${at}: the result jumps past ${target} from one value of ${number} to the next.`,
    unreachable: (at) =>
      `No ${pools ? 'size of pool' : `value of ${number}`} tried from ${between[0]} to ${between[1]} gets to ${target} at ${at}. The closest is shown.`,
    unmeasurable: (at) =>
      `There is no ratio to solve for at ${at}: the baseline's power lies beyond the range searched.`,
  };
  const byStatus = [...groupBy(levels, ({ status }) => status)].map(([status, group]) =>
    sentences[status](levelsInWords(group.map(({ level }) => level))),
  );
  return [...byStatus, ...remainingError(solution), ...(pools ? poolFindings(pools) : [])];
}
