import type { Combatant } from '../../engine/combat/combatant.ts';
import type { Rank, Side } from '../../engine/combat/side.ts';
import { ONE } from '../../engine/formula.ts';
import type { World } from '../../engine/tables/world.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import { Exposure, type Situation } from './appraiser.ts';
import { DANGER_STEPS, Standing } from './features.ts';
import type { Team } from './team.ts';

const WELL_WARDED = 6;

/** The foes of one kind who can still fight. */
export class FoeKind {
  count = 0;
  hp = 0;
  /** Thousandths of one unhindered foe's harm, summed. */
  vigour = 0;
  /** Indexes of combatants. */
  weakest = 0;
  sturdiest = 0;
  leastHp = 0;
  mostHp = 0;
  strength = 0.5;
  readonly creature: number;

  constructor(creature: number) {
    this.creature = creature;
  }
}

function hinderedVigour(foe: Combatant): number {
  const aim = Math.max(0.3, 1 - (foe.thac0 - foe.creature.thac0) / 12);
  return (foe.scale * aim * (1 - Math.min(90, foe.loseTurn) / 100) * (foe.pace / Math.max(1, foe.creature.pace))) | 0;
}

/** Whether a foe that loses this turn will lose the next too. */
function staysSidelined({ afflictions, afflictionCount, ticks }: Combatant): boolean {
  for (let index = 0; index < afflictionCount; index++) {
    if (afflictions[index].condition.loseTurn >= 100 && afflictions[index].endsAt > ticks + 1) return true;
  }
  return false;
}

function exposureOf({ wards, images, creature, side }: Combatant): Exposure {
  if (wards + images > 1) return Exposure.Warded;
  return creature.inBackRank === true && side.front.able === 0 ? Exposure.Unscreened : Exposure.Usual;
}

/** Rounds to a few leading bits, to the middle of the range that shares them. */
function coarse(value: number, bits: number): number {
  const dropped = Math.max(0, 32 - Math.clz32(value) - bits);
  return ((value >> dropped) << dropped) + ((1 << dropped) >> 1);
}

/** Sizes up the present fight for one side. Its casters declare at the same moment, so one look serves them all. */
export class FightSummary {
  /** Weighted hit points that the side stands to lose in the rest of it, were the threat the usual one. */
  harm = 0.5;
  /** How long the average foe will stand, against weapons alone. */
  rounds = 0.5;
  strength = 0.5;
  count = 0;
  /** No foe can act for now, so they are all counted. */
  isAllSidelined = false;
  /** The part of a `Standing` that the whole side shares. */
  standing = 0;
  /** Indexes into `byCreature` of the kinds present, the strongest first. */
  readonly kinds: Int32Array;
  kindCount = 0;
  readonly byCreature: FoeKind[];
  /** The side's weighted hit points. */
  private hp = 0.5;
  private moment = -1;
  private trial: Trial | null = null;
  private team: Team | null = null;

  private readonly usualThreat: number;

  /** See `AgentSettings`. */
  constructor({ creatures }: World, usualThreat: number) {
    this.usualThreat = usualThreat;
    this.byCreature = creatures.map(({ index }) => new FoeKind(index));
    this.kinds = new Int32Array(creatures.length);
  }

  read(trial: Trial, caster: Combatant, team: Team): void {
    if (this.moment === trial.moment && this.trial === trial && this.team === team) return;

    this.gather(caster.enemy, true);
    this.isAllSidelined = this.count === 0;
    if (this.count === 0) this.gather(caster.enemy, false);
    this.readFriends(caster.side, team);
    this.weighFoes(trial, caster.side, team);
    if (this.count < caster.enemy.standing || this.isAllSidelined === true) this.standing |= Standing.Held;
    if (this.kindCount > 1) this.standing |= Standing.Mixed;
    this.moment = trial.moment;
    this.trial = trial;
    this.team = team;
  }

  /** Between fights, the only danger is the wounds that the side has. */
  readPause(side: Side, team: Team): void {
    this.moment = -1;
    this.readFriends(side, team);
    this.standing += Math.max(0, Math.min(DANGER_STEPS - 1, (DANGER_STEPS * (1 - this.hp / team.hp)) | 0));
  }

  private readFriends({ members, count, standing }: Side, team: Team): void {
    let hp = 0;
    let wards = 0;
    let hasted = 0;
    let frail = 0;
    for (let index = 0; index < count; index++) {
      const member = members[index];
      if (member.hp === 0) continue;
      hp += member.hp * team.hpWeights[member.creature.index];
      wards += member.wards;
      hasted |= member.creature.pace - member.pace;
      frail |= 3 * member.hp - member.maxHp;
    }
    this.hp = hp;
    this.standing =
      (hasted < 0 ? Standing.Hasted : 0) |
      (frail < 0 ? Standing.Frail : 0) |
      (standing < count ? Standing.Thinned : 0) |
      (wards >= WELL_WARDED ? Standing.Warded : 0);
  }

  /** The fight as so many of one kind of foe. Its figures are rounded, so that like situations share a shortlist. */
  describe(trial: Trial, caster: Combatant, team: Team, foes: FoeKind, situation: Situation): void {
    const matchup = team.matchups[foes.creature];
    const count =
      this.kindCount === 1 ? foes.count : Math.min(this.count, Math.round(this.strength / matchup.strength) | 0);
    if (situation.matchup !== matchup) situation.matchup = matchup;
    situation.count = coarse(count, 3);
    situation.hp = coarse(Math.min((foes.hp / foes.count) | 0, 0x3ffff), 2);
    situation.distance = Math.min(trial.distance, 1023);
    situation.spread = Math.min(caster.enemy.spread, 255);
    situation.exposure = exposureOf(caster);
  }

  private weighFoes(trial: Trial, side: Side, team: Team): void {
    const { byCreature, kinds } = this;
    let rounds = 0;
    let rate = 0;
    let total = 0;
    for (let kind = 0; kind < this.kindCount; kind++) {
      const foes = byCreature[kinds[kind]];
      const { harm, killRate, overhead, strength } = team.matchups[foes.creature];
      rounds += (foes.hp + foes.count * overhead) / killRate;
      rate += harm * foes.vigour;
      foes.strength = strength * foes.count;
      total += foes.strength;
      for (let place = kind; place > 0 && byCreature[kinds[place - 1]].strength < foes.strength; place--) {
        kinds[place] = kinds[place - 1];
        kinds[place - 1] = foes.creature;
      }
    }
    this.strength = total;
    this.rounds =
      (rounds * (this.count + 1) * Math.max(side.standing, team.members.length)) / (2 * this.count * side.standing);
    const harm = rate * this.rounds * (1 / ONE);
    this.standing += Math.min(DANGER_STEPS - 1, ((DANGER_STEPS * harm) / (harm + this.hp)) | 0) * Standing.Danger;
    // Harm grows faster than the threat. Dividing that out keeps prices right at every threat.
    const usualness = this.usualThreat / trial.threat;
    this.harm = usualness * Math.sqrt(usualness) * harm;
  }

  private gather(enemy: Side, activeOnly: boolean): void {
    for (let kind = 0; kind < this.kindCount; kind++) this.byCreature[this.kinds[kind]].count = 0;
    this.kindCount = 0;
    this.count = 0;
    this.gatherRank(enemy.front, activeOnly);
    if (enemy.back.size > 0) this.gatherRank(enemy.back, activeOnly);
  }

  private gatherRank({ members, size }: Rank, activeOnly: boolean): void {
    for (let slot = 0; slot < size; slot++) {
      const foe = members[slot];
      if (foe.loseTurn >= 100 && activeOnly && staysSidelined(foe)) continue;
      const { hp } = foe;
      const foes = this.byCreature[foe.creature.index];
      if (foes.count++ === 0) {
        this.kinds[this.kindCount++] = foes.creature;
        foes.hp = 0;
        foes.vigour = 0;
        foes.leastHp = hp;
        foes.mostHp = 0;
      }
      this.count++;
      foes.hp += hp;
      foes.vigour += foe.afflictionCount === 0 ? foe.scale : hinderedVigour(foe);
      // Masks of all ones or none, since no branch on hit points could be predicted.
      const isWeaker = ~((foes.leastHp - hp) >> 31);
      const isSturdier = (foes.mostHp - hp) >> 31;
      foes.leastHp ^= (foes.leastHp ^ hp) & isWeaker;
      foes.weakest ^= (foes.weakest ^ foe.index) & isWeaker;
      foes.mostHp ^= (foes.mostHp ^ hp) & isSturdier;
      foes.sturdiest ^= (foes.sturdiest ^ foe.index) & isSturdier;
    }
  }
}
