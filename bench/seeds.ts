import { groupBy } from '../src/analysis/collections.ts';
import { sum } from '../src/sim/playing/tally.ts';
import { manabench, meanOf, printTable } from './measure.ts';

const SEEDS = Number(process.env.SEEDS ?? 8);
const LEVELS = process.env.LEVELS ?? '2,5,8,11,14,17';
/** Student's, for the 32 batches. */
const QUANTILE = 2.04;

/** The log of a `powerRatio`, and the standard error that its interval claims. */
interface Claim {
  system: string;
  level: number;
  value: number;
  error: number;
}

async function claimsOf(scenario: string, systems: string[], seed: number): Promise<Claim[]> {
  const chosen = systems.length > 0 ? { systems } : {};
  const [{ analysis }] = (await manabench.run({ scenarios: [scenario], ...chosen, levels: LEVELS, seed })).scenarios;
  return (analysis?.summary ?? []).flatMap(({ system, level, metric, mean, low, high }) =>
    metric === 'powerRatio' && mean && low && high && low < high
      ? { system, level, value: Math.log(mean), error: Math.log(high / low) / (2 * QUANTILE) }
      : [],
  );
}

function rowOf(name: string, claims: Claim[]): (string | number)[] {
  const cells = [...groupBy(claims, ({ system, level }) => `${system} ${level}`).values()];
  // The mean over the seeds stands for the truth, and lies a little closer to each than the truth does.
  const strays = cells.flatMap((cell) => {
    const { mean } = meanOf(cell.map(({ value }) => value));
    return cell.map(({ value, error }) => (value - mean) / error / Math.sqrt(1 - 1 / cell.length));
  });
  const spread = Math.sqrt(sum(strays.map((stray) => stray ** 2)) / strays.length);
  const covered = strays.filter((stray) => Math.abs(stray) <= QUANTILE).length;
  return [name, strays.length, spread.toFixed(2), `${((100 * covered) / strays.length).toFixed(0)}%`];
}

/** Whether the intervals of `powerRatio` cover its spread over seeds. Takes a scenario, then any systems. */
export async function seeds([scenario = 'dungeon-day', ...systems]: string[]): Promise<void> {
  const claims: Claim[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) claims.push(...(await claimsOf(scenario, systems, seed)));
  printTable([
    ['System', 'Intervals', 'Spread over printed error', 'Covered'],
    ...[...groupBy(claims, ({ system }) => system)].map(([system, own]) => rowOf(system, own)),
    rowOf('All', claims),
  ]);
}
