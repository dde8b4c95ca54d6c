import { describe, expect, it } from 'vitest';
import { planRun } from '../../src/api/plan.ts';
import { diskProject } from '../../src/node/disk.ts';
import { validate } from '../../src/node/queries.ts';
import { replay } from '../../src/node/replay.ts';
import { sensitivity } from '../../src/node/sensitivity.ts';
import { PARTY_AND_FIGHT, problemsThrownBy, scenarioProblems, systemProblems, workbench } from './load/workbench.ts';

const withWizard = (keys) => PARTY_AND_FIGHT.replace('class: wizard', `class: wizard, ${keys}`);
const withOrc = (keys) => PARTY_AND_FIGHT.replace('monster: orc', `monster: orc, ${keys}`);

it.each([
  [`${PARTY_AND_FIGHT}values: { fights: 2 }`, /^day.yaml:3: no formula reads the value "fights"/],
  [withWizard('spells: [cure-light-wounds]'), /^day.yaml:1: .*not on the wizard list/],
  [withWizard('spells: [sleep], prepared: [web]'), /^day.yaml:1: .*prepares web/],
  [withOrc('spells: [sleep]'), /^day.yaml:2: .*"spells" does nothing/],
  [withOrc('level: 9'), /^day.yaml:2: nothing in the stats of Orc reads "level"/],
  [`${PARTY_AND_FIGHT}spells: { firebal: { extends: fireball } }`, /^day.yaml:3: .*to change "fireball"/],
  [`${PARTY_AND_FIGHT}monsters: { orcs: { extends: orc, ac: 2 } }`, /^day.yaml:3: .*to change "orc"/],
  [`${PARTY_AND_FIGHT}monsters: { owlbaer: { hd: 1, ac: 2, thac0: 9 } }`, /^day.yaml:3: .*to change "owlbear"/],
])('refuses %j', (text, message) => {
  expect(scenarioProblems(text)).toEqual([expect.stringMatching(message)]);
});

it.each([
  `${PARTY_AND_FIGHT.replace('monster: orc', 'monster: orcs')}monsters: { orcs: { extends: orc } }`,
  `${PARTY_AND_FIGHT}spells: { fireball2: { extends: fireball }, glow: { extends: blur } }`,
  PARTY_AND_FIGHT.replace('monster: orc', 'monster: great-ogre, level: 9'),
  'extends: day-length\nvary: null\nschedule: [{ rest: 1h }]',
])('accepts %j', (text) => {
  expect(scenarioProblems(text)).toEqual([]);
});

it("refuses a misspelt override among a system's spells", () => {
  expect(systemProblems('spells: { firebal: { extends: fireball } }')).toEqual([expect.stringContaining('"fireball"')]);
});

it('is refused by the other commands too', async () => {
  const bench = workbench({
    'a.yaml': withOrc('ac: 18'),
    'b.yaml': `${PARTY_AND_FIGHT}vary: { combat.closing: [10, 20] }`,
  });
  await expect(async () => replay({ scenario: bench.path('a.yaml'), system: 'slots', level: 1 })).rejects.toThrow(
    'aac: 18',
  );
  await expect(sensitivity({ set: { 'combat.spread': 9 } })).rejects.toThrow('would change nothing');
  expect(bench.lines(validate([bench.path('b.yaml')]).problems)).toEqual([expect.stringContaining('opens in melee')]);
});

describe('a setting', () => {
  const refusals = (options) =>
    problemsThrownBy(() => planRun(diskProject(), { levels: '1', systems: ['spell-points'], ...options })).map(
      ({ message }) => message,
    );

  it.each([
    ['combat.spread', 'a spread of its own'],
    ['combat.naturalHealing', 'nobody sleeps'],
    ['spell-points.bardPool', 'no rule of spell-points reads it for this party'],
  ])('of %s is refused in dungeon-day', (key, why) => {
    expect(refusals({ set: { [key]: 2 } })).toEqual([expect.stringContaining(why)]);
    expect(refusals({ vary: { [key]: [2, 3] } })).toEqual([expect.stringContaining(why)]);
  });

  it.each(['threat', 'combat.closing', 'Spell Points.wizardPool.scale', 'spell-points.leastPool'])(
    'of %s is read',
    (key) => expect(refusals({ set: { [key]: 2 } })).toEqual([]),
  );

  it('is read if any point of the sweep reads it', () => {
    const bench = workbench({
      'mine.yaml': 'rulings: { dear: no, price: 2 }\ncast: { cost: { hp: "if(dear, price, 1)" } }',
    });
    const options = { systems: [bench.path('mine.yaml')], set: { 'mine.price': 3 } };
    expect(refusals(options)).toHaveLength(1);
    expect(refusals({ ...options, vary: { 'mine.dear': ['no', 'yes'] } })).toEqual([]);
  });
});

describe('a fight that only an obstacle brings on', () => {
  const scenario = `systems: [slots]
levels: 1
party: [{ class: fighter }]
schedule: [{ obstacle: { draw: doors } }]
obstacles:
  doors:
    entries:
      - { name: door, otherwise: { fight: { distance: 60, foes: [{ monster: orc, count: 600 }] } } }
`;
  const refusal = (set) => {
    const bench = workbench({ 'day.yaml': scenario });
    return bench.refusal(() => planRun(diskProject(), { scenarios: [bench.path('day.yaml')], set }));
  };

  it('gives the settings of combat an effect', () => {
    expect(refusal({ 'combat.closing': 10, 'combat.spread': 5 })).toEqual([]);
  });

  it('is held to the limit on foes', () => {
    expect(refusal({ threat: 2 })).toEqual(['day.yaml:8: this can hold 1200 foes; the limit is 1000']);
  });
});
