import { ONE } from '../formula.ts';
import { abandonCast, beginCast, releaseCast, settleBrokenCasts } from '../magic/casting.ts';
import { canPayForAnySpell } from '../magic/payment.ts';
import { runEvent } from '../magic/steps.ts';
import { type Action, type Magic, Variable } from '../tables/magic.ts';
import { Aim } from '../tables/spell.ts';
import { scoreDryRound } from '../trial/score.ts';
import { type Trial, Upset } from '../trial/trial.ts';
import { bleed, expire, losesTurn } from './afflictions.ts';
import { attack } from './attack.ts';
import type { Combatant } from './combatant.ts';
import { orderByInitiative } from './initiative.ts';
import { checkMorale } from './morale.ts';
import { aimAtRandom } from './targets.ts';
import { heal } from './wounds.ts';

/** The parts of a round that are nobody's turn have their own dice too. */
enum SharedSeat {
  Declaring = -1,
  Ending = -2,
  Morale = -3,
}

export function isDecided(trial: Trial): boolean {
  return (trial.upsets & Upset.SideFell) !== 0;
}

/** Makes `trial.choice` the caster's intent for this round. A free action is taken at once, and it chooses again. */
export function declareChoice(trial: Trial, caster: Combatant): void {
  const { cast, target, action } = trial.choice;
  if (action?.isFree) {
    caster.tookFreeAction = true;
    takeAction(trial, caster, action);
    beginMoment(trial);
    if (caster.hp > 0) askCaster(trial, caster);
    return;
  }
  caster.action = action;
  if (cast !== null) beginCast(trial, caster, cast, target as Combatant);
}

function askCaster(trial: Trial, caster: Combatant): void {
  const magic = caster.magic as Magic;
  caster.dry = magic.isSpellcaster === true && !canPayForAnySpell(trial, caster, magic);
  trial.choice.clear();
  const policy = caster.side.isParty === true ? trial.policy : trial.foePolicy;
  if (caster.loseTurn < 100) policy.chooseInFight(trial, caster, trial.choice);
  if (caster.creature.aimsAtRandom === true && trial.choice.cast?.spell.aim === Aim.Foe) aimAtRandom(trial, caster);
  declareChoice(trial, caster);
}

function beginMoment(trial: Trial): void {
  trial.moment = (trial.moment + 1) & 0x3fffffff;
}

/** The party declares first, so it never knows what foes are about to cast. */
function declare(trial: Trial): void {
  beginMoment(trial);
  for (let index = 0; index < trial.casterCount; index++) {
    const caster = trial.combatants[trial.casters[index]];
    if (caster.hp === 0 || caster.declaredIn === trial.round) continue;
    caster.declaredIn = trial.round;
    if (caster.cast === null && caster.side !== trial.surprised) askCaster(trial, caster);
  }
}

export function takeAction(trial: Trial, caster: Combatant, action: Action): void {
  trial.sink?.acted?.(caster, action);
  runEvent(trial, caster, action.steps);
}

function actAsCaster(trial: Trial, actor: Combatant): void {
  if (actor.cast !== null) {
    if (--actor.roundsToGo === 0) releaseCast(trial, actor, actor.cast);
  } else if (actor.action !== null) takeAction(trial, actor, actor.action);
  else if (actor.interrupted === false) attack(trial, actor);
}

/** A turn with more to it than weapons. */
function takeEventfulTurn(trial: Trial, actor: Combatant): void {
  if (actor.dry === true && actor.side.isParty === true) scoreDryRound(trial);
  if (actor.creature.regenerates > 0) heal(trial, actor, actor.creature.regenerates, null, null);
  if (actor.afflictionCount > 0) actor.ticks++;
  if (actor.bleeds === true) bleed(trial, actor);
  if (actor.hp === 0) return;
  if (actor.loseTurn === 0 || !losesTurn(trial, actor)) actAsCaster(trial, actor);
  else if (actor.cast !== null) abandonCast(trial, actor, actor.cast);
  if (actor.ticks >= actor.nextEnd && actor.hp > 0) expire(trial, actor);
}

function takeTurns(trial: Trial): void {
  const { surprised, sink } = trial;
  let turns = 0;
  let previous: Combatant | null = null;
  for (let actor = trial.firstActor; actor !== null; actor = actor.next) {
    if (actor.hp === 0) {
      // An order can last the whole fight, so the fallen are taken out of it.
      if (previous === null) trial.firstActor = actor.next;
      else previous.next = actor.next;
      continue;
    }
    previous = actor;
    if (actor.side === surprised) continue;
    turns++;
    trial.random.seek(trial.round, actor.seat);
    if (sink !== null) sink.turnBegan?.(actor);
    if ((actor.oddTurns | actor.afflictionCount) === 0) attack(trial, actor);
    else takeEventfulTurn(trial, actor);
    if (trial.upsets === 0) continue;
    settleBrokenCasts(trial);
    if (isDecided(trial)) break;
  }
  trial.turns += turns;
}

/** A round ends for a caster after each minute of casting between fights too. */
export function endRoundFor(trial: Trial, caster: Combatant): void {
  caster.action = null;
  caster.interrupted = false;
  caster.tookFreeAction = false;
  runEvent(trial, caster, (caster.magic as Magic).roundEnded);
  caster.hits = 0;
}

function endCastersRound(trial: Trial): void {
  trial.sink?.turnsEnded?.();
  trial.random.seek(trial.round, SharedSeat.Ending);
  for (let index = 0; index < trial.casterCount; index++) {
    const caster = trial.combatants[trial.casters[index]];
    if (caster.hp > 0) endRoundFor(trial, caster);
  }
  settleBrokenCasts(trial);
}

export function beginRound(trial: Trial): void {
  trial.round++;
  trial.random.seek(trial.round, SharedSeat.Declaring);
  trial.variables[Variable.Round] = trial.round * ONE;
  trial.party.reopen();
  trial.foes.reopen();
  trial.sink?.roundBegan?.(trial);
}

/** Plays the round that has begun, from whoever has yet to declare. */
export function finishRound(trial: Trial): void {
  const { combat } = trial.world;
  if (trial.casterCount > 0) declare(trial);
  if (!isDecided(trial)) {
    if (combat.sidesTakeTurns === false) orderByInitiative(trial);
    takeTurns(trial);
  }
  if (trial.casterCount > 0) endCastersRound(trial);
  if (combat.morale === true && !isDecided(trial)) {
    trial.random.seek(trial.round, SharedSeat.Morale);
    checkMorale(trial);
  }
  trial.surprised = null;
  trial.distance = Math.max(0, trial.distance - combat.closing);
}
