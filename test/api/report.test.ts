import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { InputError, readResults, report, run } from '../../src/index.ts';
import { contents, folderWith } from '../report/folders.ts';
import { scenarioFile, scenarioText } from './small.ts';

async function written(options) {
  const out = folderWith();
  await run({ workers: 1, ...options, out });
  return out;
}

const shardsOf = (options, of) =>
  Promise.all(Array.from({ length: of }, (_, at) => written({ ...options, shard: { index: at + 1, of } })));

async function rebuilt(from) {
  const out = folderWith();
  await report({ from, out });
  return contents(out);
}

describe('a sweep with power and a check, in shards', () => {
  const scenario = scenarioFile('power: true\nexpect: [{ metric: powerRatio, system: magic-points, atLeast: 1 }]');
  const options = {
    scenarios: [scenario],
    levels: '3',
    vary: { fights: [1, 2] },
    policies: ['best'],
    exportTrials: true,
  };
  let whole = '';
  let shards = [];
  beforeAll(async () => {
    [whole, shards] = [await written(options), await shardsOf(options, 3)];
  });

  it('merges, in any order, into the bytes of a single run', async () => {
    expect(await rebuilt(shards.toReversed())).toEqual(contents(whole));
  });

  it('is rebuilt from results.json alone', async () => {
    const bare = folderWith();
    copyFileSync(join(whole, 'results.json'), join(bare, 'results.json'));
    const { 'trials.csv': _, ...withoutTrials } = contents(whole);
    expect(await rebuilt([bare])).toEqual(withoutTrials);
  });

  it('keeps its trials when it is rebuilt in place', async () => {
    const out = folderWith();
    cpSync(whole, out, { recursive: true });
    await report({ from: [out], out });
    expect(contents(out)).toEqual(contents(whole));
  });

  it.each([
    ['missing', () => undefined, 'every shard or to none'],
    ['short of a row', (text) => text.replace(/.*\n$/, ''), 'fewer rows'],
    ['a row too long', (text) => `${text}extra\n`, 'more rows'],
    ['of other columns', (text) => text.replace('trial', 'day'), 'other columns'],
  ])('refuses a shard whose trials are %s', async (_, damage, message) => {
    const { 'results.json': results, 'trials.csv': trials } = contents(shards[1]);
    const damaged = folderWith({ 'results.json': results, ...(damage(trials) && { 'trials.csv': damage(trials) }) });
    const out = folderWith();
    await expect(report({ from: shards.with(1, damaged), out })).rejects.toThrow(message);
    expect(contents(out)).toEqual({});
  });

  it('leaves the trials out when each results.json is named', async () => {
    expect(await rebuilt(shards.map((shard) => join(shard, 'results.json')))).not.toHaveProperty(['trials.csv']);
  });

  it('refuses missing, repeated and mismatched shards', async () => {
    // The third shard holds no unit, so making others like it plays nothing.
    const other = (change) => written({ ...options, shard: { index: 3, of: 3 }, ...change });
    const refusal = (...from) => expect(report({ from })).rejects;
    await refusal(shards[0], shards[2]).toThrow('missing shard 2/3');
    await refusal(...shards, shards[1]).toThrow('repeats shard 2/3');
    await refusal(shards[0], whole).toThrow('whole run');
    await refusal(shards[0], shards[1], await other({ seed: 2 })).toThrow('seed 2 against 1');
    await refusal(shards[0], shards[1], await other({ set: { 'magic-points.maxReduction': 3 } })).toThrow(
      'rules or sweeps differ',
    );
    await refusal(shards[0], shards[1], await other({ maxTrials: 200 })).toThrow('caps on trials');
    await refusal(shards[0], shards[1], await other({ shard: { index: 3, of: 4 } })).toThrow('split 4 ways');
  });

  it.each([
    ['cut short', (text) => text.slice(0, -50), 'cannot be read as JSON'],
    ['from a later format', (text) => text.replace('"version":1', '"version":2'), 'version 2'],
    ['edited', (text) => text.replace('"maxRounds":50', '"maxRounds":5'), 'changed after the run'],
    ['short of a batch', (text) => text.replace(/"trials":\[\d+,/, '"trials":['), 'is damaged at units.0'],
    ['short of a unit', (text) => text.replace(/\n\{"point":0,.*/, ''), 'level 3 is missing'],
    ['something else', () => 'null', 'not a manabench results file'],
  ])('refuses results that are %s', (_, damage, message) => {
    const folder = folderWith({ 'results.json': damage(readFileSync(join(whole, 'results.json'), 'utf8')) });
    expect(() => readResults(folder)).toThrow(InputError);
    expect(() => readResults(folder)).toThrow(message);
  });
});

it('merges a folder of scenarios, though some shards hold no unit', async () => {
  const folder = folderWith({ 'a.yaml': scenarioText('', 'a'), 'b.yaml': scenarioText('', 'b') });
  const options = { scenarios: [folder], levels: '3', trials: 20, exportTrials: true };
  expect(await rebuilt(await shardsOf(options, 3))).toEqual(contents(await written(options)));
});

it('opens results of format version 1', async () => {
  const out = folderWith();
  const { scenarios } = await report({ from: ['test/fixtures/results-v1.json'], out });
  expect(scenarios[0].analysis.summary.filter(({ metric }) => metric === 'powerRatio')).toHaveLength(2);
  expect(contents(out)['index.html']).toContain('Spell slots');
});
