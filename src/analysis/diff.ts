import { METRICS } from '../engine/trial/metrics.ts';
import { refuse } from '../rules/input-error.ts';
import { sum } from '../sim/playing/tally.ts';
import type { Results } from '../sim/stored/results.ts';
import { type Cell, cellsOf } from './cells.ts';
import { differences, isSaturated } from './differences.ts';
import { listOf } from './prose.ts';
import { inParts } from './statistics/batches.ts';
import {
  contrast,
  exponential,
  interval,
  type Quantiles,
  studentQuantiles,
  verdictOf,
} from './statistics/intervals.ts';
import { measureLogRatio, NOTABLE_CHANGE } from './statistics/power.ts';
import { POWER_METRICS, summarise } from './summary.ts';
import type { Bounded, CellKey, Estimate } from './tables.ts';

export const DIFF_METRICS: readonly string[] = ['powerRatio', 'power', ...METRICS];
/** Two equally strong tactics may differ without limit in all but these. */
const OUTCOMES: readonly string[] = ['powerRatio', 'power', 'completed'];
const DEFAULT_TOLERANCE = 0.02;
/** The chance of any false alarm in a whole diff. It is under 5% because batch means are only nearly normal. */
const FALSE_ALARM_RATE = 0.03;
/** Near even odds, 5% of power is about ten points of completion. */
const COMPLETION_PER_POWER = 2;

export interface DiffCell extends Omit<CellKey, 'point'> {
  /** Its place in a sweep. */
  settings: Record<string, string>;
}

export interface MetricChange {
  metric: string;
  /** The mean is null for a power beyond the range searched. */
  before: Bounded;
  after: Bounded;
  /** New less old, with an interval that is widened for the number of comparisons. */
  change: Estimate | null;
  /** Significant, and beyond the tolerance. */
  failed: boolean;
}

export interface CellChange extends DiffCell {
  /** Its tactic was tuned differently on another seed, so only its outcome is judged. */
  retuned: boolean;
  /** Only those that could have failed. It is empty for a cell that cannot be judged. */
  metrics: MetricChange[];
}

export interface Diff {
  passed: boolean;
  tolerance: number;
  comparisons: number;
  /** Every cell that both runs hold. */
  cells: CellChange[];
  removed: DiffCell[];
  added: DiffCell[];
}

export interface DiffRules {
  /** A change passes if it is within this share of the old value. */
  tolerance?: number;
  /** Defaults to all. */
  metrics?: readonly string[];
}

interface Placed {
  place: DiffCell;
  cell: Cell;
  seed: string;
}

function placeCells(runs: readonly Results[], byScenario: boolean): Map<string, Placed> {
  const placed = runs.flatMap((results) =>
    cellsOf(results).map((cell): [string, Placed] => {
      const { point, ...key } = cell.key;
      const { values: settings, inputs } = results.points[point];
      const id = [byScenario && key.scenario, Object.entries(settings).sort(), key.system, key.policy, key.level];
      return [JSON.stringify(id), { place: { ...key, settings }, cell, seed: inputs.scenario.seed }];
    }),
  );
  return new Map(placed);
}

/** One cell in both runs. */
interface Match {
  old: Placed;
  now: Placed;
  judged: readonly string[];
}

/** How far tuning alone could move an outcome. */
function tuningSlack(metric: string, before: number): number {
  return NOTABLE_CHANGE * (metric === 'completed' ? COMPLETION_PER_POWER : before);
}

function isRetuned(old: Placed, now: Placed, side: 'result' | 'baseline'): boolean {
  return old.seed !== now.seed && JSON.stringify(old.cell[side].tactic) !== JSON.stringify(now.cell[side].tactic);
}

function changeOfRatio({ old, now }: Match, quantiles: Quantiles): Estimate | undefined {
  const [before, after] = [old, now].map(({ cell: { result, baseline } }) =>
    result.power?.kind === 'bracket' && baseline.power?.kind === 'bracket'
      ? exponential(measureLogRatio(result.power, baseline.power))
      : undefined,
  );
  return before && after && interval(contrast(after, before), quantiles);
}

/** A power that is out of range in either run has changed if what is known of the two cannot overlap. */
function areApart(before: Bounded, after: Bounded, tolerance: number): boolean {
  const isAbove = (upper: Bounded, lower: Bounded): boolean =>
    (upper.low ?? 0) > (lower.high ?? Infinity) * (1 + tolerance);
  return isAbove(before, after) || isAbove(after, before);
}

function compareCells(matches: readonly Match[], tolerance: number, quantiles: Quantiles): CellChange[] {
  const [olds, news] = (['old', 'now'] as const).map((run) => summarise(matches.map((match) => match[run].cell)));
  const pairs = matches.map(({ old, now }) => [now.cell.result, old.cell.result] as const);
  return differences(pairs, METRICS, quantiles).map((changes, index): CellChange => {
    const { old, now, judged } = matches[index];
    const [retuned, baselineRetuned] = [isRetuned(old, now, 'result'), isRetuned(old, now, 'baseline')];
    const metrics = judged.flatMap((metric): MetricChange[] => {
      const [before, after] = [olds, news].map((run): Bounded => {
        const { mean, low, high, trials } = run[index].find((row) => row.metric === metric) as Bounded;
        return { mean, low, high, trials };
      });
      const change = metric === 'powerRatio' ? changeOfRatio(matches[index], quantiles) : changes.get(metric);
      if (!change || before.mean === null || after.mean === null)
        return [{ metric, before, after, change: null, failed: areApart(before, after, tolerance) }];
      const isBlind = retuned && metric === 'completed' && isSaturated([before.mean, after.mean]);
      if (isBlind || change.low === null) return [];
      const slack = retuned || (baselineRetuned && metric === 'powerRatio') ? tuningSlack(metric, before.mean) : 0;
      const isSignificant = verdictOf(change, slack) === 'higher' || verdictOf(change, -slack) === 'lower';
      const failed = isSignificant && Math.abs(change.mean) > tolerance * before.mean;
      return [{ metric, before, after, change, failed }];
    });
    return { ...now.place, retuned, metrics };
  });
}

/** The metrics that both runs measure in a cell, and that mean the same in both. */
function judgedIn(old: Placed, now: Placed, metrics: readonly string[]): string[] {
  const [had, has] = [old, now].map(({ cell }) => cell.result.power !== undefined);
  if (had !== has && metrics.some((metric) => POWER_METRICS.includes(metric))) {
    const only = `only the ${had ? 'old' : 'new'} run of ${now.place.scenario} measures power`;
    refuse('diff', `${only}. Run both with it or both without, or name other metrics to judge.`);
  }
  const retuned = isRetuned(old, now, 'result');
  return metrics.filter(
    (metric) =>
      (has || !POWER_METRICS.includes(metric)) &&
      (metric !== 'powerRatio' || now.cell.result !== now.cell.baseline) &&
      (!retuned || OUTCOMES.includes(metric)),
  );
}

function whyUnjudged(metrics: readonly string[], matches: readonly Match[]): string {
  const hasPower = matches.some(({ now }) => now.cell.result.power);
  if (metrics.every((metric) => POWER_METRICS.includes(metric)))
    return hasPower ? 'the runs share only the baseline' : 'neither run measures power';
  if (!matches.some(({ old, now }) => isRetuned(old, now, 'result'))) return 'one trial is too few';
  const saturated = metrics.includes('completed') ? ', and nearly every trial ends the same way' : '';
  return `the seeds differ and tuned the cells differently${saturated}. Run both on one seed`;
}

/** A metric that was asked for by name must be judged somewhere. Otherwise something must be. */
function requireJudged(cells: readonly CellChange[], matches: readonly Match[], named?: readonly string[]): void {
  const judged = new Set(cells.flatMap(({ metrics }) => metrics.map(({ metric }) => metric)));
  const missing = named?.filter((metric) => !judged.has(metric)) ?? [];
  if (missing.length > 0) refuse('diff', `${listOf(missing)} cannot be judged: ${whyUnjudged(missing, matches)}.`);
  if (judged.size === 0) refuse('diff', `nothing can be judged: ${whyUnjudged(DIFF_METRICS, matches)}.`);
}

/** Compares every cell that two runs share, paired by batch, with Bonferroni's correction. */
export function diffResults(oldRuns: readonly Results[], newRuns: readonly Results[], rules: DiffRules = {}): Diff {
  const { tolerance = DEFAULT_TOLERANCE } = rules;
  const named = rules.metrics?.length ? rules.metrics : undefined;
  // A lone scenario is compared with the other lone scenario, whatever each is called.
  const byScenario = oldRuns.length > 1 || newRuns.length > 1;
  const [olds, news] = [placeCells(oldRuns, byScenario), placeCells(newRuns, byScenario)];
  const matches = [...news].flatMap(([id, now]): Match[] => {
    const old = olds.get(id);
    return old ? [{ old, now, judged: judgedIn(old, now, named ?? DIFF_METRICS) }] : [];
  });
  if (matches.length === 0) refuse('diff', 'the two runs have no scenario, system, policy and level in common');
  const planned = sum(matches.map(({ judged }) => judged.length));
  const quantiles = studentQuantiles(FALSE_ALARM_RATE / Math.max(1, planned));
  const cells = inParts(matches).flatMap((part) => compareCells(part, tolerance, quantiles));
  requireJudged(cells, matches, named);
  const changes = cells.flatMap((cell) => cell.metrics);
  const onlyIn = (ours: typeof olds, theirs: typeof olds): DiffCell[] =>
    [...ours].flatMap(([id, { place }]) => (theirs.has(id) ? [] : place));
  return {
    passed: changes.every(({ failed }) => !failed),
    tolerance,
    comparisons: changes.length,
    cells,
    removed: onlyIn(olds, news),
    added: onlyIn(news, olds),
  };
}
