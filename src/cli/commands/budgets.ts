import type { Command } from 'commander';
import type { BudgetsOptions } from '../../node/budgets.ts';
import { plainText } from '../../report/plain-text.ts';
import { formatNumber } from '../../report/words/numbers.ts';
import { addStudyFlags } from '../flags.ts';
import { parseNumber } from '../parsers.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerBudgets(program: Command): void {
  const command = program
    .command('budgets')
    .description("size a scenario's fights, level by level, so that its baseline completes most days")
    .argument('<scenario>', 'a bundled name or a file')
    .option('--target <share>', 'the share of trials to complete (default: 75%)', parseNumber)
    .option('--table <name>', 'the encounter table to size (default: your own; with none, the threat)')
    .option('--write', 'put the sizes into the file');
  addStudyFlags(command).action(async (scenario: string, flags: BudgetsOptions & WorkFlags) => {
    const [{ budgets }, { formatTable }] = await Promise.all([
      import('../../node/budgets.ts'),
      import('../../report/formats/terminal.ts'),
    ]);
    const found = await supervised(flags, 'level', (work) => budgets({ ...flags, ...work, scenario }));
    if (flags.quiet) return;
    const { system, table, file, keys, value } = found;
    const rows = found.levels.map(({ level, size, completed }) => [
      `${level}`,
      `${size}`,
      formatNumber(completed, 'share'),
    ]);
    console.log(formatTable(['Level', table ? 'Budget' : 'Threat', plainText(`Completed under ${system}`)], rows));
    console.log(plainText(flags.write ? `Wrote to ${file}:` : `Add --write to put this in ${file}:`));
    console.log(`  ${keys.at(-1)}: ${value}`);
  });
}
