import jsep from 'jsep';
import type { Expr } from '../definitions/common.ts';
import { refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';

type LiteralUnit = 'share' | 'minutes' | 'rounds';

/** Operators and dice are calls too. A name may have one dot: `caster.level`. */
export type Node =
  /** A `share` was written as `25%`, `minutes` as `8h`, and `rounds` as `3 rounds`. */
  | { kind: 'literal'; value: number | string; unit?: LiteralUnit }
  | { kind: 'name'; name: string }
  | { kind: 'call'; name: string; args: Node[] }
  | { kind: 'lookup'; name: string; args: Node[] };

const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
  ['=', '=='],
  ['<>', '!='],
]);
export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const MINUTES: Readonly<Record<string, number>> = { d: 1440, w: 10080, h: 60, m: 1, s: 1 / 60 };

const DICE = /(\d*)d(\d+|%)(?![\w.])/iy;
const TIME = /(\d*\.?\d+) ?(weeks?|days?|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)(?![a-z])(?: (?=\d))?/iy;
const ROUNDS = /(\d*\.?\d+) ?rounds?(?![a-z])/iy;
const PERCENT = /(\d*\.?\d+)%(?!\s*(?!and\b|or\b)[\w(])/y;

/** Whether the text holds a length of time such as `1 round`. */
export function hasTimeUnit(text: string): boolean {
  return new RegExp(`\\b(${TIME.source}|${ROUNDS.source})`, 'i').test(text);
}

/** Whether a formula would take this name for something else: dice, a truth value or an operator. */
export function isReserved(name: string): boolean {
  return /^([dD]\d+|true|false|null|this|and|or|not)$/.test(name);
}

function take(parser: jsep.HookScope, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = parser.index;
  const match = pattern.exec(parser.expr);
  if (match) parser.index = pattern.lastIndex;
  return match;
}

const literal = (value: number, suffix = ''): jsep.Literal => ({ type: 'Literal', value, raw: `${value}${suffix}` });
const UNITS: Readonly<Record<string, LiteralUnit>> = { '%': 'share', m: 'minutes', r: 'rounds' };

/** The tokens that JavaScript lacks: `2d6`, `1h30m` and `25%`. */
function gameToken(parser: jsep.HookScope): jsep.Expression | undefined {
  if (!'0123456789.dD'.includes(parser.char)) return undefined;
  const dice = take(parser, DICE);
  if (dice) {
    const args = [literal(Number(dice[1] || 1)), literal(dice[2] === '%' ? 100 : Number(dice[2]))];
    return { type: 'CallExpression', callee: { type: 'Identifier', name: 'dice' }, arguments: args };
  }
  const rounds = take(parser, ROUNDS);
  if (rounds) return literal(Number(rounds[1]), 'r');
  let minutes: number | undefined;
  for (let time = take(parser, TIME); time; time = take(parser, TIME)) {
    minutes = (minutes ?? 0) + Number(time[1]) * MINUTES[time[2][0].toLowerCase()];
  }
  if (minutes !== undefined) return literal(minutes, 'm');
  const percent = take(parser, PERCENT);
  return percent ? literal(Number(percent[1]) / 100, '%') : undefined;
}

for (const operator of ['|', '&', '<<', '>>', '>>>', '===', '!==', '??', '**']) jsep.removeBinaryOp(operator);
jsep.removeUnaryOp('~');
jsep.addUnaryOp('not');
jsep.addBinaryOp('or', jsep.binary_ops['||']);
jsep.addBinaryOp('and', jsep.binary_ops['&&']);
jsep.addBinaryOp('=', jsep.binary_ops['==']);
jsep.addBinaryOp('<>', jsep.binary_ops['==']);
jsep.addBinaryOp('^', jsep.binary_ops['*'] + 1, true);
jsep.hooks.add('gobble-token', function (env) {
  env.node = gameToken(this);
});
// jsep keeps no trace of brackets, but what stood inside them was read as an expression of its own.
jsep.hooks.add('after-expression', ({ node }) => {
  if (node) node.standsAlone = true;
});

const call = (name: string, ...args: Node[]): Node => ({ kind: 'call', name, args });

/** What follows the `not` that an expression opens with, if it does. */
function afterNot(expression: jsep.Expression): jsep.Expression | undefined {
  const node = expression as jsep.CoreExpression;
  if (node.standsAlone) return undefined;
  if (node.type === 'UnaryExpression') return ['not', '!'].includes(node.operator) ? node.argument : undefined;
  const left = node.type === 'BinaryExpression' ? afterNot(node.left) : undefined;
  return left && { ...node, left };
}

function convertOperator(node: jsep.BinaryExpression): Node {
  const name = SPELLINGS.get(node.operator) ?? node.operator;
  const isComparison = COMPARISONS.includes(name);
  // As in speech, `not a + 1 == b` denies the comparison.
  const denied = isComparison && afterNot(node.left);
  if (denied) return call('not', convertOperator({ ...node, left: denied }));
  const left = convert(node.left);
  if (isComparison && left.kind === 'call' && COMPARISONS.includes(left.name))
    throw new Error('join two comparisons with "and"');
  return call(name, left, convert(node.right));
}

function convertMember({ object, property, computed }: jsep.MemberExpression): Node {
  const owner = convert(object);
  if (computed && owner.kind === 'name') return { kind: 'lookup', name: owner.name, args: [convert(property)] };
  if (computed && owner.kind === 'lookup') return { ...owner, args: [...owner.args, convert(property)] };
  if (!computed && owner.kind === 'name') return { kind: 'name', name: `${owner.name}.${property.name}` };
  throw new Error('only a name can be followed by "." or "["');
}

function convert(expression: jsep.Expression): Node {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case 'Literal':
      if (node.value === null) break;
      return {
        kind: 'literal',
        value: typeof node.value === 'string' ? node.value : Number(node.value),
        unit: UNITS[node.raw.slice(-1)],
      };
    case 'Identifier':
      return { kind: 'name', name: node.name };
    case 'MemberExpression':
      return convertMember(node);
    case 'UnaryExpression':
      if (node.operator === '+' || node.operator === '-') {
        return call(node.operator, { kind: 'literal', value: 0 }, convert(node.argument));
      }
      return call('not', convert(node.argument));
    case 'BinaryExpression':
      return convertOperator(node);
    case 'ConditionalExpression':
      return call('if', convert(node.test), convert(node.consequent), convert(node.alternate));
    case 'CallExpression':
      if (node.callee.type !== 'Identifier') throw new Error('an operator is missing before "("');
      return call(String(node.callee.name), ...node.arguments.map(convert));
    case 'Compound':
    case 'SequenceExpression':
      throw new Error('expected one value; check for a missing operator or a decimal comma');
  }
  throw new Error('expected a number, a word or a name');
}

function deepestBracket(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const bracket of text.match(/[()[\]]/g) ?? []) {
    depth += bracket === '(' || bracket === '[' ? 1 : -1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** The parser would take any of these for part of a name. Some cannot be seen. */
const STRAY_CHARACTER = /[^\p{L}\t\n -~]/u;

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function parseFormula({ text, at }: Expr): Node {
  if (text.length > LIMITS.formulaLength) refuse(at, `a formula may have at most ${LIMITS.formulaLength} characters`);
  // Most formulas in a catalogue are plain numbers.
  if (/^\d+$/.test(text)) return { kind: 'literal', value: Number(text) };
  if (deepestBracket(text) > LIMITS.formulaNesting) {
    refuse(at, `a formula may nest at most ${LIMITS.formulaNesting} brackets deep`);
  }
  const [stray] = STRAY_CHARACTER.exec(text.replace(/'[^']*'|"[^"]*"/g, '')) ?? [];
  if (stray) refuse(at, `cannot read the character ${stray} (${codePointOf(stray)}) in the formula "${text}"`);
  try {
    return convert(jsep(text));
  } catch (error) {
    return refuse(at, `cannot read the formula "${text}": ${(error as Error).message}`);
  }
}
