import type { Inputs } from '../rules/definitions/scenario.ts';
import { column, sum } from '../sim/playing/tally.ts';
import type { CellResult, Results } from '../sim/stored/results.ts';
import type { Cell } from './cells.ts';
import { groupBy } from './collections.ts';
import { differenceIn, isSaturated } from './differences.ts';
import { levelsInWords, listOf, percent, settingsInWords } from './prose.ts';
import { verdictOf } from './statistics/intervals.ts';
import { estimatePowerRatio, POLICY_ERROR, standing } from './statistics/power.ts';

const MOST_VALUES_NAMED = 4;

interface Gap {
  standing: 'stronger' | 'weaker' | 'tied';
  /** A share of the other's power, or of all trials. Null when only a bound is known. */
  size: number | null;
}

function completion({ tally }: CellResult): number {
  return sum(column(tally, 'completed')) / sum(tally.trials);
}

function gapBetween(cell: CellResult, other: CellResult): Gap {
  if (cell.power && other.power) {
    const ratio = estimatePowerRatio(cell.power, other.power);
    return { standing: standing(ratio), size: ratio.mean === null ? null : Math.abs(ratio.mean - 1) };
  }
  const difference = differenceIn('completed', [cell, other]);
  const size = Math.abs(difference.mean);
  if (verdictOf(difference) === 'unclear' || size < POLICY_ERROR) return { standing: 'tied', size };
  return { standing: difference.mean > 0 ? 'stronger' : 'weaker', size };
}

/** "A leads", or "A and B share the lead" if none clearly beats either. Empty if that holds for all of one level's cells. */
function leadIn(rivals: Cell[], { systems }: Inputs): string {
  const beats = (cell: Cell, other: Cell): boolean => gapBetween(cell.result, other.result).standing === 'stronger';
  const unbeaten = rivals.filter((cell) => !rivals.some((other) => other !== cell && beats(other, cell)));
  if (unbeaten.length === rivals.length) return '';
  return `${listOf(unbeaten.map(({ key }) => systems[key.system].title))} ${unbeaten.length === 1 ? 'leads' : 'share the lead'}`;
}

function byLevel(cells: Cell[]): Cell[][] {
  return [...groupBy(cells, ({ key }) => key.level).values()];
}

function levelsOf(groups: Cell[][]): string {
  return levelsInWords(groups.map(([{ key }]) => key.level));
}

function leaders(cells: Cell[], inputs: Inputs): string {
  return [...groupBy(byLevel(cells), (rivals) => leadIn(rivals, inputs))]
    .sort(([a], [b]) => Number(!a) - Number(!b))
    .map(([lead, at]) => `${lead || 'no system is clearly ahead'} at ${levelsOf(at)}`)
    .join('; ');
}

function sizeInWords(gaps: Gap[], hasPower: boolean): string {
  const sizes = gaps.flatMap(({ size }) => (size === null ? [] : Math.round(size * 100)));
  if (sizes.length === 0) return ' (beyond the range searched)';
  const range = [...new Set([Math.min(...sizes), Math.max(...sizes)])].join('-');
  const beyond = sizes.length < gaps.length ? ', or beyond the range searched' : '';
  return ` (by ${range}${hasPower ? '%' : ' points'}${beyond})`;
}

function againstBaseline(cells: Cell[], { scenario, systems }: Inputs, where: (cells: Cell[]) => string): string {
  const gaps = cells.map((cell) => ({ cell, ...gapBetween(cell.result, cell.baseline) }));
  const words = scenario.power
    ? { stronger: 'is stronger', weaker: 'is weaker', tied: 'cannot be told apart' }
    : { stronger: 'completes more often', weaker: 'completes less often', tied: 'cannot be told apart' };
  const clauses = (['stronger', 'weaker', 'tied'] as const).flatMap((kind) => {
    const found = gaps.filter((gap) => gap.standing === kind);
    if (found.length === 0) return [];
    const size = kind === 'tied' ? '' : sizeInWords(found, scenario.power);
    return `${words[kind]} ${where(found.map(({ cell }) => cell))}${size}`;
  });
  const [ours, theirs] = [cells[0].key.system, scenario.baseline].map((name) => systems[name].title);
  return `Against ${theirs}, ${ours} ${clauses.join('; ')}.`;
}

function saturation(cells: Cell[]): string[] {
  const flat = byLevel(cells).filter((rivals) => isSaturated(rivals.map(({ result }) => completion(result))));
  if (flat.length === 0) return [];
  return [
    `At ${levelsOf(flat)} nearly every trial ends the same way under every system; measure power to tell them apart.`,
  ];
}

function aloneInWords(cells: Cell[], { systems }: Inputs): string {
  const shares = cells.map(({ result }) => completion(result));
  const range = [...new Set([Math.min(...shares), Math.max(...shares)].map(percent))].join(' to ');
  return `Under ${systems[cells[0].key.system].title} the party completes ${range} of its trials at ${levelsOf(byLevel(cells))}.`;
}

/** The cells of each system but the baseline. */
function rivalsOf(cells: Cell[]): Cell[][] {
  const others = cells.filter(({ result, baseline }) => result !== baseline);
  return [...groupBy(others, ({ key }) => key.system).values()];
}

function ofOnePoint(cells: Cell[], inputs: Inputs): string[] {
  const atLevels = (some: Cell[]): string => `at ${levelsOf(byLevel(some))}`;
  const lead = leaders(cells, inputs);
  return [
    `${lead[0].toUpperCase()}${lead.slice(1)}.`,
    ...rivalsOf(cells).map((ofSystem) => againstBaseline(ofSystem, inputs, atLevels)),
    ...(inputs.scenario.power ? [] : saturation(cells)),
  ];
}

/** ", all with encounters = 4 or 6": the few values of a setting, or the levels, to which some cases are confined. */
function confinement(some: Cell[], all: Cell[], { points }: Results): string {
  const valuesOf = (cells: Cell[], key: string): string[] => [
    ...new Set(cells.map((cell) => points[cell.key.point].values[key])),
  ];
  const settings = Object.keys(points[0].values).flatMap((key) => {
    const values = valuesOf(some, key);
    const isConfined = values.length < valuesOf(all, key).length && values.length <= MOST_VALUES_NAMED;
    return isConfined ? settingsInWords({ [key]: listOf(values, 'or') }) : [];
  });
  const levels = byLevel(some).length < byLevel(all).length ? ` at ${levelsOf(byLevel(some))}` : '';
  const where = levels + (settings.length > 0 ? ` with ${listOf(settings)}` : '');
  return where && `${some.length > 1 ? ', all' : ','}${where}`;
}

/** For each system, where in the sweep it leads, and by how much it differs from the baseline. */
function ofSweep(cells: Cell[], results: Results): string[] {
  const { points } = results;
  const { inputs } = points[0];
  const cases = [...groupBy(cells, ({ key }) => `${key.point}/${key.level}`).values()];
  const groups = [...groupBy(cases, (rivals) => leadIn(rivals, inputs))].sort(
    ([a, x], [b, y]) => Number(!a) - Number(!b) || y.length - x.length,
  );
  const levels = byLevel(cells);
  const scope = `${cases.length} cases (${points.length} settings at ${levels.length > 1 ? `${levels.length} levels` : levelsOf(levels)})`;
  const leads = groups.map(([lead, won], at) => {
    const who = lead || 'No system is clearly ahead';
    const share = at > 0 ? won.length : `${won.length === cases.length ? 'all' : `${won.length} of the`} ${scope}`;
    return `${who} in ${share}${confinement(
      won.map(([cell]) => cell),
      cells,
      results,
    )}.`;
  });
  const inCases = ({ length }: Cell[]): string => `in ${length} ${length === 1 ? 'case' : 'cases'}`;
  return [...leads, ...rivalsOf(cells).map((ofSystem) => againstBaseline(ofSystem, inputs, inCases))];
}

/** Speaks of one policy, by power where it was measured and otherwise by completion. */
export function findings(
  allCells: Cell[],
  results: Results,
  policy = results.points[0].inputs.scenario.policies[0],
): string[] {
  const { inputs } = results.points[0];
  const { policies, systems, power } = inputs.scenario;
  const cells = allCells.filter(({ key }) => key.policy === policy);
  if (cells.length === 0) return [];
  if (systems.length === 1) return [aloneInWords(cells, inputs)];
  const least = power ? `${percent(POLICY_ERROR)} of power` : `${POLICY_ERROR * 100} points of completion`;
  const under = policies.length > 1 ? ` These comparisons are under the ${policy} policy.` : '';
  return [
    ...(results.points.length > 1 ? ofSweep(cells, results) : ofOnePoint(cells, inputs)),
    `A gap under ${least}, or within its interval, counts as a tie: better play could reverse it.${under}`,
  ];
}
