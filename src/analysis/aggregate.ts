import { table } from 'arquero';
import { BATCHES } from '../sim/tally.ts';
import { around, mapEstimate, margin, wilson } from './intervals.ts';
import type { Estimate } from './tables.ts';

/** One total over another, each by batch. */
export interface Quotient {
  totals: readonly number[];
  over: readonly number[];
  /** A `proportion` counts trials among trials. A `share` is any other part of a whole. */
  kind: 'mean' | 'proportion' | 'share';
  /** How many of `totals` make one of the result. */
  unit?: number;
  /** By batch, the trials that it is measured on. */
  trials: readonly number[];
}

/** `y` is a batch's total and `x` what it is divided by. */
interface Moments {
  quotient: number;
  batches: number;
  trials: number;
  y: number;
  x: number;
  yy: number;
  xy: number;
  xx: number;
}

const MOMENTS = {
  batches: 'op.count()',
  trials: 'op.sum(d.trials)',
  y: 'op.sum(d.y)',
  x: 'op.sum(d.x)',
  yy: 'op.sum(d.y * d.y)',
  xy: 'op.sum(d.x * d.y)',
  xx: 'op.sum(d.x * d.x)',
};

/** One row for each batch that holds trials. */
function batchColumns(quotients: readonly Quotient[]): Record<string, Float64Array> {
  const [quotient, trials, y, x] = Array.from({ length: 4 }, () => new Float64Array(quotients.length * BATCHES));
  let rows = 0;
  quotients.forEach((each, index) => {
    for (let batch = 0; batch < BATCHES; batch++) {
      if (each.trials[batch] === 0) continue;
      quotient[rows] = index;
      trials[rows] = each.trials[batch];
      y[rows] = each.totals[batch];
      x[rows++] = each.over[batch];
    }
  });
  return Object.fromEntries(
    Object.entries({ quotient, trials, y, x }).map(([name, all]) => [name, all.subarray(0, rows)]),
  );
}

function estimateOf({ kind, unit = 1 }: Quotient, { batches, trials, y, x, yy, xy, xx }: Moments): Estimate {
  if (kind === 'proportion') return wilson(y, x);
  const mean = y / x;
  const residuals = yy - 2 * mean * xy + mean * mean * xx;
  // What is left of equal batches is rounding error.
  const squares = residuals < yy * 1e-14 ? 0 : residuals / x ** 2;
  const most = kind === 'share' ? Math.max(1, mean / unit) : Infinity;
  return mapEstimate(around(mean, margin(squares, batches), trials), (end) => Math.min(most, Math.max(0, end / unit)));
}

/** Batch-means intervals for many quotients at once. One with nothing to divide by has no estimate. */
export function aggregate(quotients: readonly Quotient[]): (Estimate | undefined)[] {
  const estimates = new Array<Estimate | undefined>(quotients.length).fill(undefined);
  const groups = table(batchColumns(quotients)).groupby('quotient').rollup(MOMENTS).objects() as Moments[];
  for (const moments of groups) {
    if (moments.x > 0) estimates[moments.quotient] = estimateOf(quotients[moments.quotient], moments);
  }
  return estimates;
}
