import type { Command } from 'commander';
import type { SolveOptions } from '../../node/solve.ts';
import { addStudyFlags } from '../flags.ts';
import { parseNumber, parseValues } from '../parsers.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

export function registerSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('find the pools, or the value of a number, that bring a system to a target power')
    .argument('<system>', 'a bundled name or a file')
    .argument('[number]', 'a ruling to move, a table to scale, or an entry such as price.3 (default: the pools)')
    .option('--target <ratio>', 'power against the baseline (default: 1)', parseNumber)
    .option('--completion <share>', 'aim instead at this rate of completion, such as 80%', parseNumber)
    .option('--each-class', "balance each class's pools apart")
    .option('--no-smooth', 'move poolScale at each level apart, in place of fitting a table')
    .option('--scenario <name>', 'a bundled name or a file (default: dungeon-day)')
    .option('--between <low,high>', 'the range to search (default: 1/8 to 8 times the present value)', (text) =>
      parseValues(text).map(parseNumber),
    )
    .option('--step <n>', 'try only multiples of this, such as 1 for whole numbers', parseNumber)
    .option('--out <file>', 'the variant system file (default: SYSTEM-solved.yaml)')
    .option('--force', 'replace that file if it exists');
  addStudyFlags(command).action(async (system: string, number: string | undefined, flags: SolveOptions & WorkFlags) => {
    const [{ solve }, { solutionPrintout }, { formatPrintout }] = await Promise.all([
      import('../../node/solve.ts'),
      import('../../report/formats/solution.ts'),
      import('../format-printout.ts'),
    ]);
    const found = await supervised(flags, 'level', (work) =>
      solve({ ...flags, ...work, system, number, out: flags.out ?? true }),
    );
    if (flags.quiet && found.levels.every(({ status }) => status === 'confirmed')) return;
    const written = found.out ? `Variant: ${found.out}` : 'No level reached the target, so no variant was written.';
    console.log(formatPrintout(solutionPrintout(found), [written]));
  });
}
