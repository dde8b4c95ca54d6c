import type { CheckResult } from '../../analysis/tables.ts';
import type { Run } from '../run.ts';
import { measureOf } from './measures.ts';
import { formatCount, intervalText } from './numbers.ts';
import { counted } from './phrases.ts';

export interface CheckInWords {
  passed: boolean;
  close: boolean;
  verdict: string;
  cell: string;
  metric: string;
  expected: string;
  measured: string;
  /** The same in the scenario file's own names, for logs. */
  sentence: string;
}

/** In the units of the scenario's own bounds, and finer than elsewhere so that a near miss shows. */
function precisely(value: number): string {
  return String(Number(value.toPrecision(4)));
}

function expectation({ min, max }: CheckResult): string {
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `between ${min} and ${max}`;
}

/** Failures first, then close calls. */
export function checksInWords(run: Run): CheckInWords[] {
  const urgency = ({ passed, close }: CheckResult): number => (passed ? 0 : 2) + (close ? 1 : 0);
  return run.analysis.checks
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map((check) => {
      const { passed, close } = check;
      const verdict = (passed ? 'Passed' : 'Failed') + (close ? ' (close)' : '');
      const cell = [run.system(check.system).label, `level ${check.level}`, run.contextLabel(check)]
        .filter(Boolean)
        .join(', ');
      const metric =
        check.metric === 'powerRatio' ? `Power against ${run.baseline.label}` : measureOf(check.metric).label;
      const expected = expectation(check);
      const measured = `${intervalText(check.measured, precisely)} over ${formatCount(check.measured.trials)} trials`;
      const sentence = `${run.cellLabel(check)}: ${check.metric} is ${measured}; expected ${expected}.`;
      return { passed, close, verdict, cell, metric, expected, measured, sentence };
    });
}

export const CHECK_HEADINGS = ['Result', 'Cell', 'Measure', 'Expected', 'Measured (95% interval)'];

export function checkCells({ verdict, cell, metric, expected, measured }: CheckInWords): string[] {
  return [verdict, cell, metric, expected, measured];
}

/** "2 of 20 balance checks failed." */
export function checkTally(checks: readonly Pick<CheckResult, 'passed' | 'close'>[]): string {
  const failed = checks.filter(({ passed }) => !passed).length;
  const close = checks.filter((check) => check.close).length;
  const all = counted(checks.length, 'balance check');
  const several = failed > 0 ? `${failed} of ${all} failed` : `All ${all} passed`;
  const outcome = checks.length > 1 ? several : `The balance check ${failed > 0 ? 'failed' : 'passed'}`;
  return close > 0 ? `${outcome}; ${close} ${close === 1 ? 'was' : 'were'} close, so the mean decided.` : `${outcome}.`;
}
