import { expect, test } from 'vitest';
import { tables } from '../../src/api/tables.ts';
import { TEXTS } from '../../src/generated/rules.js';
import { loadInputs } from '../../src/rules/load/index.ts';
import { rulesOf, withoutLocations } from '../../src/sim/playing/cell-memory.ts';
import * as edits from '../../src/web/project/edits.ts';
import { blockOver, withCells } from '../../src/web/project/paste.ts';
import { NO_PLACES, placesAfter, putBack } from '../../src/web/project/places.ts';
import { projectOf, readOutline } from '../../src/workbench/reading.ts';
import { readSheet } from '../../src/workbench/table-grid.ts';
import { DAY, projectWith } from '../workbench/in-process.ts';

const load = (text, set) => loadInputs(projectOf(text), text.scenario, { set });
const apply = (text, edit) => edit(text, readOutline(text));
const comparing = (systems, files) => projectWith(DAY.replace('slots, magic-points', systems), files);
const rules = (inputs, name) => JSON.parse(withoutLocations(rulesOf(inputs.systems[name])));

function tableOf(text, name) {
  const system = readOutline(text).systems.at(-1);
  return [system, system.tables.find((table) => table.name === name)];
}

test('every ruling and table of every bundled system can be changed, to the effect that --set has', () => {
  for (const name of readOutline(projectWith()).bundledSystems) {
    // Once through a variant, and once in a file of the user's own.
    for (const text of [comparing(name), comparing('own.yaml', { 'own.yaml': TEXTS[`rules/systems/${name}.yaml`] })]) {
      const outline = readOutline(text);
      const [{ rulings, tables }] = outline.systems;
      const settings = [
        ...rulings.map((ruling) => [`${name}.${ruling.name}`, String(ruling.alternatives[0] ?? ruling.value)]),
        ...tables.map((table) => [`${name}.${table.name}`, '0.5']),
      ];
      const edited = settings.reduce((all, [key, value]) => edits.applySetting(key, value)(all, outline), text);
      expect(Object.keys(edited.files).length).toBeLessThanOrEqual(2);
      expect(rules(load(edited), name)).toEqual(rules(load(text, Object.fromEntries(settings)), name));
    }
  }
});

test('a tuned baseline stays the baseline, and the scenario keeps its comments', () => {
  const day = `${DAY}baseline: slots\n`;
  const edited = apply(projectWith(day), edits.applySetting('slots.informedPreparation', 'true'));
  expect(edited.files['day.yaml']).toBe(day.replace('[slots, magic-points]', '[ slots.yaml, magic-points ]'));
  expect(load(edited).scenario).toMatchObject({ baseline: 'slots', systems: ['slots', 'magic-points'] });
});

test('a scenario that inherits its systems and bans gets lists of its own', () => {
  const parent = projectWith('extends: base.yaml\n', { 'base.yaml': `${DAY}without: [sleep]\n` });
  expect(load(apply(parent, edits.setBanned(['web'], true))).scenario.without).toEqual(['sleep', 'web']);
  expect(load(apply(parent, edits.setBanned(['sleep'], false))).scenario.without ?? []).toEqual([]);
  expect(load(apply(parent, edits.dropSystem('magic-points'))).scenario.systems).toEqual(['slots']);
});

test('a system that a parent in another folder lists is found there', () => {
  const text = projectWith('extends: house/base.yaml\n', {
    'house/base.yaml': DAY.replace('magic-points]', 'magic-points, lean.yaml]'),
    'house/lean.yaml': 'extends: spell-points\n',
  });
  expect(edits.systemChoices(text, readOutline(text), [])).toMatchObject([{ name: 'lean', isCompared: true }]);
  expect(load(apply(text, edits.dropSystem('magic-points'))).scenario.systems).toEqual(['slots', 'lean']);
  expect(apply(text, edits.applySetting('lean.poolScale', '0.5')).files['house/lean.yaml']).toContain('0.5');
});

test('a system of the project stays on offer once it is dropped, apart from the bundled one of its name', () => {
  const bundled = [{ name: 'magic-points', title: 'Magic points' }];
  const choices = (text) =>
    edits
      .systemChoices(text, readOutline(text), bundled)
      .map(({ path, title, isCompared }) => [path, title, isCompared]);
  const edited = apply(projectWith(DAY, { 'pool.csv': '1,2' }), edits.applySetting('magic-points.maxReduction', '3'));
  const offered = (isEdited, isBundled) => [
    ['magic-points.yaml', 'Magic points (edited)', isEdited],
    [undefined, 'Magic points', isBundled],
  ];
  expect(choices(edited)).toEqual(offered(true, false));
  expect(choices(apply(edited, edits.dropSystem('magic-points')))).toEqual(offered(false, false));
  expect(choices(apply(edited, edits.compareSystem('magic-points')))).toEqual(offered(false, true));
});

test.each([
  ['slots', 'none', 'none', 'slots'],
  ['magic-points', 'focus', 'magic-points', 'focus'],
  ['magic-points', 'focus', 'focus', 'magic-points'],
])('systems unticked as %s, %s and ticked as %s, %s go back to their places', (...names) => {
  const all = ['none', 'slots', 'magic-points', 'focus', 'tally'];
  let text = comparing(all.join(', '));
  let places = placesAfter(NO_PLACES, load(text).scenario);
  for (const [step, name] of names.entries()) {
    text = apply(text, step < 2 ? edits.dropSystem(name) : edits.compareSystem(name, places.systems));
    places = placesAfter(places, load(text).scenario);
  }
  expect(load(text).scenario.systems).toEqual(all);
  expect(load(apply(text, edits.compareSystem('recharge', places.systems))).scenario.systems.at(-1)).toBe('recharge');
});

test('a ban goes back to its place however it is spelt, and is never listed twice', () => {
  const text = projectWith(`${DAY}without: [Magic Missile, web]`);
  const order = ['magic-missile', 'sleep', 'web'];
  expect(load(apply(text, edits.setBanned(['sleep'], true, order))).scenario.without).toEqual(order);
  expect(putBack('magic-missile', ['Magic Missile'], order)).toEqual(['Magic Missile']);
});

test('a copy of a bundled system is compared beside it under a name of its own', () => {
  const copy = edits.copySystem(TEXTS['rules/systems/magic-points.yaml']);
  const { systems } = load(apply(apply(projectWith(), copy), copy)).scenario;
  expect(systems).toEqual(['slots', 'magic-points', 'my-magic-points', 'my-magic-points-2']);
});

test('a grid shows what the formula gives, and an edited cell leaves the rest to it', () => {
  const text = comparing('spell-points');
  const poolsOf = (project, system) =>
    tables(projectOf(project), { system, class: 'wizard' }).levels.map(({ resources }) => resources.sp);
  const [system, table] = tableOf(text, 'wizardPool');
  const before = poolsOf(text, 'spell-points');
  expect(table.rows.map(([cell]) => Number(cell.fallback))).toEqual(before);

  const cells = withCells(table.rows.flat(), blockOver(table.rows, 2, 0, '30\r\n40\r\n'));
  const edited = apply(text, edits.setTableCells(system, table, cells));
  expect(poolsOf(edited, 'spell-points.yaml')).toEqual(before.toSpliced(2, 2, 30, 40));
});

test('a paste with keys is read as a sheet, however its names and numbers are written', () => {
  const text = comparing('spell-points');
  const [system, table] = tableOf(text, 'wizardPrices');
  const pasted = 'Spell\tCost\r\nMagic Missile\t7\r\nFIREBALL\t12,0\r\n';
  expect(blockOver(table.rows, 0, 0, pasted)).toBeUndefined();
  const cells = withCells(table.rows.flat(), readSheet(pasted, table.keys, ['magic-missile', 'fireball']));
  const { values } = load(apply(text, edits.setTableCells(system, table, cells))).systems['spell-points'].tables
    .wizardPrices;
  expect(values).toEqual({ 'magic-missile': 7, fireball: 12 });
});

test('a block that does not fit the grid is refused whole', () => {
  const [, table] = tableOf(comparing('spell-points'), 'baseCost');
  expect(() => blockOver(table.rows, 8, 0, '1\n2\n')).toThrow(/past the end/);
});

test('changed numbers are no longer marked as the author’s', () => {
  const text = comparing('own.yaml', { 'own.yaml': TEXTS['rules/systems/magic-points.yaml'] });
  const edited = apply(text, edits.setTableValue(...tableOf(text, 'poolScale'), '0.5'));
  expect(load(edited).systems['magic-points'].tables.poolScale.basis).toBe('assumed');
});

test('a form does not write over a file that it cannot read', () => {
  const outline = readOutline(projectWith());
  expect(() => edits.setInScenario(['trials'], '5')(projectWith('party: [a'), outline)).toThrow(
    /day.yaml cannot be read/,
  );
});
