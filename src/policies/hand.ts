import type { Loadout } from '../engine/tables/magic.ts';
import { isLasting, type Mind } from './mind.ts';
import { Purse } from './purse.ts';
import { isAsCheap, type Move } from './repertoire.ts';
import { Shortlists } from './shortlists.ts';

/** The moves that one caster can make with one prepared list, sorted by use. Agents of every temper share it. */
export class Hand {
  readonly mind: Mind;
  readonly purse: Purse;
  readonly shortlists: Shortlists;
  readonly cures: Move[];
  /** Those to make ahead of a fight, the best bargain first. */
  readonly precautions: Move[];

  constructor(mind: Mind, loadout: Loadout) {
    const moves = mind.moves.filter(({ cast }) =>
      cast.costs.every(({ resource, amount, short }) => short !== null || amount.constant <= loadout.full[resource]),
    );
    const cures = moves.filter(({ healing }) => healing > 0);
    const bargain = ({ index }: Move): number => mind.usualValues[index] / (this.purse.burdens[index] + 0.01);
    const isOutdone = (move: Move): boolean =>
      cures.some(
        (other) =>
          other.healing > move.healing && other.cast.spell.aim === move.cast.spell.aim && isAsCheap(other, move),
      );
    this.mind = mind;
    this.purse = new Purse(mind, loadout);
    this.shortlists = new Shortlists(mind.moves, moves, mind.appraiser);
    this.cures = cures.filter((move) => !isOutdone(move));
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
