import { describe, expect, it } from 'vitest';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { arena, caster, expectChance, FIRST, LAST, load, post, striker } from './arena.ts';

const spell = (fields) => ({
  lists: { wizard: 1 },
  school: 'evocation',
  castingTime: 0,
  aim: 'foe',
  range: 100,
  ...fields,
});
const spells = {
  unravel: spell({ effects: [{ dispels: true }] }),
  skin: spell({ aim: 'self', effects: [{ condition: { name: 'warded', rounds: 99, wards: 5 } }] }),
  darts: spell({ bolts: 3, effects: [{ damage: 2 }] }),
  daze: spell({ effects: [{ condition: { name: 'dazed', rounds: 9, attack: -1 } }] }),
  ritual: spell({ castingTime: null, castingRounds: 1, effects: [{ damage: 7 }] }),
  breath: spell({ lists: {}, effects: [{ damage: 7 }] }),
};

/** A fight with one monster, which acts last unless it casts. */
const against = (monster, bout) => {
  const { name, ...stats } = post({ ...LAST, ...monster });
  return arena({ spells, monsters: { foe: stats }, foes: [{ monster: 'foe' }], ...bout });
};
const warded = (level) => ({ memorises: { class: 'wizard', level, spells: [], active: ['skin'] } });

function shareOfTrials(bout, event, test = () => true, trials = 4000) {
  let count = 0;
  bout.each(trials, { [event]: (...args) => (count += Number(test(...args))) });
  return count / trials;
}

describe('dispelling', () => {
  it.each([
    [9, 9, 10],
    [9, 12, 7],
    [12, 9, 13],
    [20, 1, 19],
    [1, 20, 1],
  ])('at level %i ends a spell of level %i on %i faces of a d20', (own, theirs, faces) => {
    const bout = against(warded(theirs), { party: [caster('unravel', { level: own })] });
    expectChance(shareOfTrials(bout, 'recovered'), faces / 20);
  });

  it('breaks a cast in progress with the same chance', () => {
    const foe = { memorises: { class: 'wizard', level: 3, spells: ['ritual'] } };
    // A foe spends no spell on one who could never harm it.
    const party = [caster('unravel', { level: 5, attacks: [1] })];
    expectChance(shareOfTrials(against(foe, { party }), 'disrupted'), 12 / 20);
  });

  it("always ends the caster's own spell", () => {
    const party = [
      caster('unravel', {
        spells: ['sleep'],
        attacks: [],
        powers: [
          { spell: 'daze', perDay: 1 },
          { spell: 'unravel', perDay: 1 },
        ],
      }),
    ];
    expect(
      shareOfTrials(
        against({ hd: 9 }, { party: [{ ...party[0], spells: [] }], rounds: 2 }),
        'recovered',
        () => true,
        50,
      ),
    ).toBe(1);
  });

  it('leaves alone what no spell brought on', () => {
    const onHit = { condition: { name: 'dazed', rounds: 9, attack: -1 } };
    const bout = against({}, { party: [striker({ onHit, ...FIRST }), caster('unravel', { level: 20 })] });
    expect(shareOfTrials(bout, 'recovered', () => true, 50)).toBe(0);
  });

  it('never stops a breath', () => {
    const bout = against({ powers: [{ spell: 'breath', perDay: 1 }] }, { party: [caster('unravel', { level: 20 })] });
    expect(shareOfTrials(bout, 'dispelRolled', () => true, 50)).toBe(0);
  });
});

describe('wards', () => {
  it('lose one to each magical bolt, which still deals its damage', () => {
    const bout = against(warded(1), { party: [caster('darts'), striker({ attacks: [5, 5, 5], ...LAST })] });
    expect(bout.play()).toMatchObject({ spellDamage: 6, weaponDamage: 5 });
  });

  it('lose none to a spell that deals no damage', () => {
    const bout = against(warded(1), { party: [caster('daze'), striker({ attacks: new Array(6).fill(5), ...LAST })] });
    expect(bout.play().weaponDamage).toBe(5);
  });
});

describe("a monster's powers", () => {
  it('reach the back rank as often as its blows do', () => {
    const party = [post(), post({ name: 'Rear', hp: 20, rank: 'back' })];
    const bout = against({ powers: [{ spell: 'breath', perDay: 1 }] }, { party, combat: { backRankShare: 0.3 } });
    expectChance(
      shareOfTrials(bout, 'wounded', ({ creature }) => creature.inBackRank),
      0.3,
    );
  });

  it.each([
    [{ every: 3 }, [1, 4, 7]],
    [{ every: 1, perDay: 2 }, [1, 2]],
  ])('with %o come in rounds %j', (limits, rounds) => {
    const used = [];
    let round = 0;
    against({ powers: [{ spell: 'breath', ...limits }] }, { party: [post()], rounds: 8 }).play(0, {
      roundBegan: () => round++,
      released: () => used.push(round),
    });
    expect(used).toEqual(rounds);
  });

  it('include an aura, which each of the party faces once for each kind of foe', () => {
    const aura = { save: 'negates', condition: { name: 'afraid', rounds: 9, attack: -2 } };
    const bout = against({ aura }, { party: [post()], foes: [{ monster: 'foe', count: 3 }] });
    expectChance(shareOfTrials(bout, 'afflicted'), 16 / 20);
  });
});

describe("a monster's memorised spells", () => {
  it("fill the class's slots in turn, after those that are active, under every system alike", () => {
    const memorises = {
      class: 'wizard',
      level: 5,
      spells: ['darts', 'daze', 'fireball', 'ice-storm'],
      active: ['skin'],
    };
    const inputs = load({
      systems: ['none', 'magic-points'],
      spells,
      monsters: { foe: { hd: 1, ac: 9, thac0: 20, memorises } },
      party: [post()],
      schedule: [{ encounter: { foes: [{ monster: 'foe' }] } }],
    });
    for (const system of inputs.scenario.systems) {
      const { menu, loadout } = compileWorld(inputs, system, 1).creatures[1].magic;
      const copies = menu.map(({ spell, costs }) => [spell.name, loadout.full[costs[0].resource] / 1000]);
      expect(Object.fromEntries(copies)).toEqual({ skin: 1, darts: 1, daze: 1, fireball: 1 });
    }
  });

  it('are lost when a hit breaks them', () => {
    const foe = { memorises: { class: 'wizard', level: 1, spells: ['ritual'] } };
    const bout = against(foe, { party: [striker(FIRST)], rounds: 3 });
    expect([shareOfTrials(bout, 'disrupted', () => true, 20), shareOfTrials(bout, 'worked', () => true, 20)]).toEqual([
      1, 0,
    ]);
  });
});
