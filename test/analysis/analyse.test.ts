import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/analysis/analyse.ts';
import { bracketAt, resultsOf, tallyOf } from '../sim/synthetic.ts';

const plain = tallyOf(0, 64, () => ({ completed: 1 }));
const meansOf = (rows, subject) =>
  Object.fromEntries(rows.filter((row) => row.subject === subject).map(({ measure, mean }) => [measure, mean]));
const row = (analysis, system, metric) =>
  analysis.summary.find((each) => each.system === system && each.metric === metric);
const withPowers = (scenario, powerOf) =>
  analyse(
    resultsOf({ power: true, ...scenario }, (system, level) => ({ tally: plain, power: powerOf(system, level) })),
  );
const ABOVE = { kind: 'above', threat: 20, trials: 128 };

describe('breakdowns', () => {
  const tally = tallyOf(0, 64, (n) => ({
    'member/0/weaponDamage': 10,
    'member/1/spellDamage': 30,
    'member/1/spent': 6000,
    'member/1/unused': 2000,
    'member/1/capacity': 8000,
    'spell/fireball/casts': 1,
    'spell/fireball/damage': 30,
    'spell/fireball/spent': 6000,
    'spell/cure/casts': 3,
    'spell/cure/healing': 10,
    'spellLevel/3/casts': 1,
    'encounter/0/reached': 1,
    'encounter/1/reached': n % 2,
    'encounter/1/reserve': (n % 2) * 250,
    'encounter/1/ranDry': Number(n % 4 === 1),
    [`damageBin/${n < 16 ? 0 : 9}`]: 1,
  }));
  const analysis = analyse(resultsOf({ systems: ['base'] }, () => ({ tally })));

  it('gives shares, and points in whole units', () => {
    expect(meansOf(analysis.byMember, 'Bob')).toMatchObject({
      spent: 6,
      unused: 2,
      unusedShare: 0.25,
      damageShare: 0.75,
    });
    expect(meansOf(analysis.byMember, 'Ann')).not.toHaveProperty('unusedShare');
    expect(meansOf(analysis.bySpell, 'fireball')).toMatchObject({
      castShare: 0.25,
      effectShare: 0.75,
      effectPerPoint: 5,
    });
    expect(meansOf(analysis.bySpell, 'cure')).not.toHaveProperty('effectPerPoint');
    expect(meansOf(analysis.bySpellLevel, '3')).toEqual({ casts: 1 });
  });

  it('measures an encounter among the trials that reached it', () => {
    expect(meansOf(analysis.byEncounter, '2')).toMatchObject({ reached: 0.5, reserve: 0.25, ranDry: 0.25 });
    expect(row(analysis, 'base', 'ranDry').mean).toBe(0.25);
  });

  it('gives the spread of damage', () => {
    expect(analysis.damageSpread).toMatchObject([
      { from: 0, to: 1, mean: 0.25 },
      { from: 4, to: 5, mean: 0.75 },
    ]);
  });
});

describe('power', () => {
  it('divides by the baseline', () => {
    const analysis = withPowers({}, (system) => bracketAt(system === 'base' ? 2 : 3));
    expect(row(analysis, 'other', 'power').mean).toBeCloseTo(3, 6);
    expect(row(analysis, 'other', 'powerRatio').mean).toBeCloseTo(1.5, 6);
    expect(row(analysis, 'base', 'powerRatio')).toMatchObject({ mean: 1, low: 1, high: 1 });
  });

  it('carries a bound into the ratio', () => {
    const analysis = withPowers({}, (system) => (system === 'base' ? bracketAt(2) : ABOVE));
    expect(row(analysis, 'other', 'powerRatio')).toMatchObject({ mean: null, low: expect.closeTo(10, 0), high: null });
    const both = withPowers({}, () => ({ ...ABOVE }));
    expect(row(both, 'other', 'powerRatio')).toMatchObject({ mean: null, low: null, high: null });
  });
});

describe('findings', () => {
  it('says who leads where, and calls a gap under the policy error a tie however well it is known', () => {
    const ratios = { 1: 0.8, 2: 1.04, 3: 1.2, 4: 1.3, 5: 1.4 };
    const { findings } = withPowers({ levels: [1, 2, 3, 4, 5] }, (system, level) =>
      bracketAt(system === 'base' ? 1 : ratios[level]),
    );
    expect(findings.slice(0, 2)).toEqual([
      'BASE leads at level 1; OTHER leads at levels 3-5; no system is clearly ahead at level 2.',
      'Against BASE, OTHER is stronger at levels 3-5 (by 20-40%); is weaker at level 1 (by 20%); cannot be told apart at level 2.',
    ]);
  });

  it('says to which settings of a sweep a lead is confined, and by how much', () => {
    const settings = ['2', '4', '8'].flatMap((fights) => ['0', '1h'].map((restLength) => ({ fights, restLength })));
    const ratios = [1.3, 1.4, 1.1, 1.2, 1, 0.8];
    const runs = ratios.map((ratio) =>
      resultsOf({ power: true, levels: [9] }, (system) => ({
        tally: plain,
        power: bracketAt(system === 'base' ? 1 : ratio),
      })),
    );
    const points = runs.map((run, point) => ({ ...run.points[0], values: settings[point] }));
    const units = runs.map((run, point) => ({ ...run.units[0], point }));
    expect(analyse({ ...runs[0], points, units }).findings.slice(0, -1)).toEqual([
      'OTHER leads in 4 of the 6 cases (6 settings at level 9), all with fights = 2 or 4.',
      'BASE leads in 1, with fights = 8 and rest length = 1h.',
      'No system is clearly ahead in 1, with fights = 8 and rest length = 0.',
      'Against BASE, OTHER is stronger in 4 cases (by 10-40%); is weaker in 1 case (by 20%); cannot be told apart in 1 case.',
    ]);
  });

  it('warns when completion is saturated', () => {
    expect(analyse(resultsOf({}, () => ({ tally: plain }))).findings.join()).toContain('measure power');
  });
});

describe('expectations', () => {
  const half = tallyOf(0, 1000, (n) => ({ completed: Number(n < 500) }));
  const verdicts = (expectation, power) =>
    analyse(
      resultsOf({ power: true, expect: [{ system: 'other', ...expectation }] }, () => ({
        tally: half,
        power: power ?? bracketAt(1),
      })),
    ).checks.map(({ passed, close }) => ({ passed, close }));

  it.each([
    [{ min: 0.4, max: 0.6 }, true, false],
    [{ min: 0.6 }, false, false],
    [{ min: 0.49 }, true, true],
    [{ max: 0.49 }, false, true],
  ])('judges half of 1,000 against %o', (bounds, passed, close) => {
    expect(verdicts({ metric: 'completed', ...bounds })).toEqual([{ passed, close }]);
  });

  it('passes a bound only if every value beyond it would pass', () => {
    expect(verdicts({ metric: 'power', min: 5 }, ABOVE)[0].passed).toBe(true);
    expect(verdicts({ metric: 'power', min: 5, max: 50 }, ABOVE)[0].passed).toBe(false);
  });
});

it('reports a scripted rule that never fired', () => {
  const rules = [{ cast: 'sleep' }, { cast: 'fireball', when: { text: 'foes > 99' } }];
  const tally = tallyOf(0, 5, () => ({ 'rule/0': 1 }));
  const { idleRules } = analyse(
    resultsOf({ policies: ['mine'], scripts: { mine: { rules }, unused: { rules } } }, () => ({ tally })),
  );
  expect(idleRules).toEqual([{ policy: 'mine', rule: 2, description: 'cast fireball when foes > 99' }]);
});

it('holds only finite numbers, whatever was tallied', () => {
  const names = [
    'completed',
    'casts',
    'member/0/unused',
    'member/0/capacity',
    'spell/x/damage',
    'spell/x/spent',
    'encounter/0/reserve',
  ];
  const trial = fc.dictionary(fc.constantFrom(...names), fc.integer({ min: 0, max: 1 }));
  fc.assert(
    fc.property(fc.array(trial, { minLength: 1, maxLength: 70 }), (trials) => {
      const analysis = analyse(resultsOf({}, () => ({ tally: tallyOf(0, trials.length, (n) => trials[n]) })));
      const text = JSON.stringify(analysis, (_, value) => (typeof value === 'number' ? `${value}` : value));
      expect(text).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 1, numRuns: 40 },
  );
});
