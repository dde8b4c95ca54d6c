import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { run, solve } from '../../src/index.ts';
import { rowsOf, scenarioFile } from './small.ts';

const SYSTEM = `
name: mana
rulings:
  perLevel: { value: 1, why: Unknown. }
  generous: { value: false, why: Not a number. }
tables:
  price: { values: [3, 5, 7, 9, 11, 13, 15, 17, 19] }
resources:
  mana: { max: perLevel * caster.level }
cast:
  cost: { mana: "price[spell.level]" }
`;

function setUp(options) {
  const scenario = scenarioFile('', { 'mana.yaml': SYSTEM });
  const [system, out] = ['mana.yaml', 'variants/fair.yaml'].map((file) => join(dirname(scenario), file));
  return { scenario, system, out, levels: '10,12', trials: 300, set: { fights: 4 }, workers: 1, ...options };
}

it.each(['perLevel', 'price'])('writes a variant of %s that a separate run finds fair', async (number) => {
  const options = setUp({ number, between: [0.05, 20] });
  const { levels, out } = await solve(options);
  expect(levels.map(({ status }) => status)).toEqual(['confirmed', 'confirmed']);
  expect(readFileSync(out, 'utf8')).toContain('extends: ../mana.yaml');
  const check = await run({
    ...options,
    out: undefined,
    scenarios: [options.scenario],
    systems: ['slots', options.system, out],
    power: true,
    seed: 'another',
  });
  const ratios = (system) => rowsOf(check, 'powerRatio').filter((row) => row.system === system);
  for (const { mean } of ratios('mana-solved')) expect(Math.abs(mean - 1)).toBeLessThan(0.08);
  for (const { mean } of ratios('mana')) expect(Math.abs(mean - 1)).toBeGreaterThan(0.08);
  await expect(solve(options)).rejects.toThrow('this file exists');
});

it('says so, and writes nothing, when no value gets there', async () => {
  const options = setUp({ number: 'perLevel', target: 10, levels: '6', trials: 100 });
  const { levels, findings } = await solve(options);
  expect(levels).toMatchObject([{ status: 'unreachable' }]);
  expect(findings[0]).toMatch(/^No value of perLevel .* gets to 10 at level 6/);
  expect(existsSync(options.out)).toBe(false);
});

it.each([
  [{ number: 'generous' }, 'not a number'],
  [{ number: 'perLevl' }, 'did you mean "perLevel"'],
  [{ number: 'price', between: [2, 1] }, 'two rising numbers'],
])('refuses %o', async (options, message) => {
  await expect(solve(setUp(options))).rejects.toThrow(message);
});
