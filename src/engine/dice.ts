import { evaluate, type Formula, type Frame, Luck, type Subject, whole } from './formula.ts';

/** A whole number to roll: `count` dice and a bonus, or `formula` when it is not of that shape. */
export interface Dice {
  count: number;
  sides: number;
  bonus: number;
  formula: Formula | null;
  mean: number;
  most: number;
}

/** What dice read their variables from: they have none. */
const NOBODY: Subject = { hp: 0, maxHp: 0, hits: 0, resources: new Int32Array(0) };

export function roll(dice: Dice, frame: Frame): number {
  if (dice.formula !== null) return whole(evaluate(dice.formula, NOBODY, frame, Luck.Rolled));
  return dice.bonus + frame.random.roll(dice.count, dice.sides);
}
