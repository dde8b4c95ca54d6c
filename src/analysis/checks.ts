import type { ExpectationDef } from '../rules/definitions/scenario.ts';
import type { Bounded, CheckResult, SummaryRow } from './tables.ts';

type Bounds = Pick<ExpectationDef, 'min' | 'max'>;

export function matches(
  expectation: ExpectationDef,
  row: Pick<SummaryRow, 'metric' | 'system' | 'policy' | 'level'>,
): boolean {
  const { metric, system = row.system, policy = row.policy, levels = [row.level] } = expectation;
  return metric === row.metric && system === row.system && policy === row.policy && levels.includes(row.level);
}

/** More trials could still move the verdict. That is never so for a power beyond the search's range. */
export function straddles({ min, max }: Bounds, { mean, low, high }: Bounded): boolean {
  if (mean === null) return false;
  if (low === null || high === null) return true;
  return (min !== undefined && low < min && min <= high) || (max !== undefined && low <= max && max < high);
}

/** A bound passes only if every value beyond it would. */
function passes({ min = 0, max = Infinity }: Bounds, { mean, low, high }: Bounded): boolean {
  return (mean ?? low ?? 0) >= min && (mean ?? high ?? Infinity) <= max;
}

export function checksOf(expectations: readonly ExpectationDef[], measured: SummaryRow): CheckResult[] {
  const { scenario, system, policy, level, point, metric } = measured;
  return expectations
    .filter((expectation) => matches(expectation, measured))
    .map(({ min, max }) => ({
      ...{ scenario, system, policy, level, point, metric, min, max, measured },
      passed: passes({ min, max }, measured),
      close: straddles({ min, max }, measured),
    }));
}
