import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { sensitivity } from '../../src/index.ts';
import { contents, folderWith } from '../report/folders.ts';
import { scenarioFile } from './small.ts';

const SYSTEM = `
name: mana
rulings:
  pool: { value: 6, alternatives: [0], why: Unknown. }
  druidPrice: { value: 1, alternatives: [2], why: No druid is in the party. }
  divisor: { value: 1, alternatives: [0], why: Zero cannot work. }
tables:
  price: { basis: assumed, value: 2 }
  one: { basis: stated, value: 1 }
resources:
  mana: { max: pool * one / divisor }
cast:
  cost: { mana: "if(caster.class == 'druid', druidPrice, price) * spell.level" }
`;

it('moves each ruling, assumed table and setting of the world, and says which upset the ranking', async () => {
  const scenario = scenarioFile('', { 'mana.yaml': SYSTEM });
  const out = folderWith();
  const systems = ['slots', join(dirname(scenario), 'mana.yaml')];
  const { rows, rankings, findings } = await sensitivity({
    scenario,
    systems,
    levels: '3',
    trials: 400,
    policy: 'paced',
    set: { fights: 4 },
    workers: 1,
    out,
  });
  const ofMana = Object.fromEntries(
    rows.filter(({ system }) => system === 'mana').map((row) => [`${row.assumption} ${row.change}`, row]),
  );
  const moved = Object.keys(ofMana);
  expect(moved.slice(0, 4)).toEqual(['pool 0', 'druidPrice 2', 'price -25%', 'price +25%']);
  expect(moved).toEqual(expect.arrayContaining(['combat.morale false', 'combat.spreadScale 0.7', 'scaling strength']));
  // The first is the scenario's own value, and nobody at level 3 can cast the second.
  expect(moved.filter((move) => /morale true|stoneskin/.test(move))).toEqual([]);
  expect(ofMana['pool 0'].high).toBeLessThan(0.9);
  expect(ofMana['druidPrice 2']).toMatchObject({ mean: 1, trials: 256 });
  expect(rankings).toMatchObject([
    {
      level: 3,
      order: ['mana', 'slots'],
      upsets: expect.arrayContaining(['Mana (pool → 0): Spell slots passes Mana']),
    },
  ]);
  expect(findings.at(-1)).toContain('the rules refuse it: mana.divisor at 0');
  expect(Object.keys(contents(out))).toContain('index.html');
});
