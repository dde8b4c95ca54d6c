import type { Solution, SolveStatus } from '../../analysis/solution.ts';
import { plainText } from '../plain-text.ts';
import { formatEstimate } from '../words/measures.ts';
import { formatTable } from './terminal.ts';

const RESULTS: Record<SolveStatus, string> = {
  confirmed: 'confirmed',
  unconfirmed: 'not confirmed',
  jumps: 'jumps past the target',
  unreachable: 'out of reach',
  unmeasurable: 'baseline out of range',
};

export function formatSolution({ system, number, baseline, target, levels, findings }: Solution): string {
  const rows = levels.map(({ level, value, powerRatio, status }) => [
    `${level}`,
    `${value}`,
    formatEstimate('powerRatio', powerRatio),
    RESULTS[status],
  ]);
  return [
    plainText(`${system}: ${number} for a power ratio of ${target} against ${baseline}`),
    formatTable(['Level', number, 'On fresh seeds (95% interval)', 'Result'], rows),
    findings.map(plainText).join('\n'),
  ].join('\n\n');
}
