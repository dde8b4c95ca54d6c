import { expect, test } from 'vitest';
import { run } from '../../src/api/run.ts';
import { projectOf } from '../../src/workbench/reading.ts';
import { Session } from '../../src/workbench/session.ts';
import { DAY, inProcess, projectWith } from './in-process.ts';

const variant = (rules, day = DAY) =>
  projectWith(day.replace('magic-points]', 'mine.yaml]'), {
    'mine.yaml': `name: magic-points\nextends: magic-points\n${rules}`,
  });
const LEAN = 'tables: { poolScale: 0.2 }';

async function rowsOfRun(text) {
  const { scenarios } = await run({ project: projectOf(text), workers: inProcess() }, { scenarios: [text.scenario] });
  const rows = scenarios[0].analysis.summary.filter(({ metric }) => metric === 'powerRatio');
  return rows.map(({ scenario, metric, trials, ...row }) => row);
}

const workers = inProcess();
const session = new Session(workers);
await session.play(projectWith());

async function systemsPlayedFor(text, ...callbacks) {
  workers.played.length = 0;
  const curve = await session.play(text, ...callbacks);
  return { curve, systems: [...new Set(workers.played.map(({ system }) => system))].sort() };
}

test.each([
  ['a comment and a title', projectWith(`# More.\ntitle: Other\n${DAY}`), []],
  ['a variant that changes only words', variant('title: Mine\nrulings: { partHours: { why: Because. } }'), []],
  ['a ruling', variant('rulings: { maxReduction: 3 }'), ['magic-points']],
  ['a table', variant(LEAN), ['magic-points']],
  ['the party', projectWith(DAY.replace('class: fighter', 'class: thief')), ['magic-points', 'slots']],
  ['the seed', projectWith(`${DAY}seed: 2`), ['magic-points', 'slots']],
  ['a spell', projectWith(`${DAY}spells: { fireball: { extends: magic-missile } }`), ['magic-points', 'slots']],
])('after %s it plays only what changed, and gives the numbers of a fresh run', async (_, text, expected) => {
  const { curve, systems } = await systemsPlayedFor(text);
  expect(systems).toEqual(expected);
  expect(curve.rows).toEqual(await rowsOfRun(text));
});

test('a change to a system that one member always uses reaches every cell', async () => {
  const fixed = DAY.replace('class: fighter', 'class: priest, system: magic-points');
  await session.play(variant('', fixed));
  expect((await systemsPlayedFor(variant(LEAN, fixed))).systems).toEqual(['magic-points', 'slots']);
});

test('a rough curve comes first, and only the changed system is dashed in it', async () => {
  const rough = [];
  const { curve } = await systemsPlayedFor(variant('tables: { poolScale: 3 }'), undefined, (each) => rough.push(each));
  expect(rough[0].final).toBeUndefined();
  expect(rough[0].series.map(({ line }) => line)).toEqual([undefined, 'dashed']);
  expect(rough[0].rows.filter(({ system }) => system === 'magic-points').map(({ level }) => level)).toEqual([3, 5]);
  expect(curve.final).toBeDefined();
  expect(curve.series.map(({ line }) => line)).toEqual([undefined, undefined]);
});

test('a newer project stops the older', async () => {
  const older = session.play(projectWith(`${DAY}seed: 3`)).catch((error) => error.name);
  await session.play(projectWith());
  expect(await older).toBe('AbortError');
});

test('a run too long for a page is refused before a trial is played', async () => {
  await expect(systemsPlayedFor(projectWith(DAY.replace('64', '1000000000')))).rejects.toThrow(/4,000,000,000 trials/);
  expect(workers.played).toEqual([]);
});

test('it says what was changed since the pin, and what that did', async () => {
  const day = DAY.replace('64', '1000').replace('[3, 5]', '[5]');
  const [pinned, lean] = [projectWith(day), variant(LEAN, day)];
  expect(session.changes(pinned, variant(LEAN, day.replace('1h', '2h')))).toEqual([
    'Magic points, pool scale: 1 → 0.2',
    'Day, rest: 1h → 2h',
  ]);
  expect(await session.effects(pinned, lean)).toEqual([expect.stringMatching(/power fell by \d+% at level 5\.$/)]);
  expect(await session.effects(pinned, variant('title: Same', day))).toEqual([
    'No power moved by more than chance allows.',
  ]);
});
