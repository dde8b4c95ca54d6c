import { describe, expect, test } from 'vitest';
import { WorldModel } from '../../src/policies/world-model.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { CellPlayer } from '../../src/sim/playing/cell-player.ts';
import { column, sum } from '../../src/sim/playing/tally.ts';
import { load } from '../engine/arena.ts';

const TRIALS = 100;
const FIGHTER = { class: 'fighter' };
const wizard = (...spells) => ({ class: 'wizard', rank: 'back', spells });
const fight = (...foes) => ({ encounter: { distance: 30, foes } });

function play(scenario, system = 'spell-points') {
  const inputs = load({ systems: [system], levels: 9, ...scenario });
  const player = new CellPlayer(inputs, { system, policy: 'paced', level: 9 });
  const tally = player.play({ stream: 'test', threat: 1, from: 0, to: TRIALS });
  return { player, mean: (name) => sum(column(tally, name)) / TRIALS };
}

const warded = { extends: 'hill-giant', memorises: { class: 'wizard', level: 9, spells: [], active: ['stoneskin'] } };

describe('agents dispel', () => {
  test("a foe's wards, and nothing where there is nothing to dispel", () => {
    const casts = (monster) =>
      play({ party: [FIGHTER, wizard('dispel-magic')], monsters: { warded }, schedule: [fight({ monster })] }).mean(
        'spell/dispel-magic/casts',
      );
    expect(casts('warded')).toBeGreaterThan(0.8);
    expect(casts('hill-giant')).toBe(0);
  });

  test('a hold on a friend', () => {
    const spells = {
      grip: {
        lists: { wizard: 1 },
        school: 'x',
        aim: 'foe',
        range: 99,
        effects: [{ minHp: 50, condition: { name: 'held', rounds: 30, helpless: true } }],
      },
    };
    const monsters = {
      holder: {
        extends: 'hill-giant',
        attacks: [2],
        missiles: [],
        powers: [{ spell: 'grip', perDay: 1, castingLevel: 1 }],
      },
    };
    const { mean } = play({
      party: [FIGHTER, wizard('dispel-magic')],
      spells,
      monsters,
      schedule: [fight({ monster: 'holder' })],
    });
    expect(mean('spell/dispel-magic/casts')).toBeGreaterThan(0.8);
  });

  test("as foes, the party's stoneskin", () => {
    const monsters = {
      mage: { extends: 'ogre', hp: 60, memorises: { class: 'wizard', level: 9, spells: ['dispel-magic'] } },
    };
    const { player } = play({
      party: [FIGHTER, wizard('stoneskin')],
      monsters,
      schedule: [{ travel: '1h' }, fight({ monster: 'mage' }, { monster: 'ogre', count: 6 })],
    });
    const dispelled = new Set();
    for (let trial = 0; trial < 10; trial++)
      player.playOne(
        { stream: 'test', threat: 1, trial },
        { dispelRolled: (_target, { spell }) => dispelled.add(spell.name) },
      );
    expect(dispelled).toContain('stoneskin');
  });
});

describe('at obstacles, agents', () => {
  const door = (damage) => ({ name: 'door', spells: ['knock', 'passwall'], otherwise: { harm: { damage } } });
  const day = (damage, times = 1) => ({
    party: [FIGHTER, wizard('knock', 'passwall', 'web', 'fireball')],
    obstacles: { doors: { entries: [door(damage)] } },
    schedule: [{ repeat: { times, steps: [{ obstacle: { draw: 'doors' } }] } }, fight({ monster: 'ogre', count: 8 })],
  });

  test('cast the cheapest spell that passes, unless failing costs less', () => {
    const [dear, trifling] = [30, 1].map((damage) => play(day(damage)).mean);
    expect([dear('spell/knock/casts'), dear('spell/passwall/casts'), trifling('obstaclesPassed')]).toEqual([1, 0, 0]);
  });

  test.each([1, null])('prepare for them, the more so the more there are, with a support of %s', (support) => {
    const knocks = (times) => {
      const world = compileWorld(load({ systems: ['slots'], levels: 9, ...day(30, times) }), 'slots', 9);
      const stock = world.party[1].magic.resources.findIndex(({ name }) => name === 'prepared.knock');
      return (new WorldModel(world).preparedLists(support)[1] ?? world.party[1].magic.loadout).full[stock] / 1000;
    };
    expect(knocks(0)).toBe(0);
    expect(knocks(1)).toBeGreaterThan(0);
    expect(knocks(6)).toBeGreaterThan(knocks(1));
  });
});
