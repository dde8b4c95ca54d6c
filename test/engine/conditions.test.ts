import { describe, expect, it } from 'vitest';
import { type Bout, expectChance, FIRST, LAST, post, spellBout, striker } from './arena.ts';

type Fields = Record<string, unknown>;

/** The party's first member uses a power once, ahead of anyone slow, that puts a condition on itself or on a foe. */
function under(aim: 'self' | 'foe', conditions: Fields[], stats: Fields, bout: Partial<Bout>) {
  const effects = conditions.map((condition) => ({ condition: { name: 'tested', rounds: 99, ...condition } }));
  const user = post({ powers: [{ spell: 'test', perDay: 1 }], ...stats });
  return spellBout({ aim, effects }, { ...bout, party: [user, ...(bout.party ?? [])] });
}

/** The mean hit points that the party loses. */
function suffered(bout: ReturnType<typeof under>, trials = 1) {
  let total = 0;
  bout.each(trials, {
    wounded(target, _amount, lost) {
      if (target.side.isParty) total += lost;
    },
  });
  return total / trials;
}

const onFoe = (condition: Fields, rounds: number, foe: Fields = {}) =>
  under('foe', [condition], {}, { foes: [striker({ ...LAST, ...foe })], rounds });
const onSelf = (condition: Fields, rounds: number, foe: Fields = {}) =>
  under('self', [condition], {}, { foes: [striker({ ...LAST, ...foe })], rounds });

describe('a condition on a foe', () => {
  it("lasts for that many of the bearer's turns", () => {
    const bout = onFoe({ rounds: 3, loseTurn: 100 }, 5);
    expect(bout.play().actionsDenied).toBe(3);
    expect(suffered(bout)).toBe(10);
  });

  it('runs its own time beside a shorter and a longer one', () => {
    const weaker = (name: string, rounds: number) => ({ name, rounds, damage: -1 });
    const bout = under(
      'foe',
      [weaker('b', 2), weaker('c', 4), weaker('a', 1)],
      {},
      { foes: [striker(LAST)], rounds: 5 },
    );
    expect(suffered(bout)).toBe(2 + 3 + 4 + 4 + 5);
  });

  it('can take a share of its turns', () => expectChance(onFoe({ loseTurn: 60 }, 1).mean('actionsDenied'), 0.6));
  it('can change its damage', () => expect(suffered(onFoe({ damage: -2 }, 2))).toBe(6));
  it('can change its pace', () => expect([0.5, 2].map((pace) => suffered(onFoe({ pace }, 4)))).toEqual([10, 40]));

  it('can change its attack rolls', () => {
    expectChance(suffered(onFoe({ attack: -4 }, 1, { thac0: 20, attacks: [1] }), 4000), 7 / 20);
  });

  it('can deal damage each turn, which is credited to the spell', () => {
    expect(onFoe({ rounds: 3, damagePerRound: 4 }, 5).play().spellDamage).toBe(12);
  });

  it('does not stack with one of its name, but does with another', () => {
    const bout = (name: string) => under('foe', [{ damage: -1 }, { name, damage: -1 }], {}, { foes: [striker(LAST)] });
    expect([suffered(bout('tested')), suffered(bout('other'))]).toEqual([4, 3]);
  });

  it('can end after some damage', () => {
    const bout = under(
      'foe',
      [{ loseTurn: 100, endsAfterDamage: 6 }],
      { attacks: [5], thac0: 1, ...FIRST },
      { rounds: 9, foes: [post(LAST)] },
    );
    // It is struck for 5 in the second round and freed by the blow in the third.
    expect(bout.play().actionsDenied).toBe(2);
  });
});

describe('the helpless', () => {
  const weakling = { attacks: [5], thac0: 20 };

  it('are hit without fail while a comrade still fights', () => {
    const foes = [post({ ac: -10, ...LAST }), post({ name: 'Comrade', ...LAST })];
    const bout = under('foe', [{ helpless: true }], weakling, {
      foes,
      rounds: 2,
      combat: { targeting: 'random' },
    });
    // Half of the blows go to the helpless one and all land; the rest need a 10.
    expectChance(bout.mean('weaponDamage') / 5, 0.5 + 0.5 * (11 / 20));
  });

  it('are slain outright once their whole side is helpless', () => {
    const totals = under('foe', [{ helpless: true }], weakling, { rounds: 9 }).play();
    expect(totals).toMatchObject({ completed: 1, rounds: 2, weaponDamage: 1000 });
  });
});

describe('a protection', () => {
  const feeble = { thac0: 15, attacks: [1] };

  it('can add to armour class', () => expectChance(suffered(onSelf({ ac: 2 }, 1, feeble), 4000), 14 / 20));

  it('can replace armour class, but never for the worse', () => {
    expectChance(suffered(onSelf({ baseAc: 4 }, 1, feeble), 4000), 10 / 20);
    const armoured = under('self', [{ baseAc: 4 }], { ac: 0 }, { foes: [striker({ ...LAST, ...feeble })] });
    expectChance(suffered(armoured, 4000), 6 / 20);
  });

  it('can add to saves', () => {
    const onHit = { slay: true, save: 'negates' };
    expectChance(onSelf({ saves: 5 }, 1, { onHit }).mean('deaths'), 11 / 20);
  });

  it('can ward off a number of attacks, and is credited with them', () => {
    const bout = onSelf({ wards: 3 }, 5);
    expect(suffered(bout)).toBe(10);
    expect(bout.mean('spell/test/prevented', 1)).toBe(15);
  });

  it('loses a ward to a miss too', () => {
    // The second attack lands on a 10, whatever the first rolled.
    expectChance(suffered(onSelf({ wards: 1 }, 2, { thac0: 20, attacks: [1] }), 4000), 11 / 20);
  });

  it('can draw blows to images', () => expectChance(suffered(onSelf({ images: 3 }, 1), 4000) / 5, 1 / 4));
  it('can soak damage up', () => expect(suffered(onSelf({ tempHp: 7 }, 3))).toBe(8));

  it('runs down between fights', () => {
    const after = (travel: string) => {
      const fight = { encounter: { foes: [striker({ hp: 5, ...LAST })] } };
      const schedule = [fight, { travel }, { encounter: { ...fight.encounter, surprised: 'party' } }];
      return suffered(under('self', [{ rounds: 30, wards: 9 }], { attacks: [5], thac0: 1 }, { schedule, rounds: 9 }));
    };
    expect(['20m', '40m'].map(after)).toEqual([0, 5]);
  });
});
