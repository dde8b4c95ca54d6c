import type { Random } from './random.ts';

/** Fractions are kept as thousandths: a double that crosses a call would be boxed. */
export const ONE = 1000;
export const MAX_VALUE = 1_000_000;
export const MAX_DICE = 1000;
export const STACK_SIZE = 256;

/** A rule went wrong in play, in a way that compiling could not foresee. */
export class RuleError extends Error {
  override name = 'RuleError';
  readonly at: string;

  constructor(at: string, message: string) {
    super(message);
    this.at = at;
  }
}

/** Each instruction is one of these and an operand. */
export enum Op {
  Number,
  Resource,
  Variable,
  Hp,
  MaxHp,
  Hits,
  Jump,
  JumpIfZero,
  Lookup,
  Dice,
  Floor,
  Ceil,
  Round,
  Abs,
  Sqrt,
  Not,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  Min,
  Max,
  Less,
  AtMost,
  Equal,
}

/** What is left of a formula once all that is known before play has been folded in. */
export interface Formula {
  /** Null when nothing is left but `constant`. */
  code: Int32Array | null;
  /** In thousandths. */
  constant: number;
  numbers: Float64Array;
  at: string;
}

/** How dice are read. Only `Rolled` touches the generator, so agents use the others. */
export enum Luck {
  Rolled,
  Mean,
  Least,
}

/** Whose hit points and resources a formula reads. */
export interface Subject {
  hp: number;
  maxHp: number;
  hits: number;
  resources: Int32Array;
}

export interface Frame {
  random: Random;
  /** An event's variables and named rolls, in thousandths. */
  variables: Int32Array;
}

/** So that `floor(0.29 * 100)` is 29 and `0.1 + 0.2 == 0.3`, as on paper. */
const SLACK = 1e-9;

/** The value being worked out is `stack[top]`. The compiler folds constants through `operate` too. */
export const stack = new Float64Array(STACK_SIZE);

/** Applies a pure operator to the top of the stack. Returns the new top. */
export function operate(op: Op, top: number): number {
  const last = stack[top];
  if (op < Op.Add) {
    if (op === Op.Floor) stack[top] = Math.floor(last + SLACK);
    else if (op === Op.Not) stack[top] = last === 0 ? 1 : 0;
    else if (op === Op.Ceil) stack[top] = Math.ceil(last - SLACK);
    else if (op === Op.Round) stack[top] = Math.sign(last) * Math.floor(Math.abs(last) + 0.5 + SLACK);
    else if (op === Op.Abs) stack[top] = Math.abs(last);
    else stack[top] = Math.sqrt(last);
    return top;
  }
  const first = stack[top - 1];
  let result: number;
  switch (op) {
    case Op.Add:
      result = first + last;
      break;
    case Op.Subtract:
      result = first - last;
      break;
    case Op.Multiply:
      result = first * last;
      break;
    case Op.Divide:
      result = first / last;
      break;
    case Op.Remainder:
      result = first - last * Math.floor(first / last + SLACK);
      break;
    case Op.Power:
      result = first ** last;
      break;
    case Op.Min:
      result = Math.min(first, last);
      break;
    case Op.Max:
      result = Math.max(first, last);
      break;
    case Op.Less:
      result = first < last - SLACK ? 1 : 0;
      break;
    case Op.AtMost:
      result = first <= last + SLACK ? 1 : 0;
      break;
    default:
      result = Math.abs(first - last) <= SLACK ? 1 : 0;
  }
  stack[top - 1] = result;
  return top - 1;
}

/** Why `operate` gave no finite number. */
export function faultOf(op: Op): string {
  if (op === Op.Divide || op === Op.Remainder) return 'division by zero';
  return op === Op.Sqrt ? 'the square root of a negative number' : 'the result is too large, or is no number';
}

/** Why these are no dice, or null when they are. */
export function diceFault(count: number, sides: number): string | null {
  if (!Number.isInteger(count) || count < 0 || count > MAX_DICE) {
    return `the number of dice must be a whole number from 0 to ${MAX_DICE}, not ${count}`;
  }
  if (Number.isInteger(sides) && sides >= 1 && sides <= MAX_DICE) return null;
  return `a die's sides must be a whole number from 1 to ${MAX_DICE}, not ${sides}`;
}

function rollTop(formula: Formula, top: number, random: Random, luck: Luck): number {
  const count = stack[top - 1] | 0;
  const sides = stack[top] | 0;
  if (luck === Luck.Mean) stack[top - 1] *= (stack[top] + 1) / 2;
  else if (luck === Luck.Rolled) {
    const isWhole = count === stack[top - 1] && sides === stack[top];
    const fault = isWhole ? diceFault(count, sides) : diceFault(stack[top - 1], stack[top]);
    if (fault !== null) throw new RuleError(formula.at, fault);
    stack[top - 1] = random.roll(count, sides);
  }
  return top - 1;
}

/** A table is stored as its row count, then each key and value. An average of dice takes the nearest row. */
function lookUpTop(formula: Formula, table: number, top: number, luck: Luck): void {
  const { numbers } = formula;
  const end = table + 2 * (numbers[table] | 0);
  let nearest = table + 1;
  for (let row = nearest + 2; row < end; row += 2) {
    if (Math.abs(numbers[row] - stack[top]) < Math.abs(numbers[nearest] - stack[top])) nearest = row;
  }
  if (luck === Luck.Rolled && Math.abs(numbers[nearest] - stack[top]) > SLACK) {
    throw new RuleError(formula.at, `the table has no row for ${stack[top]}`);
  }
  stack[top] = numbers[nearest + 1];
}

function run(formula: Formula, code: Int32Array, subject: Subject, frame: Frame, luck: Luck): number {
  let top = -1;
  for (let at = 0; at < code.length; at += 2) {
    const op: Op = code[at];
    const operand = code[at + 1];
    if (op >= Op.Floor) {
      top = operate(op, top);
      if (!Number.isFinite(stack[top])) throw new RuleError(formula.at, faultOf(op));
    } else if (op === Op.Number) stack[++top] = formula.numbers[operand];
    else if (op === Op.Resource) stack[++top] = subject.resources[operand] / ONE;
    else if (op === Op.Variable) stack[++top] = frame.variables[operand] / ONE;
    else if (op === Op.JumpIfZero) at += stack[top--] === 0 ? operand : 0;
    else if (op === Op.Jump) at += operand;
    else if (op === Op.Hits) stack[++top] = subject.hits;
    else if (op === Op.Hp) stack[++top] = subject.hp;
    else if (op === Op.MaxHp) stack[++top] = subject.maxHp;
    else if (op === Op.Dice) top = rollTop(formula, top, frame.random, luck);
    else lookUpTop(formula, operand, top, luck);
  }
  if (Math.abs(stack[0]) > MAX_VALUE)
    throw new RuleError(formula.at, `${stack[0]} is beyond the limit of ${MAX_VALUE}`);
  return Math.round(stack[0] * ONE) | 0;
}

/** In thousandths. */
export function evaluate(formula: Formula, subject: Subject, frame: Frame, luck: Luck): number {
  return formula.code === null ? formula.constant : run(formula, formula.code, subject, frame, luck);
}

/** Thousandths to a whole number, rounding down. */
export function whole(thousandths: number): number {
  return Math.floor(thousandths / ONE) | 0;
}
