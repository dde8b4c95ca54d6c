import { roll } from '../dice.ts';
import { evaluate, Luck, ONE } from '../formula.ts';
import { fillResources } from '../magic/resources.ts';
import { DRAW_BITS } from '../random.ts';
import type { Creature, Encounter, FoeGroup } from '../tables/world.ts';
import type { Trial } from '../trial/trial.ts';
import type { Combatant } from './combatant.ts';

function seat(trial: Trial, member: Combatant, creature: Creature, scale: number): void {
  const { side } = member;
  member.seat = 2 * side.count++ + (side.isParty === true ? 0 : 1);
  const hp = roll(creature.hp, trial);
  // A seat is often refilled with its last occupant's twin, and then keeps most of its figures.
  if (member.creature !== creature || member.scale !== scale || member.afflictionCount > 0)
    member.become(creature, scale);
  member.maxHp = Math.max(1, scale === ONE ? hp : trial.random.scale(hp, scale));
  member.hp = member.maxHp;
  member.attackedIn = 0;
  member.damageDealt = 0;
  side.standing++;
  side.rankOf(member).add(member);
}

/** Comes after everyone is seated, so that a system's own dice never change who the foes are. */
function equip(trial: Trial, member: Combatant): void {
  const { magic } = member;
  if (magic === null) return;
  member.hits = 0;
  member.clearIntent();
  fillResources(trial, member, magic, trial.chosenLoadout(member) ?? magic.loadout);
  trial.casters[trial.casterCount++] = member.index;
}

export function musterParty(trial: Trial): void {
  const { party, world, marchingOrder } = trial;
  party.clear();
  party.spread = world.combat.spread;
  trial.casterCount = 0;
  for (let place = 0; place < marchingOrder.length; place++)
    seat(trial, party.members[marchingOrder[place]], world.party[marchingOrder[place]], ONE);
  for (let place = 0; place < marchingOrder.length; place++) equip(trial, party.members[marchingOrder[place]]);
  trial.partyCasterCount = trial.casterCount;
}

export function drawFrom<Entry extends { drawnBelow: number }>(trial: Trial, entries: Entry[]): Entry {
  if (entries.length === 1) return entries[0];
  const drawn = trial.random.draw();
  let index = 0;
  while (drawn >= entries[index].drawnBelow) index++;
  return entries[index];
}

function seatGroup(trial: Trial, group: FoeGroup, count: number): void {
  const scale = trial.world.threatScalesStrength ? Math.round(group.scale * trial.threat) | 0 : group.scale;
  for (let index = 0; index < count; index++) seat(trial, trial.foes.members[trial.foes.count], group.creature, scale);
}

/** The draw for the fraction is made at every threat, so more threat never means fewer foes. */
function drawCount(trial: Trial, group: FoeGroup): number {
  const usual = Math.min(group.most * ONE, evaluate(group.count, trial.party.members[0], trial, Luck.Rolled)) / ONE;
  const expected = trial.world.threatScalesStrength ? usual : usual * trial.threat;
  return Math.max(0, (expected + trial.random.draw() / (1 << DRAW_BITS)) | 0);
}

export function musterFoes(trial: Trial, encounter: Encounter): void {
  const { foes } = trial;
  const { groups, distance, spread } = drawFrom(trial, encounter.lineups);
  foes.clear();
  foes.spread = Math.max(1, roll(spread, trial));
  foes.backRankShare = trial.world.combat.backRankShare;
  trial.party.backRankShare = encounter.backRankShare;
  trial.distance = Math.max(0, roll(distance, trial));
  for (let index = 0; index < groups.length; index++) seatGroup(trial, groups[index], drawCount(trial, groups[index]));
  if (foes.count === 0) seatGroup(trial, groups[0], 1);
  for (let index = 0; index < foes.count; index++) equip(trial, foes.members[index]);
}
