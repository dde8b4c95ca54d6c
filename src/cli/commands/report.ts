import type { Command } from 'commander';
import type { OutputOptions } from '../../node/publish.ts';
import { addChartFlags } from '../flags.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerReport(program: Command): void {
  const command = program
    .command('report')
    .description("rebuild a report from a run's results, or merge its shards")
    .argument('<dir...>', 'the folder of a run, or of each shard')
    .option('--out <dir>', 'where to write (default: reports/NAME)');
  addChartFlags(command)
    .option('--quiet', 'print only failures')
    .action(async (from: string[], { quiet, ...flags }: OutputOptions & WorkFlags) => {
      const [{ report }, { printOutcome }] = await Promise.all([
        import('../../node/report.ts'),
        import('../print-outcome.ts'),
      ]);
      printOutcome(
        await supervised({ quiet: true }, '', ({ signal }) =>
          report({ ...flags, from, out: flags.out ?? true, signal }),
        ),
        quiet,
      );
    });
}
