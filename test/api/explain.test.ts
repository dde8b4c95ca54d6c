import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { explain, run } from '../../src/index.ts';
import { contents, folderWith } from '../report/folders.ts';
import { rowsOf } from './small.ts';

const FAIR = `
name: fair
resources: { mp: { max: 12 } }
tables: { prices: { keys: [name], formula: 2 * spell.level } }
cast: { cost: { mp: "prices[spell.name]" } }
`;
/** Fireball is half its price, and neither humming nor the flourish does anything. */
const PLANTED = `
name: planted
extends: fair.yaml
tables: { prices: { keys: [name], formula: 2 * spell.level, values: { fireball: 3 } } }
resources: { hums: { max: 9, start: 0, pool: false } }
actions: { hum: { takes: 1m, during: [rest], do: [{ add: { hums: 1 } }] } }
on: { castFinished: [{ say: with a flourish }] }
`;
const RESTING = `
name: resting
extends: fair.yaml
actions: { nap: { takes: 10m, during: [rest], when: mp < mp.max, do: [{ add: { mp: 12 } }] } }
`;
const DAY = `
name: day
systems: [fair.yaml]
baseline: fair
levels: 6
policies: [nova]
trials: 400
spells: { twin: { extends: fireball } }
party:
  - { name: Fighter, class: fighter }
  - { name: Porter, ac: 10, thac0: 20, hp: 1, attacks: [1], rank: back }
  - { name: Wizard, class: wizard, rank: back, spells: [magic-missile, fireball, twin, shield] }
schedule:
  - repeat:
      times: 4
      steps:
        - encounter: { distance: 60, foes: [{ monster: ogre, count: 1d3 }] }
        - rest: 20m
`;
const dir = folderWith({
  'fair.yaml': FAIR,
  'planted.yaml': PLANTED,
  'resting.yaml': RESTING,
  'free.yaml': PLANTED.replace('planted', 'free').replace('fireball: 3', 'fireball: 0'),
  'copy.yaml': 'name: copy\nextends: fair.yaml',
  'day.yaml': DAY,
});
const scenario = join(dir, 'day.yaml');
const explaining = (system, options = {}) =>
  explain({ scenario, system: join(dir, `${system}.yaml`), workers: 1, ...options });
const causeOf = ({ causes }, kind, subject) => causes.find((cause) => cause.kind === kind && cause.subject === subject);

describe('a system with a spell that is far too cheap', () => {
  let found = {};
  const progress = [];
  beforeAll(async () => {
    found = await explaining('planted', { out: folderWith(), onProgress: ({ done }) => progress.push(done) });
  }, 60_000);

  it('names that spell first, and finds no lead without it', () => {
    expect(found.findings[0]).toMatch(/is stronger at level 6/);
    expect(found.findings[1]).toMatch(/^Without fireball, the lead at level 6 falls from \d+% to 0%\.$/);
  });

  it('gives a useless rule no credit', () => {
    for (const rule of ['hum', 'castFinished'])
      expect(causeOf(found, 'rule', rule)).toMatchObject({ evidence: 'none', power: { mean: 1 } });
    expect(found.findings.join()).not.toMatch(/hum|after a cast/);
  });

  it('misses the wizard more than a porter, and gives the wizard the whole gain', () => {
    expect(causeOf(found, 'member', 'Wizard').power.high).toBeLessThan(causeOf(found, 'member', 'Porter').power.low);
    const { mean, low, high } = causeOf(found, 'caster', 'Wizard').power;
    expect([low, mean, high].every((share) => Math.abs(share - 1) < 0.1)).toBe(true);
  });

  it('can be checked by a run without the spell', async () => {
    const systems = ['fair', join(dir, 'planted.yaml')];
    const power = async (without) =>
      rowsOf(await run({ scenarios: [scenario], systems, without, power: true, workers: 1 }), 'power')[1].mean;
    expect(causeOf(found, 'spell', 'fireball').power.mean).toBeCloseTo(
      (await power(['fireball'])) / (await power([])),
      9,
    );
  });

  it('writes its table, charts and summary, and counts its progress to the end', () => {
    const files = contents(found.out);
    const [head, ...rows] = parse(files['explain.csv'], { bom: true });
    expect(head.join()).toBe('scenario,system,level,kind,subject,measure,mean,low,high,trials');
    expect(new Set(rows.map((row) => row[3]))).toEqual(new Set(['spell', 'rule', 'member', 'caster']));
    expect(files['charts/gap.svg']).toMatch(/As written.*Without fireball/s);
    expect(files['summary.md']).toContain('Without fireball');
    expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  });
});

describe('a system with a strong way to recover', () => {
  let found = {};
  beforeAll(async () => {
    found = await explaining('resting');
  }, 60_000);

  it('credits it with the whole lead', () => {
    expect(found.findings.join('\n')).toMatch(/^Without the nap action, the lead at level 6 falls from \d+% to 0%/m);
  });

  it('finds the worth of two spells that stand in for each other only when both are gone', () => {
    for (const spell of ['fireball', 'twin']) expect(causeOf(found, 'spell', spell).power.mean).toBeCloseTo(1, 1);
    expect(causeOf(found, 'spell', 'fireball+twin').power.high).toBeLessThan(0.9);
  });
});

it('still names a spell that is so cheap that power is out of range', async () => {
  const { findings, omissions } = await explaining('free', { trials: 100, set: { threat: 0.5 } });
  expect(omissions.join()).toContain('beyond the range searched');
  expect(findings[1]).toMatch(/^Without fireball, the lead at level 6 falls from over \d+% to 0%/);
}, 60_000);

it('has nothing to explain in a copy of the baseline', async () => {
  const { findings, causes } = await explaining('copy', { trials: 100 });
  expect(findings[0]).toMatch(/no gap to explain/);
  expect(findings.join()).not.toMatch(/lead|deficit/);
  const spells = causes.filter(({ kind }) => kind === 'spell');
  expect(spells.length).toBeGreaterThan(2);
  for (const { subject, powerRatio } of spells) expect(powerRatio.mean, subject).toBeCloseTo(1, 9);
}, 60_000);

it('explains the baseline itself, alike on any number of workers', async () => {
  const [one, two] = await Promise.all([1, 2].map((workers) => explaining('fair', { trials: 100, workers })));
  expect([one.gaps, one.causes.filter(({ powerRatio }) => powerRatio)]).toEqual([[], []]);
  expect(two).toEqual(one);
}, 60_000);

it('stops when it is told to', async () => {
  const stop = new AbortController();
  const onProgress = ({ done }) => done > 0 && stop.abort(new Error('enough'));
  await expect(explaining('planted', { signal: stop.signal, onProgress })).rejects.toThrow('enough');
});
