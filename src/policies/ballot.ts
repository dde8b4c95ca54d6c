import type { Combatant } from '../engine/combatant.ts';
import { CERTAIN, Forecast } from '../engine/forecast.ts';
import { ONE } from '../engine/formula.ts';
import { meansToCast } from '../engine/legality.ts';
import { Means } from '../engine/payment.ts';
import type { Choice } from '../engine/policy.ts';
import type { Cast } from '../engine/tables/magic.ts';
import type { Trial } from '../engine/trial.ts';
import { LAST_COPY, WARD_PRICE } from './fitted.ts';
import type { Hand } from './hand.ts';
import type { Move } from './repertoire.ts';

/** A death, in the dead caster's own hit points. */
const OWN_LIFE = 6;
/** A lost turn, likewise. A long coma comes to a death at most. */
const TURN = 0.4;

export interface Option {
  cast: Cast;
  target: Combatant;
  value: number;
}

function emptiesAnything(caster: Combatant, { costs }: Cast): boolean {
  for (let index = 0; index < costs.length; index++) {
    const { resource, mean } = costs[index];
    if (mean >= caster.resources[resource] && caster.magic?.resources[resource].emptied.length) return true;
  }
  return false;
}

/** Weighs one caster's moves one at a time, net of their price and risk, and keeps the best. */
export class Ballot {
  /** Set before `couldWin`: the move's worth in hit points, over that of attacking instead. */
  value = 0.5;
  /** The share of its burden that a move must earn. */
  price = 0.5;
  /** Ranks moves by value for each unit spent, among those that earn their price. */
  byEfficiency = false;
  best = 0.5;
  /** The best net value among moves that the caster lacks the means for. */
  bestDenied = 0.5;
  /** When set, collects every open move. */
  options: Option[] | null = null;
  /** The worth of what the move in hand spends. */
  private burden = 0.5;
  private readonly forecast = new Forecast();

  open(): void {
    this.best = 0;
    this.bestDenied = 0;
  }

  /** Whether a move of `value` or less could still win. */
  isOpen(): boolean {
    return this.value > this.best || this.byEfficiency || this.options !== null;
  }

  /** Whether a move of `value` would win if nothing stood in its way. */
  couldWin(caster: Combatant, { purse }: Hand, { index, stock, wards }: Move): boolean {
    this.burden = purse.burdens[index];
    if (stock >= 0) {
      if (caster.resources[stock] === 0 && caster.magic?.actions.length === 0) return false;
      this.burden *= LAST_COPY / (1 + purse.glut * caster.resources[stock]);
    }
    if (wards > 0 && this.byEfficiency === false) this.burden *= WARD_PRICE;
    const net = this.value - this.price * this.burden;
    if (this.byEfficiency) return net > 0 && this.value > this.best * (this.burden + 0.01);
    return net > this.best || this.options !== null;
  }

  /** Follows `couldWin`. */
  weigh(
    trial: Trial,
    caster: Combatant,
    hand: Hand,
    { cast, isRisky, mayEmpty }: Move,
    target: Combatant,
    choice: Choice,
  ): void {
    const means = meansToCast(trial, caster, cast);
    if (means === Means.Lacking) {
      this.bestDenied = Math.max(this.bestDenied, this.value - this.price * this.burden);
      return;
    }
    if (isRisky || means === Means.Short || (mayEmpty && emptiesAnything(caster, cast)))
      this.allowForRisk(trial, caster, hand, cast, means);
    this.options?.push({ cast, target, value: this.value });
    const net = this.value - this.price * this.burden;
    const merit = this.byEfficiency && net > 0 ? this.value / (this.burden + 0.01) : net;
    if (merit <= this.best) return;
    this.best = merit;
    choice.cast = cast;
    choice.target = target;
  }

  private allowForRisk(trial: Trial, caster: Combatant, { mind }: Hand, cast: Cast, means: Means): void {
    const { forecast } = this;
    forecast.ofCast(trial, caster, cast);
    const lost = forecast.harm / ONE;
    const lives = (OWN_LIFE * forecast.lethal) / CERTAIN + Math.min(OWN_LIFE, (TURN * forecast.turnsLost) / ONE);
    // The last hit points are dearer than the first.
    const harm = lost * (1 + (caster.maxHp - caster.hp + lost) / caster.maxHp) + lives * caster.maxHp;
    this.value = (this.value * forecast.works) / CERTAIN - harm * mind.hpWeights[caster.creature.index];
    if (means === Means.Short)
      this.burden *= Math.min(1, caster.resources[cast.costs[0].resource] / Math.max(1, cast.costs[0].mean));
  }
}
