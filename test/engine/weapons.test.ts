import { describe, expect, it } from 'vitest';
import { arena, type Bout, expectChance, FIRST, LAST, post, striker, valuesOf } from './arena.ts';

const damage = (bout: Bout) => arena(bout).play().weaponDamage;

/** The names of those attacked, in order. */
function targets(bout: Bout, trials = 1) {
  const names: string[] = [];
  arena(bout).each(trials, { attacked: (_attacker, target) => names.push(target.creature.name) });
  return names;
}

describe('attack rolls', () => {
  it.each([
    ['THAC0 less armour class', { thac0: 15 }, 4, false, 10 / 20],
    ['a bonus to hit', { thac0: 15, toHit: 3 }, 4, false, 13 / 20],
    ['a 20 against any armour', { thac0: 20 }, -10, false, 1 / 20],
    ['anything but a 1 against none', { thac0: 1 }, 10, true, 19 / 20],
    ['even a 1 when that rule is off', { thac0: 1 }, 10, false, 1],
  ])('hit on %s', (_, stats, ac, naturalOneMisses, chance) => {
    const bout = arena({
      party: [striker({ attacks: [1], ...stats })],
      foes: [post({ ac })],
      combat: { naturalOneMisses },
    });
    expectChance(bout.mean('weaponDamage'), chance);
  });

  it('deal at least 1', () => {
    const trials = arena({ party: [striker({ attacks: ['1d4 - 2'] })] }).each(200);
    expect(valuesOf(trials.map(({ weaponDamage }) => weaponDamage))).toEqual([1, 2]);
  });

  it('come once for each attack of a routine, and three routines in two rounds at 1.5', () => {
    const party = [striker({ attacks: [1, 10], attacksPerRound: 1.5 })];
    expect([1, 2, 3, 4].map((rounds) => damage({ party, rounds }))).toEqual([11, 33, 44, 66]);
  });

  it('count only the hit points that were there', () => {
    const totals = arena({ party: [striker()], foes: [post({ hp: 7 })], rounds: 5 }).play();
    expect(totals).toMatchObject({ weaponDamage: 7, overkill: 3, rounds: 2, completed: 1, encountersWon: 1 });
  });
});

describe('defences', () => {
  it('need an enchanted weapon', () => {
    const against = (weaponPlus: number) =>
      damage({ party: [striker({ weaponPlus })], foes: [post({ needsPlus: 2 })] });
    expect([1, 2, 3].map(against)).toEqual([0, 5, 5]);
  });

  it('halve damage, rounding down', () => {
    expect(damage({ party: [striker()], foes: [post({ halves: ['weapon'] })] })).toBe(2);
  });

  it('regenerate on their own turn', () => {
    // 11 hp less 5, plus 3, each round: 9, 7, 5, and the fourth blow lands on 5.
    const totals = arena({ party: [striker(FIRST)], foes: [post({ hp: 11, regenerates: 3 })], rounds: 9 }).play();
    expect(totals).toMatchObject({ rounds: 4, weaponDamage: 20, healing: 0 });
  });
});

describe('what follows a hit', () => {
  it.each([
    [false, 12],
    [true, 22],
  ])('follows the last attack, or every one (%s)', (everyAttack, expected) => {
    expect(damage({ party: [striker({ attacks: [1, 1], onHit: { damage: 10, everyAttack } })] })).toBe(expected);
  });

  it("poisons to death on a failed save, by the victim's own table", () => {
    const onHit = { slay: true, type: 'poison', save: 'negates', saveAgainst: 'death' };
    // A level-1 priest saves against death on a 10.
    const bout = arena({
      party: [{ class: 'priest', hp: 100, ac: 10 }],
      foes: [striker({ onHit })],
      systems: ['none'],
    });
    expectChance(bout.mean('deaths'), 9 / 20);
  });
});

describe('initiative', () => {
  const duel = (speed: number, combat = {}) =>
    arena({ party: [striker({ hp: 5 })], foes: [striker({ hp: 5, speed })], combat }).mean('completed');

  it('is even at equal speeds', () => expectChance(duel(0), 0.5));
  // One d10 is under another plus 3 in 72 cases of 100, and ties with it in 7.
  it('adds speed to a d10, and splits ties', () => expectChance(duel(3), 0.72 + 0.07 / 2));
  it('is one coin for the sides when asked', () => expectChance(duel(9, { initiative: 'side-per-fight' }), 0.5));

  it('gives the surprised no turn in the first round', () => {
    const totals = arena({ party: [striker()], encounter: { surprised: 'party' }, rounds: 3 }).play();
    expect(totals).toMatchObject({ weaponDamage: 10, turns: 5 });
  });
});

describe('distance', () => {
  it('closes each round, with missiles in range and melee at the end', () => {
    const party = [striker({ attacks: [100], missiles: [1], missileRange: 40 })];
    const after = (rounds: number) => damage({ party, rounds, encounter: { distance: 70 } });
    // 70, 40, 10 and 0 yards.
    expect([1, 2, 3, 4].map(after)).toEqual([0, 1, 2, 102]);
  });
});

describe('ranks and targets', () => {
  const ranks = (front = {}) => [post({ name: 'Front', ...front }), post({ name: 'Back', rank: 'back' })];

  it('let a share of attacks reach the back', () => {
    const names = targets({ party: ranks(), foes: [striker()], encounter: { backRankShare: '30%' } }, 4000);
    expectChance(names.filter((name) => name === 'Back').length / 4000, 0.3);
  });

  it('let all reach it once the front falls', () => {
    const bout = { party: ranks({ hp: 10 }), foes: [striker()], combat: { backRankShare: 0 }, rounds: 4 };
    expect(targets(bout)).toEqual(['Front', 'Front', 'Back', 'Back']);
  });

  it('have the back rank shoot while the front stands', () => {
    const archer = striker({ rank: 'back', attacks: [100], missiles: [1], missileRange: 50, ...LAST });
    const bout = { party: [post({ hp: 10 }), archer], foes: [striker(FIRST)], combat: { backRankShare: 0 }, rounds: 2 };
    expect(damage(bout)).toBe(101);
  });

  it('have the party finish the weakest foe first', () => {
    const foes = [post({ name: 'Stout', hp: 15 }), post({ name: 'Frail', hp: 10 })];
    expect(targets({ party: [striker()], foes, rounds: 9 })).toEqual(['Frail', 'Frail', 'Stout', 'Stout', 'Stout']);
  });

  it('limit the attacks on one creature in a round', () => {
    expect(damage({ party: [striker({ count: 5 })], combat: { maxAttackers: 3 }, rounds: 2 })).toBe(30);
  });
});
