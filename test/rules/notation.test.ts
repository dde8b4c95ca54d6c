import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { rollsSpanning } from '../../src/rules/notation/rolls.ts';
import { scenarioFrom, scenarioProblems } from './load/workbench.ts';

const asBlock = (keys, indent) =>
  Object.entries(keys)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${' '.repeat(indent)}${key}: ${value}\n`)
    .join('');
const DAY = 'systems: [slots]\nparty: [{ class: wizard }]\nschedule: [{ encounter: { foes: [{ monster: it }] } }]\n';
const monsterFile = (stats) => `${DAY}monsters:\n  it:\n${asBlock({ hd: 1, ac: 5, thac0: 19, ...stats }, 4)}`;
const foeIn = (file) => compileWorld(scenarioFrom(file), 'slots', 6).creatures[1];
const monsterWith = (stats) => foeIn(monsterFile(stats));

const inWords = ({ count, sides, bonus, formula, mean }) =>
  formula ? `about ${mean}` : count ? `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}` : `${bonus}`;

describe('a line of attacks', () => {
  test.each([
    ['1d4+4/1d4+4/1d8+4', '1d4+4 1d4+4 1d8+4'],
    ['5-8/5-8/5-12', '1d4+4 1d4+4 1d8+4'],
    ['5–8/5–8 & 2–12', '1d4+4 1d4+4 2d6'],
    ['d4 +4 / d4 +4 / 2d6', '1d4+4 1d4+4 2d6'],
    ['2 × talon (1d6), 1 × bite (1d10)', '1d6 1d6 1d10'],
    ['2 x Claw (1d3) and bite (2-8)', '1d3 1d3 2d4'],
    ['2 × claw (1d4) + bite (2d8)', '1d4 1d4 2d8'],
    ['2 fists (2d8)', '2d8 2d8'],
    ['1-4x2/2-12', '1d4 1d4 2d6'],
    ['1d6 (×3)', '1d6 1d6 1d6'],
    ['2x1d6', '1d6 1d6'],
    ['1d8 (sword)', '1d8'],
    ['2-12 +7', '2d6+7'],
    ['1/1/1-2', '1 1 1d2'],
    ['bite (1)', '1'],
    ['1d8−1', '1d8-1'],
    ['[2 claws (1d3), 2-7]', '1d3 1d3 1d6+1'],
    ['1d6/level', '6d6'],
    ['Nil', ''],
    ['two claws (1d6) and one bite (1d8)', '1d6 1d6 1d8'],
    ['1 × weapon (1d6+1 or by weapon + 1)', '1d6+1'],
    ['2-8 or by weapon', '2d4'],
    ['10 (1d10 + 5) piercing damage', '1d10+5'],
    ['7 (2d6)', '2d6'],
    ['1 × bite (1hp)', '1'],
    ['3', '3'],
  ])('%s is %s', (attacks, expected) => {
    expect(monsterWith({ attacks }).attacks.map(inWords).join(' ')).toBe(expected);
  });

  test.each([
    ['1d6/2', 1.75],
    ['2 * 1d6', 7],
    ['1d6 + level / 2', 6.5],
    ['max(1d6, 2)', 3.5],
    ['floor(2d6)', 7],
    ['dice(2, 6)', 7],
    ['if(level > 3 or level < 2, 4, 1)', 4],
    ['level', 6],
    ['level - 1', 5],
    ['level-1', 5],
  ])('%s is still one formula', (attacks, mean) => {
    const routine = monsterWith({ attacks }).attacks;
    expect(routine).toHaveLength(1);
    expect(Math.abs(routine[0].mean - mean)).toBeLessThan(0.51);
  });

  test.each([
    ['3', '1d6/1d6/1d10', '1d6 1d6 1d10'],
    ['2 claws/1 bite', '1d6/1d10', '1d6 1d6 1d10'],
    ['claw/claw & bite', '5–8/5–8 & 2–12', '1d4+4 1d4+4 2d6'],
    ['2', '1-8', '1d8 1d8'],
    [undefined, '2-16', '2d8'],
  ])('%s beside damage %s', (attacks, damage, expected) => {
    expect(monsterWith({ attacks, damage }).attacks.map(inWords).join(' ')).toBe(expected);
  });

  test('only the last attack of several alike carries the poison', () => {
    const { attacks, onHitAttacks } = monsterWith({ attacks: '2 × bite (1d6)', onHit: '{ slay: yes }' });
    expect(attacks.map((attack) => onHitAttacks.includes(attack))).toEqual([false, true]);
  });

  test('a range is read as dice with exactly its ends', () => {
    const ends = fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 60 }));
    const spansThem = ([least, span]) => {
      for (const roll of rollsSpanning(least, least + span)) {
        const [count, sides, bonus = 0] = roll
          .replaceAll(' ', '')
          .split(/d|(?=[+-])/)
          .map(Number);
        expect([count + bonus, count * sides + bonus]).toEqual([least, least + span]);
      }
    };
    fc.assert(fc.property(ends, spansThem), { seed: 1, numRuns: 500 });
  });
});

describe('a stat block', () => {
  test.each([
    [
      { ac: '4 [15]', thac0: '13 [+6]' },
      { ac: 4, thac0: 13 },
    ],
    [{ ac: '−2' }, { ac: -2 }],
    [
      { ac: undefined, thac0: undefined, aac: '15 (natural armor)', attackBonus: '+7' },
      { ac: 5, thac0: 13 },
    ],
    [
      { ac: undefined, thac0: undefined, aac: '10 + level', attackBonus: '-1' },
      { ac: 4, thac0: 21 },
    ],
    [{ hd: '6+3* (30hp)' }, { hp: { count: 6, sides: 8, bonus: 3 } }],
    [
      { thac0: '20-15', ac: '20-18' },
      { thac0: 5, ac: 2 },
    ],
    [{ ac: undefined, aac: '15 (–1 size, +1 Dex, +5 natural)' }, { ac: 5 }],
    [{ needsPlus: '+2 or better' }, { needsPlus: 2 }],
    [{ saves: 'D11 W12 P14 B16 S15 (Cleric 1)' }, { saves: [11, 12, 14, 16, 15, 0] }],
    [{ morale: 9 }, { morale: 9, moraleOn2d6: 0 }],
    [{ morale: '9 on 2d6' }, { morale: 0, moraleOn2d6: 9 }],
    [
      { morale: 9, ac: '4 [15]' },
      { morale: 0, moraleOn2d6: 9 },
    ],
    [
      { morale: 'Average (8-10)', hd: '2*' },
      { morale: 10, moraleOn2d6: 0 },
    ],
    [
      { extends: 'goblin', ac: '4 [15]' },
      { morale: 11, moraleOn2d6: 0 },
    ],
    [{ hd: '½' }, { hp: { count: 1, sides: 4 }, hd: 5 }],
    [{ hp: '15 (2d8 + 6)' }, { hp: { count: 2, sides: 8, bonus: 6 } }],
    [{ hp: '1-4 hp' }, { hp: { count: 1, sides: 4 } }],
    [{ hp: '1d8/level' }, { hp: { count: 6, sides: 8 } }],
    [{ magicResistance: 'Nil' }, { magicResistance: 0 }],
    [{ attacksPerRound: '3/2' }, { pace: 1500 }],
    [{ attacksPerRound: '1½' }, { pace: 1500 }],
    [{ missileRange: "120'" }, { missileRange: 40 }],
    [{ speed: 'if(level ≥ 5, 12 ÷ 2 × 3, 1)' }, { speed: 18 }],
    [{ speed: 'if(‘a’ ≠ “b”, 2, 1)' }, { speed: 2 }],
  ])('reads %j', (stats, expected) => {
    expect(monsterWith(stats)).toMatchObject(expected);
  });

  test.each([
    [{ thac0: '19/17' }, 'several values'],
    [{ ac: '5 / 3' }, 'several values'],
    [{ ac: '3 (5)' }, 'several values'],
    [{ attacks: '3/2' }, 'attacksPerRound'],
    [{ attacks: '1d6 (poison)' }, 'cannot read'],
    [{ thac0: '+5' }, 'write "attackBonus: +5"'],
    [{ aac: 15 }, '"ac" and "aac" cannot go together'],
    [{ hd: '7-12' }, 'one number of hit dice'],
    [{ attacks: '3-12' }, 'write 3d4 or 1d10 + 2'],
    [{ attacks: '2 × claw (1d4) or 1 × rock (1d6)' }, 'offers a choice'],
    [{ attacks: '2 claw +5 (1d10)' }, '"attackBonus"'],
    [{ attacks: '2 × claw (1d3 + paralysis)' }, 'under "onHit"'],
    [{ attacks: '2 claws/1 bite' }, 'gives no damage'],
    [{ attacks: '9 (2d6)' }, 'several values'],
    [{ attacks: '2 (1d4)' }, 'write 1d4 (×2) for 2 attacks'],
    [{ attacks: '1d6 × 10' }, 'is ambiguous'],
    [{ attacks: 'twice 1d6' }, 'as attacks; write 1d8'],
    [{ attacks: '1 × touch (energy drain)' }, 'under "onHit"'],
    [{ attacks: 1, damage: '1d6 + poison' }, 'under "onHit"'],
    [{ thac0: '17 or 15' }, 'several values'],
    [{ thac0: '17-15' }, 'several values'],
    [{ ac: '5 or better' }, 'several values'],
    [{ hd: '1-4 hp' }, 'under "hp"'],
    [{ hd: '7d10' }, 'under "hp"'],
    [{ saves: 'F6' }, 'D12 W13'],
    [{ morale: '55%' }, 'the most that the dice may show'],
    [{ morale: 'Fanatical' }, 'Steady (11-12)'],
    [{ morale: '14 on 2d6' }, 'at most 12'],
    [{ speed: '30 ft.' }, 'adds to initiative'],
    [{ attacks: '1d6 plus poison' }, 'cannot read'],
    [{ attacks: 3, damage: '1d4/1d6' }, '3 attacks, but damage for 2'],
    [{ attacks: '999999999 × bite (1d6)' }, 'the limit is 100'],
    [{ speed: '√9' }, 'the character √ (U+221A)'],
    [{ speed: '3\u200b' }, 'U+200B'],
    [{ onHit: '{ save: negates }' }, 'this effect does nothing'],
  ])('refuses %j', (stats, message) => {
    expect(scenarioProblems(monsterFile(stats))).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['in a fight', DAY.replace('monster: it', 'monster: kobold, hd: 5')],
    ['under extends', `${DAY}monsters: { it: { extends: kobold, hd: 5 } }`],
  ])('new hit dice replace inherited hit points %s', (_, file) => {
    expect(foeIn(file).hp).toMatchObject({ count: 5, sides: 8, bonus: 0 });
  });

  test('ascending numbers replace inherited descending ones', () => {
    const file = `${DAY}monsters: { it: { extends: orc, aac: 18, attackBonus: 5 } }`;
    expect(foeIn(file)).toMatchObject({ ac: 2, thac0: 15 });
  });
});

describe('a spell', () => {
  const spellFile = (keys, effect = { damage: 1 }) =>
    `${monsterFile({ hd: 12, powers: '[{ spell: zap, perDay: 1 }]' })}spells:\n  zap:\n` +
    `${asBlock({ school: 'evocation', aim: 'foe', ...keys }, 4)}    effects:\n      -\n${asBlock(effect, 8)}`;
  const atTwelve = (keys, effect) => foeIn(spellFile(keys, effect)).magic.menu[0].spell;

  test.each([
    ['1d6/level', '12d6'],
    ['1d6/L', '12d6'],
    ['1d6 per caster level (max 10d6)', '10d6'],
    ['1d8 + 1/level (max +5)', '1d8+5'],
    ['(1d4+1)/level', '12d4+12'],
    ['2-5/level', '12d4+12'],
    ['1d6 per 2 levels', '6d6'],
    ['2 hp/level', '24'],
    ['1d6 points of damage per level of the caster', '12d6'],
    ['1d6 per two levels', '6d6'],
    ['28 (8d6)', '8d6'],
    ['60 / L', '5'],
  ])('deals %s, which is %s at level 12', (damage, expected) => {
    expect(inWords(atTwelve({}, { damage }).effects[0].damage)).toBe(expected);
  });

  test.each([
    [{ range: '60 yds. + 10 yds./level' }, { range: 180 }],
    [{ range: '10 + 10 ft./level' }, { range: 43 }],
    [{ range: '240’' }, { range: 80 }],
    [{ range: '18 m' }, { range: 19 }],
    [{ range: '30 ft. + 5/level' }, { range: 30 }],
    [{ range: 'Long (420 ft. + 30 ft./level)' }, { range: 260 }],
    [{ area: '40 ft. x 10 ft.' }, { area: 400 }],
    [{ area: '2 × 3 yds.' }, { area: 54 }],
    [{ castingTime: '3 segments' }, { castingTime: 3 }],
    [{ castingTime: '1 action' }, { castingTime: 0 }],
    [{ range: 'Touch' }, { range: 0 }],
    [{ area: '20-ft. radius' }, { area: 1256 }],
    [{ area: '40’ diameter sphere' }, { area: 1256 }],
    [{ area: '20-ft. cube' }, { area: 400 }],
    [{ targets: '1 creature/level' }, { targets: { mean: 12 } }],
    [{ targets: '1-4 persons' }, { targets: { count: 1, sides: 4 } }],
    [{ targets: '1-5 targets' }, { targets: { count: 1, sides: 5 } }],
    [{ castingRounds: '1 rd.' }, { castingRounds: 1 }],
  ])('reads %j', (keys, expected) => {
    expect(atTwelve(keys)).toMatchObject(expected);
  });

  test.each([
    ['3 rds. + 1 rd./level', 15],
    ['1d4+1 hours', 210],
    ['2-8 rounds', 5],
    ['1 hour + 1/level', 780],
    ['1h30m', 90],
  ])('lasts %s', (rounds, mean) => {
    const { condition } = atTwelve({}, { condition: `{ name: slow, attack: -1, rounds: "${rounds}" }` }).effects[0];
    expect(condition.rounds.mean).toBe(mean);
  });

  test.each([
    [{}, { damage: '1d4+1/level' }, 'write (1d4+1)/level, or 1d4 + 1/level'],
    [{}, { damage: '1d6/1d8' }, 'several values'],
    [{ range: '6"' }, undefined, 'ten feet indoors'],
    [{ range: 'Self (15-foot cone)' }, undefined, 'as range; write 60 yds.'],
    [{ area: 'Special' }, undefined, 'as area; write 20-ft. radius'],
    [{ castingTime: '1 rd.' }, undefined, '"castingRounds: 1 rd."'],
    [{}, { damage: '8d6 fire' }, 'under "type"'],
    [{ castingRounds: '1 turn' }, undefined, 'write 10m'],
    [{}, { damage: 1, saveModifier: -4 }, '"saveModifier" does nothing without "save"'],
    [{}, { type: 'fire', save: 'half' }, 'this effect does nothing'],
    [{}, { slay: 'no' }, 'this effect does nothing'],
    [{}, { condition: '{ name: asleep, rounds: 5 }' }, 'a condition needs more than a name'],
    [{}, { heal: 1, drains: 'yes' }, '"drains" does nothing'],
    [{}, { damage: 1, costs: 'hd' }, '"budget"'],
    [{ aim: 'self', targets: 3 }, undefined, 'has one target'],
  ])('refuses %j %j', (keys, effect, message) => {
    expect(scenarioProblems(spellFile(keys, effect))).toEqual([expect.stringContaining(message)]);
  });
});
