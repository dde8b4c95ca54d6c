import { FEATURE_COUNT, Feature, readStanding } from './features.ts';
import { ROLE_COUNT, Role } from './roles.ts';
import { TRAIT_COUNT } from './traits.ts';

/** By `Trait`, then by `Role`, then by `Feature`. */
export type Weights = Float64Array;

export const WEIGHTS_FOR_A_TRAIT = ROLE_COUNT * FEATURE_COUNT;
export const NO_WEIGHTS: Weights = new Float64Array(TRAIT_COUNT * WEIGHTS_FOR_A_TRAIT);

/** A standing's row holds a factor for each role, then the greatest of those that a shortlist can need. */
export const GREATEST_FACTOR = ROLE_COUNT;
const ROW = ROLE_COUNT + 1;
const ROW_BITS = 13;

/** One caster's weights, by `Role` and then by `Feature`: each trait's, in the measure that it has the trait. */
export function blend(weights: Weights, traits: Float64Array): Float64Array {
  const own = new Float64Array(WEIGHTS_FOR_A_TRAIT);
  for (let trait = 0; trait < TRAIT_COUNT; trait++) {
    for (let at = 0; at < own.length; at++) own[at] += traits[trait] * weights[trait * own.length + at];
  }
  return own;
}

/**
 * Corrects the model of a fight for one caster. A move's value is multiplied by `exp(sum of feature * weight)`, with
 * weights for its role. The standing's part of that is tabulated, and the rest goes into the shortlists, so that a choice
 * costs no arithmetic.
 */
export class Corrections {
  readonly traits: Float64Array;
  readonly byStanding = new Float32Array(ROW << ROW_BITS);
  /** The standing that each row holds now. Several share a row, and take it over as they are met. */
  private readonly standings = new Int32Array(1 << ROW_BITS).fill(-1);
  private readonly weights: Float64Array;
  private readonly features = new Float64Array(FEATURE_COUNT);

  constructor(weights: Weights, traits: Float64Array) {
    this.traits = traits;
    this.weights = blend(weights, traits);
  }

  /** Where the standing's row begins in `byStanding`, until the next call. */
  rowOf(standing: number): number {
    const slot = Math.imul(standing, 0x9e3779b1) >>> (32 - ROW_BITS);
    if (this.standings[slot] !== standing) this.tabulate(standing, slot);
    return slot * ROW;
  }

  private tabulate(standing: number, slot: number): void {
    const { byStanding, features, weights } = this;
    const row = slot * ROW;
    this.standings[slot] = standing;
    readStanding(features, standing);
    byStanding[row + GREATEST_FACTOR] = 0;
    for (let role = 0; role < ROLE_COUNT; role++) {
      let sum = 0;
      for (let feature = 0; feature < Feature.Rounds; feature++)
        sum += features[feature] * weights[role * FEATURE_COUNT + feature];
      byStanding[row + role] = Math.exp(sum);
      if (role >= Role.Strike && role <= Role.Boon)
        byStanding[row + GREATEST_FACTOR] = Math.max(byStanding[row + GREATEST_FACTOR], byStanding[row + role]);
    }
  }

  /** An amount, corrected for the features of the fight and the move. */
  correct(amount: number, role: Role, features: Float64Array): number {
    let sum = 0;
    for (let feature = Feature.Rounds; feature < FEATURE_COUNT; feature++)
      sum += features[feature] * this.weights[role * FEATURE_COUNT + feature];
    return Math.min(0x3fffffff, amount * Math.exp(sum)) | 0;
  }
}
