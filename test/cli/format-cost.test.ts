import { describe, expect, test } from 'vitest';
import { formatCost } from '../../src/cli/format-cost.ts';
import { cost, tables } from '../../src/node/queries.ts';
import { workbench } from '../rules/load/workbench.ts';

const MANA = { resources: { mana: { max: 20 } }, cast: { cost: { mana: 'spell.level' } } };
const HEAT = { heat: { max: 50, start: 0, pool: false } };

/** Haste is of spell level 3. */
function quote(system, more = {}) {
  const path = workbench({ 'mine.json': JSON.stringify(system) }).path('mine.json');
  return cost({ system: path, spell: 'haste', class: 'wizard', level: 5, ...more });
}

const row = (label, quoted) => new RegExp(`^  ${label} +(.*)$`, 'm').exec(formatCost(quoted))?.[1];

describe('what a cast changes', () => {
  test('a counter that a step raises, by the mean of its dice', () => {
    const quoted = quote({
      resources: HEAT,
      cast: {},
      on: { castFinished: [{ add: { heat: 'dice(spell.level, 4)' } }] },
    });
    expect(quoted).toMatchObject({ changes: { heat: 7.5 } });
    expect(row('Cost', quoted)).toBe('raises heat by 7.5 (assumed)');
  });

  test('the tables of a system say so too', () => {
    const system = { resources: HEAT, cast: {}, on: { castFinished: [{ add: { heat: 'spell.level' } }] } };
    const path = workbench({ 'mine.json': JSON.stringify(system) }).path('mine.json');
    const { spells } = tables({ system: path, class: 'wizard' });
    expect(spells.find(({ spell }) => spell === 'haste').changes).toEqual({ heat: 3 });
  });

  test('the same beside a price, though the caster is short of it', () => {
    const resources = { mana: { max: 20, short: { when: true } }, ...HEAT };
    const system = { ...MANA, resources, on: { castFinished: [{ set: { heat: 4 } }] } };
    expect(row('Cost', quote(system))).toBe('3 mana, raises heat by 4 (assumed)');
    expect(row('Cost', quote(system, { have: { mana: 1 } }))).toMatch(/^3 mana, raises heat by 4 .*more than/);
  });

  test('one that counts up is a price as it rises, and a change as it falls', () => {
    const resources = { strain: { max: 9, counts: 'up' }, calm: { max: 9, start: 5, counts: 'up' } };
    const quoted = quote({ resources, cast: {}, on: { castFinished: [{ add: { strain: 1, calm: -2 } }] } });
    expect(row('Cost', quoted)).toBe('1 strain, lowers calm by 2 (assumed)');
  });

  test('a condition on the caster, with its chance', () => {
    const bands = [
      { upTo: 3, say: 'nothing' },
      { upTo: 5, apply: { name: 'dazed', rounds: '1d4', attack: -1 } },
      { apply: { name: 'stunned', rounds: 1, loseTurn: 100 } },
    ];
    const quoted = quote({ cast: {}, on: { castFinished: [{ roll: 'd6', bands }] } });
    expect(row('Leaves caster', quoted)).toBe('dazed (33.33%), stunned (16.67%)');
  });
});

describe('upkeep', () => {
  test("is the bundled system's ruling, by the round and by the hour", () => {
    const caster = { system: 'concentration', class: 'wizard', level: 5, set: { upkeep: 2 } };
    expect(row('Sustained', cost({ ...caster, spell: 'haste' }))).toBe('2 mana each round; 2 mana each hour of travel');
    expect(cost({ ...caster, spell: 'fireball' })).toMatchObject({ sustained: false, upkeep: null });
  });

  test('is not hidden by recovery, nor by a pool that the cast empties', () => {
    const sustain = { on: { roundEnded: [{ add: { mana: '-1d4' }, hurt: 1 }] } };
    const system = { ...MANA, sustain, on: { roundEnded: [{ add: { mana: 5 } }] } };
    expect(row('Sustained', quote(system, { have: { mana: 3 } }))).toBe('2.5 mana + 1 hp each round');
  });

  test("counts the system's own steps that depend on the spell, and no others", () => {
    const roundEnded = [{ add: { mana: -1 } }, { if: "active('sustaining')", add: { heat: 2 } }];
    const system = { ...MANA, resources: { ...MANA.resources, ...HEAT }, sustain: {}, on: { roundEnded } };
    expect(row('Sustained', quote(system))).toBe('raises heat by 2 each round');
  });

  test('may be none', () => {
    expect(row('Sustained', quote({ ...MANA, sustain: { limit: 1 } }))).toBe('yes');
  });
});
