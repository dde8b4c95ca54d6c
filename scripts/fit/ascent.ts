import { blend, WEIGHTS_FOR_A_TRAIT, type Weights } from '../../src/policies/valuing/corrections.ts';
import { solve } from './algebra.ts';
import type { Lesson } from './lesson.ts';

/** Keeps weights that seldom matter from taking long steps on little evidence. */
const DAMPING = 2;
/** These draw each weight toward zero. A trait must earn its own on more evidence, since it concerns fewer casters. */
const [SHRINKAGE, TRAIT_SHRINKAGE] = [2e-4, 7e-4];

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

/** Kakade's natural policy gradient: the slope of the score, measured against how much each weight changes play. */
export function wayUphill(lessons: Lesson[], weights: Weights): Weights {
  const slope = weights.map((weight, at) => -(at < WEIGHTS_FOR_A_TRAIT ? SHRINKAGE : TRAIT_SHRINKAGE) * weight);
  for (const lesson of lessons) addToTraits(slope, lesson, lesson.slope, 1 / lessons.length);
  return solve((step) => timesFisher(lessons, step), slope);
}
