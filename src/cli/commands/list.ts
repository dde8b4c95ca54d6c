import type { Command } from 'commander';
import type { Listed, Listing } from '../../rules/load/listing.ts';
import { resolveName } from '../../rules/names.ts';
import { COLUMNS, linesOf } from '../lines.ts';

/** Too long to describe in the overview. */
const BY_NAME_ONLY = ['classes', 'spells', 'monsters'];

export function registerList(program: Command): void {
  program
    .command('list')
    .description('list what comes with manabench')
    .argument('[kind]', 'systems, scenarios, policies, classes, spells or monsters')
    .option('--json', 'print JSON')
    .action(async (written: string | undefined, { json }: { json?: boolean }) => {
      const { list } = await import('../../node/queries.ts');
      const listing = list();
      const kind = written && (resolveName('kind', written, Object.keys(listing), 'list') as keyof Listing);
      if (json) console.log(JSON.stringify(kind ? listing[kind] : listing, null, 2));
      else console.log(kind ? described(listing[kind], '') : overview(listing));
    });
}

function overview(listing: Listing): string {
  const sections = Object.entries(listing).map(([kind, entries]) => {
    if (!BY_NAME_ONLY.includes(kind)) return `${kind}\n${described(entries, '  ')}`;
    const names = entries.map(({ name }) => name).join(', ');
    return `${kind} (details: manabench list ${kind})\n${hanging('  ', names)}`;
  });
  return sections.join('\n\n');
}

function described(entries: Listed[], indent: string): string {
  const width = Math.max(...entries.map(({ name }) => name.length)) + 2;
  return entries.map(({ name, about }) => hanging(indent + name.padEnd(width), about)).join('\n');
}

function hanging(lead: string, text: string): string {
  const lines = linesOf(text, COLUMNS - lead.length);
  return lead + lines.join(`\n${' '.repeat(lead.length)}`);
}
