import { join } from 'node:path';
import type { Command } from 'commander';
import type { ExplainOptions } from '../../node/explain.ts';
import { plainText } from '../../report/plain-text.ts';
import { addChartFlags, addStudyFlags } from '../flags.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerExplain(program: Command): void {
  const command = program
    .command('explain')
    .description('find which spells, rules and party members make a system as strong as it is')
    .argument('[scenario]', 'a bundled name or a file (default: dungeon-day, at five of its levels)')
    .requiredOption('--system <system>', 'a bundled name or a file')
    .option('--out <dir>', 'where to write (default: reports/NAME-explain-SYSTEM)');
  addChartFlags(addStudyFlags(command)).action(
    async (scenario: string | undefined, flags: ExplainOptions & WorkFlags) => {
      const [{ explain }, { formatExplanation }] = await Promise.all([
        import('../../node/explain.ts'),
        import('../../report/formats/terminal.ts'),
      ]);
      const found = await supervised(flags, 'level', (work) =>
        explain({ ...flags, ...work, scenario, out: flags.out ?? true }),
      );
      if (!flags.quiet)
        console.log(`${formatExplanation(found)}\n\nReport: ${plainText(join(found.out ?? '', 'index.html'))}`);
    },
  );
}
