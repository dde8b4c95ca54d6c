import { blend, WEIGHTS_FOR_A_TRAIT, type Weights } from '../../src/policies/valuing/corrections.ts';
import type { Lesson } from './lesson.ts';

/** Keeps weights that seldom matter from taking long steps on little evidence. */
const DAMPING = 2;
/** Draws each weight toward zero. */
const SHRINKAGE = 2e-4;
const SOLVING_STEPS = 30;

const dot = (a: Float64Array, b: Float64Array): number => a.reduce((total, each, at) => total + each * b[at], 0);

/** The reverse of `blend`: adds what bears on each caster's own weights to those of its traits. */
function addToTraits(total: Weights, { traits }: Lesson, byPlace: Float64Array, share: number): void {
  for (const [caster, own] of traits.entries()) {
    for (let trait = 0; trait < own.length; trait++) {
      for (let at = 0; at < WEIGHTS_FOR_A_TRAIT; at++)
        total[trait * WEIGHTS_FOR_A_TRAIT + at] += share * own[trait] * byPlace[caster * WEIGHTS_FOR_A_TRAIT + at];
    }
  }
}

/** Multiplies a step by Fisher's matrix, which says how far steps change play. The matrix is too large to build. */
function timesFisher(lessons: Lesson[], step: Weights): Weights {
  const product = step.map((each) => DAMPING * each);
  for (const lesson of lessons) {
    const [own, total] = [0, 0].map(() => new Float64Array(lesson.traits.length * WEIGHTS_FOR_A_TRAIT));
    for (const [caster, traits] of lesson.traits.entries()) own.set(blend(step, traits), caster * WEIGHTS_FOR_A_TRAIT);
    for (const { places, pulls } of lesson.samples) {
      let change = 0;
      for (let each = 0; each < places.length; each++) change += pulls[each] * own[places[each]];
      for (let each = 0; each < places.length; each++) total[places[each]] += change * pulls[each];
    }
    addToTraits(product, lesson, total, 1 / (lesson.samples.length * lessons.length));
  }
  return product;
}

/**
 * Kakade's natural policy gradient: the slope of the score, measured against how much each weight changes play. It is
 * solved for by conjugate gradients.
 */
export function wayUphill(lessons: Lesson[], weights: Weights): Weights {
  let rest = weights.map((weight) => -SHRINKAGE * weight);
  for (const lesson of lessons) addToTraits(rest, lesson, lesson.slope, 1 / lessons.length);
  let uphill = new Float64Array(weights.length);
  let heading = rest;
  for (let step = 0; step < SOLVING_STEPS; step++) {
    const pushed = timesFisher(lessons, heading);
    const before = dot(rest, rest);
    const length = before / dot(heading, pushed);
    uphill = uphill.map((each, at) => each + length * heading[at]);
    rest = rest.map((each, at) => each - length * pushed[at]);
    const turn = dot(rest, rest) / before;
    heading = heading.map((each, at) => rest[at] + turn * each);
  }
  return uphill;
}
