import { compileWorld } from '../../rules/compile/world.ts';
import type { Inputs } from '../../rules/definitions/scenario.ts';
import { InputError } from '../../rules/input-error.ts';
import type { CellId } from '../playing/cell-job.ts';
import type { Dispatcher, OnShare } from '../playing/dispatcher.ts';
import type { Limiter } from '../playing/limiter.ts';
import { isFixedForAnyone } from '../playing/variants.ts';
import {
  playPower,
  playUnchanged,
  SCREENING_TRIALS,
  sampleTrials,
  screen,
  type Unchanged,
} from '../searching/screening.ts';
import type { PowerSearch } from '../stored/results.ts';
import { type Change, casterChanges, memberChanges } from './changes.ts';
import { type Effect, isOffTheScale, screenedShift } from './effects.ts';
import { ruleChanges } from './rule-changes.ts';
import { spellChanges } from './spell-changes.ts';

/** Screened changes in the log of power. A smaller one than the first is never confirmed, and a larger one than the second always is. */
const [NOTABLE, LARGE] = [0.025, 0.15];
/** How many of the notable changes of each sort are confirmed. */
const LEADERS = { spell: 5, substitutes: 3, rule: 4 };
/** Of one level's work. */
const SHARES = { unchanged: 0.05, screening: 0.3, confirming: 0.65 };

export interface PlayedChange extends Omit<Change, 'inputs'> {
  /** Under the system, and under the baseline. */
  effects: Effect[];
}

export interface PlayedLevel {
  level: number;
  /** The system's cell, then the baseline's if that is another. */
  unchanged: Unchanged[];
  changes: PlayedChange[];
  /** The changes under which the rules cannot be played. */
  refused: { label: string; reason: string }[];
}

export interface Work {
  dispatcher: Dispatcher;
  inTurn: Limiter;
  onShare: OnShare;
}

interface Tried {
  change: Change;
  effects: Effect[];
}

const NONE: Effect = { kind: 'none' };

/** The changes that screening found to move power most, or the gap to the baseline. */
function leaders(screened: Tried[], unchanged: Unchanged[]): Set<Tried> {
  const sizeOf = ({ effects }: Tried): number => {
    const samples = effects.map((effect) => (effect.kind === 'screened' ? effect.sample : undefined));
    if (samples.some((sample, side) => sample && isOffTheScale(unchanged[side], sample))) return Number.MAX_VALUE;
    const [own, baseline = 0] = samples.map((sample, side) => (sample ? screenedShift(unchanged[side], sample) : 0));
    return Math.max(Math.abs(own), Math.abs(own - baseline));
  };
  const places = { ...LEADERS };
  const ranked = screened.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  return new Set(
    ranked.filter((tried) => {
      const { spells } = tried.change;
      const sort = spells ? (spells.length > 1 ? 'substitutes' : 'spell') : 'rule';
      return sizeOf(tried) >= (places[sort]-- > 0 ? NOTABLE : LARGE);
    }),
  );
}

/** Screens every spell and rule cheaply, and then confirms the leaders, with each member and caster, on fresh trials. */
export async function playChanges(
  { dispatcher, inTurn, onShare }: Work,
  inputs: Inputs,
  cell: CellId,
): Promise<PlayedLevel> {
  const { system, level } = cell;
  const { baseline, trials } = inputs.scenario;
  const cells = system === baseline ? [cell] : [cell, { ...cell, system: baseline }];
  const sampleSize = Math.max(SCREENING_TRIALS, sampleTrials(trials));
  const unchanged = await Promise.all(
    cells.map((each) => inTurn(() => playUnchanged(dispatcher, inputs, each, sampleSize))),
  );
  const refused: PlayedLevel['refused'] = [];
  onShare(SHARES.unchanged);

  const playAll = async (
    share: number,
    changes: Change[],
    effectOf: (change: Change, side: number) => Promise<Effect>,
  ): Promise<Tried[]> => {
    const attempt = (change: Change): Promise<Tried | InputError> =>
      Promise.all(unchanged.map((_, side) => inTurn(() => effectOf(change, side))))
        .then(
          (effects) => ({ change, effects }),
          (error) => (error instanceof InputError ? error : Promise.reject(error)),
        )
        .finally(() => onShare(share / changes.length));
    if (changes.length === 0) onShare(share);
    return (await Promise.all(changes.map(attempt))).flatMap((tried, at) => {
      if (!(tried instanceof InputError)) return tried;
      refused.push({ label: changes[at].label, reason: tried.problems[0].message });
      return [];
    });
  };

  const worlds = unchanged.map((each) => compileWorld(inputs, each.cell.system, level));
  const candidates = [...spellChanges(inputs, worlds), ...ruleChanges(inputs, worlds[0], system)];
  const screened = await playAll(SHARES.screening, candidates, async ({ spells, inputs: changed }, side) => {
    const reference = unchanged[side];
    const mayMatter = spells
      ? spells.some((spell) => reference.sample.columns[`spell/${spell}/casts`])
      : side === 0 || isFixedForAnyone(inputs, system);
    const sample = mayMatter && (await screen(dispatcher, changed, reference));
    return sample ? { kind: 'screened', sample } : NONE;
  });

  const leading = leaders(screened, unchanged);
  const screenedEffects = new Map(screened.map(({ change, effects }) => [change, effects]));
  const chosen = [
    ...[...leading].map(({ change }) => change),
    ...memberChanges(inputs, worlds[0]),
    ...(unchanged.length > 1 ? casterChanges(inputs, worlds[0], system) : []),
  ];
  const confirmed = await playAll(SHARES.confirming, chosen, async (change, side) => {
    const isCaster = change.kind === 'caster';
    if (isCaster ? side > 0 : screenedEffects.get(change)?.[side] === NONE) return NONE;
    const { power } = await playPower(dispatcher, change.inputs, cells[isCaster ? 1 : side]);
    return { kind: 'confirmed', power: power as PowerSearch };
  });

  const changes = [...confirmed, ...screened.filter((tried) => !leading.has(tried))].map(
    ({ change: { inputs: _, ...change }, effects }) => ({ ...change, effects }),
  );
  return { level, unchanged, changes, refused };
}
