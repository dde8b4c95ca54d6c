import { describe, expect, test } from 'vitest';
import { validate } from '../../src/node/queries.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { PARTY_AND_FIGHT, scenarioFrom, workbench } from './load/workbench.ts';

const DAY = `systems: [mine.yaml]\nlevels: 1\n${PARTY_AND_FIGHT}`;
const POOL = 'resources: { mp: { max: 9 } }\ncast: {}\n';
const withChance = (chance) => `${POOL}on: { castReleased: [{ chance: "${chance}", hurt: 1 }] }\n`;

function problemsIn(system, day = DAY) {
  const bench = workbench({ 'day.yaml': day, 'mine.yaml': system });
  return bench.lines(validate([bench.path('day.yaml')]).problems);
}

describe('a chance', () => {
  test.each([
    ['1/6', 16.667],
    ['1 in 4', 25],
    ['2-in-6', 33.333],
    ['100/6', 16.667],
    ['0.5%', 0.5],
    ['1/200', 0.5],
    ['1', 1],
    ['0.5 * caster.level', 0.5],
  ])('of %s is %d percent', (chance, percent) => {
    const world = compileWorld(scenarioFrom(DAY, { 'mine.yaml': withChance(chance) }), 'mine', 1);
    expect(world.party[0].magic.menu[0].released[0].amount.constant).toBe(Math.round(percent * 1000));
    expect(problemsIn(withChance(chance))).toEqual([]);
  });

  test.each([
    ['0.25', ''],
    ['risk', 'rulings: { risk: 0.25 }'],
    ['risk', 'define: { risk: 1/6 }'],
    ['risk[spell.level]', 'tables: { risk: { keys: [n], formula: n / 10 } }'],
    ['0.05 * spell.level', ''],
    ['(21 - caster.level) / 20', ''],
    ['1 - mp / mp.max', ''],
  ])('of %s %s is refused as a share', (chance, declared) => {
    expect(problemsIn(withChance(chance) + declared)).toEqual([expect.stringMatching(/^mine.yaml:3: .*out of 100/)]);
  });

  test('may be small when its ruling is plainly a percentage', () => {
    expect(problemsIn(`${withChance('risk')}rulings: { risk: { value: 0.5, alternatives: [5] } }`)).toEqual([]);
  });

  test('of resisting magic is checked too', () => {
    const day = DAY.replace('monster: orc', 'monster: orc, magicResistance: 0.25');
    expect(problemsIn(POOL, day)).toEqual([expect.stringMatching(/^day.yaml:4: .*write 25, or 0.25%/)]);
  });
});

describe('hours and minutes', () => {
  const onPause = (test, declared = '') => `${POOL}on: { timePassed: [{ if: "${test}", hurt: 1 }] }\n${declared}`;

  test.each([
    ['sleepHours >= night', 'define: { night: 8h }'],
    ['slept >= 2 * 4h', 'define: { slept: "min(sleepHours, 10)" }'],
    ['hours / night > 1', 'define: { night: "if(caster.level > 1, 4h, 8h)" }'],
    ['restHours >= wait[1]', 'tables: { wait: { keys: [n], formula: n * 1h } }'],
    ['hours + minutes > 9', ''],
  ])('are not compared in %s', (test, declared) => {
    expect(problemsIn(onPause(test, declared))).toEqual([expect.stringMatching(/^mine.yaml:3: .*hours with minutes/)]);
  });

  test('are followed into a parameter, and through a resource', () => {
    expect(problemsIn(onPause('enough(sleepHours)', 'define: { enough(n): n >= 8h }'))).toHaveLength(1);
    expect(problemsIn(onPause('mp >= 8h').replace('hurt: 1', 'add: { mp: hours }'))).toHaveLength(1);
  });

  test.each(['minutes >= 8h', 'hours * 1h >= 8h', 'minutes / 60 > hours', 'minutes / 1h >= sleepHours'])(
    'agree in %s',
    (test) => expect(problemsIn(onPause(test))).toEqual([]),
  );
});

test.each([
  ['ac: 18', /write "aac: 18"/],
  ['ac: 12 + level', /write "aac: 12 \+ level"/],
  ['attacks: [1d4 - 4]', /comes to 0 at most/],
  ['missiles: [0]', /comes to 0 at most/],
])('a monster with %s is refused', (stat, message) => {
  expect(problemsIn(POOL, DAY.replace('monster: orc', `monster: orc, ${stat}`))).toEqual([
    expect.stringMatching(message),
  ]);
});

test.each(['ac: 10', 'aac: 8', 'attacks: [1d4 - 3]'])('a monster with %s is not', (stat) => {
  expect(problemsIn(POOL, DAY.replace('monster: orc', `monster: orc, ${stat}`))).toEqual([]);
});

test('a share of trials is not bounded by 80', () => {
  const expecting = (bound) => problemsIn(POOL, `${DAY}expect: [{ metric: completed, atMost: ${bound} }]`);
  expect([expecting('80'), expecting('80%')]).toEqual([[expect.stringMatching(/^day.yaml:5: .*write 80% or 0.8/)], []]);
});
