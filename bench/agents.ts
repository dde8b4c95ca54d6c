import type { CellResult } from '../src/index.ts';
import { loadInputs } from '../src/rules/load/index.ts';
import { CellPlayer } from '../src/sim/cell-player.ts';
import { column, sum } from '../src/sim/tally.ts';
import { manabench, printTable } from './measure.ts';

const RIVALS = ['nova', 'thrifty', 'paced'];
/** Several hundred comparisons are made, so chance alone would pass two standard errors a dozen times. */
const SIGNIFICANT = 3.5;
const LOOKAHEAD_TRIALS = Number(process.env.TRIALS ?? 320);

/** Completion under the first cell less the second, paired by batch. */
function lead(first: CellResult, second: CellResult): { mean: number; error: number } {
  const [ahead, behind] = [first, second].map(({ tally }) => column(tally, 'completed'));
  const gaps = ahead.map((completed, batch) => (completed - behind[batch]) / first.tally.trials[batch]);
  const mean = sum(gaps) / gaps.length;
  return { mean, error: Math.sqrt(sum(gaps.map((gap) => (gap - mean) ** 2)) / (gaps.length - 1) / gaps.length) };
}

const points = ({ mean, error }: { mean: number; error: number }): string =>
  `${(100 * mean).toFixed(1)} ± ${(200 * error).toFixed(1)}`;

/** `best` against the fixed policies, in every cell of the scenarios named, or of all that are bundled. */
export async function rivals(named: string[]): Promise<void> {
  const rows: (string | number)[][] = [
    ['Scenario', 'Comparisons', 'Significantly below', 'Mean lead, points', 'Worst'],
  ];
  for (const scenario of named.length > 0 ? named : manabench.list().scenarios.map(({ name }) => name)) {
    const [{ results }] = (
      await manabench.run({ scenarios: [scenario], policies: ['best', ...RIVALS], power: false, trials: 1024 })
    ).scenarios;
    const leads = results.units.flatMap(({ level, cells }) =>
      cells
        .filter(({ policy, tally }) => policy !== 'best' && tally.columns.casts)
        .map((rival) => {
          const best = cells.find(({ system, policy }) => system === rival.system && policy === 'best') as CellResult;
          return { ...lead(best, rival), where: `${rival.system}, level ${level}, ${rival.policy}` };
        }),
    );
    const [worst] = leads.toSorted((a, b) => a.mean - b.mean);
    const below = leads.filter(({ mean, error }) => mean < -SIGNIFICANT * error);
    rows.push([
      scenario,
      leads.length,
      below.length,
      ((100 * sum(leads.map(({ mean }) => mean))) / leads.length).toFixed(1),
      `${points(worst)} (${worst.where})`,
    ]);
  }
  printTable(rows);
}

/** `lookahead` against `best`, at the threat where `best` completes half its days. */
export async function lookahead(named: string[]): Promise<void> {
  const inputs = loadInputs('dungeon-day');
  const rows: (string | number)[][] = [['System', 'Level', 'Lead of lookahead, points', 'As power']];
  for (const system of named.length > 0 ? named : inputs.scenario.systems) {
    for (const level of [3, 9, 15]) {
      const player = new CellPlayer(inputs, { system, policy: 'best', level });
      if (player.world.expected.length === 0) continue;
      const { evenThreat, tactic } = player.calibrate();
      player.adopt(tactic);
      const completion = (threat: number): number =>
        sum(column(player.play({ stream: 'slope', threat, from: 0, to: 4000 }), 'completed')) / 4000;
      const slope = (completion(evenThreat / 1.1) - completion(evenThreat)) / Math.log(1.1);
      const options = { systems: [system], levels: String(level), power: false, trials: LOOKAHEAD_TRIALS };
      // Restating the threat moves where tuning starts, but not the seeds that it uses.
      const [{ results }] = (
        await manabench.run({ ...options, policies: ['lookahead', 'best'], set: { threat: evenThreat } })
      ).scenarios;
      const gap = lead(results.units[0].cells[0], results.units[0].cells[1]);
      rows.push([system, level, points(gap), `${(100 * Math.expm1(gap.mean / slope)).toFixed(1)}%`]);
    }
  }
  printTable(rows);
}
