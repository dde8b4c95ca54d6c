import type { Location } from '../input-error.ts';

/** A formula as written. Plain numbers and booleans are formulas too. */
export interface Expr {
  text: string;
  at: Location;
}

/** A number, a yes or no, or a word in kebab-case. */
export type Value = number | boolean | string;

export const BASES = ['stated', 'derived', 'assumed'] as const;
export type Basis = (typeof BASES)[number];

/** The basis of a number that is worked out from several. */
export function weakest(bases: readonly Basis[]): Basis {
  return BASES.findLast((basis) => bases.includes(basis)) ?? 'stated';
}

/** What a creature can be immune to, or take half damage from. */
export const HARM_TYPES = [
  'weapon',
  'fire',
  'cold',
  'electricity',
  'acid',
  'poison',
  'sleep',
  'charm',
  'hold',
  'fear',
  'death',
  'paralysis',
] as const;
export type HarmType = (typeof HARM_TYPES)[number];

/** What a spell can be restricted to. */
export const CREATURE_KINDS = ['person', 'living', 'undead', 'armoured', 'extraplanar'] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];

/** In the column order of a class's saving-throw table. */
export const SAVE_TYPES = ['death', 'wand', 'petrification', 'breath', 'spell'] as const;
export type SaveType = (typeof SAVE_TYPES)[number];

/** Traits that every caster has, with their defaults. The two item traits are in spell levels. */
export const SHARED_TRAITS: Readonly<Record<string, Value>> = {
  wisdom: 10,
  specialty: 'none',
  race: 'human',
  itemAdds: 0,
  itemStores: 0,
};
