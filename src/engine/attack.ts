import { deflects } from './afflictions.ts';
import { disturb } from './casting.ts';
import type { Combatant } from './combatant.ts';
import { type Dice, roll } from './dice.ts';
import { applyOnHit } from './effects.ts';
import { ONE } from './formula.ts';
import type { Rank, Side } from './side.ts';
import { type CombatRules, type Creature, WEAPON_HARM } from './tables/world.ts';
import type { Trial } from './trial.ts';
import { harm, loseHp } from './wounds.ts';

/** The d20 needed. A 20 always hits. */
export function neededToHit(rules: CombatRules, thac0: number, ac: number): number {
  return Math.max(rules.leastHit, Math.min(20, thac0 - ac));
}

export function weaponsHarm(attacker: Creature, target: Creature): boolean {
  return attacker.weaponPlus >= target.needsPlus && (target.immune & WEAPON_HARM) === 0;
}

export function rollToHit(trial: Trial, attacker: Combatant, thac0: number, target: Combatant): boolean {
  const needed = target.helpless ? 0 : neededToHit(trial.world.combat, thac0, target.ac);
  const rolled = trial.random.below(20) + 1;
  trial.sink?.attacked?.(attacker, target, rolled, needed);
  return rolled >= needed;
}

/** The foe closest to falling among those that the attacker can harm, and that can still fight if any can. */
function weakestOpen(rank: Rank, attacker: Creature): Combatant {
  let weakest = rank.members[0];
  let lowest = 0x3fffffff;
  for (let slot = 0; slot < rank.open; slot++) {
    const member = rank.members[slot];
    const order =
      member.hp + (member.loseTurn >= 100 ? 0x8000000 : 0) + (weaponsHarm(attacker, member.creature) ? 0 : 0x10000000);
    if (order < lowest) {
      weakest = member;
      lowest = order;
    }
  }
  return weakest;
}

function focusOf(rank: Rank, attacker: Creature): Combatant {
  const { focus } = rank;
  if (focus !== null && focus.slot < rank.open && focus.loseTurn < 100 && weaponsHarm(attacker, focus.creature))
    return focus;
  rank.focus = weakestOpen(rank, attacker);
  return rank.focus;
}

/** A front rank that is down or helpless screens nobody. */
function pickRank(trial: Trial, { front, back, backRankShare }: Side): Rank {
  if (back.size === 0) return front;
  if (front.able === 0 && (front.size === 0 || back.able > 0)) return back;
  return trial.random.below(ONE) < backRankShare && back.open > 0 ? back : front;
}

function strike(trial: Trial, attacker: Combatant, target: Combatant, damage: Dice, isLast: boolean): void {
  const hits = rollToHit(trial, attacker, attacker.thac0, target);
  if (target.afflictionCount > 0 && deflects(trial, attacker, target, hits ? damage : null)) return;
  if (!hits) return;
  const { creature } = attacker;
  if (!weaponsHarm(creature, target.creature)) {
    trial.sink?.unaffected?.(target, 'immune');
    return;
  }
  const rolled = Math.max(1, roll(damage, trial) + attacker.damageBonus);
  const amount = attacker.scale === ONE ? rolled : trial.random.scale(rolled, attacker.scale);
  attacker.damageDealt += harm(trial, target, amount, WEAPON_HARM, attacker, null);
  if (target.cast !== null) disturb(trial, target, target.cast);
  if (creature.onHit !== null && (isLast || creature.onEveryHit)) applyOnHit(trial, attacker, target, creature.onHit);
}

function attackOnce(trial: Trial, attacker: Combatant, damage: Dice, isLast: boolean): void {
  const { enemy } = attacker;
  const rank = pickRank(trial, enemy);
  if (rank.open === 0) return;
  const target = enemy.isFocusedOn ? focusOf(rank, attacker.creature) : rank.members[trial.random.below(rank.open)];
  if (++target.attacked === trial.world.combat.maxAttackers) rank.close(target);
  const isAtMercy = target.helpless && enemy.front.able + enemy.back.able === 0 && trial.distance === 0;
  if (isAtMercy && weaponsHarm(attacker.creature, target.creature)) {
    trial.sink?.finishedOff?.(attacker, target);
    attacker.damageDealt += loseHp(trial, target, target.hp, attacker, null);
  } else strike(trial, attacker, target, damage, isLast);
}

const NO_WEAPONS: Dice[] = [];

/** What a creature fights with at a distance, from behind a standing front rank or not. */
export function weaponsOf(creature: Creature, distance: number, isScreened: boolean): Dice[] {
  if (distance > 0) return distance <= creature.missileRange ? creature.missiles : NO_WEAPONS;
  const shoots = isScreened ? creature.missiles.length > 0 : creature.attacks.length === 0;
  return shoots ? creature.missiles : creature.attacks;
}

/** Three routines in two rounds are one in the first and two in the second. */
function routinesIn(round: number, pace: number): number {
  return pace === ONE ? 1 : (((round * pace) / ONE) | 0) - ((((round - 1) * pace) / ONE) | 0);
}

export function attack(trial: Trial, attacker: Combatant): void {
  const { creature, enemy } = attacker;
  const weapons = weaponsOf(creature, trial.distance, creature.inBackRank && attacker.side.front.size > 0);
  const last = weapons === creature.attacks ? weapons.length - 1 : -1;
  for (let routines = routinesIn(trial.round, attacker.pace); routines > 0; routines--) {
    for (let index = 0; index < weapons.length && enemy.standing > 0 && attacker.hp > 0; index++) {
      attackOnce(trial, attacker, weapons[index], index === last);
    }
  }
}
