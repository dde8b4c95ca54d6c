import { column, type Tally } from '../sim/playing/tally.ts';
import { LEAST_CASTS } from '../sim/searching/price-search.ts';
import { chunks, distinct, groupBy } from './collections.ts';
import { fewOf, levelsInWords, listOf, percent } from './prose.ts';
import { aggregate } from './statistics/aggregate.ts';
import { batchTotals, type Source } from './statistics/batches.ts';
import { mean, share } from './statistics/estimators.ts';
import { standing } from './statistics/power.ts';
import type { Bounded, Estimate } from './tables.ts';

const MOST_RISES_NAMED = 4;
/** One tuning's share is over the limit by more than luck when it is over by this much. */
const SWING = 0.1;
/** A price this many times the dearest of its spell level is nearly a ban. */
const STEEP = 2;

/** One caster at one level. */
export interface Spender {
  level: number;
  /** Its place in the party. */
  member: number;
  name: string;
  /** False where points buy prepared spells, which a tally counts in spell levels. */
  paysToCast: boolean;
  /** Those on its menu. `index` is the place among the prices. */
  spells: { name: string; index: number; isReached: boolean }[];
}

export interface SpellUse {
  /** Of the caster's points. */
  share: Estimate;
  /** In a trial. */
  casts: Estimate;
}

/**
 * `uncast`: a price that wins it a use was not found. `needless`: the scenario bans it or gives it no occasion.
 * `unreached`: no caster who was played has it.
 */
export type SpellStanding = 'cast' | 'uncast' | 'worthless' | 'needless' | 'unreached';

export interface SpellPrice {
  list: string;
  spell: string;
  spellLevel: number;
  before: number;
  price: number;
  standing: SpellStanding;
}

/** One spell of one caster at one level, on fresh seeds, at the old prices and at the new. */
export interface MixRow {
  level: number;
  caster: string;
  list: string;
  spell: string;
  /** The greatest share that this caster's choice of spells allows. */
  limit: number;
  before: SpellUse;
  after: SpellUse;
  /** Its greatest share at the new prices under any one tuning of the agent. */
  peak: number;
}

export interface Pricing {
  system: string;
  scenario: string;
  /** The most of a caster's points that one spell should take. */
  share: number;
  prices: SpellPrice[];
  mix: MixRow[];
  /** At the new prices, as a share of the power at the old. */
  power: (Bounded & { level: number })[];
  /** On fresh seeds, some caster had a limit and no spell is clearly over it. */
  confirmed: boolean;
  findings: string[];
}

/** For each spender, the use of each of its spells. `tallies` are the spenders'. */
export function spellUses(
  spenders: readonly Spender[],
  tallies: readonly Tally[],
  prices: readonly number[],
): SpellUse[][] {
  const read: Source['read'] = (tally, cell) => {
    const { member, paysToCast, spells } = spenders[cell];
    return spells.map(({ name, index }) => {
      const [casts, spent] = ['casts', 'spent'].map((measure) => [
        ...column(tally, `memberSpell/${member}/${name}/${measure}`),
      ]);
      return [name, { casts, points: paysToCast ? spent : casts.map((count) => count * prices[index]) }];
    });
  };
  const totals = batchTotals(tallies, { measures: ['casts', 'points'], read })
    .groupby('batch')
    .derive({ allPoints: 'op.sum(d.points)' });
  // A caster who spent nothing has a share of nothing in every spell.
  const shareOfPoints = share('points', { over: 'allPoints' });
  const estimates = aggregate(totals, {
    casts: mean('casts'),
    share: (rows, columns) => shareOfPoints(rows, columns) ?? mean('points')(rows, columns),
  });
  return [...groupBy(estimates, ({ cell }) => cell).values()].map((ofSpender) =>
    chunks(ofSpender, 2).map(([casts, points]) => ({ casts: casts.estimate, share: points.estimate })),
  );
}

export function isCast({ casts }: SpellUse): boolean {
  return casts.mean >= LEAST_CASTS;
}

export function isOverLimit({ share: { mean, low } }: SpellUse, limit: number): boolean {
  return (low ?? mean) > limit;
}

/** By more than rounding. */
export function isMoved({ before, price }: SpellPrice): boolean {
  return price !== Math.round(before);
}

/** A spell is named with its list only where it is on two. */
function spellLabel({ list, spell }: Pick<SpellPrice, 'list' | 'spell'>, prices: readonly SpellPrice[]): string {
  return prices.some((other) => other.spell === spell && other.list !== list) ? `${spell} (${list})` : spell;
}

type Found = Omit<Pricing, 'findings'>;

/** The steepest first, each with the caster and level that spent most on it. */
function rises({ prices, mix }: Found): string[] {
  const raised = prices.filter((row) => isMoved(row) && row.price > row.before);
  const use = ({ share, casts }: SpellUse): string => `${percent(share.mean)} (${casts.mean.toFixed(1)} casts)`;
  const sentences = raised
    .sort((a, b) => b.price / b.before - a.price / a.before)
    .flatMap(({ list, spell, before, price }) => {
      const rows = mix.filter((row) => row.list === list && row.spell === spell);
      const [most] = rows.sort((a, b) => b.before.share.mean - a.before.share.mean);
      if (!most) return [];
      return `Raise ${spell} from ${before} to ${price}. Its share of ${most.caster}'s points at level ${most.level} goes from ${use(most.before)} to ${use(most.after)}.`;
    });
  return sentences.slice(0, MOST_RISES_NAMED);
}

/** Each spell where it scores highest, highest first. */
function worstOfEach(rows: MixRow[], score: (row: MixRow) => number): MixRow[] {
  const ranked = rows.toSorted((a, b) => score(b) - score(a));
  return [...groupBy(ranked, ({ list, spell }) => `${list}/${spell}`).values()].map(([worst]) => worst);
}

function shareInWords({ spell, caster, level }: MixRow, share: number): string {
  return `${spell} (${percent(share)} of ${caster}'s at level ${level})`;
}

function shareFindings({ mix, share }: Found): string[] {
  const excess = (row: MixRow): number => row.after.share.mean - row.limit;
  const over = mix.filter((row) => isOverLimit(row.after, row.limit));
  const named = worstOfEach(over, excess).map((row) => shareInWords(row, row.after.share.mean));
  const spared = mix.filter((row) => row.limit > share);
  const who = [...groupBy(spared, ({ caster }) => caster)].map(
    ([caster, rows]) => `${caster} at ${levelsInWords(distinct(rows.map(({ level }) => level)))}`,
  );
  const limit = `${percent(share)} of its caster's points`;
  const verdict =
    named.length > 0
      ? `Still over ${limit}: ${fewOf(named)}. One that is only just over can be raised by hand; one with no rival, or with a near twin, may need changing itself.`
      : `Fresh seeds confirm that no spell clearly takes more than ${limit}${who.length > 0 ? ' otherwise' : ''}.`;
  return [
    ...(who.length > 0 ? [`Too few spells or casts to be held to ${percent(share)}: ${listOf(who)}.`] : []),
    ...(named.length > 0 || spared.length < mix.length ? [verdict] : []),
  ];
}

/** Pooling hides a spell that has the whole of a share under one tuning, and none of it under the next. */
function swingFindings({ mix }: Found): string[] {
  const swinging = mix.filter((row) => row.peak > row.limit + SWING && !isOverLimit(row.after, row.limit));
  const named = worstOfEach(swinging, ({ peak }) => peak).map((row) => shareInWords(row, row.peak));
  return named.length > 0
    ? [
        `Casters can favour either of two spells that are now about as good a buy, so one run may show more: ${fewOf(named)}.`,
      ]
    : [];
}

function steepFindings({ prices }: Found): string[] {
  const isSteep = ({ list, spellLevel, price }: SpellPrice): boolean =>
    prices.every((peer) => peer.list !== list || peer.spellLevel > spellLevel || price > STEEP * peer.before);
  const named = prices.filter((row) => isMoved(row) && isSteep(row)).map((row) => spellLabel(row, prices));
  return named.length > 0
    ? [
        `Now over ${STEEP} times what any spell of its level cost: ${fewOf(named)}. It may be better to weaken such a spell, or to allow a greater share.`,
      ]
    : [];
}

function useFindings({ prices, mix, scenario }: Found): string[] {
  const named = (wanted: SpellStanding): string[] =>
    prices.filter((each) => each.standing === wanted).map((each) => spellLabel(each, prices));
  const [before, after] = (['before', 'after'] as const).map(
    (side) => new Set(mix.filter((row) => isCast(row[side])).map(({ list, spell }) => `${list}/${spell}`)).size,
  );
  const [worthless, uncast] = [named('worthless'), named('uncast')];
  return [
    `Spells in use: ${before} at the old prices, and ${after} at the new.`,
    worthless.length > 0
      ? `Not worth a turn in ${scenario} even at a price of 1, so left as they were: ${listOf(worthless)}.`
      : '',
    uncast.length > 0 ? `Still hardly cast: ${listOf(uncast)}.` : '',
  ].filter(Boolean);
}

function powerFindings({ power }: Found): string[] {
  const moved = [...groupBy(power, standing)].flatMap(([kind, at]) =>
    kind === 'tied' ? [] : `${kind} at ${levelsInWords(at.map(({ level }) => level))}`,
  );
  return moved.length > 0 ? [`The new prices make the party ${listOf(moved)}. Solve for the pools again.`] : [];
}

export function priceFindings(found: Found): string[] {
  const { prices } = found;
  const isRounded = prices.some((row) => !isMoved(row) && row.price !== row.before);
  return [
    ...(prices.some(isMoved) ? rises(found) : ['No price was moved.']),
    ...(isRounded ? ['Prices that were not moved are rounded to whole numbers.'] : []),
    ...steepFindings(found),
    ...shareFindings(found),
    ...swingFindings(found),
    ...useFindings(found),
    ...powerFindings(found),
  ];
}
