import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countPasses, facesOf, largestMatch, POOL_SIZE, rollPool } from '../../src/engine/dice-pool.ts';
import { Random } from '../../src/engine/random.ts';
import { narrateTrial } from '../../src/report/replay/narrate.ts';
import { drill, fight, pause, shareOf } from '../systems/drill.ts';
import { caster, expectChance, LAST, load, post } from './arena.ts';

const WIZARD = { class: 'wizard', level: 5, speed: 0 };
const counter = { max: 999, start: 0, pool: false };
const system = (rules) => ({ resources: { a: counter, b: counter, c: counter }, cast: {}, ...rules });
const lasts = (rules, orders = ['magic-missile', null]) =>
  drill(system(rules), WIZARD, [fight(orders)])
    .trials()
    .map(({ last }) => last);
const eachRound = (...steps) => ({ on: { roundEnded: steps } });

describe('a pool of dice', () => {
  test('gives the sum, passes and largest match of its faces', () => {
    const agrees = (count, sides, mark, seed) => {
      const variables = new Int32Array(POOL_SIZE).fill(7000);
      const random = new Random();
      random.reseed(Int32Array.of(1, 2, 3, 4), seed, 0);
      const total = rollPool(variables, 0, count, sides, random);
      const faces = facesOf(variables, 0);
      expect([faces.length, total, countPasses(variables, 0, mark) / 1000, largestMatch(variables, 0)]).toEqual([
        count,
        faces.reduce((sum, face) => sum + face, 0),
        faces.filter((face) => face >= mark).length,
        Math.max(0, ...faces.map((face) => faces.filter((other) => other === face).length)),
      ]);
    };
    const sides = fc.integer({ min: 1, max: 100 });
    fc.assert(fc.property(fc.nat(30), sides, fc.nat(101), fc.nat(), agrees), { seed: 1 });
  });

  const reading = (name) => ({ set: { a: name, b: `passes(${name}, 5)`, c: `matches(${name})` } });
  test.each([
    ['a named roll', { cast: { rolls: { thrown: '3d6' } }, on: { castReleased: [reading('thrown')] } }],
    ['a roll step', eachRound({ roll: '3d6', bands: [reading('roll')] })],
  ])('is rolled once in %s, and read three ways', (_place, rules) => {
    const ends = lasts(rules);
    expect(ends.filter(({ a, b, c }) => (a === 18 && (b < 3 || c < 3)) || (c === 3 && a % 3 !== 0))).toEqual([]);
    expectChance(
      shareOf(ends, ({ a }) => a === 10),
      27 / 216,
    );
    expectChance(
      shareOf(ends, ({ b }) => b === 0),
      64 / 216,
    );
    expectChance(
      shareOf(ends, ({ c }) => c === 2),
      90 / 216,
    );
  });

  test('can be rolled on the spot, in a number that changes in play', () => {
    const ends = lasts(eachRound({ set: { a: 'd2 - 1', b: 'passes(dice(2 * a, 10), 8)', c: 'matches(2d4)' } }));
    expectChance(
      shareOf(ends, ({ b }) => b === 2),
      0.5 * 0.3 * 0.3,
    );
    expectChance(
      shareOf(ends, ({ c }) => c === 2),
      1 / 4,
    );
  });

  test.each(['matches(2d6 + 1)', 'passes(hp, 3)', 'passes(3d1000, 5)'])('refuses %s', (a) => {
    expect(() => lasts(eachRound({ set: { a } }))).toThrow(/dice of one size/);
  });

  test("leaves a system's own definition of its name alone", () => {
    const rules = { define: { 'passes(x, y)': 'x + y' }, ...eachRound({ set: { a: 'passes(1, 2)' } }) };
    expect(drill(system(rules), WIZARD, [fight([null])]).last.a).toBe(3);
  });
});

test("a formula reads the caster's saves, and rolls one with its conditions", () => {
  const blessed = { apply: { name: 'blessed', rounds: 9, saves: 3 } };
  const rules = eachRound({ set: { a: 'caster.saves.death', b: "saves('spell')" } }, blessed, {
    set: { c: "saves('spell', -1)" },
  });
  const ends = drill(system(rules), WIZARD, [fight([null]), pause({ rest: '1m' })])
    .trials()
    .map(({ last }) => last);
  // A wizard of levels 1 to 5 saves against death on a 14, and against spells on a 12.
  expect(ends[0].a).toBe(14);
  expectChance(
    shareOf(ends, ({ b }) => b),
    9 / 20,
  );
  expectChance(
    shareOf(ends, ({ c }) => c),
    11 / 20,
  );
});

test('a replay tells the dice in a condition, a named pool, and counters', () => {
  const rules = system({
    cast: { rolls: { thrown: '2d6', check: 'd20 + 100' } },
    on: { castReleased: [{ if: 'd8 > 0 and matches(thrown) > 0', add: { a: 2 } }] },
  });
  const scenario = {
    party: [caster('magic-missile')],
    scripts: { always: { rules: [{ cast: 'magic-missile' }] } },
    schedule: [{ encounter: { foes: [post({ hp: 1, ...LAST })] } }],
  };
  const { lines } = narrateTrial(load(scenario, rules), { system: 'plenty', policy: 'always', level: 1 }, undefined, 0);
  expect(lines.join('\n')).toMatch(
    /rolls \d+ \(2d6: \d, \d\) for thrown, \d+ \(d20\), making check 1\d\d and \d \(d8\) and gains 2 a \(now 2\)\./,
  );
});

test('an exploding die is rolled again on its highest face', () => {
  const ends = lasts(eachRound({ set: { a: 'exploding(d4)', b: 'exploding(2d2)' } }));
  expect(shareOf(ends, ({ a }) => a % 4 === 0)).toBe(0);
  expectChance(
    shareOf(ends, ({ a }) => a >= 8),
    1 / 16,
  );
  expectChance(
    shareOf(ends, ({ b }) => b === 4),
    2 / 8,
  );
});

test('a roll step takes any formula, and may hold a pool in its bands', () => {
  const inner = { roll: '2d2', bands: [{ set: { b: 'matches(roll)' } }] };
  const ends = lasts(
    eachRound({ set: { a: 3, b: 0 } }, { roll: 'd4 + d2 + a / 2', bands: [{ upTo: 3, do: [inner] }] }),
    [null, null],
  );
  expectChance(
    shareOf(ends, ({ b }) => b === 2),
    (1 / 8) * (1 / 2),
  );
});
