import { RuleError } from './rule-error.ts';

const MOST_SCALED = 100_000_000;

/** Four words that, with a trial and a stream, decide every die. */
export type Key = Int32Array;

function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** Random bits that one draw hands out. Times a die's sides, they must fit 32 bits. */
export const DRAW_BITS = 22;

const SMALL_DIE = 32;

const GOLDEN_STEP = 0x9e3779b9 | 0;
/** These put the dice of any two turns thousands of steps apart. */
const ROUND_STEP = 0x2c9277b5;
const SEAT_STEP = 0x5f356495;

/**
 * A salted hash of a counter, in the manner of SplitMix, reseeded in place. A stream is short, so a small state
 * that is quick to step serves better than a long period; the salt keeps streams apart where their counters cross.
 */
export class Random {
  private counter = 0;
  private origin = 0;
  private salt = 0;

  /** Each step is one-to-one, so no two pairs of trial and stream share a state. */
  reseed(key: Key, trial: number, stream: number): void {
    const ofTrial = mix((mix(key[0] ^ trial) + key[1]) | 0);
    this.salt = mix(((key[2] ^ stream) + ofTrial) | 0);
    this.origin = ofTrial ^ mix(this.salt ^ key[3]);
    this.counter = this.origin;
  }

  /**
   * Moves to the dice that the stream keeps for one seat in one round. Two plays of a trial then roll alike even after
   * they have parted ways, so comparing them takes far fewer trials.
   */
  seek(round: number, seat: number): void {
    this.counter = (this.origin + Math.imul(round, ROUND_STEP) + Math.imul(seat, SEAT_STEP)) | 0;
  }

  /** A uniform integer below `2 ** DRAW_BITS`. */
  draw(): number {
    const counter = (this.counter + GOLDEN_STEP) | 0;
    this.counter = counter;
    const mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ this.salt;
    return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> (32 - DRAW_BITS);
  }

  /** A uniform integer below `bound`, which is at most 1,024. */
  below(bound: number): number {
    return Math.imul(this.draw(), bound) >>> DRAW_BITS;
  }

  /** Whether a chance of so many tenths of a percent comes up. */
  passes(tenths: number): boolean {
    return this.below(1000) < tenths;
  }

  /** The total of `count` dice. */
  roll(count: number, sides: number): number {
    let total = count;
    let left = count;
    // What a small die leaves of a draw is enough for another.
    for (; left > 1 && sides <= SMALL_DIE; left -= 2) {
      const spread = Math.imul(this.draw(), sides);
      total += (spread >>> DRAW_BITS) + (Math.imul(spread & ((1 << DRAW_BITS) - 1), sides) >>> DRAW_BITS);
    }
    for (; left > 0; left--) total += this.below(sides);
    return total;
  }

  /** Rolls `count` dice, and adds how many show each face to `counts`, from `first` on. */
  tally(counts: Int32Array, first: number, count: number, sides: number): void {
    for (let die = 0; die < count; die++) counts[first + this.below(sides)]++;
  }

  /** Rounds up with the chance of the fraction, so that the mean is exact. `thousandths` may be large. */
  scale(amount: number, thousandths: number): number {
    const scaled = (amount * thousandths + this.below(1000)) / 1000;
    if (scaled > MOST_SCALED)
      throw new RuleError('threat or potency', `it scales ${amount} hit points past the limit of ${MOST_SCALED}`);
    return scaled | 0;
  }
}
