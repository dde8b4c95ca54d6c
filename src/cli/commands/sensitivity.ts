import { join } from 'node:path';
import type { Command } from 'commander';
import type { SensitivityOptions } from '../../node/sensitivity.ts';
import { plainText } from '../../report/plain-text.ts';
import { addChartFlags, addStudyFlags } from '../flags.ts';
import { parseList } from '../parsers.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerSensitivity(program: Command): void {
  const command = program
    .command('sensitivity')
    .description('move each assumed ruling, table and setting of the world, and see what power and the ranking rest on')
    .argument('[scenario]', 'a bundled name or a file (default: dungeon-day, at five of its levels)')
    .option('--out <dir>', 'where to write (default: reports/NAME-sensitivity)')
    .option('--systems <list>', 'bundled names or files', parseList);
  addChartFlags(addStudyFlags(command)).action(
    async (scenario: string | undefined, flags: SensitivityOptions & WorkFlags) => {
      const [{ sensitivity }, { formatSensitivity }] = await Promise.all([
        import('../../node/sensitivity.ts'),
        import('../../report/formats/terminal.ts'),
      ]);
      const found = await supervised(flags, 'cell', (work) =>
        sensitivity({ ...flags, ...work, scenario, out: flags.out ?? true }),
      );
      if (!flags.quiet)
        console.log(`${formatSensitivity(found)}\n\nReport: ${plainText(join(found.out ?? '', 'index.html'))}`);
    },
  );
}
