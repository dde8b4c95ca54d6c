import { expect, test } from 'vitest';
import { Trial } from '../../src/engine/trial/trial.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { streamKey } from '../../src/sim/playing/streams.ts';
import { climb } from '../../src/sim/searching/dial-search.ts';
import { pilot } from '../../src/sim/searching/ground.ts';
import { race } from '../../src/sim/searching/race.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { load } from '../engine/arena.ts';

const paced = plainPlan('paced');
/** At this price no spell is ever worth casting. */
const miser = { ...paced, dials: { 'price/Wizard': 14 } };
const ogres = { encounter: { distance: 30, foes: [{ monster: 'ogre', count: 6, morale: 0 }] } };

function trackOf(schedule, seed = '1', rest = {}) {
  const party = [{ class: 'fighter' }, { class: 'wizard', rank: 'back' }];
  const inputs = load({ systems: ['spell-points'], levels: 7, party, schedule, ...rest });
  const world = compileWorld(inputs, 'spell-points', 7);
  const model = new WorldModel(world);
  const agent = agentFor(model, paced);
  const trial = new Trial(world, agent, foeAgentFor(model));
  return pilot({ model, trial, keyOf: (stream) => streamKey(seed, stream, 7) }, agent);
}

test.each(['1', '2', '3'])('a race is won by the plan that casts, from either lane (seed %s)', (seed) => {
  const track = trackOf([ogres, ogres], seed);
  expect([race(track, [miser, paced]).plan, race(track, [paced, miser]).plan]).toEqual([paced, paced]);
});

test('a challenger that plays just the same does not take the title', () => {
  expect(race(trackOf([ogres]), [paced, { ...paced }]).plan).toBe(paced);
});

test('dials that make no difference are left alone', () => {
  const track = trackOf([ogres], '1', {
    party: [{ class: 'fighter' }, { class: 'wizard', spells: ['magic-missile'] }],
  });
  expect(climb(track, miser).plan).toBe(miser);
});

test('a dial that is set wrong is turned back', () => {
  const track = trackOf([ogres, ogres]);
  const { plan } = climb(track, { ...paced, dials: { 'price/Wizard': 2 } });
  expect(plan.dials['price/Wizard']).toBeLessThan(2);
});

test('tuning plays more of short trials and fewer of long ones', () => {
  const kobold = { encounter: { foes: [{ monster: 'kobold', count: 1 }] } };
  const long = [{ repeat: { times: 100, steps: [kobold, { sleep: '80h' }] } }];
  const lone = { encounter: { foes: [{ monster: 'ogre', count: 1 }] } };
  expect(trackOf([lone], '1', { scaling: 'strength' }).effort).toBeGreaterThan(1);
  expect(trackOf(long).effort).toBeLessThan(1);
});
