import type { CheckResult } from '../../analysis/tables.ts';
import type { Run } from '../run.ts';
import { metricLabel } from './measures.ts';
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
  /** All of the above in one sentence. */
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
      const cell = run.cellLabel(check);
      const metric = check.metric === 'powerRatio' ? `Power against ${run.baseline.label}` : metricLabel(check.metric);
      const expected = expectation(check);
      const measured = `${intervalText(check.measured, precisely)} over ${formatCount(check.measured.trials)} trials`;
      const sentence = `${cell}: ${check.metric} is ${measured}; expected ${expected}.`;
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
  const outcome = failed > 0 ? `${failed} of ${all} failed` : `${checks.length > 1 ? 'All ' : ''}${all} passed`;
  return close > 0 ? `${outcome}; ${close} ${close === 1 ? 'was' : 'were'} close, so the mean decided.` : `${outcome}.`;
}
