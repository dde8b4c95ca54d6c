import { describe, expect, test } from 'vitest';
import { validate } from '../../src/node/queries.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { PARTY_AND_FIGHT, scenarioFrom, workbench } from './load/workbench.ts';

const DAY = `systems: [mine.yaml]\nlevels: 1\n${PARTY_AND_FIGHT}`;
const onRelease = (step) => `cast: {}\non:\n  castReleased:\n    - ${step}\n`;
const links = (line) => Array.from({ length: 3000 }, (_, index) => `  ${line(index + 1)}\n`).join('');

function problemsIn(system, day = DAY, files = {}) {
  const bench = workbench({ 'day.yaml': day, 'mine.yaml': system, ...files });
  return bench.lines(validate([bench.path('day.yaml')]).problems);
}

const worldUnder = (system, day = DAY) => compileWorld(scenarioFrom(day, { 'mine.yaml': system }), 'mine', 1);
const firstCast = (system) => worldUnder(system).party[0].magic.menu[0];

describe('percent fields', () => {
  test.each(['25', '25%', '25 %'])('chance: %s is one in four', (written) => {
    expect(firstCast(onRelease(`{ chance: ${written}, hurt: 1 }`)).released[0].amount.constant).toBe(25_000);
  });

  test('magic resistance of 50% is half', () => {
    const day = DAY.replace('class: wizard', 'class: wizard, magicResistance: 50%');
    expect(worldUnder('cast: {}', day).party[0].magicResistance).toBe(50);
  });
});

describe('a share that reaches a place that counts out of 100', () => {
  const risky = (declared, chance = 'risk') => `${onRelease(`{ chance: "${chance}", hurt: 1 }`)}${declared}`;
  const wizardWith = (keys) => DAY.replace('class: wizard', `class: wizard, ${keys}`);
  const FILES = { 'risk.csv': '1,5%\n', 'base.yaml': 'rulings: { risk: 2 }' };

  test.each([
    ['a ruling', risky('rulings: { risk: 25% }')],
    ['an alternative', risky('rulings: { risk: { value: 25, alternatives: [50%] } }')],
    ['a variant', risky('extends: base.yaml\nrulings: { risk: 25% }')],
    ['a table', risky('tables: { risk: 25% }')],
    ['a CSV file', risky('tables: { risk: { csv: risk.csv } }', 'risk[1]')],
    ['a definition', risky('define: { risk: 25% }')],
    ['a parameter', risky('rulings: { r: 5% }\ndefine: { risk(n): n * spell.level }', 'min(risk(r), 90)')],
    ['a default', risky('traits: { risk: 25% }', 'caster.risk')],
    ['a trait', risky('traits: { risk: 25 }', 'caster.risk'), wizardWith('risk: 25%')],
    ['a band', `${onRelease('{ roll: d%, bands: [{ upTo: risk, hurt: 1 }] }')}rulings: { risk: 25% }`],
    ['a condition', `${onRelease('apply: { name: a, rounds: 1, loseTurn: risk }')}rulings: { risk: 25% }`],
  ])('is refused in %s', (_, system, day = DAY) => {
    expect(problemsIn(system, day, FILES)).toEqual([expect.stringMatching(/^mine.yaml:4: \w+ counts out of 100, but/)]);
  });

  test("is refused in a scenario's value", () => {
    const day = `${wizardWith('magicResistance: ward')}values: { ward: 25% }`;
    expect(problemsIn('cast: {}', day)).toEqual([expect.stringMatching(/^day.yaml:3: .*the number at day.yaml:5/)]);
  });

  test('is refused in a setting', () => {
    const inputs = scenarioFrom(DAY, { 'mine.yaml': risky('rulings: { risk: 2 }') }, { set: { 'mine.risk': '25%' } });
    expect(() => compileWorld(inputs, 'mine', 1)).toThrow(/chance counts out of 100, but "risk"/);
  });

  test.each([
    ['100 * risk', 25],
    ['usual * (1 - risk)', 30],
    ['if(risk > 0.1, 10, 20)', 10],
  ])('may be converted, as in %s', (chance, percent) => {
    const cast = firstCast(risky('rulings: { risk: 25%, usual: 40 }', chance));
    expect(cast.released[0].amount.constant).toBe(percent * 1000);
  });
});

describe('a trait that is a word', () => {
  const ELVES = `cast: { potency: "if(caster.race == 'elf', 2, 1)" }`;
  const dayAs = (race) => DAY.replace('class: wizard', `class: wizard, race: ${race}`);
  const potencyAs = (race) => worldUnder(ELVES, dayAs(race)).party[0].magic.menu[0].meanPotency;

  test.each(['elv', 'elff', 'efl', 'Elves', 'elven', 'elfin', 'elvish'])('%s is a slip for elf', (race) => {
    expect(problemsIn(ELVES, dayAs(race))).toEqual([
      `day.yaml:3: unknown race "${race.toLowerCase()}"; did you mean "elf", which has a rule at mine.yaml:1?`,
    ]);
  });

  test('matches in any letter case, and may be a word that no rule names', () => {
    expect(['ELF', 'half-elf', 'ent', 'orc', 'dwarf'].map(potencyAs)).toEqual([2000, 1000, 1000, 1000, 1000]);
  });

  test.each([
    ['a table', 'cast: { potency: "gift[caster.race]" }\ntables: { gift: { values: { dwarf: 2 }, formula: 1 } }'],
    ['a list', `cast: { potency: "oneOf(caster.race, 'gnome', 'dwarf')" }`],
    ['definitions', `cast: { potency: short(folk) }\ndefine: { folk: caster.race, short(r): r == 'dwarf' }`],
  ])('is followed into %s', (_, system) => {
    expect(problemsIn(system, dayAs('dwraf'))).toEqual([expect.stringMatching(/^day.yaml:3: .*"dwarf"/)]);
  });

  test("may be one of the system's own", () => {
    const system = `traits: { oath: none }\ncast: { potency: caster.oath == 'silence' }`;
    expect(problemsIn(system, dayAs('elf, oath: silense'))).toEqual([expect.stringMatching(/oath .*"silence"/)]);
    expect(problemsIn(system, dayAs('elf, oath: bone'))).toEqual([]);
  });
});

test.each([
  ['if(0.25 > 10%, 50, 20)', 50],
  ['25 * 50%', 12.5],
])('a share that is only compared, or that scales a percent, is welcome in a chance: %s', (chance, percent) => {
  const cast = firstCast(onRelease(`{ chance: "${chance}", hurt: 1 }`));
  expect(cast.released[0].amount.constant).toBe(percent * 1000);
});

test('a disrupted cast can cost what a finished one does not', () => {
  const cast = firstCast('resources: { calm: { max: 9 } }\ncast: { disruptedCost: { hp: 3, calm: 2 } }');
  expect([cast.hpCost.constant, cast.disruptedHpCost.constant]).toEqual([0, 3000]);
  expect(cast.costs.map(({ amount, disrupted }) => [amount.constant, disrupted.constant])).toEqual([[0, 2000]]);
});

test.each([
  ['a share in a percent', onRelease('{ chance: 5% * spell.level, hurt: 1 }'), /^mine.yaml:4: .*drop the %/],
  ['a roll named like a die', 'cast:\n  rolls: { d20: d20 }', /^mine.yaml:2: "d20" already means/],
  ['a function named like a built-in', 'cast: {}\ndefine:\n  round(n): n', /^mine.yaml:3: "round" is a built-in/],
  ['one name for two things', 'tables: { a: 1 }\nrulings: { a: 2 }', /^mine.yaml:2: "a" names two things/],
  ['an outcome too early', 'cast: {}\non:\n  castBegun: [{ chance: 5, outcome: fails }]', /^mine.yaml:3: "outcome"/],
  ['a misspelt school', onRelease(`{ if: "spell.school == 'evocaton'", hurt: 1 }`), /^mine.yaml:4: .*"evocation"\?/],
  ['a misspelt spell', onRelease(`{ if: "oneOf(spell.name, 'firebal')", hurt: 1 }`), /^mine.yaml:4: .*"fireball"\?/],
  ['an unknown activity', `on:\n  timePassed: [{ if: "activity == 'camp'", hurt: 1 }]`, /^mine.yaml:2: .*"camp"/],
  ['a wound past the limit', onRelease('hurt: 100001'), /^mine.yaml:4: .*limit of 100000$/],
  ['potency past the limit', 'cast:\n  potency: 1001', /^mine.yaml:2: potency may be at most 1000/],
  [
    'a chain of definitions',
    `cast: { potency: a3000 }\ndefine:\n  a0: 1\n${links((n) => `a${n}: a${n - 1}`)}`,
    /100 deep$/,
  ],
  [
    'a chain of maxima',
    `cast: {}\nresources:\n${links((n) => `a${n}: { max: a${n + 1}.max }`)}  a3001: { max: 1 }`,
    /100 deep$/,
  ],
  [
    'each inside each',
    `resources: { w: { per: spell, max: 3 } }\ncast: {}\non:\n  morning: ${'[{ each: w, do: '.repeat(6)}[{ hurt: 1 }]${' }]'.repeat(6)}`,
    /^mine.yaml:4: "each" inside/,
  ],
  ['a roll read before it is made', 'cast:\n  rolls: { a: b + d4, b: d6 }', /^mine.yaml:2: "b" can be read only/],
  [
    'a roll read at declaration',
    'cast: { rolls: { a: d6 } }\non:\n  castBegun: [{ hurt: a }]',
    /^mine.yaml:3: "a" can be read only/,
  ],
  ["another event's name", onRelease('hurt: damage'), /^mine.yaml:4: "damage" can be read only in wounded$/],
  [
    'bands out of order',
    onRelease('{ roll: d6, bands: [{ upTo: 5, hurt: 1 }, { upTo: 2, hurt: 2 }] }'),
    /^mine.yaml:4: no roll reaches/,
  ],
  [
    'a share as a bound',
    onRelease('{ roll: d%, bands: [{ upTo: 25%, hurt: 1 }] }'),
    /^mine.yaml:4: upTo is a whole roll/,
  ],
  ['hours against minutes', 'on:\n  morning: [{ if: sleepHours >= 8h, hurt: 1 }]', /^mine.yaml:2: .*drop the unit/],
  ['a quoted yes', onRelease(`{ if: "spell.heals == 'yes'", hurt: 1 }`), /^mine.yaml:4: 'yes' in quotes/],
  ['a chain of signs', onRelease(`hurt: "${'-'.repeat(1900)}1"`), /^mine.yaml:4: /],
])('%s is refused at its line', (_, system, expected) => {
  expect(problemsIn(system)).toEqual([expect.stringMatching(expected)]);
});

test('a school that is not modelled may be named', () => {
  expect(problemsIn(onRelease(`{ if: "spell.school == 'chronomancy'", hurt: 1 }`))).toEqual([]);
});

test('the longest sum that fits in a formula is worked out', () => {
  expect(firstCast(onRelease(`hurt: 1${'+1'.repeat(999)}`)).released[0].amount.constant).toBe(1_000_000);
});

test('a casting time in rounds is sent to castingRounds', () => {
  const day = `${DAY}spells:\n  sleep: { extends: sleep, castingTime: 1 round }`;
  expect(problemsIn('cast: {}', day)).toEqual([expect.stringMatching(/^day.yaml:6: .*"castingRounds: 1 round"/)]);
});

test.each(['60 * sleepHours >= 8h', 'sleepHours >= 8h / 60'])('%s converts its units, and passes', (condition) => {
  expect(problemsIn(`on:\n  morning: [{ if: ${condition}, hurt: 1 }]`)).toEqual([]);
});
