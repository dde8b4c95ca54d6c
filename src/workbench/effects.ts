import { distinct } from '../analysis/collections.ts';
import { diffResults } from '../analysis/diff.ts';
import { levelsInWords, listOf } from '../analysis/prose.ts';
import type { Run } from '../report/run.ts';
import { ifReadable } from '../rules/schema/problems.ts';

/** "by 12%", or "by 12-25%". */
function sizeInWords(shares: number[], unit: string): string {
  const sizes = shares.map((share) => Math.round(100 * Math.abs(share)));
  return `by ${distinct([Math.min(...sizes), Math.max(...sizes)]).join('-')}${unit}`;
}

/** Names only the changes that `diff` would fail on: those too large to be chance. */
export function effectsBetween(pinned: Run, now: Run): string[] {
  const hasPower = pinned.scenario.power && now.scenario.power;
  const diff = ifReadable(() =>
    diffResults([pinned.results], [now.results], { metrics: [hasPower ? 'power' : 'completed'] }),
  );
  if (!diff) return ['The pin has no system and level in common with this run.'];
  const [measure, unit] = hasPower ? ['power', '%'] : ['completion', ' points'];
  const sentences = now.systems.flatMap(({ name, label }) => {
    const moves = diff.cells.flatMap(({ system, level, metrics: [change] }) => {
      if (system !== name || !change?.failed) return [];
      const [before, after] = [change.before, change.after].map(({ mean, low, high }) => mean ?? low ?? high ?? 0);
      return { level, share: hasPower ? after / before - 1 : after - before };
    });
    const clauses = Object.entries({ rose: 1, fell: -1 }).flatMap(([verb, sign]) => {
      const some = moves.filter(({ share }) => Math.sign(share) === sign);
      const levels = levelsInWords(distinct(some.map(({ level }) => level)));
      return some.length > 0
        ? `${verb} ${sizeInWords(
            some.map(({ share }) => share),
            unit,
          )} at ${levels}`
        : [];
    });
    return clauses.length > 0 ? `${label}: ${measure} ${listOf(clauses)}.` : [];
  });
  return sentences.length > 0 ? sentences : [`No ${measure} moved by more than chance allows.`];
}
