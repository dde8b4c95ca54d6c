import seedrandom from 'seedrandom';
import type { World } from '../../src/engine/tables/world.ts';
import { playTrial } from '../../src/engine/trial/play.ts';
import { Trial } from '../../src/engine/trial/trial.ts';
import { WEIGHTS_FOR_A_TRAIT, type Weights } from '../../src/policies/valuing/corrections.ts';
import { WorldModel } from '../../src/policies/world-model.ts';
import { streamKey } from '../../src/sim/playing/streams.ts';
import { agentFor, foeAgentFor, plainPlan } from '../../src/sim/searching/tactics.ts';
import { advantagesOf, type Play, prospectsOf } from './credit.ts';
import { Explorer, type Pull } from './explorer.ts';

const PLAYS_OF_EACH = 4;
/** The pulls of one play in so many are kept. */
const SAMPLE_EVERY = 12;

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

function addPulls(total: Float64Array, pulls: Pull[], factor: number): void {
  for (const { place, byFeature } of pulls) {
    for (let feature = 0; feature < byFeature.length; feature++) total[place + feature] += factor * byFeature[feature];
  }
}

function sampleOf({ legs }: Play, size: number): Lesson['samples'][number] {
  const total = new Float64Array(size);
  for (const { pulls } of legs) addPulls(total, pulls, 1);
  const places: number[] = [];
  for (let place = 0; place < size; place++) if (total[place] !== 0) places.push(place);
  return { places: new Uint16Array(places), pulls: new Float32Array(places.map((place) => total[place])) };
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
  let legs: Play['legs'] = [];
  const beginLeg = (): void => {
    explorer.pulls = [];
    legs.push({ prospects: prospectsOf(model, trial), pulls: explorer.pulls });
  };
  const play = (number: number): Play => {
    legs = [];
    trial.tally.fill(0);
    const isCompleted = playTrial(trial, key, number);
    return { legs, isCompleted, score: scoreOf(trial, isCompleted) };
  };
  trial.sink = { trialBegan: beginLeg, fightBegan: beginLeg };
  trial.setThreat(threat);
  const groups = Array.from({ length: trials }, (_, number) =>
    Array.from({ length: PLAYS_OF_EACH }, () => play(number)),
  );

  const plays = groups.flat();
  const slope = new Float64Array(explorer.casters.length * WEIGHTS_FOR_A_TRAIT);
  for (const [leg, advantages] of advantagesOf(groups).entries()) {
    for (const [index, each] of plays.entries())
      addPulls(slope, each.legs[leg]?.pulls ?? [], advantages[index] / plays.length);
  }
  return {
    traits: explorer.casters.map(({ traits }) => traits),
    slope,
    samples: plays.filter((_, index) => index % SAMPLE_EVERY === 0).map((each) => sampleOf(each, slope.length)),
    completed: plays.filter(({ isCompleted }) => isCompleted).length / plays.length,
  };
}
