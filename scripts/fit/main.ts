/**
 * Fits src/policies/valuing/fitted-weights.ts from zero, so that `paced` completes the most trials over many scenarios,
 * levels and systems together, then judges the result on systems that it never saw. It takes the number of steps and a
 * seed; the same two give the same table on any number of cores.
 */

import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { buildSync } from 'esbuild';
import { Piscina } from 'piscina';
import type { World } from '../../src/engine/tables/world.ts';
import { Trial } from '../../src/engine/trial/trial.ts';
import { packageFile } from '../../src/node/package.ts';
import { NO_WEIGHTS, type Weights } from '../../src/policies/valuing/corrections.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { streamKey } from '../../src/sim/playing/streams.ts';
import { sum } from '../../src/sim/playing/tally.ts';
import { findEvenThreat, threatRangeOf } from '../../src/sim/searching/pilot.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { FOR_NODE } from '../bundle.ts';
import { wayUphill } from './ascent.ts';
import { FITTED_CELLS, UNSEEN_LEVELS, UNSEEN_SYSTEMS, worldOf } from './cells.ts';
import type { Lesson } from './lesson.ts';
import { tableOf } from './table.ts';

const STEPS = Number(process.argv[2] ?? 69);
/** For each cell, in the first step and in the last. Early steps need only a rough slope. */
const [FIRST_TRIALS, LAST_TRIALS] = [80, 520];
/** The cells take turns, since building one's model costs as much as many trials. */
const TURNS = 3;
const JUDGING_TRIALS = 3000;
const STRIDE = 70;

const seed = process.argv[3] ?? 'fit';

function evenThreat(world: World, weights: Weights, trials: number): number {
  const model = new WorldModel(world, weights);
  const trial = new Trial(world, agentFor(model, { ...plainPlan('paced'), list: 'balanced' }), foeAgentFor(model));
  return findEvenThreat(trial, streamKey(seed, 'pilot', world.level), threatRangeOf(world), world.threat, trials);
}

const geometricMean = (values: number[]): number => Math.exp(sum(values.map(Math.log)) / values.length);

const filename = packageFile('node_modules/.cache/manabench-fit.mjs');
buildSync({ ...FOR_NODE, entryPoints: [packageFile('scripts/fit/worker.ts')], outfile: filename });
const threads = new Piscina({
  filename,
  execArgv: [],
  minThreads: availableParallelism(),
  maxThreads: availableParallelism(),
});

const threats = FITTED_CELLS.map((compile) => evenThreat(compile(), NO_WEIGHTS, 100));
const firstThreat = geometricMean(threats);
let [weights, settled] = [NO_WEIGHTS, NO_WEIGHTS];

for (let step = 1; step <= STEPS; step++) {
  const trials = Math.round(FIRST_TRIALS + ((LAST_TRIALS - FIRST_TRIALS) * step) / STEPS);
  const cells = [...threats.keys()].filter((cell) => cell % TURNS === step % TURNS);
  const lessons: Lesson[] = await Promise.all(
    cells.map((cell) => threads.run({ cell, weights, threat: threats[cell], trials, seed: `${seed}/${step}/${cell}` })),
  );
  // The threat follows the agent, since only a close day shows which choices matter.
  for (const [index, cell] of cells.entries()) threats[cell] *= Math.exp(0.45 * (lessons[index].completed - 0.5));
  const uphill = wayUphill(lessons, weights);
  weights = weights.map((weight, at) => weight + STRIDE * uphill[at]);
  // The mean of the later steps is steadier than the last.
  const share = 1 / Math.max(1, step - 0.6 * STEPS);
  settled = settled.map((weight, at) => weight + share * (weights[at] - weight));
  console.log(`step ${step}: power ${(geometricMean(threats) / firstThreat).toFixed(3)} times the first`);
}
await threads.destroy();
writeFileSync(packageFile('src/policies/valuing/fitted-weights.ts'), tableOf(settled));

for (const system of UNSEEN_SYSTEMS) {
  const gains = UNSEEN_LEVELS.map((level) => {
    const world = worldOf('dungeon-day', system, level);
    return evenThreat(world, settled, JUDGING_TRIALS) / evenThreat(world, NO_WEIGHTS, JUDGING_TRIALS);
  });
  console.log(
    `${system}, never seen: power ${gains.map((gain) => gain.toFixed(2)).join(', ')} times the plain model's`,
  );
}
