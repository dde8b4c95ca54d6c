import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { streamKey } from '../../src/sim/playing/streams.ts';
import { sum } from '../../src/sim/playing/tally.ts';

const key = streamKey('1', 'trials', 1);
const SAMPLES = 200_000;

/** Chi-squared of pairs of d20s, in standard deviations from what chance gives. */
function strayOf(pair) {
  const counts = new Float64Array(400);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [first, second] = pair(sample);
    counts[first * 20 + second]++;
  }
  const expected = SAMPLES / 400;
  return (
    Math.abs(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0) - 399) / Math.sqrt(2 * 399)
  );
}

const random = new Random();
function firstDie(trial, stream, from = key) {
  random.reseed(from, trial, stream);
  return random.below(20);
}

function dieOfTurn(trial, round, seat) {
  random.reseed(key, trial, 0);
  random.seek(round, seat);
  return random.below(20);
}

const otherSeed = streamKey('11', 'trials', 1);

test.each([
  ['two dice in a row', () => [random.below(20), random.below(20)]],
  ["a stream's first two dice", (n) => [firstDie(n, 0), random.below(20)]],
  ['neighbouring trials', (n) => [firstDie(2 * n, 0), firstDie(2 * n + 1, 0)]],
  ['neighbouring stages', (n) => [firstDie(n, 0), firstDie(n, 1)]],
  ['neighbouring seats', (n) => [dieOfTurn(n, 1, 0), dieOfTurn(n, 1, 1)]],
  ['neighbouring rounds', (n) => [dieOfTurn(n, 1, 2), dieOfTurn(n, 2, 2)]],
  ['a turn and its initiative', (n) => [dieOfTurn(n, 1, 2), dieOfTurn(n, -1, 2)]],
  ['seeds 1 and 11', (n) => [firstDie(n, 0), firstDie(n, 0, otherSeed)]],
])('%s are even and independent', (_, pair) => expect(strayOf(pair)).toBeLessThan(4));

test('no two turns of a long fight with many seats share their dice', () => {
  // Two draws in a row are 44 bits, which among these few would not repeat by chance.
  const pairs = new Set();
  let count = 0;
  random.reseed(key, 0, 0);
  for (let round = -20; round <= 20; round++) {
    for (let seat = -3; seat < 60; seat++) {
      random.seek(round, seat);
      const draws = Array.from({ length: 64 }, () => random.draw());
      for (let at = 1; at < draws.length; at++, count++) pairs.add(draws[at - 1] * 2 ** 22 + draws[at]);
    }
  }
  expect(pairs.size).toBe(count);
});

test('the measure does catch dice that move together', () => {
  expect(strayOf((n) => [firstDie(n, 0), firstDie(n, 0)])).toBeGreaterThan(4);
});

test.each([
  [2, 20],
  [2, 32],
  [2, 33],
  [3, 6],
])('the total of %id%i comes up as often as counting the ways says', (count, sides) => {
  let ways = [1];
  for (let die = 0; die < count; die++)
    ways = Array.from({ length: ways.length + sides }, (_, total) =>
      sum(ways.slice(Math.max(0, total - sides), total)),
    );
  const seen = ways.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) seen[random.roll(count, sides)]++;
  const expected = ways.map((each) => (each * SAMPLES) / sides ** count);
  const chiSquared = sum(
    expected.map((each, total) => (each > 0 ? (seen[total] - each) ** 2 / each : seen[total] * 1e9)),
  );
  const freedom = count * (sides - 1);
  expect(Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom)).toBeLessThan(4);
});
