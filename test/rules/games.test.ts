import { describe, expect, test } from 'vitest';
import { neededToSave } from '../../src/engine/combat/effects.ts';
import { init } from '../../src/node/init.ts';
import { cost, tables, validate } from '../../src/node/queries.ts';
import { narrateTrial } from '../../src/report/replay/narrate.ts';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { plain, scenarioFrom, scenarioProblems, workbench } from './load/workbench.ts';

const FREE = { 'free.yaml': 'cast: {}' };
const game = ({
  mage = 'saveDc: 10 + level',
  orc = 'saveBonus: 3',
  effect = 'damage: 2, save: half',
  more = '',
} = {}) => `
standalone: yes
systems: [free.yaml]
levels: 4
classes:
  mage:
    attackBonus: floor(level / 2)
    stats: { hp: 200, aac: 12, attacks: 1, ${mage} }
    casting: { list: arcane, maxSpellLevel: ceil(level / 2) }
monsters: { orc: { hp: 20, aac: 15, attackBonus: 4, attacks: 1d4, ${orc} } }
spells:
  zap: { lists: { arcane: 2 }, aim: foe, effects: { ${effect} } }
  doom: { lists: { arcane: 3 }, aim: foe, effects: { slay: yes } }
party: [{ class: mage }]
schedule: [{ encounter: { foes: [{ monster: orc }] } }]
${more}`;
const worldOf = (text, level = 4) => compileWorld(scenarioFrom(text, FREE), 'free', level);
const zapOf = (world) => world.party[0].magic.menu[0].spell;
const needs = (world) => neededToSave(zapOf(world).effects[0], world.creatures[1], true);
function problemsIn(text) {
  const bench = workbench({ 'day.yaml': text, ...FREE });
  return bench.lines(validate([bench.path('day.yaml')]).problems);
}

describe('a game that stands alone', () => {
  test('has its own entries and no others, and its first system is the baseline', () => {
    const { catalogue, scenario } = scenarioFrom(game(), FREE);
    expect([catalogue.spells, catalogue.monsters, catalogue.classes].flatMap(Object.keys)).toEqual([
      'zap',
      'doom',
      'orc',
      'mage',
    ]);
    expect(scenario).toMatchObject({ baseline: 'free', informedPreparation: true });
    expect(problemsIn(game())).toEqual([]);
    expect(problemsIn(game().replace('monster: orc', 'monster: troll'))).toEqual([expect.stringContaining('"troll"')]);
  });

  test('has classes with no THAC0 list and no slots', () => {
    const [fourth, fifth] = [4, 5].map((level) => worldOf(game(), level).party[0]);
    expect([fourth.thac0, fourth.ac]).toEqual([18, 8]);
    expect([fourth, fifth].map(({ magic }) => magic.menu.length)).toEqual([1, 2]);
    expect(problemsIn(game().replace('free.yaml', 'slots'))).toEqual([expect.stringContaining('has no "slots"')]);
  });
});

describe('a saving throw', () => {
  test.each([
    ["the caster's difficulty class, less the bonus", {}, 11],
    ["the effect's own class first", { effect: 'damage: 2, save: half, saveDc: 18, saveModifier: -1' }, 16],
    ['a class even from one who has a save number', { orc: 'saves: 5' }, 14],
    ['one number', { mage: 'speed: 0', orc: 'saves: 16, saveBonus: 1' }, 15],
    ['one of five', { mage: 'speed: 0', orc: 'saves: D10 W11 P12 B13 S14 (6)' }, 14],
  ])('needs %s', (_, keys, needed) => {
    expect(needs(worldOf(game(keys)))).toBe(needed);
  });

  test('grows harder with the level of the caster', () => {
    const inputs = scenarioFrom(game(), FREE);
    expect([4, 8].map((level) => needs(compileWorld(inputs, 'free', level)))).toEqual([11, 15]);
  });

  test('is refused when neither side gives a number', () => {
    expect(problemsIn(game({ mage: 'speed: 0' }))).toEqual([expect.stringMatching(/Orc must save against Mage/)]);
  });
});

describe('a round of six seconds', () => {
  const lasting = (rounds) =>
    game({ effect: `condition: { name: dazed, attack: -1, rounds: ${rounds} }`, more: 'combat: { round: 6s }' });

  test.each([
    ['1 minute', 10],
    ['3 rounds', 3],
    ['3', 3],
    ['1h + 1 round', 601],
    ['1 min./level', 40],
    ['30s', 5],
  ])('makes %s last %d rounds', (written, rounds) => {
    expect(zapOf(worldOf(lasting(written))).effects[0].condition.rounds.mean).toBe(rounds);
  });

  test.each([
    ['9m', false],
    ['100 rounds', true],
  ])('lets a ward of ten minutes lapse in a rest of %s: %s', (rest, lapses) => {
    const text = lasting('10m')
      .replace(
        'aim: foe, effects: { condition: { name: dazed, attack: -1',
        'aim: self, effects: { condition: { name: warded, ac: 1',
      )
      .replace('hp: 20,', 'hp: 1,')
      .replace('aac: 15', 'aac: 1')
      .replace('] } }]', `] } }, { rest: ${rest} }]\nscripts: { ward: { rules: [{ cast: zap, when: round == 1 }] } }`);
    const { lines } = narrateTrial(
      scenarioFrom(text, FREE),
      { system: 'free', policy: 'ward', level: 4 },
      undefined,
      0,
    );
    expect(lines.join('\n')).toContain('is warded for 10 minutes');
    expect(lines.join('\n').includes('no longer warded')).toBe(lapses);
  });
});

test('a replay speaks of bonuses, ascending armour and difficulty classes', () => {
  const inputs = scenarioFrom(game({ more: 'scripts: { zap: { rules: [{ cast: zap }] } }' }), FREE);
  const story = narrateTrial(inputs, { system: 'free', policy: 'zap', level: 4 }, undefined, 0).lines.join('\n');
  const attacks = [...story.matchAll(/(hit|miss) \(rolls (\d+) \+ 4 against AC 12\)/g)];
  const saves = [...story.matchAll(/(saves|fails the save) \(rolls (\d+) \+ 3 against DC 14\)/g)];
  expect(Math.min(attacks.length, saves.length)).toBeGreaterThan(3);
  for (const [, result, roll] of attacks) expect(result === 'hit').toBe(Number(roll) + 4 >= 12);
  for (const [, result, roll] of saves) expect(result === 'saves').toBe(Number(roll) + 3 >= 14);
  expect(story).not.toContain('needs');
});

describe('a sheet', () => {
  const DAY = 'party: [{ class: wizard }]\nschedule: [{ rest: 1h }]\n';
  const entriesIn = (section, yaml, csv) =>
    plain(scenarioFrom(`${DAY}${section}: ${yaml}`, { 's.csv': csv ?? '' }).catalogue[section].it);

  test.each([
    ['clean', 'name,hd,ac,thac0,attacks,attacksPerRound\nit,6+3,4,13,"1d6/1d6/1d10",1.5'],
    [
      'as a rulebook heads it',
      'Bestiary;\n\nMonster;Hit Dice;Armor Class;THAC0;No. of Attacks;Damage/Attack;Attacks per round;XP;# Lair;Immune\nIt;6+3*;4 [15];13;3;1-6/1-6/1-10;1,5;650;cave;Nil',
    ],
  ])('of monsters that is %s gives what YAML does', (_, csv) => {
    const yaml = '{ it: { hd: 6+3, ac: 4, thac0: 13, attacks: [1d6, 1d6, 1d10], attacksPerRound: 1.5 } }';
    expect(entriesIn('monsters', 's.csv', csv)).toEqual(entriesIn('monsters', yaml));
  });

  test('of spells gives what YAML does', () => {
    const csv = `Spell,Class,Level,Range,Area of effect,Saving throw,Damage,Condition,Duration,Attack,condition.damage
It,"wizard, priest",2,30 yds.,1-4 persons,½,2d6,,Instantaneous
,,,,,Neg.,,dazed,3,-2,-1`;
    const yaml = `{ it: { lists: { wizard: 2, priest: 2 }, aim: foe, range: 30, targets: 1d4, effects: [{ save: half, damage: 2d6 },
      { save: negates, condition: { name: dazed, rounds: 3, attack: -2, damage: -1 } }] } }`;
    expect(entriesIn('spells', 's.csv', csv)).toEqual(entriesIn('spells', yaml));
  });

  test.each([
    ['name,hd,armr\nit,1,2', /^s.csv:1: unknown column "armr"/],
    ['name,hd,Hit Dice\nit,1,2', /^s.csv:1: two columns/],
    ['name,hd,attacks\nit,1,6-Jan', /^s.csv:2: .* is a date/],
    ['name,hd,ac\nit,1,2\nit,2,2', /^s.csv:3: "it" is given twice/],
    ['name,hd,ac\nit,1,2\n,2,2', /^s.csv:3: this row has no name/],
    ['name,hd,thac0\nit,1,19/17', /^s.csv:2: .*several values/],
    ['hd,ac\n1,2', /^s.csv:1: no header/],
  ])('is refused at its line: %j', (csv, message) => {
    expect(scenarioProblems(`${DAY}monsters: s.csv`, { 's.csv': csv })).toEqual([expect.stringMatching(message)]);
  });
});

test('the starter game is valid, whole and file by file, and its spells can be priced', () => {
  const bench = workbench();
  const { scenario, system } = init(bench.folder, { game: true });
  expect(validate([bench.folder]).problems).toEqual([]);
  expect(validate([bench.path('catalogue.yaml')]).problems).toEqual([]);
  expect(validate([system], { scenario }).problems).toEqual([]);
  const caster = { scenario, system: 'mana', class: 'adept', level: 5 };
  expect(cost({ ...caster, spell: 'Flame wheel' })).toMatchObject({ cost: { mana: 6 }, damage: ['5d6'] });
  expect(tables(caster).levels[0].resources).toEqual({ mana: 6 });
});
