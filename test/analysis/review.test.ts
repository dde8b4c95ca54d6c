import { expect, it } from 'vitest';
import { reviewUnit } from '../../src/analysis/review.ts';
import { bracketAt, resultsOf, tallyOf } from '../sim/synthetic.ts';

function review(scenario, precision = {}, trials = 128) {
  const { units, points } = resultsOf({ trials: 128, ...scenario }, (system) => ({
    tally: tallyOf(0, trials, (n) => ({ completed: system === 'base' ? 1 : Number(n < trials / 2) })),
    power: scenario.power ? bracketAt(1, system === 'base' ? 200 : 400) : undefined,
  }));
  const spent = { trials, probeTrials: scenario.power ? 128 : 0 };
  return reviewUnit(units[0], [spent, spent], points[0].inputs, precision);
}

const trialsOf = (efforts) => efforts.map(({ trials }) => trials);

it('asks for more only of a cell that straddles a bound, up to the cap', () => {
  const scenario = { expect: [{ metric: 'completed', min: 0.49 }] };
  expect(trialsOf(review(scenario))).toEqual([128, 512]);
  expect(trialsOf(review(scenario, {}, 2048))).toEqual([2048, 2048]);
  expect(trialsOf(review(scenario, { maxTrials: 200 }))).toEqual([128, 200]);
});

it('asks for about the trials that a target error needs', () => {
  const [certain, even] = trialsOf(review({}, { targetError: 0.02 }));
  expect(certain).toBe(128);
  expect(even).toBeGreaterThanOrEqual(((1.96 * 0.5) / 0.02) ** 2);
  expect(even).toBeLessThan(3000);
});

it("deepens the baseline's search along with a close ratio's", () => {
  const efforts = review({ power: true, expect: [{ metric: 'powerRatio', system: 'other', max: 1.001 }] });
  expect(efforts).toEqual([0, 1].map(() => ({ trials: 128, probeTrials: 512 })));
});
