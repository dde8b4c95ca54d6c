import { table } from 'arquero';
import { BATCHES, sum } from '../sim/tally.ts';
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

/** Sums over a quotient's batches, where `y` is a batch's total and `x` what it is divided by. */
interface Moments {
  y: number;
  yy: number;
  xy: number;
  xx: number;
}

const MOMENTS = { y: 'op.sum(d.y)', yy: 'op.sum(d.y * d.y)', xy: 'op.sum(d.x * d.y)', xx: 'op.sum(d.x * d.x)' };
const NOTHING: Moments = { y: 0, yy: 0, xy: 0, xx: 0 };

/** Quotients of nothing are left out of the table: they are common, and their mean is plain. */
function momentsOf(quotients: readonly Quotient[]): Map<number, Moments> {
  const filled = [...quotients.keys()].filter((index) => quotients[index].totals.some((total) => total !== 0));
  const quotient = new Uint32Array(filled.length * BATCHES);
  const [y, x] = [new Float64Array(quotient.length), new Float64Array(quotient.length)];
  filled.forEach((index, at) => {
    quotient.fill(index, at * BATCHES, (at + 1) * BATCHES);
    y.set(quotients[index].totals, at * BATCHES);
    x.set(quotients[index].over, at * BATCHES);
  });
  const groups = table({ quotient, y, x }).groupby('quotient').rollup(MOMENTS).objects();
  return new Map((groups as (Moments & { quotient: number })[]).map((moments) => [moments.quotient, moments]));
}

function estimateOf({ kind, unit = 1, over, trials }: Quotient, { y, yy, xy, xx }: Moments): Estimate | undefined {
  const x = sum(over);
  const batches = trials.filter((count) => count > 0).length;
  if (x <= 0) return undefined;
  if (kind === 'proportion') return wilson(y, x);
  const mean = y / x;
  const residuals = yy - 2 * mean * xy + mean * mean * xx;
  // What is left of equal batches is rounding error.
  const reach = margin(residuals < yy * 1e-14 ? 0 : residuals / x ** 2, batches);
  const most = kind === 'share' ? Math.max(1, mean / unit) : Infinity;
  return mapEstimate(around(mean, reach, sum(trials)), (end) => Math.min(most, Math.max(0, end / unit)));
}

/** Batch-means intervals for many quotients at once. One with nothing to divide by has no estimate. */
export function aggregate(quotients: readonly Quotient[]): (Estimate | undefined)[] {
  const moments = momentsOf(quotients);
  return quotients.map((quotient, index) => estimateOf(quotient, moments.get(index) ?? NOTHING));
}
