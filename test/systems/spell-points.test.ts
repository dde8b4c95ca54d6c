import { describe, expect, test } from 'vitest';
import { expectChance } from '../engine/arena.ts';
import { workbench } from '../rules/load/workbench.ts';
import { drill, fight, hitting, pause, shareOf, times } from './drill.ts';
import { quotesFor } from './quotes.ts';

const SYSTEM = 'spell-points';
const { quote, price, pool, pools, levels } = quotesFor(SYSTEM, 'sp');
const bonus = (name, wisdom, level) => pool(name, level, { with: { wisdom } }) - pool(name, level);
const wizard = { class: 'wizard', level: 5 };

describe('pools', () => {
  test('are the price of the slots times a share that falls to 60%, and are assumed', () => {
    const atTwenty = 5 * (4 + 6 + 9 + 12 + 16) + 4 * 20 + 3 * 25 + 3 * 30 + 2 * 36;
    const wizards = pools('wizard');
    expect([wizards[0], wizards[4], wizards[19]]).toEqual([
      5,
      Math.round(37 * (1 - 1.6 / 19)),
      Math.round(0.6 * atTwenty),
    ]);
    expect(pool('wizard', 20, { set: { poolShareAtTwenty: 0.8 } })).toBe(Math.round(0.8 * atTwenty));
    expect(pool('wizard', 1, { set: { leastPool: 8 } })).toBe(8);
    expect(levels('wizard').every(({ basis }) => basis.sp === 'assumed')).toBe(true);
  });

  test.each([
    ['priest', 1],
    ['druid', 1],
    ['bard', 2],
    ['ranger', 8],
    ['paladin', 9],
  ])("a %s's begins with 5 at level %i and never shrinks", (name, first) => {
    const byLevel = pools(name);
    expect(byLevel.slice(0, first)).toEqual([...times(first - 1, 0), 5]);
    expect(byLevel).toEqual(byLevel.toSorted((a, b) => a - b));
  });

  test("Wisdom adds the author's examples, and nothing for rangers and paladins", () => {
    expect([bonus('priest', 17, 4), bonus('priest', 17, 5), bonus('priest', 23, 16)]).toEqual([20, 29, 71]);
    expect([bonus('ranger', 18, 16), bonus('paladin', 18, 16), bonus('wizard', 18, 16)]).toEqual([0, 0, 0]);
  });

  test('a 50-charge rod holds 200 points', () => {
    const [first] = levels('wizard', { with: { itemStores: 50, itemAdds: 2 } });
    expect(first).toMatchObject({ resources: { sp: 5 + 8, charges: 200 }, basis: { charges: 'stated' } });
  });

  test("an owner's CSV files replace a pool and a price list, and are shown as stated", () => {
    const { path } = workbench({
      'pool.csv': ['Level,Points', ...times(20, 0).map((_, index) => `${index + 1},${7 * (index + 1)}`)].join('\n'),
      'prices.csv': 'Spell,Points\nMagic Missile,7\n',
      'original.yaml': `name: original
extends: spell-points
tables:
  wizardPool: { basis: stated, csv: pool.csv }
  wizardPrices: { basis: stated, csv: prices.csv, formula: guessedPrice }`,
    });
    const original = quotesFor(path('original.yaml'), 'sp');
    expect(original.levels('wizard')[2]).toMatchObject({ resources: { sp: 21 }, basis: { sp: 'stated' } });
    expect(original.quote('magic-missile', 'wizard', 3)).toMatchObject({ cost: { sp: 7 }, basis: 'stated' });
    expect(original.quote('shield', 'wizard', 3)).toMatchObject({ cost: { sp: 4 }, basis: 'assumed' });
  });
});

describe('prices', () => {
  const plain = ['shield', 'blur', 'slow', 'confusion', 'cone-of-cold', 'disintegrate', 'finger-of-death'];

  test('rise with the spell level, or at 4 a level', () => {
    const spells = [...plain, 'incendiary-cloud', 'meteor-swarm'];
    expect(spells.map((spell) => price(spell, 'wizard', 20))).toEqual([4, 6, 9, 12, 16, 20, 25, 30, 36]);
    expect(price('slow', 'wizard', 20, { set: { costCurve: 'linear' } })).toBe(12);
  });

  test('are a quarter dearer or cheaper for some spells', () => {
    const spells = ['magic-missile', 'web', 'fireball', 'hold-person', 'burning-hands'];
    expect(spells.map((spell) => price(spell, 'wizard', 20))).toEqual([5, 8, 11, 11, 3]);
    expect(price('hold-person', 'priest', 20)).toBe(8);
    expect(price('fireball', 'wizard', 20, { set: { priceSpread: 0 } })).toBe(9);
  });

  test('are 75% in a specialty, rounded down', () => {
    const evoker = { with: { specialty: 'evocation' } };
    expect([price('fireball', 'wizard', 5, evoker), price('slow', 'wizard', 5, evoker)]).toEqual([8, 9]);
  });

  test('never buy a spell level that is not mastered', () => {
    expect(quote('cure-serious-wounds', 'priest', 6).allowed).toBe(false);
  });

  test('a disrupted cast loses half of what went in', () => {
    const disrupted = fight(['fireball'], hitting(1));
    expect(drill(SYSTEM, wizard, [disrupted]).last.sp).toBe(34 - 5);
    expect(drill(SYSTEM, wizard, [disrupted], { disruptionRoundsUp: true }).last.sp).toBe(34 - 6);
    expect(drill(SYSTEM, wizard, [fight(['fireball', 'fireball', 'web']), disrupted]).last.sp).toBe(4 - 2);
  });
});

describe('a short pool', () => {
  // With priceSpread 0.125 a fireball costs 10, and 34 - 3 x 4 - 5 - 2 x 6 leaves 5.
  const gamble = fight([...times(3, 'shield'), 'magic-missile', 'blur', 'blur', 'fireball']);
  const rulings = { priceSpread: 0.125 };

  test('5 of 10 points is 50% clean, 25% fizzled and 25% paid with 10 hit points', () => {
    const trials = drill(SYSTEM, wizard, [gamble], rulings).trials();
    const chanceOf = (works, hp) =>
      shareOf(trials, ({ at, last }) => at('worked').includes('fireball') === works && last.hp === hp);
    expectChance(chanceOf(true, 1000), 0.5);
    expectChance(chanceOf(false, 1000), 0.25);
    expectChance(chanceOf(true, 990), 0.25);
    expect(trials.every(({ last }) => last.sp === 0)).toBe(true);
  });

  test('is quoted at the same odds, and an equal roll works unless ruled otherwise', () => {
    const short = (set) => quote('fireball', 'wizard', 5, { have: { sp: 5 }, set: { ...rulings, ...set } });
    expect(short({})).toMatchObject({ short: true, failure: 0.25, harm: 2.5 });
    expect(short({ mustRollUnder: true }).failure).toBe(0.255);
  });

  test('needs at least a point, unless ruled otherwise', () => {
    const empty = (castFromEmpty) => quote('fireball', 'wizard', 5, { have: { sp: 0 }, set: { castFromEmpty } });
    expect(empty(false).reason).toMatch(/cannot pay/);
    expect(empty(true)).toMatchObject({ allowed: true, failure: 0.5 });
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('with backlashKills %s the backlash leaves %i hit points before a cure can land', (backlashKills, hp) => {
    const priest = { class: 'priest', level: 1, hp: 4 };
    const trials = drill(SYSTEM, priest, [fight(times(2, 'cure-light-wounds'))], { backlashKills }).trials(40);
    const drained = trials.filter(({ at }) => at('said').some((text) => text.includes('feeds')));
    expect(new Set(drained.map(({ at }) => at('worked', 'hp')[1]))).toEqual(new Set([hp]));
    expect(drained.every(({ last }) => (last.hp === 0) === backlashKills)).toBe(true);
  });
});

describe('recovery', () => {
  const spent = fight(times(2, 'fireball'));
  const night = (hours) => pause({ sleep: `${hours}h` });

  test('is everything after 8 unbroken hours, and otherwise nothing', () => {
    const stages = [spent, pause({ travel: '9h' }), night(4), fight([null]), night(7), pause({ rest: '1h' })];
    expect(drill(SYSTEM, wizard, stages).at('pauseEnded', 'sp')).toEqual([12, 12, 12, 34]);
  });

  test('is a share of what is lost under a lenient game master', () => {
    expect(drill(SYSTEM, wizard, [spent, night(4)], { lenientRest: 0.25 }).last.sp).toBe(12 + 5);
  });

  test('granted powers leave the pool alone', () => {
    const gifted = { ...wizard, powers: [{ spell: 'cone-of-cold', perDay: 1 }] };
    expect(drill(SYSTEM, gifted, [fight(times(2, 'cone-of-cold'))]).at('worked', 'sp')).toEqual([34]);
  });
});

describe('study', () => {
  const weeks = (count, study) => [pause({ travel: `${count * 168 - 8}h` }), pause({ sleep: { for: '8h', study } })];
  const miscasts = (caster, stages, rulings = {}) =>
    drill(SYSTEM, { ...wizard, ...caster }, [...stages, fight(['fireball'])], rulings).trials(2000);
  const failed = ({ at }) => at('failed').length === 1;

  test('a level-5 wizard two weeks out of study miscasts 30% of fireballs, and pays for them', () => {
    expect(quote('fireball', 'wizard', 5, { with: { weeksUnstudied: 2 } }).failure).toBe(0.3);
    const trials = miscasts({}, weeks(2, 0));
    expectChance(shareOf(trials, failed), 0.3, trials.length);
    expect(trials.every(({ last }) => last.sp === 34 - 11 && last.hp === 1000)).toBe(true);
  });

  test('part of a week does no harm, and priests never need it', () => {
    expect(miscasts({}, [pause({ travel: '167h' })]).some(failed)).toBe(false);
    expect(quote('prayer', 'priest', 5, { with: { weeksUnstudied: 9 } }).failure).toBe(0);
  });

  test('five minutes for each level of each spell puts it right, and fewer do not', () => {
    const book = { spells: ['fireball', 'sleep'], weeksUnstudied: 2 };
    expect(miscasts(book, weeks(1, '20m')).some(failed)).toBe(false);
    expectChance(shareOf(miscasts(book, weeks(1, '19m')), failed), 0.4, 2000);
  });

  test('a miscast can be ruled to hurt', () => {
    const trials = miscasts({ weeksUnstudied: 2 }, [], { miscastBackfires: true });
    expect(shareOf(trials.filter(failed), ({ last }) => last.hp <= 997)).toBe(1);
  });
});

describe('prayer', () => {
  const casts = (name, prayer, stages = [], rulings = {}) => {
    const night = pause({ sleep: { for: '8h', prayer } });
    return drill(
      SYSTEM,
      { class: name, level: 13 },
      [night, ...stages, fight(['cure-light-wounds', 'prayer'])],
      rulings,
    ).at('worked');
  };

  test.each(['priest', 'druid', 'ranger', 'paladin'])('a %s needs 30 minutes', (name) => {
    expect(casts(name, '29m')).toEqual([]);
    expect(casts(name, '30m')).toContain('cure-light-wounds');
  });

  test('can be made up in a rest', () => {
    expect(casts('priest', 0, [pause({ rest: '30m' }, 'pray')])).toHaveLength(2);
  });

  test('a ruling leaves low spells to those who skip it', () => {
    expect(casts('priest', 0, [], { unprayedSpellLevel: 2 })).toEqual(['cure-light-wounds']);
    expect(quote('bless', 'priest', 1, { with: { prayed: false } }).allowed).toBe(false);
  });
});
