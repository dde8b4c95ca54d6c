import type { Combatant } from './combatant.ts';
import type { Rank, Side } from './side.ts';
import type { Trial } from './trial.ts';

/** A spell of a round or more goes off here, after everything else. */
export const LAST_SEGMENT = 23;

const startOfSegment = new Int32Array(LAST_SEGMENT + 2);

function initiativeOf(trial: Trial, actor: Combatant): number {
  const { cast } = actor;
  if (cast !== null && cast.spell.castingRounds > 0) return LAST_SEGMENT;
  const delay = cast === null ? actor.creature.speed : cast.spell.castingTime;
  return Math.max(0, Math.min(LAST_SEGMENT - 1, trial.random.below(10) + 1 + delay + actor.initiativeBonus));
}

function rollRank(trial: Trial, rank: Rank): void {
  for (let slot = 0; slot < rank.size; slot++) {
    const actor = rank.members[slot];
    actor.initiative = initiativeOf(trial, actor);
    startOfSegment[actor.initiative + 1]++;
  }
}

function placeRank(trial: Trial, rank: Rank): void {
  for (let slot = 0; slot < rank.size; slot++) {
    const actor = rank.members[slot];
    trial.order[startOfSegment[actor.initiative]++] = actor.index;
  }
}

/** Everyone rolls, and a counting sort keeps the cost linear in the crowd. A coin gives one side the ties. */
export function orderByInitiative(trial: Trial): void {
  const first = trial.random.below(2) === 0 ? trial.party : trial.foes;
  const second = first === trial.party ? trial.foes : trial.party;
  for (let segment = 0; segment < startOfSegment.length; segment++) startOfSegment[segment] = 0;
  rollRank(trial, first.front);
  rollRank(trial, first.back);
  rollRank(trial, second.front);
  rollRank(trial, second.back);
  for (let segment = 1; segment <= LAST_SEGMENT; segment++) startOfSegment[segment] += startOfSegment[segment - 1];
  placeRank(trial, first.front);
  placeRank(trial, first.back);
  placeRank(trial, second.front);
  placeRank(trial, second.back);
  trial.orderCount = first.standing + second.standing;
}

function appendSide(trial: Trial, side: Side): void {
  for (let index = 0; index < side.count; index++) trial.order[trial.orderCount++] = side.members[index].index;
}

/** One coin orders the whole fight. */
export function orderBySide(trial: Trial): void {
  const partyFirst = trial.random.below(2) === 0;
  trial.orderCount = 0;
  appendSide(trial, partyFirst ? trial.party : trial.foes);
  appendSide(trial, partyFirst ? trial.foes : trial.party);
}
