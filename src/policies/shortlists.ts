import type { Spell } from '../engine/tables/spell.ts';
import type { Appraiser, Exposure } from './appraiser.ts';
import type { Matchup } from './matchups.ts';
import { blastsAmong, isAsCheap, type Move } from './repertoire.ts';

const SLOT_BITS = 13;
const SLOTS = 1 << SLOT_BITS;
const SLOT_WORDS = 3;
const ENTRY_WORDS = 1 << 18;
export const HEADER_WORDS = 2;
export const END_OF_LIST = -1;

/** Rounds to a few leading bits, to the middle of the range that shares them. */
export function coarse(value: number, bits: number): number {
  const dropped = Math.max(0, 32 - Math.clz32(value) - bits);
  return ((value >> dropped) << dropped) + ((1 << dropped) >> 1);
}

/** A spell that brings a condition or a signal may be spent on its target, so it stands in only for itself. */
function standsIn(rival: Move, move: Move): boolean {
  const isAlwaysApt = rival.condition === null && rival.signalWorth === 0;
  return (
    (isAlwaysApt || (rival.cast.spell.name === move.cast.spell.name && rival.ally === move.ally)) &&
    isAsCheap(rival, move)
  );
}

/**
 * Remembers, for each situation met, the moves that beat a weapon there, best first. A list depends on its key alone,
 * so what was played before changes only the speed. When the table fills, it starts again.
 */
export class Shortlists {
  /** Each list is the weapon's share and `weaponsPart`, then pairs of a move's index and its share over the weapon's, then `END_OF_LIST`. */
  readonly entries: Int32Array;
  /** Two words of key, then where the list begins, or 0 for none. */
  private readonly slots = new Int32Array(SLOTS * SLOT_WORDS);
  private used = 1;
  private lists = 0;
  /** The number of the caster's moves, and for each pair whether the first can stand in for the second. */
  private readonly count: number;
  private readonly outdoes: Uint8Array;
  private readonly usable: Move[];
  private readonly appraiser: Appraiser;
  private readonly blasts: Spell[];
  private readonly stamina: number;

  constructor(moves: Move[], usable: Move[], appraiser: Appraiser, stamina: number) {
    this.blasts = blastsAmong(usable);
    this.stamina = stamina;
    this.count = moves.length;
    this.outdoes = new Uint8Array(moves.length ** 2);
    for (const rival of usable)
      for (const move of usable) this.outdoes[rival.index * moves.length + move.index] = Number(standsIn(rival, move));
    this.usable = usable;
    this.appraiser = appraiser;
    this.entries = new Int32Array(ENTRY_WORDS + 2 * moves.length + HEADER_WORDS + 1);
  }

  /** Where the list begins in `entries`. `count` and `hp` must be `coarse`. */
  find(matchup: Matchup, count: number, hp: number, distance: number, spread: number, exposure: Exposure): number {
    const { slots } = this;
    const foes = (matchup.foe.index << 19) | (count << 8) | Math.min(spread, 255);
    const rest = (Math.min(hp, 0x3ffff) << 12) | (Math.min(distance, 1023) << 2) | exposure;
    for (
      let slot = Math.imul(Math.imul(foes, 0x9e3779b1) ^ rest, 0x85ebca6b) >>> (32 - SLOT_BITS);
      ;
      slot = (slot + 1) & (SLOTS - 1)
    ) {
      const at = slot * SLOT_WORDS;
      if (slots[at] === foes && slots[at + 1] === rest) return slots[at + 2];
      if (slots[at + 2] === 0) return this.add(at, matchup, foes, rest);
    }
  }

  private add(at: number, matchup: Matchup, foes: number, rest: number): number {
    const { slots } = this;
    const { situation } = this.appraiser;
    situation.matchup = matchup;
    situation.count = (foes >> 8) & 2047;
    situation.spread = foes & 255;
    situation.hp = rest >> 12;
    situation.distance = (rest >> 2) & 1023;
    situation.exposure = rest & 3;
    situation.fights = 1;
    const isFull = this.used >= ENTRY_WORDS || this.lists >= SLOTS * 0.75;
    if (isFull) {
      slots.fill(0);
      this.used = 1;
      this.lists = 0;
      return this.find(
        matchup,
        situation.count,
        situation.hp,
        situation.distance,
        situation.spread,
        situation.exposure,
      );
    }
    slots[at] = foes;
    slots[at + 1] = rest;
    slots[at + 2] = this.used;
    this.write();
    return slots[at + 2];
  }

  private write(): void {
    const { entries, usable, appraiser } = this;
    appraiser.settle(this.blasts, this.stamina);
    const weapon = appraiser.weaponShare();
    entries[this.used] = weapon;
    entries[this.used + 1] = appraiser.weaponsPart();
    const first = this.used + HEADER_WORDS;
    let end = first;
    for (let each = 0; each < usable.length; each++) {
      const { index } = usable[each];
      const gain = appraiser.appraise(usable[each]) - weapon;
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

  /** A move is never chosen while a better one can stand in for it. */
  private dropOutdone(first: number, end: number): number {
    const { entries, outdoes, count } = this;
    let kept = first;
    for (let place = first; place < end; place += 2) {
      let better = first;
      while (better < kept && outdoes[entries[better] * count + entries[place]] === 0) better += 2;
      if (better < kept) continue;
      entries[kept++] = entries[place];
      entries[kept++] = entries[place + 1];
    }
    return kept;
  }
}
