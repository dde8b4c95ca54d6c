import type { CasterModel } from './caster-model.ts';
import type { ResourceWorths } from './resource-worths.ts';

/** What kind of caster this is. Each is worked out from what is measured, so no system is known by name. */
export enum Trait {
  Anyone,
  /** It stands in the back rank. */
  Rear,
  /** The hit points of its side's sturdiest member. */
  Stature,
  /** How many of its best casts it has when fresh. */
  Depth,
  /** How much of that comes back between two fights. */
  Refill,
  /** Its spells are picked in advance. */
  Prepared,
  /** Those of great stature, and their depth. */
  Might,
  MightyDepth,
}

export const TRAIT_COUNT = Trait.MightyDepth + 1;

function refillOf({ schedule, pauses }: CasterModel, { pools: [pool] }: ResourceWorths): number {
  if (pool === undefined) return 1;
  const first = schedule.findIndex(({ encounter }) => encounter);
  const later = pauses.fightsLeft[first + 1];
  if (first < 0 || later === 0) return 0;
  const fights = pool.fights[first];
  const byFullRecovery = fights < later ? 1 / (fights + 1) : 0;
  return Math.min(1, byFullRecovery + pool.refill[first] / later);
}

/** By `Trait`. Each is seldom beyond 1 either way. */
export function traitsOf(model: CasterModel, worths: ResourceWorths): Float64Array {
  const { creature, team, moves } = model;
  const stature = Math.log(Math.max(10, Math.min(120, team.members[0].hp.mean)) / 50);
  const depth = Math.log(Math.max(1.5, Math.min(40, worths.casts)) / 8);
  const might = Math.max(0, Math.min(1, 2 * stature));
  const traits = new Float64Array(TRAIT_COUNT);
  traits[Trait.Anyone] = 1;
  traits[Trait.Rear] = creature.inBackRank ? 0.5 : -0.5;
  traits[Trait.Stature] = stature;
  traits[Trait.Depth] = depth;
  traits[Trait.Refill] = refillOf(model, worths) - 0.3;
  traits[Trait.Prepared] = moves.filter(({ isPrepared }) => isPrepared).length / Math.max(1, moves.length) - 0.2;
  traits[Trait.Might] = might - 0.4;
  traits[Trait.MightyDepth] = might * depth;
  return traits;
}
