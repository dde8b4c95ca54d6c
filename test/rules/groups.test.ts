import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countsFor } from '../../src/rules/compile/table-groups.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { load, post } from '../engine/arena.ts';

const WARBAND = {
  monster: 'ogre',
  strength: 10,
  most: 2,
  with: [{ monster: 'orc', strength: 2, most: 10, rank: 'back' }],
};

function lineups(entries, budget, encounter = {}, rest = {}) {
  const encounters = { test: { budgets: [budget], entries } };
  const inputs = load({
    party: [post()],
    encounters,
    schedule: [{ encounter: { draw: 'test', ...encounter } }],
    ...rest,
  });
  return compileWorld(inputs, 'plenty', 1).schedule[0].encounter.lineups;
}
const counts = (...args) => lineups(...args).map(({ groups }) => groups.map(({ mean }) => mean));

describe('an entry with followers', () => {
  it.each([
    [15, [1.5]],
    [25, [2, 2.5]],
    [40, [2, 10]],
    [80, [4, 20]],
  ])('spends a budget of %i on %j', (budget, numbers) => {
    expect(counts([WARBAND], budget)).toEqual([numbers]);
  });

  it('is not drawn when its numbers cannot hold the budget, and another entry can', () => {
    expect(counts([WARBAND, { monster: 'orc', strength: 2 }], 41)).toEqual([[20.5]]);
  });

  it("is still drawn at a difficulty past the table's own", () => {
    expect(counts([WARBAND, { monster: 'orc', strength: 2 }], 40, { difficulty: 2 })).toEqual([[4, 20], [40]]);
  });

  it('needs a limit on every group but the last', () => {
    expect(() => counts([{ ...WARBAND, most: undefined }], 10)).toThrow(/ogre needs "most"/);
  });

  it('always spends the whole budget', () => {
    const group = fc.record({ strength: fc.integer({ min: 1, max: 99 }), most: fc.integer({ min: 1, max: 20 }) });
    fc.assert(
      fc.property(group, fc.array(group), fc.integer({ min: 1, max: 999 }), (leader, followers, budget) => {
        const bought = countsFor({ ...leader, with: followers }, budget);
        expect(bought.reduce((spent, [{ strength }, count]) => spent + strength * count, 0)).toBeCloseTo(budget);
      }),
      { seed: 1 },
    );
  });
});

it("spreadScale multiplies a table's spread and the usual one", () => {
  const entries = [{ ...WARBAND, spread: 20 }, WARBAND];
  const spreads = lineups(entries, 20, {}, { combat: { spreadScale: 1.5 } }).map(({ spread }) => spread.mean);
  expect(spreads).toEqual([30, 21]);
});

it('gear moves the attacks, damage, armour and saves of the party alone', () => {
  const figures = (gear) => {
    const schedule = [{ encounter: { foes: [{ class: 'fighter' }] } }];
    const world = compileWorld(load({ party: [{ class: 'fighter' }], schedule, combat: { gear } }), 'plenty', 1);
    return world.creatures.map(({ thac0, attacks, ac, saves }) => [thac0, attacks[0].mean, ac, saves[0]]);
  };
  expect(figures('2 * level')).toEqual([
    [16, 9.5, 1, 12],
    [18, 7.5, 3, 14],
  ]);
});
