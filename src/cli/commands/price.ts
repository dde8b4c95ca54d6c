import type { Command } from 'commander';
import type { PriceOptions } from '../../node/price.ts';
import { addStudyFlags } from '../flags.ts';
import { parseNumber } from '../parsers.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerPrice(program: Command): void {
  const command = program
    .command('price')
    .description("propose a price for each spell, so that none takes too much of its caster's points")
    .argument('<system>', 'a bundled name or a file')
    .option('--share <share>', "the most of a caster's points for one spell (default: 25%)", parseNumber)
    .option('--scenario <name>', 'a bundled name or a file (default: dungeon-day)')
    .option('--out <file>', 'the variant system file, with a CSV sheet beside it (default: SYSTEM-priced.yaml)')
    .option('--force', 'replace those files if they exist');
  addStudyFlags(command).action(async (system: string, flags: PriceOptions & WorkFlags) => {
    const [{ price }, { pricingPrintout }, { formatPrintout }] = await Promise.all([
      import('../../node/price.ts'),
      import('../../report/formats/pricing.ts'),
      import('../format-printout.ts'),
    ]);
    const found = await supervised(flags, 'level', (work) =>
      price({ ...flags, ...work, system, out: flags.out ?? true }),
    );
    if (flags.quiet && found.confirmed) return;
    const written = [`Variant: ${found.out}`, `Sheet: ${found.sheetFile}`];
    console.log(formatPrintout(pricingPrintout(found), written));
  });
}
