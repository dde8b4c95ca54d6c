import { ONE } from '../../engine/formula.ts';
import { type Appraiser, Exposure, WHOLE } from './appraiser.ts';
import type { Move } from './moves.ts';

/** What bears on how far the model can be trusted. Each is near 0 as a rule, and seldom beyond 2 either way. */
export enum Feature {
  Always,
  // The side's standing.
  Danger,
  Scarcity,
  /** Danger squared, and times two others. */
  Extremity,
  DangerWhenScarce,
  DangerAtLast,
  Hasted,
  Thinned,
  DayGoesOn,
  Warded,
  LastFight,
  Supported,
  LongWay,
  Flush,
  LastCast,
  Opening,
  Frail,
  Held,
  Mixed,
  // The fight.
  Rounds,
  Crowd,
  Lone,
  Distant,
  HeavyBlows,
  Accuracy,
  Flurry,
  Sting,
  WeaponsPart,
  Untouchable,
  Unscreened,
  FoePowers,
  FoeSpells,
  FoeNerve,
  FoeWounds,
  // The move.
  Share,
  Level,
  Slowness,
  Caught,
  Odds,
  Lethality,
}

export const FEATURE_COUNT = Feature.Lethality + 1;

/** How a caster's side is faring, packed into the bits of one number so that it can index a table. */
export enum Standing {
  /** One step of `DANGER_STEPS`, and one of `SCARCITY_STEPS`. */
  Danger = 1,
  Scarcity = 8,
  Hasted = 64,
  /** Someone has fallen. */
  Thinned = 128,
  /** There is nothing to save for, and yet more fights follow. */
  DayGoesOn = 256,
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
  /** Someone has under a third of their hit points. */
  Frail = 65536,
  /** Some foes are out of the fight for now. */
  Held = 131072,
  /** There is more than one kind of foe. */
  Mixed = 262144,
}

export const DANGER_STEPS = 8;
export const SCARCITY_STEPS = 8;

export function readStanding(features: Float64Array, standing: number): void {
  features[Feature.Always] = 1;
  const danger = ((standing % DANGER_STEPS) - 3) / 2.5;
  const scarcity = ((Math.floor(standing / Standing.Scarcity) % SCARCITY_STEPS) - 3.5) / 2;
  features[Feature.Danger] = danger;
  features[Feature.Scarcity] = scarcity;
  for (let feature = Feature.Hasted, bit = Standing.Hasted; feature <= Feature.Mixed; feature++, bit *= 2)
    features[feature] = (standing & bit) === 0 ? 0 : 1;
  features[Feature.Extremity] = danger * danger - 0.5;
  features[Feature.DangerWhenScarce] = danger * scarcity;
  features[Feature.DangerAtLast] = danger * features[Feature.LastFight];
}

/** Follows `appraiser.settle`. */
export function readFight(features: Float64Array, appraiser: Appraiser): void {
  const { matchup, count, hp, distance, exposure } = appraiser.situation;
  const { foe } = matchup;
  const { creature, taken } = matchup.sturdiest;
  features[Feature.Rounds] = Math.log(Math.min(appraiser.rounds, 20) / 3);
  features[Feature.Crowd] = Math.log(Math.min(count, 30) / 4);
  features[Feature.HeavyBlows] = Math.log(Math.min(1, 0.02 + taken.blow / Math.max(1, creature.hp.mean))) + 2;
  features[Feature.Accuracy] = 4 * (taken.hitChance - 0.4);
  features[Feature.Flurry] = Math.log(Math.min(8, Math.max(1, taken.attacks)) / 1.5);
  features[Feature.WeaponsPart] = 5 * (appraiser.weaponsPart() / ONE - 0.5);
  features[Feature.Untouchable] = exposure === Exposure.Warded ? 1 : 0;
  features[Feature.Unscreened] = exposure === Exposure.Unscreened ? 1 : 0;
  features[Feature.Lone] = count === 1 ? 1 : 0;
  features[Feature.Distant] = distance > 0 ? 1 : 0;
  features[Feature.Sting] = foe.onHit === null ? 0 : 1;
  features[Feature.FoePowers] = foe.magic === null ? 0 : 1;
  features[Feature.FoeSpells] = foe.magic?.isSpellcaster === true ? 1 : 0;
  const mayFlee = appraiser.rules.morale === true && foe.morale > 0;
  features[Feature.FoeNerve] = ((mayFlee ? Math.min(20, foe.morale) : 20) - 15) / 4;
  features[Feature.FoeWounds] = 2 * (1 - Math.min(1, hp / Math.max(1, foe.hp.mean)));
  features.fill(0, Feature.Share);
}

/** Follows `appraiser.appraise`, which gave `share`. */
export function readMove(features: Float64Array, appraiser: Appraiser, { cast, isHostile }: Move, share: number): void {
  const { castingRounds, castingTime } = cast.spell;
  features[Feature.Level] = (Math.min(9, cast.spellLevel) - 3) / 2;
  features[Feature.Share] = Math.log(share / WHOLE + 0.02) + 1.5;
  features[Feature.Slowness] = ((castingRounds > 0 ? 10 : Math.min(10, castingTime)) - 4) / 3;
  const { count, hp } = appraiser.situation;
  features[Feature.Caught] = isHostile === true ? 3 * (appraiser.caught / count - 0.6) : 0;
  features[Feature.Odds] = isHostile === true ? 3 * (appraiser.odds - 0.6) : 0;
  features[Feature.Lethality] = isHostile === true ? 2 * Math.min(1.5, appraiser.damage / hp) - 0.5 : 0;
}
