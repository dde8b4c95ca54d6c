import { evaluate, type Formula, type Frame, Luck, NOBODY, whole } from './formula.ts';
import { DRAW_BITS } from './random.ts';

/** A whole number to roll: `count` dice and a bonus, or `formula` when it is not of that shape. */
export interface Dice {
  count: number;
  sides: number;
  bonus: number;
  /** Rolls several dice in one draw. See `rollByAlias`. */
  aliases: Int32Array | null;
  formula: Formula | null;
  mean: number;
  most: number;
}

export const ALIAS_BITS = 9;

/**
 * Walker's alias method. A draw picks a total, counted from the least; what is left of the draw either keeps it or
 * swaps it for another. Each entry holds the threshold for keeping, above the other total's `ALIAS_BITS`.
 */
function rollByAlias(aliases: Int32Array, draw: number): number {
  const spread = Math.imul(draw, aliases.length);
  const total = spread >>> DRAW_BITS;
  const entry = aliases[total];
  const keeps = ((spread & ((1 << DRAW_BITS) - 1)) - (entry >>> ALIAS_BITS)) >> 31;
  return (total & keeps) | (entry & ((1 << ALIAS_BITS) - 1) & ~keeps);
}

function rollMany(dice: Dice, frame: Frame): number {
  if (dice.aliases !== null) return dice.bonus + dice.count + rollByAlias(dice.aliases, frame.random.draw());
  if (dice.formula !== null) return whole(evaluate(dice.formula, NOBODY, frame, Luck.Rolled));
  return dice.bonus + frame.random.roll(dice.count, dice.sides);
}

export function roll(dice: Dice, frame: Frame): number {
  if (dice.count === 1) return dice.bonus + 1 + frame.random.below(dice.sides);
  return dice.count === 0 && dice.formula === null ? dice.bonus : rollMany(dice, frame);
}

/** With some of the dice taken away, where they are plain dice. */
export function rollFewer(dice: Dice, frame: Frame, lost: number): number {
  return dice.formula === null
    ? dice.bonus + frame.random.roll(Math.max(0, dice.count - lost), dice.sides)
    : roll(dice, frame);
}
