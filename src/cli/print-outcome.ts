import { join } from 'node:path';
import type { Outcome } from '../api/publish.ts';
import { formatComparison, plainText } from '../report/index.ts';
import { EXIT } from './failure.ts';

/** Prints what a run or a rebuilt report found, and sets the exit code. When `quiet`, only failed scenarios show. */
export function printOutcome({ scenarios, passed, out = '' }: Outcome, quiet = false): void {
  if (!passed) process.exitCode = EXIT.checkFailed;
  for (const { results, analysis } of scenarios) {
    if (analysis && (!quiet || analysis.checks.some((check) => !check.passed)))
      console.log(`${formatComparison(results, analysis)}\n`);
  }
  if (quiet) return;
  const { shard } = scenarios[0].results;
  const written = shard
    ? `Shard ${shard.index}/${shard.of} is in ${out}. Merge all ${shard.of} with \`manabench report\`.`
    : `Report: ${join(out, 'index.html')}`;
  console.log(plainText(written));
}
