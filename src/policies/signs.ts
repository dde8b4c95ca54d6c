import { ONE } from '../engine/formula.ts';
import { type Appraiser, Exposure, WHOLE } from './appraiser.ts';
import type { Move } from './repertoire.ts';

/** What bears on how far the model can be trusted. Each is near 0 as a rule, and seldom beyond 2 either way. */
export enum Sign {
  Always,
  // The side's mood.
  Danger,
  Scarcity,
  Hasted,
  Thinned,
  Hurt,
  Warded,
  LastFight,
  Supported,
  LongWay,
  Flush,
  LastCast,
  Opening,
  // The fight.
  Rounds,
  Crowd,
  Far,
  HeavyBlows,
  Accuracy,
  Flurry,
  WeaponsPart,
  Untouchable,
  Stamina,
  Stature,
  // The move.
  Share,
  Caught,
  Level,
  Slowness,
}

export const SIGN_COUNT = Sign.Slowness + 1;

/** How a caster's side is faring, packed into the bits of one number so that it can index a table. */
export enum Mood {
  /** One step of `DANGER_STEPS`, and one of `SCARCITY_STEPS`. */
  Danger = 1,
  Scarcity = 8,
  Hasted = 64,
  /** Someone has fallen. */
  Thinned = 128,
  Hurt = 256,
  Warded = 512,
  /** There is nothing to save for after this fight. */
  LastFight = 1024,
  /** An ally has already begun a spell at the foes. */
  Supported = 2048,
  /** Two or more fights follow this one. */
  LongWay = 4096,
  /** The caster has spent next to nothing. */
  Flush = 8192,
  /** It can pay for its best spell once at most. */
  LastCast = 16384,
  /** It can pay for more, and melee has not begun, so the order of its spells matters. */
  Opening = 32768,
}

export const MOOD_COUNT = 2 * Mood.Opening;
export const DANGER_STEPS = 8;
export const SCARCITY_STEPS = 8;

export function readMood(signs: Float64Array, mood: number): void {
  signs[Sign.Always] = 1;
  signs[Sign.Danger] = ((mood % DANGER_STEPS) - 3) / 2.5;
  signs[Sign.Scarcity] = ((Math.floor(mood / Mood.Scarcity) % SCARCITY_STEPS) - 3.5) / 2;
  for (let sign = Sign.Hasted, bit = Mood.Hasted; sign <= Sign.Opening; sign++, bit *= 2)
    signs[sign] = (mood & bit) === 0 ? 0 : 1;
}

/** Follows `appraiser.settle`. */
export function readFight(signs: Float64Array, appraiser: Appraiser, stamina: number): void {
  const { matchup, count, distance, exposure } = appraiser.situation;
  const { creature, taken } = matchup.allies[0];
  signs[Sign.Rounds] = Math.log(Math.min(appraiser.rounds, 20) / 3);
  signs[Sign.Crowd] = Math.log(Math.min(count, 30) / 4);
  signs[Sign.Far] = distance > 0 ? 1 : 0;
  signs[Sign.HeavyBlows] = Math.log(Math.min(1, 0.02 + taken.blow / Math.max(1, creature.hp.mean))) + 2;
  signs[Sign.Accuracy] = 4 * (taken.hitChance - 0.4);
  signs[Sign.Flurry] = Math.log(Math.min(8, Math.max(1, taken.attacks)) / 1.5);
  signs[Sign.WeaponsPart] = 5 * (appraiser.weaponsPart() / ONE - 0.5);
  signs[Sign.Untouchable] = exposure === Exposure.Warded ? 1 : 0;
  signs[Sign.Stamina] = (3 * stamina) / ONE - 1.5;
  signs[Sign.Stature] = Math.log(Math.max(10, Math.min(120, creature.hp.mean)) / 55);
  signs.fill(0, Sign.Share);
}

/** Follows `appraiser.appraise`, which gave `share`. */
export function readMove(signs: Float64Array, appraiser: Appraiser, { cast, isHostile }: Move, share: number): void {
  const { castingRounds, castingTime } = cast.spell;
  signs[Sign.Caught] = isHostile ? (3 * appraiser.caught) / appraiser.situation.count - 1.5 : 0;
  signs[Sign.Level] = (Math.min(9, cast.spellLevel) - 3) / 2;
  signs[Sign.Share] = Math.log(share / WHOLE + 0.02) + 1.5;
  signs[Sign.Slowness] = ((castingRounds > 0 ? 10 : Math.min(10, castingTime)) - 4) / 3;
}
