import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { explain, sensitivity } from '../../src/index.ts';
import { publishPage } from '../../src/node/publish.ts';
import { contents, folderWith } from '../report/folders.ts';
import { scenarioFile } from './small.ts';

const SYSTEM = `
name: mana
rulings: { pool: { value: 6, alternatives: [3], why: Unknown. } }
tables: { prices: { keys: [name], formula: 2, values: { sleep: 3, summon-teapot: 9 } } }
resources: { mp: { max: pool } }
cast: { cost: { mp: "prices[spell.name]" } }
`;

it.each([explain, sensitivity])('$name warns, as a run does, of rows that name no spell', async (study) => {
  const scenario = scenarioFile('baseline: slots', { 'mana.yaml': SYSTEM });
  const [system, out] = [join(dirname(scenario), 'mana.yaml'), folderWith()];
  await study({ scenario, system, systems: ['slots', system], levels: '1', trials: 32, workers: 1, out });
  expect(contents(out)['summary.md']).toMatch(/not used: summon-teapot/);
});

it('replaces no page once it is interrupted while drawing', async () => {
  const [out, stop] = [folderWith(), new AbortController()];
  const draw = async () => {
    stop.abort();
    return { 'index.html': 'new' };
  };
  await expect(publishPage(out, draw, { signal: stop.signal })).rejects.toThrow(/aborted/);
  expect(existsSync(join(out, 'index.html'))).toBe(false);
});
