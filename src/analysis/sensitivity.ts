import type { PowerSearch } from '../sim/stored/results.ts';
import { groupBy } from './collections.ts';
import { changeInWords, levelsInWords, listOf, percent } from './prose.ts';
import { contrast, interval, type Measured, mapEstimate } from './statistics/intervals.ts';
import { estimatePower, estimatePowerRatio, measureLogRatio, NOTABLE_CHANGE, standing } from './statistics/power.ts';
import type { RangeEnd, Ranking, RatioRange, Sensitivity, SensitivityRow } from './tables.ts';

const MOST_NAMED = 3;

/** The powers of every system at one level. */
export type Powers = ReadonlyMap<string, PowerSearch>;

/** One assumption moved, at one level. */
export interface Moved {
  /** The system that holds the assumption. Absent for one of the world's. */
  system?: string;
  assumption: string;
  change: string;
  level: number;
  /** Of the cells that it altered. */
  powers: Powers;
  /** How many trials of its own system it was seen to leave exactly as they were, if it did. */
  unalteredTrials?: number;
}

function label(moved: Moved, titles: Record<string, string>): string {
  return moved.system === undefined ? changeInWords(moved) : `${titles[moved.system]} (${changeInWords(moved)})`;
}

function powersAfter(base: Powers, { powers }: Moved): Powers {
  return new Map([...base, ...powers]);
}

function logRatioIn(powers: Powers, system: string, baseline: string): Measured | undefined {
  const [own, other] = [system, baseline].map((name) => powers.get(name));
  return own?.kind === 'bracket' && other?.kind === 'bracket' ? measureLogRatio(own, other) : undefined;
}

function worldRowsOf(moved: Moved, base: Powers, baseline: string): SensitivityRow[] {
  const { assumption, change, level, powers } = moved;
  const reached = [...base.keys()].filter(
    (system) => system !== baseline && (powers.has(system) || powers.has(baseline)),
  );
  return reached.flatMap((system) => {
    const [now, was] = [powersAfter(base, moved), base].map((each) => logRatioIn(each, system, baseline));
    return now && was
      ? { system, level, assumption, change, isOfWorld: true, ...mapEstimate(interval(contrast(now, was)), Math.exp) }
      : [];
  });
}

function systemRowsOf({ powers, unalteredTrials, ...moved }: Moved, owner: string, base: Powers): SensitivityRow[] {
  const altered = [...powers].flatMap(([system, power]) => {
    const { mean, ...rest } = estimatePowerRatio(power, base.get(system) as PowerSearch);
    const assumption = system === owner ? moved.assumption : `${owner}.${moved.assumption}`;
    return mean === null ? [] : { ...moved, system, assumption, mean, ...rest };
  });
  if (!unalteredTrials) return altered;
  // It alters at most three in that many trials, and a point of completion is rarely worth more than 1% of power.
  const reach = 3 / unalteredTrials;
  return [{ ...moved, system: owner, mean: 1, low: 1 - reach, high: 1 + reach, trials: unalteredTrials }, ...altered];
}

/** For ordering only: a bound counts as lying just past its end of the range. */
function rank(search: PowerSearch): number {
  return estimatePower(search).mean ?? (search.kind === 'above' ? Number.MAX_VALUE : 0);
}

type Pair = Ranking['holds'][number];

function searchesOf(powers: Powers, { ahead, behind }: Pair): [PowerSearch, PowerSearch] {
  return [powers.get(ahead) as PowerSearch, powers.get(behind) as PowerSearch];
}

function isTied(powers: Powers, pair: Pair): boolean {
  return standing(estimatePowerRatio(...searchesOf(powers, pair))) === 'tied';
}

function isSwapped(powers: Powers, pair: Pair): boolean {
  const [ahead, behind] = searchesOf(powers, pair);
  return rank(ahead) < rank(behind);
}

/** A swap between two that tie both before and after is no upset. */
function rankingOf(level: number, base: Powers, moves: Moved[], titles: Record<string, string>): Ranking {
  const order = [...base].sort(([, a], [, b]) => rank(b) - rank(a)).map(([system]) => system);
  const pairs = order.flatMap((ahead, index) => order.slice(index + 1).map((behind) => ({ ahead, behind })));
  const outcomes = moves.map((moved) => ({ moved, after: powersAfter(base, moved) }));
  const upsets = outcomes.flatMap(({ moved, after }) => {
    const swaps = pairs
      .filter((pair) => isSwapped(after, pair) && !(isTied(base, pair) && isTied(after, pair)))
      .map(({ ahead, behind }) => `${titles[behind]} passes ${titles[ahead]}`);
    return swaps.length > 0 ? `${label(moved, titles)}: ${listOf(swaps)}` : [];
  });
  const holds = pairs.filter((pair) => !isTied(base, pair) && !outcomes.some(({ after }) => isSwapped(after, pair)));
  return { level, order, upsets, holds };
}

function rangesOf(
  level: number,
  base: Powers,
  moves: Moved[],
  baseline: string,
  titles: Record<string, string>,
): RatioRange[] {
  return [...base.keys()].flatMap((system) => {
    const endIn = (powers: Powers, cause?: string): RangeEnd[] => {
      const measured = logRatioIn(powers, system, baseline);
      return measured ? [{ ratio: Math.exp(measured.value), cause }] : [];
    };
    const [usual] = endIn(base);
    if (system === baseline || !usual) return [];
    const ends = moves.flatMap((moved) => endIn(powersAfter(base, moved), label(moved, titles)));
    const lowest = ends.reduce((least, end) => (end.ratio < least.ratio ? end : least), usual);
    const highest = ends.reduce((most, end) => (end.ratio > most.ratio ? end : most), usual);
    return { system, level, ratio: usual.ratio, lowest, highest };
  });
}

/** A sentence for each system that stays ahead of another under every change, at some level. */
export function survivingLeads(rankings: Ranking[], titles: Record<string, string>): string[] {
  const leads = rankings.flatMap(({ level, holds }) => holds.map((pair) => ({ ...pair, level })));
  return [...groupBy(leads, ({ ahead }) => ahead)].map(([ahead, own]) => {
    const rivals = [...groupBy(own, ({ behind }) => behind)].map(([behind, at]) => ({
      title: titles[behind],
      where: levelsInWords(at.map(({ level }) => level)),
    }));
    const parts = [...groupBy(rivals, ({ where }) => where)].map(
      ([where, alike]) => `${listOf(alike.map(({ title }) => title))} at ${where}`,
    );
    return `Under every change, ${titles[ahead]} stays ahead of ${parts.join('; of ')}.`;
  });
}

function rankingFindings(rankings: Ranking[]): string[] {
  const safe = rankings.filter((ranking) => ranking.upsets.length === 0).map(({ level }) => level);
  const upset = rankings.flatMap(({ level, upsets: causes }) => {
    if (causes.length === 0) return [];
    const named = causes.slice(0, MOST_NAMED).map((cause) => ` With ${cause}.`);
    const rest = causes.length > MOST_NAMED ? ` There are ${causes.length} such changes in all.` : '';
    return `At level ${level} the ranking can change.${named.join('')}${rest}`;
  });
  return [
    safe.length === 0
      ? 'At no level does the ranking of systems survive every change.'
      : `The ranking of systems survives every change at ${levelsInWords(safe)}.`,
    ...upset,
  ];
}

function moveFindings(rows: SensitivityRow[], titles: Record<string, string>): string[] {
  return [...groupBy(rows, ({ system }) => system)].map(([system, ofSystem]) => {
    const size = ({ mean }: SensitivityRow): number => Math.abs(Math.log(mean));
    const clear = ofSystem.filter((row) => standing(row, NOTABLE_CHANGE) !== 'tied').sort((a, b) => size(b) - size(a));
    if (clear.length === 0)
      return `No assumption clearly moves the power of ${titles[system]} by ${percent(NOTABLE_CHANGE)} or more.`;
    const named = [...groupBy(clear, ({ assumption }) => assumption).values()]
      .slice(0, MOST_NAMED)
      .map(
        ([{ assumption, change, mean, level }]) =>
          `${changeInWords({ assumption, change })} (${mean > 1 ? 'up' : 'down'} ${percent(Math.abs(mean - 1))} at level ${level})`,
      );
    return `The power of ${titles[system]} moves most with ${listOf(named)}.`;
  });
}

function outOfRange(moves: Moved[], base: ReadonlyMap<number, Powers>, titles: Record<string, string>): string[] {
  const isBound = ({ level, powers }: Moved): boolean =>
    [...powers].some(([system, power]) => power.kind !== 'bracket' || base.get(level)?.get(system)?.kind !== 'bracket');
  const named = [...groupBy(moves.filter(isBound), (moved) => label(moved, titles))].map(
    ([name, at]) => `${name} at ${levelsInWords(at.map(({ level }) => level))}`,
  );
  return named.length === 0 ? [] : [`Not drawn, because a power lies beyond the range searched: ${listOf(named)}.`];
}

/** What each moved assumption does to power, and to the order of the systems. `base` is by level. */
export function weighAssumptions(
  base: ReadonlyMap<number, Powers>,
  moves: Moved[],
  titles: Record<string, string>,
  baseline: string,
): Pick<Sensitivity, 'rows' | 'ranges' | 'rankings' | 'findings'> {
  const rows = moves.flatMap((moved) => {
    const powers = base.get(moved.level) as Powers;
    return moved.system === undefined
      ? worldRowsOf(moved, powers, baseline)
      : systemRowsOf(moved, moved.system, powers);
  });
  const movesAt = (level: number): Moved[] => moves.filter((moved) => moved.level === level);
  const rankings = [...base].map(([level, powers]) => rankingOf(level, powers, movesAt(level), titles));
  return {
    rows,
    ranges: [...base].flatMap(([level, powers]) => rangesOf(level, powers, movesAt(level), baseline, titles)),
    rankings,
    findings: [
      ...rankingFindings(rankings),
      ...survivingLeads(rankings, titles),
      ...moveFindings(rows, titles),
      ...(rows.some(({ isOfWorld }) => isOfWorld)
        ? [`A setting of the world moves every system, so its effect is given against ${titles[baseline]}.`]
        : []),
      ...outOfRange(moves, base, titles),
    ],
  };
}
