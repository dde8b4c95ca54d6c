import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vetted } from '../../src/engine/magic/legality.ts';
import { METRIC } from '../../src/engine/trial/metrics.ts';
import { playTrial } from '../../src/engine/trial/play.ts';
import { Choice } from '../../src/engine/trial/policy.ts';
import { snapshot } from '../../src/engine/trial/snapshot.ts';
import { Trial } from '../../src/engine/trial/trial.ts';
import { Agent } from '../../src/policies/agent.ts';
import { Lookahead } from '../../src/policies/lookahead.ts';
import { Scripted } from '../../src/policies/scripted.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { createRegistry } from '../../src/rules/compile/registry.ts';
import { compileScript } from '../../src/rules/compile/script.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { CellPlayer } from '../../src/sim/playing/cell-player.ts';
import { column, sum } from '../../src/sim/playing/tally.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { load } from '../engine/arena.ts';
import { listBundled, loadInputs } from '../on-disk.ts';
import { scenarioFrom } from '../rules/load/workbench.ts';

const FIGHTER = { class: 'fighter' };
const WIZARD = { class: 'wizard', rank: 'back' };
const PRIEST = { class: 'priest', wisdom: 18 };
const fight = (monster, count, rest = {}) => ({ encounter: { distance: 30, foes: [{ monster, count, ...rest }] } });

/** Means per trial, by column. */
function play(policy, scenario, system = 'spell-points') {
  const inputs = load({ systems: [system], levels: 7, ...scenario });
  const player = new CellPlayer(inputs, { system, policy, level: inputs.scenario.levels[0] });
  const tally = player.play({ stream: 'test', threat: player.threat, from: 0, to: 200 });
  return (name) => sum(column(tally, name)) / 200;
}

describe('agents', () => {
  const party = [FIGHTER, FIGHTER, { ...WIZARD, spells: ['fireball', 'lightning-bolt', 'magic-missile'] }];

  test('turn to another spell against a foe that is immune to the best one', () => {
    const [usual, immune] = [[], ['fire']].map((immune) =>
      play('nova', { party, schedule: [fight('ogre', 8, { immune, morale: 0 })] }),
    );
    expect(usual('spell/fireball/casts')).toBeGreaterThan(0.9);
    expect(immune('spell/fireball/casts')).toBe(0);
    expect(immune('spell/lightning-bolt/casts')).toBeGreaterThan(0.9);
  });

  test('do not count on foes fleeing when morale is off', () => {
    const casts = (scenario) => {
      const mean = play('nova', { party, levels: 5, ...scenario });
      return ['fireball', 'magic-missile'].map((spell) => mean(`spell/${spell}/casts`));
    };
    const fearless = casts({ schedule: [fight('ogre', 4, { morale: 0 })] });
    expect(casts({ schedule: [fight('ogre', 4)], combat: { morale: false } })).toEqual(fearless);
  });

  test('bless their friends when foes resist all magic', () => {
    const mean = play('nova', {
      party: [FIGHTER, { ...WIZARD, spells: ['fireball', 'haste'] }],
      schedule: [fight('ogre', 4, { magicResistance: 100 })],
    });
    expect([mean('spell/fireball/casts'), mean('spell/haste/casts') > 0.9]).toEqual([0, true]);
  });

  test('do not cast a blessing that an ally has just begun', () => {
    const hasteners = [1, 2].map(() => ({ ...WIZARD, spells: ['haste'] }));
    const mean = play('nova', {
      party: [FIGHTER, ...hasteners],
      combat: { maxRounds: 2 },
      schedule: [fight('ogre', 6)],
    });
    expect(mean('spell/haste/casts')).toBe(1);
  });

  test('hold foes when that is all they have', () => {
    const mean = play('paced', {
      party: [FIGHTER, { ...PRIEST, spells: ['hold-person'] }],
      schedule: [fight('gnoll', 8)],
    });
    expect(mean('actionsDenied')).toBeGreaterThan(1);
  });

  test('spend nothing more on hindering a foe who is held', () => {
    const mean = play('nova', {
      party: [{ ...WIZARD, spells: ['hold-person', 'charm-person', 'slow'], attacks: [], missiles: [] }],
      combat: { maxRounds: 5 },
      schedule: [fight('gnoll', 1, { hp: 500, attacks: [1], thac0: 40, speed: 20, saveBonus: -20 })],
    });
    expect(mean('casts')).toBe(1);
  });

  test('paced keeps magic for later fights that nova has spent', () => {
    const schedule = [1, 2, 3, 4].map(() => fight('ogre', 6, { hp: 60, attacks: [1] }));
    const [nova, paced] = ['nova', 'paced'].map((policy) => play(policy, { party, schedule }));
    const left = (mean) => mean('encounter/1/reserve') / mean('encounter/1/reached');
    expect(left(paced)).toBeGreaterThan(left(nova) + 100);
  });

  test('paced holds less back when a night comes before the next fight', () => {
    const day = (pause) => [1, 2, 3].flatMap(() => [fight('ogre', 8), pause]);
    const [rested, hurried] = [{ sleep: '8h' }, { travel: '8h' }].map((pause) =>
      play('paced', { party, schedule: day(pause) }),
    );
    expect(rested('encounter/0/reserve')).toBeLessThan(hurried('encounter/0/reserve'));
  });

  test('pay for an option that makes a spell stronger, or surer', () => {
    const spentOn = (rules) => {
      const system = {
        name: 'mine',
        resources: { mp: { max: 100 } },
        options: { extra: { from: 0, to: 1 } },
        ...rules,
      };
      const text = {
        systems: ['./mine.yaml'],
        levels: 7,
        party: [FIGHTER, { ...WIZARD, spells: ['fireball'] }],
        schedule: [fight('troll', 6)],
      };
      const inputs = scenarioFrom(JSON.stringify(text), { 'mine.yaml': JSON.stringify(system) });
      const player = new CellPlayer(inputs, { system: 'mine', policy: 'nova', level: 7 });
      const tally = player.play({ stream: 'test', threat: 1, from: 0, to: 50 });
      return sum(column(tally, 'member/1/spent')) / sum(column(tally, 'casts')) / 1000;
    };
    const cost = { mp: '1 + extra' };
    expect(spentOn({ cast: { cost } })).toBe(1);
    expect(spentOn({ cast: { cost, potency: '1 + extra' } })).toBeGreaterThan(1.9);
    expect(
      spentOn({ cast: { cost }, on: { castReleased: [{ chance: '50 - 40 * extra', do: [{ outcome: 'fails' }] }] } }),
    ).toBeGreaterThan(1.9);
  });

  test('thrifty gets more for each point than nova', () => {
    const scenario = { party: [FIGHTER, FIGHTER, WIZARD], levels: 12, schedule: [fight('troll', 3)] };
    const [nova, thrifty] = ['nova', 'thrifty'].map((policy) => play(policy, scenario, 'magic-points'));
    const perCast = (mean) => mean('member/2/spent') / mean('member/2/casts');
    expect(perCast(thrifty)).toBeLessThan(perCast(nova));
  });

  test('renew a ward that is half gone, and not one that is whole', () => {
    const skins = (attacks) =>
      play('nova', {
        party: [{ ...WIZARD, spells: ['stoneskin'], attacks: [], missiles: [], hp: 200 }],
        levels: 12,
        combat: { maxRounds: 6 },
        schedule: [fight('ogre', 1, { attacks, hp: 500 })],
      })('spell/stoneskin/casts');
    // Seven to ten skins: one blow a round leaves half of them for three rounds or more, and three blows do not.
    expect(skins([])).toBeLessThanOrEqual(1);
    expect(skins([5, 5, 5])).toBeGreaterThan(1.9);
  });

  test('cure between fights, but not once the day is done', () => {
    const healers = [FIGHTER, { ...PRIEST, spells: ['cure-light-wounds'] }];
    const day = (...steps) => play('paced', { party: healers, schedule: [fight('ogre', 3), ...steps] })('healing');
    expect(day({ rest: '1h' })).toBe(day());
    expect(day({ rest: '1h' }, fight('kobold', 1))).toBeGreaterThan(day() + 3);
  });
});

test("best prepares the same list whatever the day's foes, unless it is informed", () => {
  const listAgainst = (foes, informedPreparation = false) => {
    const inputs = load({
      systems: ['slots'],
      levels: 7,
      informedPreparation,
      party: [FIGHTER, PRIEST, WIZARD],
      schedule: [foes, { rest: '1h' }, foes],
    });
    return new CellPlayer(inputs, { system: 'slots', policy: 'best', level: 7 }).calibrate().tactic.prepared;
  };
  const [horde, giants] = [fight('goblin', 40), fight('hill-giant', 2, { immune: ['fire', 'hold'] })];
  expect(listAgainst(giants)).toEqual(listAgainst(horde));
  expect(listAgainst(giants, true)).not.toEqual(listAgainst(horde, true));
});

describe('scripts', () => {
  const party = [FIGHTER, WIZARD];
  const scripted = (rules, count, system = 'magic-points') =>
    play(
      'mine',
      { party, schedule: [fight('ogre', count)], combat: { maxRounds: 1 }, scripts: { mine: { rules } } },
      system,
    );
  const rules = [{ cast: 'fireball', when: 'foes >= 3', options: { boost: 1 } }, { cast: 'magic-missile' }];

  test('take the first rule that holds, and count its firings', () => {
    const firings = (mean) => [mean('rule/0'), mean('rule/1')];
    expect([firings(scripted(rules, 3)), firings(scripted(rules, 2))]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('choose options where the system has them: a boosted fireball costs 12 MP', () => {
    expect(scripted(rules, 3)('member/1/spent')).toBe(12_000);
    expect(scripted(rules, 3, 'slots')('spell/fireball/casts')).toBe(1);
  });

  test('pass over a spell that the caster cannot cast', () => {
    expect(scripted([{ cast: 'meteor-swarm' }, { cast: 'magic-missile' }], 3)('rule/1')).toBe(1);
  });
});

describe('no choice depends on dice or foes still to come', () => {
  const scenario = (last) => ({
    systems: ['spell-points'],
    levels: 5,
    party: [FIGHTER, PRIEST, WIZARD],
    schedule: [{ travel: '1h' }, { encounter: { draw: 'dungeon' } }, { rest: '1h' }, last],
    scripts: { mine: { rules: [{ cast: 'fireball', when: 'foes + 1d6 > 6' }], otherwise: 'paced' } },
  });
  const agent = (style) => (world) => new Agent(new WorldModel(world), { style, usualThreat: 1, loadouts: [] }, true);
  const policies = {
    nova: agent('nova'),
    thrifty: agent('thrifty'),
    paced: agent('paced'),
    scripted: (world, inputs) =>
      new Scripted(
        world,
        compileScript(createRegistry(inputs), inputs.scenario.scripts.mine, world),
        agent('paced')(world),
      ),
    lookahead: (world) => new Lookahead(agent('paced')(world)),
  };

  /** Asks each question twice, the second time with every die and draw to come changed. */
  function answers(create, last, trials) {
    const inputs = load(scenario(last));
    const world = compileWorld(inputs, 'spell-points', 5);
    const policy = create(world, inputs);
    const asked = [];
    const describe = ({ cast, target, action }) => `${cast?.index} ${cast && target.index} ${action?.name}`;
    const twice = (method) => (trial, caster, choice) => {
      const [key, dice, other] = [trial.key, { ...trial.random }, new Choice()];
      trial.key = Int32Array.of(9, 8, 7, asked.length);
      trial.random.reseed(trial.key, 1, 1);
      policy[method](trial, caster, other);
      Object.assign(trial, { key });
      Object.assign(trial.random, dice);
      choice.clear();
      policy[method](trial, caster, choice);
      asked.push({
        stage: trial.stage,
        real: describe(choice),
        other: describe(other),
        rolled: JSON.stringify(trial.random) !== JSON.stringify(dice),
      });
    };
    const trial = new Trial(
      world,
      { chooseInFight: twice('chooseInFight'), chooseInPause: twice('chooseInPause') },
      foeAgentFor(new WorldModel(world)),
    );
    for (let number = 0; number < trials; number++) playTrial(trial, Int32Array.of(1, 2, 3, 4), number);
    return asked;
  }
  const drawn = { encounter: { draw: 'dungeon' } };
  const peeks = ({ real, other, rolled }) => real !== other || rolled;

  test.each(Object.keys(policies))('%s answers alike whatever the dice hold', (name) => {
    const asked = answers(policies[name], drawn, name === 'lookahead' ? 2 : 30);
    expect(new Set(asked.map(({ real }) => real)).size).toBeGreaterThan(2);
    expect(asked.filter(peeks)).toEqual([]);
  });

  test.each(['nova', 'thrifty', 'paced', 'scripted'])('%s answers alike whoever waits in the last fight', (name) => {
    const early = (last) => answers(policies[name], last, 30).filter(({ stage }) => stage < 3);
    expect(early(fight('kobold', 1))).toEqual(early(fight('balor', 3)));
  });

  test('a policy that does look at the dice is caught', () => {
    const cheat = (world) => {
      const honest = agent('nova')(world);
      const chooseInFight = (trial, caster, choice) =>
        trial.random.counter % 2 === 0 && honest.chooseInFight(trial, caster, choice);
      return { chooseInFight, chooseInPause() {} };
    };
    expect(answers(cheat, drawn, 5).some(peeks)).toBe(true);
  });
});

test("looking ahead leaves no mark on the trial: ignoring its advice gives the agent's own day", () => {
  const inputs = load({
    systems: ['focus'],
    levels: 5,
    party: [FIGHTER, PRIEST, WIZARD],
    schedule: [{ encounter: { draw: 'dungeon' } }, { rest: '1h' }, { encounter: { draw: 'dungeon' } }],
  });
  const totals = (create) => {
    const player = new CellPlayer(inputs, { system: 'focus', policy: 'mine', level: 5 }, create);
    return player.play({ stream: 'test', threat: 1, from: 0, to: 4 });
  };
  const paced = (world) => agentFor(new WorldModel(world), plainPlan('paced'));
  const ponders = (world) => {
    const [agent, lookahead] = [paced(world), new Lookahead(paced(world))];
    const chooseInFight = (trial, caster, choice) => {
      lookahead.chooseInFight(trial, caster, new Choice());
      choice.clear();
      agent.chooseInFight(trial, caster, choice);
    };
    return { chooseInFight, chooseInPause: (...question) => agent.chooseInPause(...question) };
  };
  expect(totals(ponders)).toEqual(totals(paced));
});

test('a trial that is put back is at a moment that no policy has seen', () => {
  const model = new WorldModel(compileWorld(loadInputs('dungeon-day'), 'slots', 3));
  const trial = new Trial(model.world, agentFor(model, plainPlan('paced')), foeAgentFor(model));
  const restore = snapshot(trial);
  playTrial(trial, Int32Array.of(1, 2, 3, 4), 0);
  const { moment } = trial;
  restore();
  expect(trial.moment).toBeGreaterThan(moment);
});

test.each(listBundled().systems)('the built-in policies choose only what %s allows, on either side', (system) => {
  const ways = fc.record({
    scenario: fc.constantFrom('dungeon-day', 'duel', 'expedition', 'spirit-magician', 'gauntlet', 'part-casters'),
    level: fc.integer({ min: 1, max: 20 }),
    style: fc.constantFrom('nova', 'thrifty', 'paced'),
    list: fc.constantFrom('default', 'balanced'),
  });
  let rounds = 0;
  const playsLegally = ({ scenario, level, style, list }) => {
    const inputs = loadInputs(scenario, { systems: [system] });
    const world = compileWorld(inputs, system, level);
    const model = new WorldModel(world);
    const agent = agentFor(model, { ...plainPlan(style), list });
    const [script] = Object.values(inputs.scenario.scripts);
    const policy = script ? new Scripted(world, compileScript(createRegistry(inputs), script, world), agent) : agent;
    const trial = new Trial(world, vetted(policy, 'party'), vetted(foeAgentFor(model), 'foes'));
    for (let number = 0; number < 40; number++) playTrial(trial, Int32Array.of(1, 2, 3, 4), number);
    rounds += trial.tally[METRIC.rounds];
  };
  fc.assert(fc.property(ways, playsLegally), { seed: 4, numRuns: 8 });
  expect(rounds).toBeGreaterThanOrEqual(8 * 40);
});

const missile = (caster) => caster.magic.menu.find(({ spell }) => spell.name === 'magic-missile');

test.each([
  ['cannot pay for magic-missile', (caster) => ({ cast: missile(caster), target: caster.enemy.members[0] })],
  ['who is down or on the wrong side', (caster) => ({ cast: missile(caster), target: caster })],
  ['choice.target must be a combatant', (caster) => ({ cast: missile(caster) })],
  ['choice.cast is not one of', () => ({ cast: 'magic-missile' })],
  ['choice.cast is not one of', () => ({ cast: undefined })],
  ['choice.action is not one of', () => ({ action: 'meditate' })],
])("a user's illegal choice is refused as bad input: %s", (reason, choose) => {
  const inputs = load({
    systems: ['slots'],
    levels: 1,
    party: [{ ...WIZARD, prepared: ['magic-missile'] }],
    schedule: [fight('zombie', 1, { attacks: [], hp: 500 })],
  });
  const mine = () => ({ chooseInFight: (_trial, caster, choice) => Object.assign(choice, choose(caster)) });
  const player = new CellPlayer(inputs, { system: 'slots', policy: 'mine', level: 1 }, mine);
  expect(() => player.playOne({ stream: 'test', threat: 1, trial: 0 })).toThrow(
    new RegExp(`^policy mine \\(slots, level 1\\): illegal choice for Wizard in trial 0: .*${reason}`),
  );
});
