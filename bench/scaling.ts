import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { here, median, printTable, warmRates } from './measure.ts';

const CLI = here('../dist/cli.js');
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function secondsToRun(...args: string[]): number {
  const before = performance.now();
  execFileSync(process.execPath, args);
  return (performance.now() - before) / 1e3;
}

/** Wall seconds and peak memory of one run. */
async function timeCommand(flags: string): Promise<{ wall: number; peak: number }> {
  const out = mkdtempSync(join(tmpdir(), 'manabench-'));
  const args = ['--import', PRINT_PEAK, CLI, 'run', '--quiet', '--out', out, ...flags.split(' ')];
  const before = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, args);
  const wall = (performance.now() - before) / 1e3;
  rmSync(out, { recursive: true });
  return { wall, peak: Number(stderr.trim().split('\n').at(-1)) };
}

/** How time and memory grow with workers, trials, foes and the schedule. */
export async function scaling(): Promise<void> {
  const cell = '--systems slots --levels 9 --no-power';
  const one = await timeCommand(`${cell} --trials 1000000 --workers 1`);
  const two = await timeCommand(`${cell} --trials 1000000 --workers 2`);
  // Processes that share nothing show the most that this machine's second core can give.
  const apart = await Promise.all([1, 2].map(() => timeCommand(`${cell} --trials 500000 --workers 1`)));
  const tenth = await timeCommand(`${cell} --trials 100000 --workers 1`);
  const turnsPerSecond = async (set: Record<string, number>): Promise<number> =>
    (await warmRates({ scenarios: [here('scenarios/growth.yaml')], set }, 20e6)).turns;
  const usual = await turnsPerSecond({});
  printTable([
    ['Change', 'Ratio'],
    ['two workers against one, speed', (one.wall / two.wall).toFixed(2)],
    ['two processes with half each against one, speed', (one.wall / Math.max(apart[0].wall, apart[1].wall)).toFixed(2)],
    ['ten times the trials, time', (one.wall / tenth.wall).toFixed(2)],
    ['ten times the trials, peak memory', (one.peak / tenth.peak).toFixed(2)],
    ['ten times the foes, time per turn', (usual / (await turnsPerSecond({ crowd: 100 }))).toFixed(2)],
    ['ten times the schedule, time per turn', (usual / (await turnsPerSecond({ days: 10 }))).toFixed(2)],
  ]);
  console.log(`The default run takes ${(await timeCommand('dungeon-day')).wall.toFixed(1)} s.\n`);
}

/** The quick commands, each in turn with a Node that does nothing. */
export function startUp(): void {
  const commands = [
    '--help',
    'list',
    'cost magic-points fireball --class wizard --level 6',
    'validate dungeon-day',
    'validate templates/my-system.yaml',
  ];
  const ratioOf = (command: string): number =>
    median(Array.from({ length: 15 }, () => secondsToRun(CLI, ...command.split(' ')) / secondsToRun('-e', '0')));
  printTable([['Command', 'Times node -e 0'], ...commands.map((command) => [command, ratioOf(command).toFixed(2)])]);
}
