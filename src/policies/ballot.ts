import type { Combatant } from '../engine/combatant.ts';
import { CERTAIN, Forecast } from '../engine/forecast.ts';
import { ONE } from '../engine/formula.ts';
import { meansToCast } from '../engine/legality.ts';
import { Means } from '../engine/payment.ts';
import type { Choice } from '../engine/policy.ts';
import type { Cast } from '../engine/tables/magic.ts';
import type { Trial } from '../engine/trial.ts';
import type { Move } from './repertoire.ts';

/** A death, in the dead caster's own hit points. */
const LIFE = 6;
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

/** Weighs moves one at a time, net of their price and risk, and keeps the best. */
export class Ballot {
  /** Set before `weigh`: the move's worth in hit points, and the worth of what it spends. */
  value = 0.5;
  burden = 0.5;
  /** The share of its burden that a move must earn. */
  price = 0.5;
  /** Ranks moves by value for each unit spent, among those that earn their price. */
  byEfficiency = false;
  /** What a point of the caster's hit points is worth. */
  hpWeight = 0.5;
  best = 0.5;
  /** The best net value among moves that the caster lacks the means for. */
  bestDenied = 0.5;
  /** When set, collects every open move. */
  options: Option[] | null = null;
  private readonly forecast = new Forecast();

  open(): void {
    this.best = 0;
    this.bestDenied = 0;
  }

  /** Whether a move of `value` or less could still win. */
  isOpen(): boolean {
    return this.value > this.best || this.byEfficiency || this.options !== null;
  }

  /** Whether the move in hand would win if nothing stood in its way. */
  couldWin(): boolean {
    const net = this.value - this.price * this.burden;
    return this.byEfficiency
      ? net > 0 && this.value > this.best * (this.burden + 0.01)
      : net > this.best || this.options !== null;
  }

  weigh(trial: Trial, caster: Combatant, { cast, isRisky }: Move, target: Combatant, choice: Choice): void {
    const means = meansToCast(trial, caster, cast);
    if (means === Means.Lacking) {
      this.bestDenied = Math.max(this.bestDenied, this.value - this.price * this.burden);
      return;
    }
    if (isRisky || means === Means.Short || emptiesAnything(caster, cast))
      this.allowForRisk(trial, caster, cast, means);
    this.options?.push({ cast, target, value: this.value });
    const net = this.value - this.price * this.burden;
    const merit = this.byEfficiency && net > 0 ? this.value / (this.burden + 0.01) : net;
    if (merit <= this.best) return;
    this.best = merit;
    choice.cast = cast;
    choice.target = target;
  }

  private allowForRisk(trial: Trial, caster: Combatant, cast: Cast, means: Means): void {
    const { forecast } = this;
    forecast.ofCast(trial, caster, cast);
    const lost = forecast.harm / ONE;
    const lives = (LIFE * forecast.lethal) / CERTAIN + Math.min(LIFE, (TURN * forecast.turnsLost) / ONE);
    // The last hit points are dearer than the first.
    const harm = lost * (1 + (caster.maxHp - caster.hp + lost) / caster.maxHp) + lives * caster.maxHp;
    this.value = (this.value * forecast.works) / CERTAIN - harm * this.hpWeight;
    if (means === Means.Short)
      this.burden *= Math.min(1, caster.resources[cast.costs[0].resource] / Math.max(1, cast.costs[0].mean));
  }
}
