import type { Combatant } from '../engine/combatant.ts';
import { Aim, type Spell } from '../engine/tables/spell.ts';
import type { Trial } from '../engine/trial.ts';
import { NO_ALLY } from './appraiser.ts';
import type { Mind } from './mind.ts';
import type { Pack } from './outlook.ts';
import type { Move } from './repertoire.ts';

export function isCure({ effects }: Spell): boolean {
  for (let index = 0; index < effects.length; index++) {
    if (effects[index].heal !== null || effects[index].healsAll) return true;
  }
  return false;
}

/** Whether the target is under a condition that the spell brings, or has armour as good already. */
export function hasItAlready({ effects }: Spell, target: Combatant): boolean {
  for (let index = 0; index < effects.length && target.afflictionCount > 0; index++) {
    const { condition } = effects[index];
    if (condition === null) continue;
    if (target.find(condition) >= 0 || (condition.baseAc < target.creature.ac && condition.baseAc >= target.ac))
      return true;
  }
  return false;
}

/** Whom a move for the caster's own side should go to, if anyone. */
export function allyFor({ cast: { spell }, ally: place }: Move, caster: Combatant, { team }: Mind): Combatant | null {
  if (spell.aim === Aim.Self || place === NO_ALLY) return hasItAlready(spell, caster) ? null : caster;
  const { members, count } = caster.side;
  for (let index = 0; index < count; index++) {
    const ally = members[index];
    if (ally.creature === team[place] && ally.hp > 0 && !hasItAlready(spell, ally)) return ally;
  }
  return null;
}

/** Damage finishes the weakest unless much of it would be wasted. The rest goes to the sturdiest. */
export function foeFor(trial: Trial, move: Move, pack: Pack): Combatant | null {
  const foe = trial.combatants[move.finishes && move.damage < 1.5 * pack.leastHp ? pack.weakest : pack.sturdiest];
  // What a signal does is hidden in the target's system, so it is taken to last twice its worth.
  if (move.signalWorth > 0 && foe.signalledIn > 0 && trial.round - foe.signalledIn < 2 * move.signalWorth) return null;
  return hasItAlready(move.cast.spell, foe) ? null : foe;
}
