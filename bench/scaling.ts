import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { here, median, printTable, warmRates } from './measure.ts';

const CLI = here('../dist/cli.js');
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Wall seconds and peak memory of one process. */
function timeNode(...args: string[]): { wall: number; stderr: string } {
  const before = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stderr}`);
  return { wall: (performance.now() - before) / 1e3, stderr };
}

function timeCommand(flags: string): { wall: number; peak: number } {
  const out = mkdtempSync(join(tmpdir(), 'manabench-'));
  const { wall, stderr } = timeNode('--import', PRINT_PEAK, CLI, 'run', '--quiet', '--out', out, ...flags.split(' '));
  rmSync(out, { recursive: true });
  return { wall, peak: Number(stderr.trim().split('\n').at(-1)) };
}

/** How time and memory grow with workers, trials, foes and the schedule. */
export async function scaling(): Promise<void> {
  const cell = '--systems slots --levels 9 --no-power';
  const [one, two] = [1, 2].map((workers) => timeCommand(`${cell} --trials 1000000 --workers ${workers}`));
  const tenth = timeCommand(`${cell} --trials 100000 --workers 1`);
  const turnsPerSecond = async (set: Record<string, number>): Promise<number> =>
    (await warmRates({ scenarios: [here('scenarios/growth.yaml')], set }, 20e6)).turns;
  const usual = await turnsPerSecond({});
  printTable([
    ['Change', 'Ratio'],
    ['two workers against one, speed', (one.wall / two.wall).toFixed(2)],
    ['ten times the trials, time', (one.wall / tenth.wall).toFixed(2)],
    ['ten times the trials, peak memory', (one.peak / tenth.peak).toFixed(2)],
    ['ten times the foes, time per turn', (usual / (await turnsPerSecond({ crowd: 100 }))).toFixed(2)],
    ['ten times the schedule, time per turn', (usual / (await turnsPerSecond({ days: 10 }))).toFixed(2)],
  ]);
  console.log(`The default run takes ${timeCommand('dungeon-day').wall.toFixed(1)} s.\n`);
}

/** The quick commands, each in turn with a Node that does nothing. */
export function startUp(): void {
  const commands = ['--help', 'list', 'cost magic-points fireball --class wizard --level 6', 'validate dungeon-day'];
  const ratioOf = (command: string): number =>
    median(Array.from({ length: 15 }, () => timeNode(CLI, ...command.split(' ')).wall / timeNode('-e', '0').wall));
  printTable([['Command', 'Times node -e 0'], ...commands.map((command) => [command, ratioOf(command).toFixed(2)])]);
}
