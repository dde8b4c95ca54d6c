import type { Combatant } from './combatant.ts';
import { evaluate, Luck } from './formula.ts';
import { Means, meansFor, unmetRequirement } from './payment.ts';
import { type Choice, PausePhase, type Policy } from './policy.ts';
import { type Action, Activity, type Cast } from './tables/magic.ts';
import { Aim, type Spell } from './tables/spell.ts';
import type { Trial } from './trial.ts';

/** Minutes that a spell takes outside a fight. */
export function minutesToCast(spell: Spell): number {
  return Math.max(1, spell.castingRounds);
}

function suitsTheMoment(trial: Trial, spell: Spell): boolean {
  if (trial.fighting === true) return spell.aim !== Aim.Foe || spell.range >= trial.distance;
  return spell.aim !== Aim.Foe && trial.phase !== PausePhase.During && minutesToCast(spell) <= trial.minutesLeft;
}

/** Whether the caster may begin this cast now, and whether it can be paid for in full. */
export function meansToCast(trial: Trial, caster: Combatant, cast: Cast): Means {
  if (!suitsTheMoment(trial, cast.spell)) return Means.Lacking;
  const means = meansFor(trial, caster, cast);
  return means === Means.Lacking || unmetRequirement(trial, caster, cast) >= 0 ? Means.Lacking : means;
}

export function canTarget(caster: Combatant, { aim }: Spell, target: Combatant): boolean {
  if (aim === Aim.Self) return target === caster;
  const side = aim === Aim.Foe ? caster.enemy : caster.side;
  return target.hp > 0 && target.side === side && target.index < side.members[0].index + side.count;
}

export function canAct(trial: Trial, caster: Combatant, action: Action): boolean {
  const activity = trial.fighting ? Activity.Fight : trial.world.schedule[trial.stage].activity;
  if ((action.during & (1 << activity)) === 0) return false;
  if (!trial.fighting && (trial.phase !== PausePhase.During || action.minutes > trial.minutesLeft)) return false;
  return evaluate(action.when, caster, trial, Luck.Mean) !== 0;
}

function vetChoice(trial: Trial, caster: Combatant, { cast, target, action }: Choice): void {
  if (action !== null && (cast !== null || !caster.magic?.actions.includes(action) || !canAct(trial, caster, action))) {
    throw new Error(`the policy chose ${action.name}, which ${caster.creature.name} cannot do now`);
  }
  if (cast === null) return;
  const isOwn = caster.magic?.menu[cast.index] === cast;
  const means = isOwn ? meansToCast(trial, caster, cast) : Means.Lacking;
  if (means === Means.Lacking || target === null || !canTarget(caster, cast.spell, target)) {
    throw new Error(
      `the policy chose ${cast.spell.name}, which ${caster.creature.name} cannot cast now at that target`,
    );
  }
}

/**
 * The same policy, but an illegal choice throws. The built-in ones choose by the tests above, and need no second look.
 */
export function vetted(policy: Policy): Policy {
  return {
    loadouts: policy.loadouts,
    chooseInFight(trial, caster, choice): void {
      policy.chooseInFight(trial, caster, choice);
      vetChoice(trial, caster, choice);
    },
    chooseInPause(trial, caster, choice): void {
      policy.chooseInPause?.(trial, caster, choice);
      vetChoice(trial, caster, choice);
    },
  };
}
