import { METRICS } from '../engine/trial/metrics.ts';
import { column } from '../sim/playing/tally.ts';
import type { CellResult } from '../sim/stored/results.ts';
import type { Cell } from './cells.ts';
import { aggregate, each } from './statistics/aggregate.ts';
import { batchTotals, wholeParty } from './statistics/batches.ts';
import { pairedDifference } from './statistics/estimators.ts';
import { contrast, exponential, interval, type Quantiles, verdictOf } from './statistics/intervals.ts';
import { measureLogPower } from './statistics/power.ts';
import type { DifferenceRow, Estimate } from './tables.ts';

export type Pair = readonly [first: CellResult, second: CellResult];

const SECOND = 'OfSecond';
const SATURATED = 0.02;

/** Rates of completion that are all this near to none, or to all, cannot show who is stronger. */
export function isSaturated(completions: readonly number[]): boolean {
  return Math.min(...completions) >= 1 - SATURATED || Math.max(...completions) <= SATURATED;
}

/**
 * For each pair, by metric: the first less the second. Whatever moved both in one batch cancels. `power` is among
 * them where both have a value.
 */
export function differences(
  pairs: readonly Pair[],
  metrics: readonly string[] = METRICS,
  quantiles?: Quantiles,
): Map<string, Estimate>[] {
  const [ourTotals, theirTotals] = [0, 1].map((side) => {
    const tallies = pairs.map((pair) => pair[side].tally);
    return batchTotals(tallies, wholeParty(metrics));
  });
  // The two tables line up row by row, so they need no join.
  const renamed = Object.fromEntries(['trials', ...metrics].map((name) => [name, name + SECOND]));
  const paired = ourTotals.assign(theirTotals.select(renamed));
  const measures = each(metrics, (metric) => pairedDifference(metric, SECOND, quantiles));
  const found = pairs.map(() => new Map<string, Estimate>());
  for (const { cell, measure, estimate } of aggregate(paired, measures)) found[cell].set(measure, estimate);
  pairs.forEach(([{ power: first }, { power: second }], index) => {
    if (first?.kind !== 'bracket' || second?.kind !== 'bracket') return;
    const [ours, theirs] = [first, second].map((search) => exponential(measureLogPower(search)));
    found[index].set('power', interval(contrast(ours, theirs), quantiles));
  });
  return found;
}

/** The same for one metric of one pair, which is too little to be worth a table. */
export function differenceIn(metric: string, [{ tally: first }, { tally: second }]: Pair): Estimate {
  const columns = {
    [metric]: column(first, metric),
    trials: first.trials,
    [metric + SECOND]: column(second, metric),
    [`trials${SECOND}`]: second.trials,
  };
  return pairedDifference(metric, SECOND)([...first.trials.keys()], columns) as Estimate;
}

export function differencesFromBaseline(cells: readonly Cell[]): DifferenceRow[] {
  const rivals = cells.filter(({ result, baseline }) => result !== baseline);
  return differences(rivals.map(({ result, baseline }) => [result, baseline])).flatMap((byMetric, index) => {
    const { scenario, system, policy, level, point } = rivals[index].key;
    return [...byMetric].map(([metric, { mean, low, high, trials }]) => {
      const verdict = verdictOf({ low, high });
      return { scenario, system, policy, level, point, metric, mean, low, high, trials, verdict };
    });
  });
}
