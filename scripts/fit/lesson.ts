import seedrandom from 'seedrandom';
import type { World } from '../../src/engine/tables/world.ts';
import { playTrial } from '../../src/engine/trial/play.ts';
import { Trial } from '../../src/engine/trial/trial.ts';
import { type Corrections, WEIGHTS_FOR_A_TRAIT, type Weights } from '../../src/policies/valuing/corrections.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { streamKey } from '../../src/sim/playing/streams.ts';
import { sum } from '../../src/sim/playing/tally.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { Explorer } from './explorer.ts';

const PLAYS_OF_EACH = 4;
/** The pulls of one trial in so many are kept. */
const SAMPLE_EVERY = 3;

/** What one cell's plays say of the weights. A place counts through each caster's own weights in turn. */
export interface Lesson {
  /** By caster. */
  traits: Float64Array[];
  /** By place: how the mean score rises with the weight. */
  slope: Float64Array;
  /** Some plays' pulls, without their zeros. */
  samples: { places: Uint16Array; pulls: Float32Array }[];
  /** The share of the plays. */
  completed: number;
}

export interface Exercise {
  weights: Weights;
  threat: number;
  seed: string;
  trials: number;
}

/** Plays each trial several times with a little chance in the choices, and judges each play against the others. */
export function learnFrom(
  world: World,
  { weights, threat, seed, trials }: Exercise,
  scoreOf: (trial: Trial, isCompleted: boolean) => number,
): Lesson {
  const model = new WorldModel(world, weights);
  const agent = agentFor(model, { ...plainPlan('paced'), list: 'balanced' });
  const explorer = new Explorer(agent, seedrandom.xor128(`manabench:${seed}\0`));
  const trial = new Trial(world, explorer, foeAgentFor(model));
  const key = streamKey(seed, 'fit', 0);
  const slope = new Float64Array(world.party.length * WEIGHTS_FOR_A_TRAIT);
  const samples: Lesson['samples'] = [];
  const pulls = Array.from({ length: PLAYS_OF_EACH }, () => new Float64Array(slope.length));
  let completed = 0;
  trial.setThreat(threat);

  const play = (number: number, all: Float64Array): number => {
    trial.tally.fill(0);
    const isCompleted = playTrial(trial, key, number);
    if (isCompleted) completed++;
    for (const [caster, pull] of [...explorer.pulls.values()].entries()) {
      all.set(pull, caster * WEIGHTS_FOR_A_TRAIT);
      pull.fill(0);
    }
    return scoreOf(trial, isCompleted);
  };
  for (let number = 0; number < trials; number++) {
    const scores = pulls.map((all) => play(number, all));
    const size = explorer.pulls.size * WEIGHTS_FOR_A_TRAIT;
    for (const [index, all] of pulls.entries()) {
      const advantage = scores[index] - (sum(scores) - scores[index]) / (PLAYS_OF_EACH - 1);
      for (let place = 0; place < size; place++) slope[place] += (advantage * all[place]) / (trials * PLAYS_OF_EACH);
    }
    if (number % SAMPLE_EVERY > 0) continue;
    const places: number[] = [];
    for (let place = 0; place < size; place++) if (pulls[0][place] !== 0) places.push(place);
    samples.push({ places: new Uint16Array(places), pulls: new Float32Array(places.map((place) => pulls[0][place])) });
  }
  const traits = [...explorer.pulls.keys()].map((each: Corrections) => each.traits);
  return { traits, slope, samples, completed: completed / (trials * PLAYS_OF_EACH) };
}
