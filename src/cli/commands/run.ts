import type { Command } from 'commander';
import type { RunOptions } from '../../node/run.ts';
import { addChartFlags, addPlayFlags } from '../flags.ts';
import { collectPairs, parseList, parseNumber, parseShard, parseValues } from '../parsers.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

type RunFlags = RunOptions & WorkFlags & { policyModule?: Record<string, string> };

export function registerRun(program: Command): void {
  const command = program
    .command('run')
    .description('play scenarios and write a report')
    .argument('[scenario...]', 'bundled names, files or folders (default: dungeon-day)')
    .option('--out <dir>', 'where to write (default: reports/NAME)')
    .option('--systems <list>', 'bundled names or files', parseList)
    .option('--policies <list>', "built-in policies or the scenario's scripts", parseList);
  addChartFlags(addPlayFlags(command))
    .option('--vary <key=a,b,c>', 'play each of these values of a key (repeatable)', collectPairs(parseValues))
    .option('--power', "find each cell's power")
    .option('--no-power', 'skip the search for power')
    .option(
      '--target-error <share>',
      'add trials until completion and power are known this well, such as 1%',
      parseNumber,
    )
    .option('--max-trials <n>', 'the most trials that --target-error or a close check may ask of a cell', parseNumber)
    .option('--shard <i/n>', 'play part I of N, for `manabench report` to merge', parseShard)
    .option(
      '--policy-module <name=file>',
      'also play a policy written in JavaScript (repeatable)',
      collectPairs(String),
    )
    .option('--export-trials', 'also write trials.csv, with a row for each trial')
    .action(async (scenarios: string[], flags: RunFlags) => {
      const [{ run }, { printOutcome }] = await Promise.all([
        import('../../node/run.ts'),
        import('../print-outcome.ts'),
      ]);
      const options = { ...flags, scenarios, out: flags.out ?? true, policyModules: flags.policyModule };
      const outcome = await supervised(flags, 'cell', (work) => run({ ...options, ...work }));
      if (outcome.resumed > 0 && !flags.quiet)
        console.error(`Units resumed from an interrupted run: ${outcome.resumed}`);
      printOutcome(outcome, flags.quiet);
    });
}
