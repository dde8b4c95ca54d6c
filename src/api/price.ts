import {
  isCast,
  isOverLimit,
  type MixRow,
  type Pricing,
  priceFindings,
  type SpellPrice,
  type SpellUse,
  spellUses,
} from '../analysis/pricing.ts';
import { levelsInWords, percent } from '../analysis/prose.ts';
import { estimatePowerRatio } from '../analysis/statistics/power.ts';
import { priceSheet } from '../report/formats/pricing.ts';
import type { CellOutcome } from '../sim/playing/cell-job.ts';
import { needsCalibration } from '../sim/playing/cell-player.ts';
import { Dispatcher } from '../sim/playing/dispatcher.ts';
import { withPool } from '../sim/playing/pool.ts';
import { addTallies, type Tally } from '../sim/playing/tally.ts';
import { REPORTED } from '../sim/playing/unit.ts';
import { probeTrials } from '../sim/searching/power-search.ts';
import { type FoundPrices, type Mix, MOST_ROUNDS, searchPrices } from '../sim/searching/price-search.ts';
import { sampleTrials } from '../sim/searching/screening.ts';
import type { PowerSearch } from '../sim/stored/results.ts';
import { playCell } from './balancing/aim.ts';
import { PriceList } from './balancing/price-list.ts';
import {
  onFreshSeeds,
  type PlaceVariant,
  reseeded,
  Study,
  type StudyOptions,
  type Subject,
} from './balancing/study.ts';
import { type Host, progressCounter, requireNumber, spreadLevels, type WorkOptions } from './options.ts';

const DEFAULT_SHARE = 0.25;
/** The confirmation, in rounds of the search. */
const CONFIRMATION_ROUNDS = 6;
/** Equally strong tactics can favour different spells, so a mix is pooled over several tunings. */
const CONFIRMING_TUNINGS = 3;
/** A round of the search holds at least this many, over all its levels. */
const LEAST_TUNINGS = 2;

export interface PricingOptions extends StudyOptions, WorkOptions {
  /** The most of a caster's points that one spell should take. Defaults to a quarter. */
  share?: number;
}

export interface Priced extends Pricing {
  /** The variant system file's text. */
  variant: string;
  /** The prices as CSV. */
  sheet: string;
}

/** One price list, played at every level. */
interface Played {
  /** By spender, then by its spells. */
  uses: SpellUse[][];
  /** The same for each tuning alone. */
  usesByTuning: () => SpellUse[][][];
  powers: (PowerSearch | undefined)[];
}

interface Effort {
  trials: number;
  tunings: number;
  probeTrials?: number;
}

/** The trials are shared among the tunings. Power is searched for under the first. */
async function playLevel(
  dispatcher: Dispatcher,
  subject: Subject,
  level: number,
  { trials, tunings: wanted, probeTrials }: Effort,
): Promise<CellOutcome[]> {
  const tunings = needsCalibration(subject.inputs.scenario.policies[0]) ? wanted : 1;
  const span = { stream: REPORTED, from: 0, to: Math.ceil(trials / tunings) };
  return Promise.all(
    Array.from({ length: tunings }, (_, at) =>
      playCell(dispatcher, reseeded(subject, `${at}`), level, at === 0 ? { span, probeTrials } : { span }),
    ),
  );
}

/** A spell that can only be overcast is part of a caster's choice only if it is cast. */
function mixesOf({ spenders }: PriceList, { uses }: Played): Mix[] {
  return spenders.map(({ spells }, at) =>
    spells.flatMap(({ index, isReached }, place) => {
      const use = uses[at][place];
      return isReached || isCast(use) ? { spell: index, share: use.share.mean, casts: use.casts.mean } : [];
    }),
  );
}

function mixRows(list: PriceList, { limits }: FoundPrices, before: Played, after: Played): MixRow[] {
  const tunings = after.usesByTuning();
  return list.spenders.flatMap(({ level, name: caster, spells }, at) =>
    spells.flatMap(({ name: spell, index }, place) => {
      const uses = { before: before.uses[at][place], after: after.uses[at][place] };
      const isSeen = uses.before.casts.mean + uses.after.casts.mean > 0;
      const peak = Math.max(...tunings.map((tuning) => tuning[at][place].share.mean));
      return isSeen ? { level, caster, list: list.spells[index].list, spell, limit: limits[at], ...uses, peak } : [];
    }),
  );
}

function priceRows({ spells }: PriceList, { prices, worthless }: FoundPrices, mix: MixRow[]): SpellPrice[] {
  return spells.map(({ list, spell, spellLevel, before, isReached, isKnown }, index) => {
    const isUsed = mix.some((row) => row.list === list && row.spell === spell && isCast(row.after));
    const unused = worthless[index] ? 'worthless' : isReached ? 'uncast' : isKnown ? 'needless' : 'unreached';
    return { list, spell, spellLevel, before, price: prices[index], standing: isUsed ? 'cast' : unused };
  });
}

/** Proposes a whole price for each spell, at which no spell takes too much of its caster's points. */
export async function price(host: Host, options: PricingOptions, place: PlaceVariant = () => '.'): Promise<Priced> {
  const { share = DEFAULT_SHARE } = options;
  requireNumber('options.share', share, 'a share between 0 and 1, such as 25%', (part) => part > 0 && part <= 1);
  const study = new Study(host.project, options, 'priced');
  const { levels: allLevels, trials, name: scenario } = study.inputs.scenario;
  const levels = options.levels ? allLevels : spreadLevels(allLevels);
  const list = new PriceList(study, levels);
  const folder = place(study);
  const why = `Priced so that no spell takes more than ${percent(share)} of its caster's points in ${scenario}.`;
  const advance = progressCounter(levels.length, options.onProgress);

  const { found, before, after } = await withPool(host.workers, options, async (pool) => {
    const dispatcher = new Dispatcher(pool, levels.length * MOST_ROUNDS);
    const play = async (subject: Subject, prices: number[], effort: Effort): Promise<Played> => {
      const outcomes = await Promise.all(levels.map((level) => playLevel(dispatcher, subject, level, effort)));
      advance(levels.length / (MOST_ROUNDS + CONFIRMATION_ROUNDS));
      const usesIn = (tallyOf: (tunings: CellOutcome[]) => Tally): SpellUse[][] =>
        spellUses(
          list.spenders,
          list.spenders.map(({ level }) => tallyOf(outcomes[levels.indexOf(level)])),
          prices,
        );
      return {
        uses: usesIn((tunings) => addTallies(tunings.map(({ tally }) => tally))),
        usesByTuning: () => outcomes[0].map((_, at) => usesIn((tunings) => tunings[at].tally)),
        powers: outcomes.map(([{ power }]) => power),
      };
    };
    const variantOf = (prices: number[]): Subject => study.withChanges(list.changes(prices, why));
    const search = { trials: sampleTrials(trials), tunings: Math.ceil(LEAST_TUNINGS / levels.length) };
    const mixesAt = async (prices: number[]): Promise<Mix[]> =>
      mixesOf(list, await play(variantOf(prices), prices, search));
    const found = await searchPrices(list.spells, mixesAt, share);
    const confirmation = { trials, tunings: CONFIRMING_TUNINGS, probeTrials: probeTrials(trials) };
    const oldPrices = list.spells.map((spell) => spell.before);
    const [before, after] = await Promise.all([
      play(onFreshSeeds(study), oldPrices, confirmation),
      play(onFreshSeeds(variantOf(found.prices)), found.prices, confirmation),
    ]);
    return { found, before, after };
  });
  advance(levels.length);

  const mix = mixRows(list, found, before, after);
  const measured = {
    ...{ system: study.played.name, scenario, share, prices: priceRows(list, found, mix), mix },
    power: levels.map((level, at) => ({
      level,
      ...estimatePowerRatio(after.powers[at] as PowerSearch, before.powers[at] as PowerSearch),
    })),
    confirmed: mix.some(({ limit }) => limit < 1) && !mix.some((row) => isOverLimit(row.after, row.limit)),
  };
  const pricing = { ...measured, findings: priceFindings(measured) };
  const command = study.command('price', [], { share: options.share });
  const comment = [command, `Played at ${levelsInWords(levels)}.`, ...pricing.findings];
  const variant = study.variantIn(folder, list.changes(found.prices, why), comment);
  return { ...pricing, variant, sheet: priceSheet(pricing) };
}
