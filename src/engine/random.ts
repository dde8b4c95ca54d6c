/** Four words that, with a trial and a stream, decide every die. */
export type Key = Int32Array;

function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** Random bits that one draw hands out. Times a die's sides, they must fit 32 bits. */
export const DRAW_BITS = 22;

/** Doty-Humphrey's sfc32, reseeded in place. */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  /** Each step is one-to-one, so no two pairs of trial and stream share a state. */
  reseed(key: Key, trial: number, stream: number): void {
    this.a = mix(key[0] ^ trial);
    this.b = mix((key[1] ^ stream) + this.a);
    this.c = mix(key[2] ^ this.b);
    this.counter = key[3];
  }

  /** A uniform integer below `2 ** DRAW_BITS`. */
  draw(): number {
    const { b, c } = this;
    const sum = (((this.a + b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> (32 - DRAW_BITS);
  }

  /** A uniform integer below `bound`, which is at most 1,024. */
  below(bound: number): number {
    return Math.imul(this.draw(), bound) >>> DRAW_BITS;
  }

  /** The total of `count` dice. */
  roll(count: number, sides: number): number {
    let total = count;
    for (let die = 0; die < count; die++) total += this.below(sides);
    return total;
  }

  /** Rounds up with the chance of the fraction, so that the mean is exact. `thousandths` may be large. */
  scale(amount: number, thousandths: number): number {
    return ((amount * thousandths + this.below(1000)) / 1000) | 0;
  }
}
