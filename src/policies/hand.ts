import { ONE } from '../engine/formula.ts';
import type { Cast, Loadout } from '../engine/tables/magic.ts';
import { DEEP_PURSE } from './fitted.ts';
import { isLasting, type Mind } from './mind.ts';
import { Purse } from './purse.ts';
import { isAsCheap, type Move } from './repertoire.ts';
import { Role } from './roles.ts';
import { Shortlists } from './shortlists.ts';

const shelter = (move: Move): number => move.shelter;

/** Drops each move that another, for the same target, beats on `strength` at no more cost. The strongest come first. */
function strongestOf(moves: Move[], strength: (move: Move) => number): Move[] {
  const kept: Move[] = [];
  for (const move of moves.filter((each) => strength(each) > 0).sort((a, b) => strength(b) - strength(a))) {
    if (!kept.some((other) => isAlike(other, move) && isAsCheap(other, move))) kept.push(move);
  }
  return kept;
}

/** One for each resource that the moves draw on first. */
function cheapestOf(moves: Move[]): Move[] {
  const byCost = moves.toSorted((a, b) => (b.cast.costs[0]?.mean ?? 0) - (a.cast.costs[0]?.mean ?? 0));
  return [...new Map(byCost.map((move) => [move.cast.costs[0]?.resource, move])).values()];
}

function isAlike(one: Move, other: Move): boolean {
  return one.ally === other.ally && one.isSelfish === other.isSelfish && one.condition?.id === other.condition?.id;
}

/** Of each blessing for each ally, the strongest and the cheapest. Those between are seldom better than both. */
function extremesOf(moves: Move[]): Move[] {
  return moves.filter((move) => {
    const isItsLike = (other: Move): boolean => isAlike(other, move);
    return move === moves.find(isItsLike) || move === moves.findLast(isItsLike);
  });
}

/** The moves that one caster can make with one prepared list, sorted by use. Agents of every temper share it. */
export class Hand {
  readonly mind: Mind;
  readonly purse: Purse;

  /** For moves whose worth depends on the foes alone. */
  readonly shortlists: Shortlists;
  /** The cheapest of the powers and gambles that are left to a caster who can pay for no spell. */
  readonly lastResorts: Cast[];
  /** The strongest first. */
  readonly cures: Move[];
  /** Wards and images, by the place in the team of the ally whom they are for. */
  readonly shields: Move[][];
  /** By place: the wards and images that leave an ally no use for those. */
  readonly shelteredAt: Int32Array;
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
      moves.filter((move) => move.shelter === 0 && (move.role !== Role.Cure || move.condition !== null)),
      mind.appraiser,
      stamina,
    );
    const isLastResort = ({ cast }: Move): boolean => cast.innate || cast.costs.some(({ short }) => short !== null);
    this.lastResorts = cheapestOf(moves.filter(isLastResort)).map(({ cast }) => cast);
    this.cures = strongestOf(moves, ({ healing }) => healing);
    const shields = extremesOf(strongestOf(moves, shelter));
    this.shields = mind.team.members.map((_, place) => shields.filter(({ ally }) => ally === place));
    this.shelteredAt = Int32Array.from(this.shields, (own) => (own.length > 0 ? (own[0].shelter >> 1) + 1 : 0));
    this.hasRescues = this.cures.length + shields.length > 0;
    const lasting = strongestOf(moves.filter(isLasting), ({ index }) => mind.usualValues[index]);
    lasting.sort((a, b) => bargain(b) - bargain(a));
    this.precautions = lasting.filter((move) => move === lasting.find((other) => isAlike(other, move)));
  }
}

const hands = new WeakMap<Loadout, Hand>();

export function handOf(mind: Mind, loadout: Loadout): Hand {
  const hand = hands.get(loadout) ?? new Hand(mind, loadout);
  hands.set(loadout, hand);
  return hand;
}
