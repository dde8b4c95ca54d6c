/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

const FEW = 4;

/** "a, b, c, d and 7 more". A single one more is named. */
export function fewOf(items: readonly string[]): string {
  return listOf(items.length > FEW + 1 ? [...items.slice(0, FEW), `${items.length - FEW} more`] : items);
}

/** "level 3", "levels 1-4 and 9". */
export function levelsInWords(levels: readonly number[]): string {
  const runs: number[][] = [];
  for (const level of [...levels].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === level - 1) run.push(level);
    else runs.push([level]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.map(String)));
  return `${levels.length === 1 ? 'level' : 'levels'} ${listOf(parts)}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "encounters = 4, rest length = 1h". */
export function settingsInWords(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([key, value]) => `${spelledOut(key)} = ${value}`)
    .join(', ');
}

const IDENTIFIER = /^[a-z][a-zA-Z0-9]*([-_.][a-zA-Z0-9]+)*$/;

/** `maxReduction` is "max reduction". Anything but an identifier stays as it is. */
export function spelledOut(name: string): string {
  if (!IDENTIFIER.test(name)) return name;
  return name
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .replace(/[-_.]/g, ' ')
    .toLowerCase();
}

/** "pool size +25%", or "max reduction → 3". */
export function changeInWords({ assumption, change }: { assumption: string; change: string }): string {
  if (/^[-+]\d+%$/.test(change)) return `${spelledOut(assumption)} ${change}`;
  return `${spelledOut(assumption)} → ${change.replace(/^true$/, 'yes').replace(/^false$/, 'no')}`;
}
