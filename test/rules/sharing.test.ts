import { expect, test } from 'vitest';
import { Compiler, compileWorld } from '../../src/rules/compile/world.ts';
import { Scope } from '../../src/rules/formula/scope.ts';
import { listBundled, loadInputs } from '../on-disk.ts';
import { scenarioFrom } from './load/workbench.ts';

const valuesOf = ({ creatures, schedule }) =>
  JSON.stringify({ creatures, schedule }, (key, value) => {
    if (key === 'creature') return value.index;
    return ['at', 'aliases'].includes(key) ? undefined : value;
  });

test.each(listBundled().systems)('a world under %s does not depend on those compiled before it', (system) => {
  const inputs = loadInputs('specialists', { systems: [system] });
  const [used, fresh] = [new Compiler(inputs), new Compiler(inputs)];
  const [, , after] = [14, 3, 9].map((level) => used.cell(system, level));
  // Conditions are numbered as they are met, which play cannot see.
  fresh.registry.conditions = new Map(after.registry.conditions);
  expect(valuesOf(after.world)).toBe(valuesOf(fresh.cell(system, 9).world));
});

test('nor on those of other systems', () => {
  const inputs = loadInputs('dungeon-day');
  const [used, fresh] = [new Compiler(inputs), new Compiler(inputs)];
  used.cell('focus', 12);
  const after = used.cell('slots', 12);
  fresh.registry.conditions = new Map(after.registry.conditions);
  expect(valuesOf(after.world)).toBe(valuesOf(fresh.cell('slots', 12).world));
});

test("worlds share spells and the foes' magic, but not the party's, which holds its columns of the tally", () => {
  const compiler = new Compiler(loadInputs('dungeon-day'));
  const [first, second] = [0, 1].map(() => compiler.cell('slots', 5).world);
  const isShared = ({ index, magic }) => magic === second.creatures[index].magic;
  const withMagic = first.creatures.filter(({ magic }) => magic);
  expect(withMagic.filter((creature) => !isShared(creature))).toEqual(first.party.slice(2));
  expect(withMagic.length).toBeGreaterThan(2);
  expect(second.party[3].magic.menu[0].spell).toBe(first.party[3].magic.menu[0].spell);
});

test("a foe's power that only systems define is that of the system in play", () => {
  const withZap = (damage) => `spells: { zap: { aim: foe, effects: { damage: ${damage} } } }`;
  const day = `systems: [a.yaml, b.yaml]
party: [{ class: fighter }]
schedule: [{ encounter: { foes: [{ monster: orc, powers: [{ spell: zap, perDay: 1 }] }] } }]`;
  const compiler = new Compiler(scenarioFrom(day, { 'a.yaml': withZap(3), 'b.yaml': withZap(7) }));
  const damageUnder = (system) =>
    compiler.cell(system, 1).world.creatures[1].magic.menu[0].spell.effects[0].damage.mean;
  expect(['a', 'b'].map(damageUnder)).toEqual([3, 7]);
});

test('casters of one class keep their own levels, traits and spells', () => {
  const system = `resources: { ki: { max: 100 * caster.level + caster.wisdom + caster.spellLevelsKnown / 10 } }
cast: { spellLevel: "if(caster.level > 1, 1, 2)" }`;
  const day = `systems: [mine.yaml]
party:
  - { class: wizard, spells: [sleep] }
  - { class: wizard, spells: [sleep], level: 2 }
  - { class: wizard, spells: [sleep], level: 2, wisdom: 12 }
  - { class: wizard, spells: [sleep, web], level: 2 }
schedule: [{ rest: 1h }]`;
  const { party } = compileWorld(scenarioFrom(day, { 'mine.yaml': system }), 'mine', 1);
  expect(party.map(({ magic }) => magic?.loadout.full[0])).toEqual([110_000, 210_100, 212_100, 210_200]);
});

test('work is done again only when a name that it read has another value', () => {
  const root = Scope.of({});
  const done = [];
  const price = (bindings) => {
    const scope = root.with(bindings);
    return scope.remember('price', () => done.push(scope.read('free') ? 0 : scope.read('level')));
  };
  const asked = [
    { free: 0, level: 1, name: 'a' },
    { free: 0, level: 1, name: 'b' },
    { free: 0, level: 2 },
    { free: 1, level: 1 },
    { free: 1, level: 2 },
    { level: 3 },
  ];
  expect(asked.map(price)).toEqual([1, 1, 2, 3, 3, 4]);
  expect(done).toEqual([1, 2, 0, 3]);
});
