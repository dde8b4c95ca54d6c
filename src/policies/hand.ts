import { ONE } from '../engine/formula.ts';
import type { Loadout } from '../engine/tables/magic.ts';
import { DEEP_PURSE } from './fitted.ts';
import { isLasting, type Mind } from './mind.ts';
import { Purse } from './purse.ts';
import { isAsCheap, type Move } from './repertoire.ts';
import { Shortlists } from './shortlists.ts';

const shelter = ({ wards, images }: Move): number => wards + images;

/** Drops each move that another, for the same target, beats on `strength` at no more cost. */
function strongestOf(moves: Move[], strength: (move: Move) => number): Move[] {
  const useful = moves.filter((move) => strength(move) > 0);
  const outdoes = (other: Move, move: Move): boolean =>
    other.ally === move.ally &&
    other.condition?.id === move.condition?.id &&
    strength(other) > strength(move) &&
    isAsCheap(other, move);
  return useful.filter((move) => !useful.some((other) => outdoes(other, move)));
}

/** The moves that one caster can make with one prepared list, sorted by use. Agents of every temper share it. */
export class Hand {
  readonly mind: Mind;
  readonly purse: Purse;
  /** For moves whose worth depends on the foes alone. */
  readonly shortlists: Shortlists;
  /** A dry caster has no power or gamble to fall back on. */
  readonly needsFullPayment: boolean;
  readonly cures: Move[];
  /** Wards and images, by the place in the team of the ally whom they are for. */
  readonly shields: Move[][];
  readonly hasRescues: boolean;
  /** Those to make ahead of a fight, the best bargain first. */
  readonly precautions: Move[];

  constructor(mind: Mind, loadout: Loadout) {
    const moves = mind.moves.filter(({ cast }) =>
      cast.costs.every(({ resource, amount, short }) => short !== null || amount.constant <= loadout.full[resource]),
    );
    const purse = new Purse(mind, loadout);
    const bargain = ({ index }: Move): number => mind.usualValues[index] / (purse.burdens[index] + 0.01);
    const stamina = Math.round(ONE * Math.min(1, purse.casts / DEEP_PURSE)) | 0;
    this.mind = mind;
    this.purse = purse;
    this.shortlists = new Shortlists(
      mind.moves,
      moves.filter((move) => shelter(move) === 0),
      mind.appraiser,
      stamina,
    );
    this.needsFullPayment = moves.every(({ cast }) => !cast.innate && cast.costs.every(({ short }) => short === null));
    this.cures = strongestOf(moves, ({ healing }) => healing);
    const shields = strongestOf(moves, shelter);
    this.shields = mind.team.map((_, place) => shields.filter(({ ally }) => ally === place));
    this.hasRescues = this.cures.length + shields.length > 0;
    this.precautions = moves
      .filter((move) => isLasting(move) && bargain(move) > 0)
      .sort((a, b) => bargain(b) - bargain(a));
  }
}

const hands = new WeakMap<Loadout, Hand>();

export function handOf(mind: Mind, loadout: Loadout): Hand {
  const hand = hands.get(loadout) ?? new Hand(mind, loadout);
  hands.set(loadout, hand);
  return hand;
}
