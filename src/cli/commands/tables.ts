import { type Command, Option } from 'commander';
import type { SystemTables, TablesOptions } from '../../api/tables.ts';
import { addCasterFlags } from '../flags.ts';
import { parseList, parseNumber } from '../parsers.ts';

interface Format {
  json?: boolean;
  csv?: boolean;
  prices?: boolean;
  markdown?: boolean;
}

type TablesFlags = Omit<TablesOptions, 'system' | 'class'> & Format & { class: string[] };

async function formatted(classes: SystemTables[], { json, csv, prices, markdown }: Format): Promise<string> {
  if (json) return `${JSON.stringify(classes.length > 1 ? classes : classes[0], null, 2)}\n`;
  if (!csv && !markdown) return `${classes.map((await import('../format-tables.ts')).formatTables).join('\n\n')}\n`;
  const { poolsCsv, pricesCsv, tablesMarkdown } = await import('../printed-tables.ts');
  return (markdown ? tablesMarkdown : prices ? pricesCsv : poolsCsv)(classes);
}

export function registerTables(program: Command): void {
  const command = program
    .command('tables')
    .requiredOption('--class <name>', "the caster's class (repeatable)", parseList);
  addCasterFlags(command)
    .description("print a system's pools, prices and rulings, each marked stated, derived or assumed")
    .argument('<system>', 'a bundled name or a file')
    .option('--level <n>', 'the caster level at which spells are priced (default: the highest)', parseNumber)
    .addOption(new Option('--markdown', 'print the pools and prices as Markdown').conflicts(['json', 'csv']))
    .addOption(new Option('--csv', 'print the pools as CSV').conflicts('json'))
    .addOption(
      new Option('--prices', 'print the prices as CSV instead').implies({ csv: true }).conflicts(['json', 'markdown']),
    )
    .action(async (system: string, flags: TablesFlags) => {
      const { tables } = await import('../../node/queries.ts');
      const classes = flags.class.map((name) => tables({ ...flags, system, class: name }));
      process.stdout.write(await formatted(classes, flags));
    });
}
