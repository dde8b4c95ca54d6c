import { expect, test } from 'vitest';
import { loadInputs } from '../../src/rules/load/index.ts';
import { changesBetween } from '../../src/workbench/changes.ts';
import { projectOf } from '../../src/workbench/reading.ts';
import { DAY, projectWith } from './in-process.ts';

const changes = (...texts) => changesBetween(...texts.map((text) => loadInputs(projectOf(text), text.scenario)));
const FIGHT = '  - encounter: { draw: dungeon }\n';
const FIGHTER = '  - { name: Fighter, class: fighter }\n';

test.each([
  [DAY.replace('magic-points]', 'focus]'), ['Systems: added Focus', 'Systems: removed Magic points']],
  [DAY.replace('slots, magic-points', 'magic-points, slots'), ['Systems: in a new order']],
  [`${DAY}baseline: magic-points`, ['Baseline: Spell slots → Magic points']],
  [DAY.replace('[paced]', '[nova, paced]'), ['How the casters play: added nova']],
  [DAY.replace('power: true', 'power: false'), ['Measure power: yes → no']],
  [DAY.replace('[3, 5]', '1-9'), ['Levels: 3 and 5 → 1-9']],
  [`${DAY}without: [Magic Missile, web]`, ['Banned spells: added magic missile and web']],
  [DAY.replace('party:\n', 'party:\n  - { class: priest }\n'), ['Party: added Priest']],
  [DAY.replace(FIGHTER, '').replace('schedule:', `${FIGHTER}schedule:`), ['Party: in a new order']],
  [
    DAY.replace('class: fighter', 'class: fighter, count: 2, ac: 3'),
    ['Party, Fighter, count: 1 → 2', 'Party, Fighter, armour class: now 3'],
  ],
  [DAY.replace(FIGHT, ''), ['Day: removed fight 1']],
  [DAY + FIGHT, ['Day: added fight 3']],
  [
    DAY.replace('schedule:\n', 'schedule:\n  - travel: 1h\n').replace('rest: 1h', 'rest: 2h'),
    ['Day: added travel', 'Day, rest: 1h → 2h'],
  ],
  [DAY.replace('dungeon }', 'dungeon, distance: 30 }'), ['Day, fight 1, yards apart: now 30']],
  [
    `${DAY}spells: { frost: { extends: fireball }, fireball: { extends: fireball, castingTime: 9 } }`,
    ['Spells, fireball, casting time: 3 → 9', 'Spells, frost: added'],
  ],
  [`# More.\ntitle: Other\n${DAY}`, ['Nothing that bears on play']],
])('a change to the scenario is told as the forms would name it: %#', (day, expected) => {
  expect(changes(projectWith(), projectWith(day))).toEqual(expected);
});

const variant = (rules, parent = 'spell-points') =>
  projectWith(DAY.replace('magic-points]', 'mine.yaml]'), { 'mine.yaml': `title: Mine\nextends: ${parent}\n${rules}` });

test.each([
  ['rulings: { backlashKills: false }', 'Mine, backlash kills: yes → no'],
  ['tables: { baseCost: { scale: 2 } }', 'Mine, base cost, multiplied by: 1 → 2'],
  [
    'tables: { baseCost: { keys: [spellLevel], values: [4, 6, 8, 12, 16, 20, 25, 30, 36] } }',
    'Mine, base cost, spell level 3: 9 → 8',
  ],
  ['tables: { baseCost: { keys: [spellLevel], values: [1, 2, 3, 4, 5, 6, 7, 8, 9] } }', 'Mine, base cost: 9 changes'],
  ['resources: { sp: { max: 30 } }', 'Mine, sp, maximum: changed'],
  ['on: { morning: [{ add: { sp: 1 } }] }', 'Mine, what happens on morning: changed'],
  ['about: Reworded.\nrulings: { leastPool: { why: Because. } }', 'Nothing that bears on play'],
])('%s is told as "%s"', (rules, expected) => {
  expect(changes(variant(''), variant(rules))).toEqual([expected]);
});

test('a system that is rewritten does not flood the list', () => {
  const lines = changes(variant(''), variant('', 'magic-points'));
  expect(lines).toHaveLength(13);
  expect(lines.at(-1)).toMatch(/^And \d+ more$/);
});
