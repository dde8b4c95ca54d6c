import { expect, test } from 'vitest';
import { wayUphill } from '../../scripts/fit/ascent.ts';
import { learnFrom } from '../../scripts/fit/lesson.ts';
import { blend, NO_WEIGHTS } from '../../src/policies/valuing/corrections.ts';
import { FEATURE_COUNT } from '../../src/policies/valuing/features.ts';
import { FITTED_WEIGHTS } from '../../src/policies/valuing/fitted-weights.ts';
import { ROLE_COUNT, Role } from '../../src/policies/valuing/roles.ts';
import { TRAIT_COUNT, Trait } from '../../src/policies/valuing/traits.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { loadInputs } from '../on-disk.ts';
import { POINTS, playerOf } from './days.ts';

test('the weights have a block for each trait and a row for each role, in order, and a column for each feature', () => {
  const rows = Array.from({ length: ROLE_COUNT }, (_, role) => [Role[role], FEATURE_COUNT]);
  const shapeOf = (block) => Object.entries(block).map(([role, row]) => [role, row.length]);
  expect(Object.entries(FITTED_WEIGHTS).map(([trait, block]) => [trait, shapeOf(block)])).toEqual(
    Array.from({ length: TRAIT_COUNT }, (_, trait) => [Trait[trait], rows]),
  );
});

test('the fit learns to trust a role whose spells are rewarded, and to doubt it when they are punished', () => {
  const world = compileWorld(loadInputs('dungeon-day'), 'spell-points', 6);
  const hastes = world.layout.names.indexOf('spell/haste/casts');
  const wizard = new WorldModel(world).availableMoves(world.party[3]).corrections.traits;
  const turn = (reward) => {
    const exercise = { weights: NO_WEIGHTS, threat: 1, seed: 'test', trials: 300 };
    const lesson = learnFrom(world, exercise, ({ tally }) => reward * tally[hastes]);
    return Math.sign(blend(wayUphill([lesson], NO_WEIGHTS), wizard)[Role.Spur * FEATURE_COUNT]);
  };
  expect([turn(1), turn(-1)]).toEqual([1, -1]);
});

test("a caster's traits tell how deep its pool is and how soon it refills, however the price is spelt", () => {
  const traitsUnder = (system) => {
    const { world } = playerOf(system);
    return new WorldModel(world).availableMoves(world.party[3]).corrections.traits;
  };
  const inSteps = {
    ...POINTS,
    cast: { requires: { points: { require: 'sp >= spell.level', else: 'no points' } } },
    on: { ...POINTS.on, castReleased: [{ add: { sp: '-spell.level' } }] },
  };
  const doubled = { ...POINTS, resources: { sp: { max: 'if(caster.maxSpellLevel > 0, 4 * caster.level, 0)' } } };
  const refilled = { ...POINTS, on: { fightEnded: POINTS.on.morning } };
  const usual = traitsUnder(POINTS);
  expect(traitsUnder(inSteps)).toEqual(usual);
  expect(traitsUnder(doubled)[Trait.Depth] - usual[Trait.Depth]).toBeCloseTo(Math.LN2);
  expect(traitsUnder(refilled)[Trait.Refill] - usual[Trait.Refill]).toBeCloseTo(1);
});
