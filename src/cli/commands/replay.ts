import type { Command } from 'commander';
import type { Replay, ReplayOptions } from '../../api/replay.ts';
import { plainText } from '../../report/plain-text.ts';
import { addChangeFlags } from '../flags.ts';
import { parseNumber } from '../parsers.ts';

function parseTrial(text: string): number | string {
  return /^\s*[a-z]/i.test(text) ? text : parseNumber(text);
}

function inFull({ title, lines, totals }: Replay): string {
  const counts = Object.entries(totals).map(([metric, total]) => `  ${metric}: ${total}`);
  return [plainText(title), '', ...lines, '', 'Totals', ...counts].join('\n');
}

export function registerReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('tell one trial round by round')
    .argument('[scenario]', 'a bundled name or a file (default: dungeon-day)')
    .option('--system <system>', "a bundled name or a file (default: the scenario's baseline)")
    .option('--level <n>', "the party's level (default: the scenario's first)", parseNumber)
    .option('--policy <policy>', "a built-in policy or a script (default: the scenario's first)")
    .option('--trial <which>', 'a number from 0, or best, median or worst (default: median)', parseTrial)
    .option('--trials <n>', 'how many trials best, median and worst are chosen from', parseNumber)
    .option('--seed <seed>', 'the seed of the run');
  addChangeFlags(command)
    .option('--json', 'print JSON')
    .action(async (scenario: string | undefined, { json, ...flags }: ReplayOptions & { json?: boolean }) => {
      const { replay } = await import('../../node/replay.ts');
      const told = replay({ ...flags, scenario });
      console.log(json ? JSON.stringify(told, null, 2) : inFull(told));
    });
}
