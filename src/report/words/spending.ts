import { groupBy, middle } from '../../analysis/collections.ts';
import { listOf, spelledOut } from '../../analysis/prose.ts';
import type { MemberSpellRow } from '../../analysis/tables.ts';
import { plainText } from '../plain-text.ts';
import type { Run } from '../run.ts';
import { formatNumber } from './numbers.ts';

/** Spells for each caster. A summary's sentence is meant to fit one line. */
const [MOST_NAMED, MOST_IN_SUMMARY] = [3, 2];

export const SPENDING_NOTE = 'What a spell takes is not what it is worth: “manabench explain” measures that.';

/** Each caster's largest shares of spending in one cell, largest first. */
export function largestShares(rows: readonly MemberSpellRow[]): MemberSpellRow[][] {
  const shares = rows.filter(({ measure }) => measure === 'spentShare');
  return [...groupBy(shares, ({ member }) => member).values()].map((own) =>
    own.sort((a, b) => b.mean - a.mean).slice(0, MOST_NAMED),
  );
}

/** A sentence for each system and caster, from the rows of one level, policy and setting. */
export function spendingInWords(run: Run, rows: readonly MemberSpellRow[], most = MOST_NAMED): string[] {
  const each = run.period === 'day' ? 'a day' : 'an adventure';
  return [...groupBy(rows, ({ system }) => system)].flatMap(([system, ofSystem]) =>
    largestShares(ofSystem).map((shares) => {
      const spells = shares.slice(0, most).map(({ member, subject, mean }, rank) => {
        const casts = ofSystem.find(
          (row) => row.measure === 'casts' && row.member === member && row.subject === subject,
        );
        const count = (casts?.mean ?? 0) < 0.05 ? 'under 0.1' : casts?.mean.toFixed(1);
        const often = rank === 0 ? `${count} casts ${each}` : count;
        return `${formatNumber(mean, 'share')} on ${spelledOut(subject)} (${often})`;
      });
      return plainText(`${run.system(system).label}: ${shares[0].member} spends ${listOf(spells)}.`);
    }),
  );
}

/** For a summary: the middle level and setting under the first policy. Undefined if nothing was spent. */
export function spendingSummary(run: Run): { heading: string; lines: string[] } | undefined {
  const [level, policy] = [middle(run.levels), run.scenario.policies[0]];
  const point = middle([...run.results.points.keys()]);
  const rows = run.analysis.byMemberSpell.filter(
    (row) => row.level === level && row.policy === policy && row.point === point,
  );
  const lines = spendingInWords(run, rows, MOST_IN_SUMMARY);
  const place = [`level ${level}`, run.contextLabel({ policy, point })].filter(Boolean).join(', ');
  return lines.length > 0 ? { heading: `Where the points go at ${place}`, lines } : undefined;
}
