import type { Trial } from '../trial/trial.ts';
import type { Combatant } from './combatant.ts';
import type { Side } from './side.ts';

/** A spell of a round or more goes off here, after everything else. */
const LAST_SEGMENT = 23;

const EMPTY = -1;
/** The head of each segment's queue. Every queue is emptied again before `orderByInitiative` returns. */
const firstInSegment = new Int32Array(LAST_SEGMENT + 1).fill(EMPTY);

function initiativeOf(trial: Trial, actor: Combatant): number {
  const { cast } = actor;
  if (cast !== null && cast.spell.castingRounds > 0) return LAST_SEGMENT;
  // Initiative is rolled apart from the turn, under the round's negative.
  trial.random.seek(-trial.round, actor.seat);
  const delay = cast === null ? actor.creature.speed : cast.spell.castingTime;
  return Math.max(0, Math.min(LAST_SEGMENT - 1, trial.random.below(10) + 1 + delay + actor.initiativeBonus));
}

/** Returns a bit for each segment that it queues someone in. */
function queueSide(trial: Trial, { members, count }: Side): number {
  let segments = 0;
  for (let index = 0; index < count; index++) {
    const actor = members[index];
    if (actor.hp === 0) continue;
    const segment = initiativeOf(trial, actor);
    actor.queuedBehind = firstInSegment[segment];
    firstInSegment[segment] = actor.index;
    segments |= 1 << segment;
  }
  return segments;
}

/**
 * Everyone rolls and joins that segment's queue, so the cost is linear in the crowd. A coin gives one side the ties.
 */
export function orderByInitiative(trial: Trial): void {
  const { combatants, party, foes } = trial;
  const partyWinsTies = trial.random.below(2) === 0;
  let segments = queueSide(trial, partyWinsTies ? party : foes) | queueSide(trial, partyWinsTies ? foes : party);
  // The order is built backwards, from the latest segment.
  let following: Combatant | null = null;
  while (segments !== 0) {
    const segment = 31 - Math.clz32(segments);
    const actor = combatants[firstInSegment[segment]];
    const behind = actor.queuedBehind;
    firstInSegment[segment] = behind;
    // Clears the bit once the queue is empty, without a branch that could not be predicted.
    segments ^= (1 << segment) & (behind >> 31);
    actor.next = following;
    following = actor;
  }
  trial.firstActor = following;
}

function lineUp({ members, count }: Side, following: Combatant | null): Combatant {
  for (let index = 0; index < count; index++) members[index].next = index + 1 < count ? members[index + 1] : following;
  return members[0];
}

/** One coin orders the whole fight. */
export function orderBySide(trial: Trial): void {
  const { party, foes } = trial;
  trial.firstActor =
    trial.random.below(2) === 0 ? lineUp(party, lineUp(foes, null)) : lineUp(foes, lineUp(party, null));
}
