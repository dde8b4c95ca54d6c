import type { Appraiser, Exposure } from './appraiser.ts';
import type { Matchup } from './matchups.ts';
import { isAsCheap, type Move } from './repertoire.ts';

const SLOT_BITS = 12;
const SLOTS = 1 << SLOT_BITS;
const KEY_WORDS = 2;
const ENTRY_WORDS = 1 << 16;
export const END_OF_LIST = -1;

/** Rounds to a few leading bits, to the middle of the range that shares them. */
export function coarse(value: number, bits: number): number {
  const dropped = Math.max(0, 32 - Math.clz32(value) - bits);
  return ((value >> dropped) << dropped) + ((1 << dropped) >> 1);
}

/**
 * Remembers, for each situation met, the moves that beat a weapon there, best first. A list depends on its key alone,
 * so what was played before changes only the speed. When the table fills, it starts again.
 */
export class Shortlists {
  /** Each list is the weapon's share, then pairs of a move's index and its share over the weapon's, then `END_OF_LIST`. */
  readonly entries: Int32Array;
  private readonly keys = new Int32Array(SLOTS * KEY_WORDS);
  /** Where each slot's list begins; 0 for none. */
  private readonly starts = new Int32Array(SLOTS);
  private used = 1;
  private lists = 0;
  private readonly moves: Move[];
  private readonly appraiser: Appraiser;

  constructor(moves: Move[], appraiser: Appraiser) {
    this.moves = moves;
    this.appraiser = appraiser;
    this.entries = new Int32Array(ENTRY_WORDS + 2 * moves.length + 2);
  }

  /** Where the list begins in `entries`. `count` and `hp` must be `coarse`. */
  find(matchup: Matchup, count: number, hp: number, distance: number, spread: number, exposure: Exposure): number {
    const { keys, starts } = this;
    const foes = (matchup.foe.index << 19) | (count << 8) | Math.min(spread, 255);
    const rest = (Math.min(hp, 0x3ffff) << 12) | (Math.min(distance, 1023) << 2) | exposure;
    let slot = Math.imul(Math.imul(foes, 0x9e3779b1) ^ rest, 0x85ebca6b) >>> (32 - SLOT_BITS);
    for (; starts[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      if (keys[slot * KEY_WORDS] === foes && keys[slot * KEY_WORDS + 1] === rest) return starts[slot];
    }
    if (this.used >= ENTRY_WORDS || this.lists >= SLOTS * 0.75) {
      starts.fill(0);
      this.used = 1;
      this.lists = 0;
      return this.find(matchup, count, hp, distance, spread, exposure);
    }
    const { situation } = this.appraiser;
    situation.matchup = matchup;
    situation.count = count;
    situation.hp = rest >> 12;
    situation.distance = (rest >> 2) & 1023;
    situation.spread = foes & 255;
    situation.exposure = exposure;
    situation.fights = 1;
    keys[slot * KEY_WORDS] = foes;
    keys[slot * KEY_WORDS + 1] = rest;
    starts[slot] = this.used;
    this.write();
    return starts[slot];
  }

  private write(): void {
    const { entries, moves, appraiser } = this;
    appraiser.settle();
    const weapon = appraiser.weaponShare();
    entries[this.used] = weapon;
    const first = this.used + 1;
    let end = first;
    for (let index = 0; index < moves.length; index++) {
      const { cast, ally, hitsToBreak } = moves[index];
      const gain = appraiser.appraise(cast.spell, cast.spellLevel > 0, ally, hitsToBreak) - weapon;
      if (gain <= 0) continue;
      let place = end;
      for (end += 2; place > first && entries[place - 1] < gain; place -= 2) {
        entries[place] = entries[place - 2];
        entries[place + 1] = entries[place - 1];
      }
      entries[place] = index;
      entries[place + 1] = gain;
    }
    end = this.dropOutdone(first, end);
    entries[end] = END_OF_LIST;
    this.used = end + 1;
    this.lists++;
  }

  /** A move is never chosen while a better one costs no more. One that brings a condition may be spent, so it outdoes none. */
  private dropOutdone(first: number, end: number): number {
    const { entries, moves } = this;
    let kept = first;
    for (let place = first; place < end; place += 2) {
      const move = moves[entries[place]];
      let better = first;
      for (; better < kept; better += 2) {
        const rival = moves[entries[better]];
        const standsIn =
          rival.condition === null || (rival.condition.id === move.condition?.id && rival.ally === move.ally);
        if (standsIn && isAsCheap(rival, move)) break;
      }
      if (better < kept) continue;
      entries[kept++] = entries[place];
      entries[kept++] = entries[place + 1];
    }
    return kept;
  }
}
