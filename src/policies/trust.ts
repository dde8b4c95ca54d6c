import { ROLE_COUNT, Role } from './roles.ts';
import { MOOD_COUNT, readMood, SIGN_COUNT, Sign } from './signs.ts';
import { TRUST_WEIGHTS } from './trust-weights.ts';

/** A mood's row holds a factor for each role, then the greatest of those that a shortlist can need. */
export const MOST_TRUSTED = ROLE_COUNT;
const MOOD_ROW = ROLE_COUNT + 1;

/**
 * Corrects the model of a fight. A move's value is multiplied by `exp(sum of sign * weight)`, with weights for its
 * role. The mood's part of that is tabulated, and the rest goes into the shortlists, so that a choice costs no
 * arithmetic.
 */
class Trust {
  /** By role, then by sign. */
  readonly weights = Float64Array.from(Object.values(TRUST_WEIGHTS).flat());
  /** Rows are filled in as moods are met. */
  readonly byMood = new Float32Array(MOOD_COUNT * MOOD_ROW);
  private readonly moodSigns = new Float64Array(SIGN_COUNT);

  /** Shortlists made with the old weights must then be forgotten. */
  adopt(weights: ArrayLike<number>): void {
    this.weights.set(weights);
    this.byMood.fill(0);
  }

  /** Where the mood's row begins in `byMood`. */
  rowOf(mood: number): number {
    const row = mood * MOOD_ROW;
    if (this.byMood[row + MOST_TRUSTED] === 0) this.tabulate(mood, row);
    return row;
  }

  private tabulate(mood: number, row: number): void {
    const { byMood, moodSigns, weights } = this;
    readMood(moodSigns, mood);
    for (let role = 0; role < ROLE_COUNT; role++) {
      let sum = 0;
      for (let sign = 0; sign < Sign.Rounds; sign++) sum += moodSigns[sign] * weights[role * SIGN_COUNT + sign];
      byMood[row + role] = Math.exp(sum);
      if (role >= Role.Strike && role <= Role.Boon)
        byMood[row + MOST_TRUSTED] = Math.max(byMood[row + MOST_TRUSTED], byMood[row + role]);
    }
  }

  /** An amount, corrected for the signs of the fight and the move. */
  correct(amount: number, role: Role, signs: Float64Array): number {
    let sum = 0;
    for (let sign = Sign.Rounds; sign < SIGN_COUNT; sign++) sum += signs[sign] * this.weights[role * SIGN_COUNT + sign];
    return Math.min(0x3fffffff, amount * Math.exp(sum)) | 0;
  }
}

export const trust = new Trust();
