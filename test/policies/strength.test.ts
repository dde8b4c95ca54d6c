import { expect, test } from 'vitest';
import { playTrial } from '../../src/engine/trial/play.ts';
import { Trial } from '../../src/engine/trial/trial.ts';
import { NEVER } from '../../src/policies/choosing/preferences.ts';
import { Lookahead } from '../../src/policies/lookahead.ts';
import { NO_WEIGHTS } from '../../src/policies/valuing/corrections.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { describePlan } from '../../src/sim/searching/tactic-words.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { meansOf, POINTS, playerOf } from './days.ts';

function completion(model, policy, threat, trials) {
  const trial = new Trial(model.world, policy, foeAgentFor(model));
  trial.setThreat(threat);
  const days = Array.from({ length: trials }, (_, number) => playTrial(trial, Int32Array.of(1, 2, 3, 4), number));
  return days.filter(Boolean).length / trials;
}

test('the fitted table beats the plain model under a system that it never saw', () => {
  const trials = 1000;
  const player = playerOf(POINTS, { level: 9 });
  const { evenThreat } = player.calibrate();
  const fitted = new WorldModel(player.world);
  const plain = new WorldModel(player.world, NO_WEIGHTS);
  const [ours, theirs] = [fitted, plain].map((model) =>
    completion(fitted, agentFor(model, plainPlan('paced')), evenThreat, trials),
  );
  expect(ours - theirs).toBeGreaterThan(3 * Math.sqrt(0.5 / trials));
});

const ogres = { encounter: { foes: [{ monster: 'ogre', count: 1, hp: 30, morale: 0 }] } };

test('lookahead overrules an agent that will not cast, in a fight and between fights', () => {
  const leadOver = (party, schedule, spell) => {
    const model = new WorldModel(playerOf(POINTS, { party, schedule }).world);
    const miser = agentFor(model, { ...plainPlan('paced'), dials: { 'price/Caster': -NEVER } });
    const trial = new Trial(model.world, new Lookahead(miser), foeAgentFor(model));
    for (let number = 0; number < 6; number++) playTrial(trial, Int32Array.of(1, 2, 3, 4), number);
    return trial.tally[model.world.layout.names.indexOf(`spell/${spell}/casts`)];
  };
  const caster = { name: 'Caster', hp: 20 };
  const wizard = { ...caster, class: 'wizard', spells: ['magic-missile'] };
  const warder = { ...caster, class: 'wizard', spells: ['stoneskin'], attacks: [8] };
  expect(leadOver([{ class: 'fighter', hp: 8 }, wizard], [ogres], 'magic-missile')).toBeGreaterThan(2);
  expect(
    leadOver([warder], [{ travel: '1h' }, { encounter: { ...ogres.encounter, surprised: 'party' } }], 'stoneskin'),
  ).toBeGreaterThan(2);
});

test('the search finds a cost that measuring cannot see, and says what it gave up', () => {
  // The curse falls due at a signal, which no aftermath looks as far as.
  const system = {
    ...POINTS,
    resources: { ...POINTS.resources, curse: { max: 9, counts: 'up', pool: false } },
    actions: { borrow: { during: ['rest', 'travel'], when: 'sp < sp.max', do: [{ add: { sp: 1, curse: 1 } }] } },
    signals: { reckoning: [{ if: 'curse > 0', hurt: 'hp' }] },
  };
  const fight = { encounter: { draw: 'dungeon' } };
  const schedule = [fight, { travel: '30m' }, { signal: 'reckoning' }, fight, fight];
  const [best, paced] = ['best', 'paced'].map((policy) => playerOf(system, { policy, schedule }));
  const { tactic, evenThreat, tuning } = best.calibrate();
  best.adopt(tactic);
  const [tuned, untuned] = [best, paced].map((player) => meansOf(player, evenThreat, 300)('completed'));
  expect(tuned - untuned).toBeGreaterThan(0.2);
  expect(tactic.description).toContain('not worth using: the action borrow');
  expect(tuning.luck).toBeGreaterThan(0.01);
});

test('a plan is told in the words of the table, with spells that are turned the same way together', () => {
  const dials = { 'spell/magic-missile': 1, 'spell/web': -1, 'spell/fireball': 0.5, 'spell/hold-person': NEVER };
  expect(describePlan(playerOf(POINTS).world, { style: 'paced', list: 'default', dials }, [])).toBe(
    'paces itself; casts less web; casts more magic missile, fireball; finds not worth using: the spell hold person',
  );
});
