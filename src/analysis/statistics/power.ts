import { cached } from '../../rules/cached.ts';
import { BATCHES, sum } from '../../sim/playing/tally.ts';
import { curvePoint, fitLine, logPower } from '../../sim/searching/completion-curve.ts';
import type { PowerSearch, Probe } from '../../sim/stored/results.ts';
import type { Bounded } from '../tables.ts';
import { contrast, interval, type Measured, mapEstimate } from './intervals.ts';

/** The most power that look-ahead is seen to gain over `best` in the bundled day. Prose calls any smaller gap a tie. */
export const POLICY_ERROR = 0.06;
/** The least change in one system's power that is worth telling of, or failing a check for. */
export const NOTABLE_CHANGE = 0.05;

function isCleanSweep({ completed, trials }: Probe): boolean {
  return sum(completed) === 0 || sum(completed) === sum(trials);
}

/** Fieller's allowance for dividing by a slope that is itself uncertain, capped at double. */
function slopeAllowance(probes: readonly Probe[]): number {
  const { steepness, steepnessError } = fitLine(probes.map((probe) => curvePoint(probe)));
  return 1 / Math.sqrt(1 - Math.min(0.75, ((2 * steepnessError) / steepness) ** 2));
}

/** A value, and each batch's pull on it, from working it out again with each batch left out. */
export function jackknife(
  valueWithout: (batch?: number) => number,
  widening = 1,
): Pick<Measured, 'value' | 'influence'> {
  const replicates = Array.from({ length: BATCHES }, (_, batch) => valueWithout(batch));
  const centre = sum(replicates) / BATCHES;
  const scale = (widening * (BATCHES - 1)) / BATCHES;
  return { value: valueWithout(), influence: replicates.map((replicate) => (centre - replicate) * scale) };
}

function measureProbes(probes: readonly Probe[]): Measured {
  const span = Math.log(probes[probes.length - 1].threat / probes[0].threat);
  return {
    ...jackknife((batch) => logPower(probes, batch), slopeAllowance(probes)),
    // At a cliff every batch agrees, yet the edge could be anywhere between the probes.
    hiddenVariance: probes.some(isCleanSweep) ? (span / 4) ** 2 : 0,
    trials: sum(probes.map(({ trials }) => sum(trials))),
  };
}

/** A jackknife fits the curve once for each batch, and every comparison with a cell asks for it again. */
const logPowers = new WeakMap<readonly Probe[], Measured>();

/** A power that lies within the range searched. */
type Found = PowerSearch & { kind: 'bracket' };

/** The log of the power, with a jackknife over batches for the dice, and the luck of tuning on top. */
export function measureLogPower({ probes, tuning }: Found): Measured {
  const measured = cached(logPowers, probes, measureProbes);
  return { ...measured, hiddenVariance: measured.hiddenVariance + (tuning?.luck ?? 0) ** 2 };
}

export function measureLogRatio(search: Found, baseline: Found): Measured {
  return contrast(measureLogPower(search), measureLogPower(baseline));
}

function hasValue(search: PowerSearch): search is Found {
  return search.kind === 'bracket' && !search.tuning?.stillGaining;
}

export function estimatePower(search: PowerSearch): Bounded {
  if (search.kind === 'bracket') {
    const estimate = mapEstimate(interval(measureLogPower(search)), Math.exp);
    return search.tuning?.stillGaining ? { ...estimate, mean: null, high: null } : estimate;
  }
  const { kind, threat, trials } = search;
  return { mean: null, low: kind === 'above' ? threat : null, high: kind === 'below' ? threat : null, trials };
}

/** Paired when both have a value. Otherwise it is whatever bound follows from theirs. */
export function estimatePowerRatio(search: PowerSearch, baseline: PowerSearch): Bounded {
  if (search === baseline) return { mean: 1, low: 1, high: 1, trials: estimatePower(search).trials };
  if (hasValue(search) && hasValue(baseline)) {
    return mapEstimate(interval(measureLogRatio(search, baseline)), Math.exp);
  }
  return boundOnQuotient(estimatePower(search), estimatePower(baseline));
}

/** What follows for one positive value over another from the ends of each. */
export function boundOnQuotient(top: Bounded, bottom: Bounded): Bounded {
  const divide = (a: number | null, b: number | null): number | null => (a === null || b === null ? null : a / b);
  const trials = Math.min(top.trials, bottom.trials);
  return { mean: null, low: divide(top.low, bottom.high), high: divide(top.high, bottom.low), trials };
}

/** Which is stronger, given a ratio of two powers. A gap within the interval or the allowance is a tie. */
export function standing(ratio: Bounded, allowance = POLICY_ERROR): 'stronger' | 'weaker' | 'tied' {
  const { mean, low, high } = ratio;
  if (low !== null && low > 1 && (mean ?? low) >= 1 + allowance) return 'stronger';
  return high !== null && high < 1 && (mean ?? high) <= 1 / (1 + allowance) ? 'weaker' : 'tied';
}
