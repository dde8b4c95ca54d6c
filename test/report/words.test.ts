import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Run } from '../../src/report/run.ts';
import { styleSystems } from '../../src/report/system-styles.ts';
import { assumedParts } from '../../src/report/words/assumed-parts.ts';
import { formatEstimate, measureOf } from '../../src/report/words/measures.ts';
import { formatNumber } from '../../src/report/words/numbers.ts';
import { inWords, scenarioTitle } from '../../src/report/words/phrases.ts';
import { wrap } from '../../src/report/words/wrap.ts';
import { loadInputs } from '../on-disk.ts';
import { synthetic, TEN } from './synthetic.ts';

describe('numbers', () => {
  it.each([
    [0.724, 'share', '72%'],
    [0.002, 'share', '0.2%'],
    [0.998, 'share', '99.8%'],
    [1234.5, 'amount', '1,235'],
    [12.34, 'amount', '12.3'],
    [-0.001, 'amount', '0.00'],
    [1.2, 'ratio', '1.20'],
    [0.05, 'change', '+5.0%'],
  ])('writes %d as a %s', (value, style, expected) => expect(formatNumber(value, style)).toBe(expected));

  it('writes intervals and bounds', () => {
    expect(formatEstimate('completed', { mean: 0.72, low: 0.69, high: 0.75 })).toBe('72% (69% to 75%)');
    expect(formatEstimate('deaths', { mean: 1, low: null, high: null })).toBe('1.00');
    expect(formatEstimate('power', { mean: null, low: 8, high: null })).toBe('> 8.00');
    expect(formatEstimate('powerRatio', { mean: null, low: null, high: null })).toBe('out of range');
  });
});

describe('names', () => {
  it('turns identifiers into words and leaves other text alone', () => {
    expect(['magic-missile', 'maxReduction', "Hunter's DC-5"].map(inWords)).toEqual([
      'Magic missile',
      'Max reduction',
      "Hunter's DC-5",
    ]);
    expect(measureOf('constructor').label).toBe('Constructor');
  });

  it('wraps any text within the limit and loses no letter', () => {
    const property = fc.property(fc.string({ size: 'medium' }), fc.integer({ min: 1, max: 30 }), (text, limit) => {
      const lines = wrap(text, limit, ({ length }) => length);
      expect(lines.every(({ length }) => length <= limit)).toBe(true);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [['encounter', 'sleep'], 'day'],
    [['encounter', 'sleep', 'encounter'], 'adventure'],
  ])('calls a trial of %j a %s', (kinds, period) => {
    const { results, analysis } = synthetic();
    results.points[0].inputs.scenario.schedule = kinds.map((kind) => ({ kind }));
    expect(new Run(results, analysis).period).toBe(period);
  });
});

describe("systems' styles", () => {
  const styled = (names) => styleSystems(names.map((name) => ({ name, title: 'Same' })));

  it('keeps a bundled system the same whatever it is compared with', () => {
    expect(styled(['mine', 'focus'])[1]).toEqual(styled(['focus', 'slots', 'none'])[0]);
  });

  it('gives ten systems ten colours, marks and labels', () => {
    const styles = styled(Object.keys(TEN));
    for (const part of ['color', 'shape', 'label']) expect(new Set(styles.map((style) => style[part])).size).toBe(10);
  });

  it('tells thirty apart by colour and mark together', () => {
    const styles = styled(Array.from({ length: 30 }, (_, n) => `variant-${n}`));
    expect(new Set(styles.map(({ color, shape }) => color + shape)).size).toBe(30);
  });
});

describe('assumed numbers', () => {
  const linesOf = (system, options) => {
    const parts = assumedParts(loadInputs('dungeon-day', { systems: [system], levels: '1,3', ...options }), system);
    return Object.fromEntries(parts.map(({ label, values }) => [label, values.join(' / ').replaceAll('\u00a0', ' ')]));
  };

  it('shows a table in full and scaled, and nothing that is stated', () => {
    const lines = linesOf('spell-points', { set: { 'spell-points.baseCost': '2' } });
    expect(lines['Base cost']).toMatch(/^1 → 8, 2 → 12, .*9 → 72$/);
    expect(lines['Pool scale']).toBeUndefined();
  });

  it('shows what a formula gives the casters who played', () => {
    const lines = linesOf('spell-points');
    // One slot at 4 is under the least pool of 5. Then two slots at 4 and one at 6, less 4% at level 3.
    expect(lines['Wizard pool']).toBe('Wizard: 1 → 5, 3 → 13');
    expect(lines['Wizard prices']).toMatch(/magic missile[^;]* → 5/);
    expect(lines['Bard pool']).toMatch(/^Not used/);
  });

  it('shows a maximum and a cost that change with level', () => {
    const lines = Object.values(linesOf('tally')).join();
    expect(lines).toContain('Wizard: 1 from level 1, 4 from level 3');
    expect(lines).toMatch(/web[^;]* → 2/);
  });

  it('counts foes who cast under the system among the casters', () => {
    const parts = assumedParts(loadInputs('duel', { systems: ['tally'], levels: '9' }), 'tally');
    expect(parts.flatMap(({ values }) => values).join()).toContain('Rival priest');
  });
});

it.each([
  [[], 'A day'],
  [['stoneskin', 'magic-missile'], 'A day, without stoneskin or magic missile'],
  [['a', 'b', 'c', 'd'], 'A day, without 4 spells'],
])('titles a scenario that bans %j', (without, title) => expect(scenarioTitle({ name: 'a-day', without })).toBe(title));
