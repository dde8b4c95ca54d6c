import { describe, expect, test } from 'vitest';
import { compileWorld } from '../../src/rules/compile/world.ts';
import { checkInputs } from '../../src/rules/lint/check.ts';
import { scenarioFrom } from './load/workbench.ts';

const day = (wizard, step = '{ encounter: { foes: [{ monster: orc }] } }') =>
  `systems: [mine.yaml]\nlevels: 5\nparty: [{ class: wizard, ${wizard} }]\nschedule: [${step}]\n`;
const wizardIn = (scenario, system) =>
  compileWorld(scenarioFrom(scenario, { 'mine.yaml': system }), 'mine', 5).party[0];
const poolOf = ({ magic }) => magic.loadout.full[0] / 1000;
const withPool = (max, more) => `${more}\nresources: { mp: { max: "${max}" } }\ncast: { cost: { mp: 1 } }`;

describe("a system's own name wins over one that came later", () => {
  test.each(['aac', 'attackBonus', 'damage', 'saves', 'saveDc', 'morale', 'aura', 'skills'])('the trait %s', (name) => {
    const system = withPool(`caster.${name}`, `traits: { ${name}: { default: 1 } }`);
    const [plain, given] = [wizardIn(day(''), system), wizardIn(day(`${name.toUpperCase()}: 7`), system)];
    expect(poolOf(given)).toBe(7);
    for (const stat of ['ac', 'thac0', 'attacks', 'saves', 'morale']) expect(given[stat]).toEqual(plain[stat]);
  });

  test('but a foe with no class keeps the stat', () => {
    const system = withPool('caster.aac', 'traits: { aac: { default: 1 } }');
    const inputs = scenarioFrom(day('aac: 7').replace('orc', 'orc, aac: 18'), { 'mine.yaml': system });
    expect(compileWorld(inputs, 'mine', 5).creatures[1].ac).toBe(2);
  });

  test.each(['active', 'passes', 'matches', 'saves', 'exploding', 'upcast'])('%s in a formula', (name) => {
    const systems = [
      withPool(name, `rulings: { ${name}: 7 }`),
      withPool(`${name}[2]`, `tables: { ${name}: [1, 7] }`),
      withPool(`${name}(6)`, `define: { ${name}(n): n + 1 }`),
    ];
    expect(systems.map((system) => poolOf(wizardIn(day(''), system)))).toEqual([7, 7, 7]);
  });
});

describe('a price list with no formula', () => {
  const system = (prices) =>
    `tables: { price: { keys: [name], values: { ${prices} } } }\nresources: { mp: { max: 9 } }\n` +
    'cast: { cost: { mp: "price[spell.name]" } }';
  const scenario = day('spells: [fireball, dispel-magic, knock]', '{ obstacle: { draw: dungeon } }');
  const menu = (prices) => wizardIn(scenario, system(prices)).magic.menu.map(({ spell }) => spell.name);

  test('goes without the optional spells that it lacks', () => {
    expect(menu('fireball: 3')).toEqual(['fireball']);
    expect(menu('fireball: 3, knock: 2').sort()).toEqual(['fireball', 'knock']);
  });

  test.each([
    'resources: { uses: { per: spell, max: "price[spell.name]" } }\ncast: { cost: { uses: 1 } }',
    'cast: { spellLevel: "price[spell.name]" }',
  ])('does so wherever it is read: %j', (rules) => {
    const own = `tables: { price: { keys: [name], values: { fireball: 3, blight: 4 } } }\n${rules}`;
    expect(wizardIn(scenario, own).magic.menu.map(({ spell }) => spell.name)).toEqual(['fireball']);
  });

  test('must hold every other spell', () => {
    const problems = checkInputs(scenarioFrom(scenario, { 'mine.yaml': system('knock: 2') }));
    expect(problems).toMatchObject([{ message: expect.stringContaining('has no entry for fireball') }]);
  });
});

describe("a scenario's own entry, named like one that came later", () => {
  const BOLT = '{ lists: { wizard: 1 }, aim: foe, effects: { damage: 1 } }';
  const withRival = (more) =>
    scenarioFrom(
      `systems: [slots]\nlevels: 9\nparty: [{ class: wizard }]\nschedule: [{ encounter: { foes: [{ monster: rival-priest }] } }]\n${more}`,
    );
  const rivalsSpells = (more) =>
    compileWorld(withRival(more), 'slots', 9).creatures[1].magic?.menu.map(({ spell }) => spell.name) ?? [];

  test('is left out by the bundled monsters that it does not suit', () => {
    const usual = rivalsSpells('');
    expect(usual).toContain('dispel-magic');
    const left = rivalsSpells(`spells: { Dispel Magic: ${BOLT} }`);
    expect(left).toContain('hold-person');
    expect(left).not.toContain('dispel-magic');
    expect(rivalsSpells('classes: { priest: { extends: fighter } }')).toEqual([]);
  });

  test('is no slip for it', () => {
    expect(withRival(`spells: { passwalk: ${BOLT} }`).catalogue.spells).toHaveProperty('passwalk');
  });
});
