import { ONE } from '../../engine/formula.ts';
import type { Spell } from '../../engine/tables/spell.ts';
import type { Appraiser, Situation } from '../valuing/appraiser.ts';
import type { Corrections } from '../valuing/corrections.ts';
import { isAsCheap } from '../valuing/dominance.ts';
import { FEATURE_COUNT, readFight, readMove } from '../valuing/features.ts';
import { blastsAmong, type Move } from '../valuing/moves.ts';
import { Role } from '../valuing/roles.ts';

const SLOT_BITS = 13;
const SLOTS = 1 << SLOT_BITS;
const SLOT_WORDS = 3;
const ENTRY_WORDS = 1 << 18;
export const END_OF_LIST = -1;
/** A move stays listed beside one of another role that is up to this much better, since the standing may favour it. */
const SWAY = 1.5;

/** The words that begin a list. Pairs of a move's index and its share follow, then `END_OF_LIST`. */
export enum Header {
  WeaponShare,
  WeaponsPart,
  /** The correction, in thousandths, for each role from `Ward` to `Peril`, whose moves no list holds. */
  Rescues,
}

export const HEADER_WORDS = Header.Rescues + Role.Peril - Role.Ward + 1;

/** A spell that brings a condition or a signal may be spent on its target, so it stands in only for itself. */
function standsIn(rival: Move, move: Move): boolean {
  const isAlwaysApt = rival.condition === null && rival.signalWorth === 0;
  return (
    (isAlwaysApt || (rival.ally === move.ally && rival.cast.spell.name === move.cast.spell.name)) &&
    isAsCheap(rival.usual, move.usual)
  );
}

/**
 * Remembers, for each situation met, the moves that may beat a weapon there, best first. A list depends on its key
 * alone, so what was played before changes only the speed. When the table fills, it starts again.
 */
export class Shortlists {
  readonly entries: Int32Array;
  /** Of the situation and the move last appraised. */
  readonly features = new Float64Array(FEATURE_COUNT);
  /** Two words of key, then where the list begins, or 0 for none. */
  private readonly slots = new Int32Array(SLOTS * SLOT_WORDS);
  private used = 1;
  private lists = 0;
  private readonly moves: Move[];
  private readonly usable: Move[];
  private readonly appraiser: Appraiser;
  private readonly blasts: Spell[];
  private readonly stamina: number;
  private readonly corrections: Corrections;

  constructor(moves: Move[], usable: Move[], appraiser: Appraiser, stamina: number, corrections: Corrections) {
    this.corrections = corrections;
    this.blasts = blastsAmong(usable);
    this.stamina = stamina;
    this.moves = moves;
    this.usable = usable;
    this.appraiser = appraiser;
    this.entries = new Int32Array(ENTRY_WORDS + 2 * moves.length + HEADER_WORDS + 1);
  }

  /** Where the list begins in `entries`. Each of the situation's figures must fit its bits of the key. */
  find(situation: Situation): number {
    const { slots } = this;
    const foes = (situation.matchup.foe.index << 19) | (situation.count << 8) | situation.spread;
    const rest = (situation.hp << 12) | (situation.distance << 2) | situation.exposure;
    let slot = Math.imul(Math.imul(foes, 0x9e3779b1) ^ rest, 0x85ebca6b) >>> (32 - SLOT_BITS);
    for (; ; slot = (slot + 1) & (SLOTS - 1)) {
      const at = slot * SLOT_WORDS;
      if (slots[at] === foes && slots[at + 1] === rest) return slots[at + 2];
      if (slots[at + 2] === 0) return this.add(at, foes, rest, situation);
    }
  }

  /** Readies `shareOf` for a situation. */
  settle(situation: Situation): void {
    this.appraiser.situation = situation;
    this.appraiser.settle(this.blasts, this.stamina);
    readFight(this.features, this.appraiser);
  }

  /** What a move averts, corrected for all but the standing. One that averts `least` or less comes to 0. */
  shareOf(move: Move, least: number): number {
    const share = this.appraiser.appraise(move);
    if (share <= least) return 0;
    readMove(this.features, this.appraiser, move, share);
    return this.corrections.correct(share, move.role, this.features);
  }

  private forget(): void {
    this.slots.fill(0);
    this.used = 1;
    this.lists = 0;
  }

  private add(at: number, foes: number, rest: number, situation: Situation): number {
    const { slots } = this;
    if (this.used >= ENTRY_WORDS || this.lists >= SLOTS * 0.75) {
      this.forget();
      return this.find(situation);
    }
    slots[at] = foes;
    slots[at + 1] = rest;
    slots[at + 2] = this.used;
    this.settle(situation);
    this.write();
    return slots[at + 2];
  }

  private write(): void {
    const { entries, appraiser, features, used } = this;
    const weapon = appraiser.weaponShare();
    entries[used + Header.WeaponShare] = this.corrections.correct(weapon, Role.Weapon, features);
    entries[used + Header.WeaponsPart] = appraiser.weaponsPart();
    for (let role = Role.Ward; role <= Role.Peril; role++)
      entries[used + Header.Rescues + role - Role.Ward] = this.corrections.correct(ONE, role, features);
    const first = used + HEADER_WORDS;
    const end = this.dropOutdone(first, this.rankMoves(first, (weapon / SWAY) | 0));
    entries[end] = END_OF_LIST;
    this.used = end + 1;
    this.lists++;
  }

  /** Returns where the pairs end. */
  private rankMoves(first: number, least: number): number {
    const { entries, usable } = this;
    let end = first;
    for (let each = 0; each < usable.length; each++) {
      const share = this.shareOf(usable[each], usable[each].isVolatile ? 0 : least);
      if (share === 0) continue;
      let place = end;
      for (end += 2; place > first && entries[place - 1] < share; place -= 2) {
        entries[place] = entries[place - 2];
        entries[place + 1] = entries[place - 1];
      }
      entries[place] = usable[each].index;
      entries[place + 1] = share;
    }
    return end;
  }

  /** A move is dropped when a better one can stand in for it. */
  private dropOutdone(first: number, end: number): number {
    const { entries, moves } = this;
    let kept = first;
    for (let place = first; place < end; place += 2) {
      const move = moves[entries[place]];
      const clearly = entries[place + 1] * SWAY;
      let better = kept - 2;
      for (; better >= first; better -= 2) {
        const rival = moves[entries[better]];
        if ((rival.role === move.role || entries[better + 1] > clearly) && standsIn(rival, move)) break;
      }
      if (better >= first) continue;
      entries[kept++] = entries[place];
      entries[kept++] = entries[place + 1];
    }
    return kept;
  }
}
