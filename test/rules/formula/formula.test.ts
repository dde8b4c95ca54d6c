import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roll } from '../../../src/engine/dice.ts';
import { evaluate, Luck, NOBODY, Op } from '../../../src/engine/formula.ts';
import { DRAW_BITS, Random } from '../../../src/engine/random.ts';
import { RuleError } from '../../../src/engine/rule-error.ts';
import { chancesOf } from '../../../src/rules/formula/chances.ts';
import { fold } from '../../../src/rules/formula/fold.ts';
import { Scope } from '../../../src/rules/formula/scope.ts';
import { pending } from '../../../src/rules/formula/term.ts';
import { diceOf, formulaOf } from '../../../src/rules/formula/values.ts';
import { InputError } from '../../../src/rules/input-error.ts';

const expr = (text, at = 'rules.yaml:7') => ({ text, at });

function scopeOf({ define = {}, tables = {}, rulings = {}, ...bindings } = {}) {
  const definitions = Object.entries(define).map(([head, text]) => {
    const [name, ...parameters] = head.split(/\W+/).filter(Boolean);
    return [name, { parameters, formula: expr(text, `${name}.yaml:1`) }];
  });
  return Scope.of(bindings, {
    define: new Map(definitions),
    tables: new Map(
      Object.entries(tables).map(([name, table]) => [
        name,
        { at: 'tables.yaml:3', basis: 'stated', keys: [], ...table },
      ]),
    ),
    rulings: new Map(Object.entries(rulings).map(([name, value]) => [name, { value }])),
  });
}

const folded = (text, names = {}) => fold(expr(text), scopeOf(names));

function frameOf(...values) {
  const random = new Random();
  random.reseed(Int32Array.of(1, 2, 3, 4), 0, 0);
  return { random, variables: Int32Array.from(values, (value) => value * 1000) };
}

/** With `x` and `y` known only in play. */
function played(text, [x, y = 0], names = {}, luck = Luck.Rolled) {
  const scope = scopeOf({ x: pending(Op.Variable, [], 0), y: pending(Op.Variable, [], 1), ...names });
  return evaluate(formulaOf(expr(text), scope), NOBODY, frameOf(x, y), luck) / 1000;
}

describe('values', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['10 - 4 - 3', 3],
    ['2 ^ 3 ^ 2', 512],
    ['-7 % 3', 2],
    ['floor(0.29 * 100)', 29],
    ['ceil(0.1 * 3 * 10)', 3],
    ['0.1 + 0.2 == 0.3', 1],
    ['round(2.5) + round(-2.5)', 0],
    ['25% * 8', 2],
    ['7%4', 3],
    ['1h30m', 90],
    ['1 hour 15 min', 75],
    ['2 days', 2880],
    ['not 1 == 2', 1],
    ['not 5 - 3 >= 4', 1],
    ['not 2 * 3 + 1 == 7', 0],
    ['not (5 - 3) >= 4 and 1', 1],
    ['(not 5) < 9', 1],
    ['not(0) * 3', 3],
    ['1 < 2 and 2 <> 3 or false', 1],
    ['3 = 3', 1],
    ['clamp(9, 1, 5)', 5],
    ["oneOf('b', 'a', 'B')", 1],
    ["'Magic Missile' == 'magic-missile'", 1],
    ['sum(n, 1, 4, n * n)', 30],
    ['highest(n, 1, 3, 5 - n)', 4],
    ['sum(n, 1, 0, n)', 0],
    ['if(1, 5, 1 / 0)', 5],
    ['0d6 + 3', 3],
  ])('%s is %d', (text, value) => expect(folded(text)).toBeCloseTo(value, 9));

  test('definitions, tables and rulings are read by name', () => {
    const names = {
      define: { 'price(n)': 'floor(rate[kind] * n) + extra' },
      tables: {
        rate: { values: { druid: 2.5 }, scale: 2 },
        grid: { keys: ['a', 'b'], values: { 1: { 2: 7 } }, formula: expr('a * b') },
      },
      rulings: { extra: true },
      kind: 'druid',
    };
    expect(['price(3)', 'grid[1][2]', 'grid[3][4]'].map((text) => folded(text, names))).toEqual([16, 7, 12]);
  });

  test('a number rests on the weakest thing read along the branch taken', () => {
    const scope = scopeOf({
      tables: { rate: { values: { 1: 2 }, basis: 'derived' } },
      rulings: { guess: 4 },
      define: { d: 'guess' },
    });
    const basisOf = (text) => scope.rememberWithBasis(text, () => fold(expr(text), scope)).basis;
    expect(['1 + 1', 'rate[1]', 'if(1, rate[1], d)', 'rate[1] + d', 'd'].map(basisOf)).toEqual([
      'stated',
      'derived',
      'derived',
      'assumed',
      'assumed',
    ]);
  });

  test('a result remembered for one spell is not given to another', () => {
    const caster = scopeOf({ level: 5, define: { price: 'level * rank' } });
    const formula = expr('price + 1');
    const first = caster.with({ rank: 1 });
    expect(
      [first, caster.with({ rank: 3 }), first.with({ rank: 2 }), first].map((scope) => fold(formula, scope)),
    ).toEqual([6, 16, 11, 6]);
  });

  test('play can pick a row of a table', () => {
    const tables = { surge: { values: { 1: 10, 2: 30 } } };
    expect(played('surge[x] + 1', [2], { tables })).toBe(31);
    expect(() => played('surge[x]', [3], { tables })).toThrow('no row for 3');
  });
});

describe('faults', () => {
  test.each([
    ['1 / 0', {}, 'rules.yaml:7: division by zero'],
    ['5 % 0', {}, 'division by zero'],
    ['sqrt(-1)', {}, 'square root of a negative'],
    ['10 ^ 400', {}, 'too large'],
    ['levle', { level: 1 }, 'did you mean "level"'],
    ['flor(1)', {}, 'did you mean "floor"'],
    ['floor(1, 2)', {}, 'takes 1 argument'],
    ['2,5', {}, 'decimal comma'],
    ['1 < 2 < 3', {}, 'join two comparisons'],
    ["'a' + 1", {}, 'not the word "a"'],
    ['a', { define: { a: 'b', b: 'a + 1' } }, 'depends on itself: a -> b -> a'],
    ['t[3]', { tables: { t: { values: { 1: 1 } } } }, 'tables.yaml:3: the table "t" has no entry for 3'],
    ["t['constructor']", { tables: { t: { values: {} } } }, 'has no entry'],
    ['constructor', {}, 'unknown name'],
    ['process.exit(1)', {}, 'cannot read'],
    ['1001d6', {}, 'number of dice'],
    ['1d0', {}, 'sides'],
    ['f(1d6)', { define: { 'f(n)': 'n + n' } }, 'dice cannot be handed'],
    ['sum(n, 1, 1e15, n)', {}, 'terms, which is the limit'],
    [`${'('.repeat(51)}1${')'.repeat(51)}`, {}, 'at most 50 brackets'],
    [`1${'+1'.repeat(1000)}`, {}, 'at most 2000 characters'],
  ])('fault %# is refused', (text, names, message) => expect(() => folded(text, names)).toThrow(message));

  test('what the engine cannot hold is refused before play, or in it', () => {
    expect(() => played('2000000', [0])).toThrow('beyond the limit');
    expect(() => played('0.0001', [0])).toThrow('too small');
    expect(() => played('x * x', [2000])).toThrow(RuleError);
    expect(() => played('1 / x > 3', [0])).toThrow('division by zero');
    expect(() => played('dice(x, 6)', [-1])).toThrow('number of dice');
    expect(() => diceOf(expr('1000d1000'), scopeOf())).toThrow('beyond the limit');
  });

  test('definitions that double at each step are refused, not written out', () => {
    const define = Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [`f${n}`, n === 0 ? 'x' : `f${n - 1} + f${n - 1}`]),
    );
    expect(() => played('f59', [1], { define })).toThrow('too much of this formula');
  });

  test('any text is either a formula or an input error', () => {
    const pieces = [
      ...'+-*/%^()[],.<>=!?:\'" 019xd',
      'if',
      'and',
      'not',
      'sum',
      'min',
      '2d6',
      '1h',
      'null',
      'this',
      '__proto__',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
        try {
          expect(played(parts.join(''), [3])).toSatisfy(Number.isFinite);
        } catch (error) {
          if (!(error instanceof InputError || error instanceof RuleError)) throw error;
        }
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});

test('folded before play or run in it, a formula has the value that plain arithmetic gives', () => {
  const operators = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '<': (a, b) => +(a < b),
    '>=': (a, b) => +(a >= b),
    '==': (a, b) => +(a === b),
    and: (a, b) => +!!(a && b),
    or: (a, b) => +!!(a || b),
  };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5, depthSize: 'large' },
      fc.oneof(
        fc.nat(9).map((n) => [String(n), () => n]),
        fc.constantFrom(['x', (v) => v[0]], ['y', (v) => v[1]]),
      ),
      fc
        .tuple(fc.constantFrom(...Object.keys(operators)), tie('tree'), tie('tree'))
        .map(([op, a, b]) => [`(1 * (${a[0]} ${op} ${b[0]}))`, (v) => operators[op](a[1](v), b[1](v))]),
      fc
        .tuple(tie('tree'), tie('tree'), tie('tree'))
        .map(([a, b, c]) => [`if(${a[0]}, ${b[0]}, ${c[0]})`, (v) => (a[1](v) ? b[1](v) : c[1](v))]),
      fc
        .tuple(tie('tree'), tie('tree'))
        .map(([a, b]) => [`max(${a[0]}, floor(${b[0]} / 2))`, (v) => Math.max(a[1](v), Math.floor(b[1](v) / 2))]),
    ),
  }));
  const small = fc.integer({ min: -9, max: 9 });
  fc.assert(
    fc.property(tree, small, small, ([text, worth], x, y) => {
      fc.pre(text.length < 2000);
      expect(folded(text, { x, y })).toBeCloseTo(worth([x, y]), 9);
      expect(played(text, [x, y])).toBeCloseTo(worth([x, y]), 9);
    }),
    { seed: 2, numRuns: 400 },
  );
});

describe('dice', () => {
  test.each([
    ['d6', 1, 6, 3.5],
    ['1D20', 1, 20, 10.5],
    ['2d4 + 1', 3, 9, 6],
    ['d%', 1, 100, 50.5],
    ['1d6 + 2d6 - 3', 0, 15, 7.5],
    ['1d4 + 1d6', 2, 10, 6],
    ['10 * 1d3', 10, 30, 20],
  ])('%s runs from %d to %d', (text, least, most, mean) => {
    const dice = diceOf(expr(text), scopeOf());
    const frame = frameOf();
    const rolls = Array.from({ length: 5000 }, () => roll(dice, frame));
    expect([Math.min(...rolls), Math.max(...rolls), dice.most, dice.mean]).toEqual([least, most, most, mean]);
  });

  test('agents read dice as their mean or their least, and roll none', () => {
    expect([Luck.Mean, Luck.Least].map((luck) => played('dice(x, 6) + 1', [2], {}, luck))).toEqual([8, 3]);
  });

  test('3d6 in one draw has the textbook chances, over every possible draw', () => {
    const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    const dice = diceOf(expr('3d6'), scopeOf());
    const counts = ways.map(() => 0);
    let draw = 0;
    const frame = { random: { draw: () => draw++ } };
    while (draw < 2 ** DRAW_BITS) counts[roll(dice, frame) - 3]++;
    for (const [index, count] of counts.entries()) {
      expect(count / 2 ** DRAW_BITS).toBeCloseTo(ways[index] / 216, 5);
      expect(chancesOf(3, 6)[index]).toBeCloseTo(ways[index] / 216, 12);
    }
  });
});

test('the examples in the manual hold', () => {
  const rows = [...readFileSync('docs/formulas.md', 'utf8').matchAll(/^\| `(.+)` \| (\d+) \|/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, text, value] of rows) expect([text, folded(text)]).toEqual([text, Number(value)]);
});
