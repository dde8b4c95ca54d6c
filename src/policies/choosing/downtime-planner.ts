import type { Combatant } from '../../engine/combat/combatant.ts';
import type { Side } from '../../engine/combat/side.ts';
import { minutesIn } from '../../engine/tables/world.ts';
import type { Choice } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import { CURE_AT_LEISURE, CURE_WHEN_GRAVE } from '../valuing/constants.ts';
import { Role } from '../valuing/roles.ts';
import type { BestMove } from './best-move.ts';
import { allyFor, shelterGained } from './targets.ts';

export function isAnyoneWounded({ members, count }: Side): boolean {
  for (let index = 0; index < count; index++) {
    if (members[index].hp < members[index].maxHp && members[index].hp > 0) return true;
  }
  return false;
}

/** Weighs what can be cast between fights. `row` is the standing's place in the table of corrections. */
export class DowntimePlanner {
  private readonly best: BestMove;
  /** Without prices, only a cure that is mostly wasted is held back. */
  private readonly hasPrices: boolean;

  constructor(best: BestMove, hasPrices: boolean) {
    this.best = best;
    this.hasPrices = hasPrices;
  }

  /** The worst hurt comes first. */
  weighCures(trial: Trial, caster: Combatant, row: number, choice: Choice): void {
    const { best } = this;
    const { cures, model, corrections } = best.available;
    const { members, count } = caster.side;
    const { hpWeights } = model.team;
    let patient = caster;
    let need = 0;
    let worth = 0;
    for (let index = 0; index < count; index++) {
      const ally = members[index];
      const wound = ally.maxHp - ally.hp;
      const each = (CURE_AT_LEISURE + (CURE_WHEN_GRAVE * wound) / ally.maxHp) * hpWeights[ally.creature.index];
      if (ally.hp === 0 || each * each * wound <= need) continue;
      need = each * each * wound;
      worth = each;
      patient = ally;
    }
    const wound = patient.maxHp - patient.hp;
    for (let index = cures.length - 1; index >= 0; index--) {
      const move = cures[index];
      const isWasteful = !this.hasPrices && wound < Math.min(move.healing, patient.maxHp) / 2;
      if (isWasteful || (move.isSelfish === true && patient !== caster)) continue;
      best.value = Math.min(move.healing, wound) * worth * corrections.byStanding[row + Role.Mend];
      if (best.couldWin(caster, move)) best.weigh(trial, caster, move, patient, choice);
    }
  }

  /** Only those that will still hold after `minutes`, which is when the next fight comes at the latest. */
  weighPrecautions(trial: Trial, caster: Combatant, minutes: number, row: number, choice: Choice): void {
    const { best } = this;
    const { precautions, model, corrections } = best.available;
    for (let index = 0; index < precautions.length; index++) {
      const move = precautions[index];
      const lasts = move.condition === null ? 0 : minutesIn(model.appraiser.rules, move.condition.rounds.mean | 0);
      const ally = lasts > minutes ? allyFor(move, caster, model.team) : null;
      if (ally === null) continue;
      const gained = move.shelter > 0 ? shelterGained(move, ally) / move.shelter : 1;
      best.value = model.fullValues[move.index] * gained * corrections.byStanding[row + move.roleInPause];
      if (best.couldWin(caster, move)) best.weigh(trial, caster, move, ally, choice);
    }
  }
}
