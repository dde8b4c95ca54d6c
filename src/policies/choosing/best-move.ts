import type { Combatant } from '../../engine/combat/combatant.ts';
import { meansToCast } from '../../engine/magic/legality.ts';
import { Means } from '../../engine/magic/payment.ts';
import type { Choice } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import { Figure } from '../measuring/outcomes.ts';
import { LAST_COPY } from '../valuing/constants.ts';
import type { Move } from '../valuing/moves.ts';
import type { AvailableMoves } from './available-moves.ts';
import type { Preferences } from './preferences.ts';
import { isUnderWay } from './targets.ts';

/** In another state, a volatile move is taken to be worth at most this many times its usual worth. */
const VOLATILITY = 4;

/** A move that was open to a caster, with its worth and its price in hit points. */
export interface Option {
  move: Move;
  target: Combatant;
  value: number;
  cost: number;
}

/** Weighs one caster's moves one at a time, net of what they are measured to cost, and keeps the best. */
export class BestMove {
  /** Set before `couldWin`: the move's worth in hit points, if it works as usual. */
  value = 0.5;
  /** The worth of attacking instead. */
  weapon = 0.5;
  /** What a turn's worth of change to the caster's coming turns comes to: in this fight, and in later ones. */
  perTurn = 0.5;
  perLaterTurn = 0.5;
  /** What one of its own hit points comes to. */
  perWound = 0.5;
  /** How much each thousandth of a prepared spell in hand lightens its price. */
  glut = 0.5;
  /** What the best move so far gains over the weapon, net of its price. */
  gain = 0.5;
  /** The same for the moves that the caster lacks the means for. */
  gainDenied = 0.5;
  available = null as unknown as AvailableMoves;
  preferences = null as unknown as Preferences;

  /** Ranks moves by gain for each unit spent, among those that earn their price. */
  private byEfficiency = false;
  private merit = 0.5;
  /** When set, collects every open move. */
  private options: Option[] | null = null;
  /** A move must gain more than this to be worth a look. */
  private bar = 0.5;
  /** The most that a move's value can be multiplied by. */
  private headroom = 0.5;
  /** Of the move in hand. */
  private cost = 0.5;
  private scarcity = 0.5;

  /** Every move that is open while an agent makes a choice. It allocates. */
  optionsIn(choose: () => void): Option[] {
    const options: Option[] = [];
    this.options = options;
    choose();
    this.options = null;
    return options;
  }

  open(available: AvailableMoves, preferences: Preferences, byEfficiency: boolean): void {
    if (this.available !== available) this.available = available;
    if (this.preferences !== preferences) this.preferences = preferences;
    this.byEfficiency = byEfficiency;
    this.headroom = preferences.greatest * (available.hasVolatileMoves === true ? VOLATILITY : 1);
    this.weapon = 0;
    this.merit = 0;
    this.gain = 0;
    this.gainDenied = 0;
    this.bar = this.options === null ? 0 : -Infinity;
  }

  /** Whether a move of `value` or less could still win. */
  isOpen(): boolean {
    return this.value * this.headroom - this.weapon > this.bar;
  }

  private price(row: number): void {
    const { rows } = this.available.outcomes;
    const { byAccount } = this.available.prices;
    let cost = 0;
    for (let account = 0; account < byAccount.length; account++)
      cost += byAccount[account] * rows[row + Figure.Accounts + account];
    this.cost = cost * this.scarcity;
  }

  /** Whether a move of `value` would win if nothing stood in its way. */
  couldWin(caster: Combatant, { index, resource, leastCost, isPrepared, isVolatile }: Move): boolean {
    const have = leastCost > 0 ? caster.resources[resource] : 0;
    this.value *= this.preferences.byMove[index];
    this.scarcity = isPrepared === true ? LAST_COPY / (1 + this.glut * have) : 1;
    this.price(index * this.available.outcomes.width);
    const net = this.value - this.weapon - this.cost;
    if (have < leastCost) {
      if (net > this.gainDenied) this.gainDenied = net;
      return false;
    }
    return isVolatile === true ? this.value > 0 : net > this.bar;
  }

  /** For a move that is made only for what casting it does to its caster. */
  weighSideEffects(trial: Trial, caster: Combatant, move: Move, choice: Choice): void {
    this.value = 0;
    this.scarcity = 1;
    if (this.preferences.byMove[move.index] > 0) this.weigh(trial, caster, move, caster, choice);
  }

  /** Follows `couldWin`. */
  weigh(trial: Trial, caster: Combatant, move: Move, target: Combatant, choice: Choice): void {
    const { cast } = move;
    if (move.isHostile === false && move.condition !== null && isUnderWay(trial, caster, move, target)) return;
    const means = meansToCast(trial, caster, cast);
    if (means === Means.Lacking) {
      this.gainDenied = Math.max(this.gainDenied, this.value * move.usual.works - this.weapon - this.cost);
      return;
    }
    const { outcomes } = this.available;
    const { rows } = outcomes;
    const row = outcomes.ofMove(trial, caster, move, means === Means.Short);
    const unhindered = cast.innate === true ? 1 : 1 - caster.spellFailure / 100;
    this.price(row);
    this.value =
      this.value * unhindered * outcomes.effect -
      this.perWound * rows[row + Figure.Harm] +
      this.perTurn * rows[row + Figure.Turns] +
      this.perLaterTurn * rows[row + Figure.Later];
    this.options?.push({ move, target, value: this.value, cost: this.cost });

    const gross = this.value - this.weapon;
    const net = gross - this.cost;
    const burden = Math.max(0, rows[row + Figure.Burden]) * this.scarcity;
    const merit = this.byEfficiency === true && net > 0 ? Math.max(gross, net) / (burden + 0.01) : net;
    if (merit <= this.merit) return;
    this.merit = merit;
    this.gain = net;
    if (this.byEfficiency === false && this.options === null) this.bar = merit;
    choice.cast = cast;
    choice.target = target;
  }
}
