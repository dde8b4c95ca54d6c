import { Op } from '../../engine/formula.ts';
import type { Location } from '../input-error.ts';
import { kebab } from '../names.ts';
import type { Scope } from './scope.ts';
import { apply, diceTerm, type Term } from './term.ts';

export interface FormulaFunction {
  least: number;
  most: number;
  call(args: Term[], at: Location, scope: Scope): Term;
}

export function taking(count: number, call: FormulaFunction['call']): FormulaFunction {
  return { least: count, most: count, call };
}

const operator = (op: Op): FormulaFunction => taking(op < Op.Add ? 1 : 2, (args, at) => apply(op, args, at));

function over(op: Op): FormulaFunction {
  return { least: 1, most: Infinity, call: (args, at) => args.reduce((kept, next) => apply(op, [kept, next], at)) };
}

/** Words match as names do: whatever their letter case and spacing. */
export function plainWord(word: string): string {
  return /^[a-z\d.-]*$/.test(word) ? word : kebab(word) || word;
}

function equal(left: Term, right: Term, at: Location): Term {
  if (typeof left !== 'string' && typeof right !== 'string') return apply(Op.Equal, [left, right], at);
  return Number(typeof left === 'string' && typeof right === 'string' && plainWord(left) === plainWord(right));
}

function oneOf([wanted, ...choices]: Term[], at: Location): Term {
  return choices.map((choice) => equal(wanted, choice, at)).reduce((any, next) => apply(Op.Max, [any, next], at));
}

/** Those whose arguments are all worked out first. */
export const FUNCTIONS: ReadonlyMap<string, FormulaFunction> = new Map([
  ['+', operator(Op.Add)],
  ['-', operator(Op.Subtract)],
  ['*', operator(Op.Multiply)],
  ['/', operator(Op.Divide)],
  ['%', operator(Op.Remainder)],
  ['^', operator(Op.Power)],
  ['<', operator(Op.Less)],
  ['<=', operator(Op.AtMost)],
  ['>', operator(Op.More)],
  ['>=', operator(Op.AtLeast)],
  ['==', taking(2, ([left, right], at) => equal(left, right, at))],
  ['!=', taking(2, ([left, right], at) => apply(Op.Not, [equal(left, right, at)], at))],
  ['not', operator(Op.Not)],
  ['floor', operator(Op.Floor)],
  ['ceil', operator(Op.Ceil)],
  ['round', operator(Op.Round)],
  ['abs', operator(Op.Abs)],
  ['sqrt', operator(Op.Sqrt)],
  ['min', over(Op.Min)],
  ['max', over(Op.Max)],
  ['clamp', taking(3, ([value, low, high], at) => apply(Op.Min, [apply(Op.Max, [value, low], at), high], at))],
  ['circle', taking(1, ([radius], at) => apply(Op.Multiply, [apply(Op.Power, [radius, 2], at), Math.PI], at))],
  ['oneOf', { least: 2, most: Infinity, call: oneOf }],
  ['dice', taking(2, ([count, sides], at) => diceTerm(count, sides, at))],
]);

/** Those that choose which of their arguments to work out, with how many they take. */
export const FORMS: ReadonlyMap<string, number> = new Map([
  ['if', 3],
  ['and', 2],
  ['or', 2],
  ['sum', 4],
  ['highest', 4],
]);
