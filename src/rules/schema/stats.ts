import type { PowerDef, StatsDef } from '../definitions/creature.ts';
import { LIMITS } from '../limits.ts';
import { list, mapping, optional, plainMapping } from './containers.ts';
import { type Reader, reportExpected } from './field.ts';
import { flag, formula, percent, reference, scalar } from './scalars.ts';
import { creatureKind, EFFECT_KEYS, harmType } from './spell.ts';

const hitDice: Reader<StatsDef['hd']> = scalar({ type: ['string', 'integer'] }, (field) => {
  const [, dice, bonus = '0'] = /^(\d+)(?:d8)?([+-]\d+)?$/i.exec(field.text?.replace(/\s/g, '') ?? '') ?? [];
  const hd = { dice: Number(dice), bonus: Number(bonus) };
  if (hd.dice >= 1 && hd.dice <= LIMITS.dice && Math.abs(hd.bonus) <= LIMITS.hitPoints) return hd;
  reportExpected(field, `1 to ${LIMITS.dice} hit dice, written as 4, 4+1 or 1-1 (for less, also state hp)`);
  return { dice: 1, bonus: 0 };
});

const power: Reader<PowerDef> = mapping({ spell: reference('spell'), perDay: formula }, (fields, { at }) => ({
  at,
  ...fields,
}));

const harmTypes = list(harmType, { commas: true });
const routine = list(formula, { most: LIMITS.attacks });

export const STAT_KEYS = {
  hd: optional(hitDice, "Hit dice, as 4+1. Gives hit points and a warrior's saves."),
  hp: optional(formula),
  ac: optional(formula, 'Armour class; lower is better.'),
  thac0: optional(formula),
  toHit: optional(formula, 'Added to attack rolls.'),
  attacks: optional(routine, 'Damage of each attack in one routine.'),
  attacksPerRound: optional(formula, 'Routines a round; 1.5 is three every two rounds.'),
  speed: optional(formula, 'Added to initiative.'),
  missiles: optional(routine, 'Used before melee is joined, and from the back rank.'),
  missileRange: optional(formula, 'Yards.'),
  weaponPlus: optional(formula, 'The enchantment that its attacks count as.'),
  needsPlus: optional(formula, 'The least enchantment that harms it.'),
  saveBonus: optional(formula),
  magicResistance: optional(percent, 'Percent.'),
  regenerates: optional(formula, 'Hit points a round.'),
  scarredBy: optional(harmTypes, 'Damage that it cannot regenerate.'),
  immune: optional(harmTypes),
  halves: optional(harmTypes, 'It takes half damage from these.'),
  kinds: optional(list(creatureKind, { commas: true }), 'Defaults to a living person.'),
  onHit: optional(plainMapping({ ...EFFECT_KEYS, everyAttack: optional(flag) }), 'Follows a hit by its last attack.'),
  powers: optional(list(power), 'Spells used outside any magic system.'),
};
