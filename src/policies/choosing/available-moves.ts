import { ONE } from '../../engine/formula.ts';
import type { Cast, Loadout } from '../../engine/tables/magic.ts';
import { NextTurns } from '../measuring/next-turns.ts';
import { Outcomes } from '../measuring/outcomes.ts';
import { type CasterModel, isLasting } from '../valuing/caster-model.ts';
import { DEEP_POOL } from '../valuing/constants.ts';
import { Corrections, type Weights } from '../valuing/corrections.ts';
import { isAsCheap } from '../valuing/dominance.ts';
import type { Move } from '../valuing/moves.ts';
import { ResourcePrices } from '../valuing/resource-prices.ts';
import { ResourceWorths } from '../valuing/resource-worths.ts';
import { Role } from '../valuing/roles.ts';
import { traitsOf } from '../valuing/traits.ts';
import { Shortlists } from './shortlists.ts';

const shelter = (move: Move): number => move.shelter;

/** Drops each move that another, for the same target, beats on `strength` at no more cost. The strongest come first. */
function strongestOf(moves: Move[], strength: (move: Move) => number): Move[] {
  const kept: Move[] = [];
  for (const move of moves.filter((each) => strength(each) > 0).sort((a, b) => strength(b) - strength(a))) {
    if (!kept.some((other) => isAlike(other, move) && isAsCheap(other.usual, move.usual))) kept.push(move);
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

/** Of those as cheap, a brief blessing comes last, since it would be cast ahead of a fight that nobody foresees. */
function warmUpAmong(moves: Move[], outcomes: Outcomes, lasting: Move[]): Move | null {
  const isBrief = (move: Move): number => Number(move.condition !== null && !lasting.includes(move));
  const [cheapest = null] = moves
    .filter(({ isHostile, cast }) => !isHostile && !cast.innate && !cast.sustain)
    .filter((move) => outcomes.bearsOnTurns(move) || outcomes.usualBurden(move) < 0)
    .sort((a, b) => outcomes.usualBurden(a) - outcomes.usualBurden(b) || isBrief(a) - isBrief(b));
  return cheapest;
}

/** The moves that one caster can make with one prepared list, sorted by use. Agents of all settings share it. */
export class AvailableMoves {
  readonly model: CasterModel;
  /** Those that the list and the caster's resources allow. */
  readonly moves: Move[];
  readonly worths: ResourceWorths;
  readonly prices: ResourcePrices;
  readonly outcomes: Outcomes;
  readonly corrections: Corrections;
  readonly hasVolatileMoves: boolean;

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
  /** Those that dispel, and those of several bolts, which wear down wards. */
  readonly dispels: Move[];
  readonly volleys: Move[];
  readonly hasDispels: boolean;
  /** Those to make ahead of a fight, the best bargain first. */
  readonly precautions: Move[];
  /** The cheapest that can be cast between fights, if casting can earn points or prepare the way for later spells. */
  readonly warmUp: Move | null;

  constructor(model: CasterModel, loadout: Loadout, weights: Weights) {
    const moves = model.moves.filter(({ cast }) =>
      cast.costs.every(({ resource, amount, short }) => short !== null || amount.constant <= loadout.full[resource]),
    );
    const worths = new ResourceWorths(model, loadout);
    const nextTurns = new NextTurns(model, worths);
    const outcomes = new Outcomes(model, worths, model.measurers.outer, nextTurns);
    if (outcomes.shapesTurns) nextTurns.prepare();
    const bargain = (move: Move): number =>
      model.netValues[move.index] / (Math.max(0, outcomes.usualBurden(move)) + 0.01);
    const stamina = Math.round(ONE * Math.min(1, worths.casts / DEEP_POOL)) | 0;
    this.model = model;
    this.moves = moves;
    this.worths = worths;
    this.prices = new ResourcePrices(worths);
    this.outcomes = outcomes;
    this.corrections = new Corrections(weights, traitsOf(model, worths));
    this.hasVolatileMoves = moves.some(({ isVolatile }) => isVolatile);
    this.shortlists = new Shortlists(
      model.moves,
      moves.filter((move) => move.shelter === 0 && (move.role !== Role.Cure || move.condition !== null)),
      model.appraiser,
      stamina,
      this.corrections,
    );
    const isLastResort = ({ cast }: Move): boolean => cast.innate || cast.costs.some(({ short }) => short !== null);
    this.lastResorts = cheapestOf(moves.filter(isLastResort)).map(({ cast }) => cast);
    this.cures = strongestOf(moves, ({ healing }) => healing);
    const shields = extremesOf(strongestOf(moves, shelter));
    this.shields = model.team.members.map((_, place) => shields.filter(({ ally }) => ally === place));
    this.shelteredAt = Int32Array.from(this.shields, (own) => (own.length > 0 ? (own[0].shelter >> 1) + 1 : 0));
    this.hasRescues = this.cures.length + shields.length > 0;
    this.dispels = strongestOf(moves, ({ usual: { spell } }) => (spell.dispels ? spell.castingLevel : 0));
    this.volleys = strongestOf(moves, ({ usual: { spell } }) => (spell.isAttack && spell.bolts > 1 ? spell.bolts : 0));
    this.hasDispels = this.dispels.length + this.volleys.length > 0;
    const lasting = strongestOf(
      moves.filter((move) => isLasting(move, model.appraiser.rules)),
      ({ index }) => model.fullValues[index],
    );
    lasting.sort((a, b) => bargain(b) - bargain(a));
    this.precautions = lasting.filter((move) => move === lasting.find((other) => isAlike(other, move)));
    this.warmUp = warmUpAmong(moves, outcomes, lasting);
  }
}
