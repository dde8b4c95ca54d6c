import type { Combatant } from '../engine/combatant.ts';
import { ONE } from '../engine/formula.ts';
import type { Rank, Side } from '../engine/side.ts';
import type { World } from '../engine/tables/world.ts';
import type { Trial } from '../engine/trial.ts';
import type { Mind } from './mind.ts';

/** The foes of one kind who can still fight. */
export class Pack {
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

function vigourOf(foe: Combatant): number {
  if (foe.afflictionCount === 0) return foe.scale;
  const aim = Math.max(0.3, 1 - (foe.thac0 - foe.creature.thac0) / 12);
  return (foe.scale * aim * (1 - Math.min(90, foe.loseTurn) / 100) * (foe.pace / Math.max(1, foe.creature.pace))) | 0;
}

/** Whether a foe is as good as out of the fight for the next few rounds. */
function isSidelined({ loseTurn, afflictions, afflictionCount, ticks }: Combatant): boolean {
  if (loseTurn < 100) return false;
  for (let index = 0; index < afflictionCount; index++) {
    if (afflictions[index].condition.loseTurn >= 100 && afflictions[index].endsAt > ticks + 1) return true;
  }
  return false;
}

/** Sizes up the present fight for one caster. */
export class Outlook {
  /** Weighted hit points that the caster's side stands to lose in the rest of it. */
  harm = 0.5;
  /** How long the average foe will stand, against weapons alone. */
  rounds = 0.5;
  strength = 0.5;
  count = 0;
  /** From the strongest kind's shortlist: the worth of the caster's attack, and the share of the killing that weapons do. */
  weaponValue = 0.5;
  weaponsPart = 0.5;
  /** Indexes into `packs` of the kinds present; the two strongest come first. */
  readonly kinds: Int32Array;
  kindCount = 0;
  readonly packs: Pack[];

  constructor({ creatures }: World) {
    this.packs = creatures.map(({ index }) => new Pack(index));
    this.kinds = new Int32Array(creatures.length);
  }

  read(trial: Trial, caster: Combatant, mind: Mind): void {
    this.gather(caster.enemy, true);
    if (this.count === 0) this.gather(caster.enemy, false);
    const { packs, kinds } = this;
    const standing = Math.min(1, caster.side.standing / mind.team.length);
    let rounds = 0;
    let rate = 0;
    this.strength = 0;
    for (let kind = 0; kind < this.kindCount; kind++) {
      const pack = packs[kinds[kind]];
      const { harm, killRate, overhead, strength } = mind.matchups[pack.creature];
      rounds += (pack.hp + pack.count * overhead) / (killRate * standing);
      rate += (harm * pack.vigour) / ONE;
      pack.strength = strength * pack.count;
      this.strength += pack.strength;
      for (let place = kind; place > 0 && packs[kinds[place - 1]].strength < pack.strength; place--) {
        kinds[place] = kinds[place - 1];
        kinds[place - 1] = pack.creature;
      }
    }
    // Harm grows faster than the threat. Dividing that out keeps prices right at every threat.
    const usualness = trial.world.threat / trial.threat;
    this.rounds = (rounds * (this.count + 1)) / (2 * this.count);
    this.harm = usualness * Math.sqrt(usualness) * rate * this.rounds;
  }

  private gather(enemy: Side, activeOnly: boolean): void {
    for (let kind = 0; kind < this.kindCount; kind++) this.packs[this.kinds[kind]].count = 0;
    this.kindCount = 0;
    this.count = 0;
    this.gatherRank(enemy.front, activeOnly);
    if (enemy.back.size > 0) this.gatherRank(enemy.back, activeOnly);
  }

  private gatherRank(rank: Rank, activeOnly: boolean): void {
    for (let slot = 0; slot < rank.size; slot++) {
      const foe = rank.members[slot];
      if (activeOnly && isSidelined(foe)) continue;
      const { hp } = foe;
      const pack = this.packs[foe.creature.index];
      if (pack.count++ === 0) {
        this.kinds[this.kindCount++] = pack.creature;
        pack.hp = 0;
        pack.vigour = 0;
        pack.leastHp = hp;
        pack.mostHp = 0;
      }
      this.count++;
      pack.hp += hp;
      pack.vigour += vigourOf(foe);
      if (hp <= pack.leastHp) {
        pack.leastHp = hp;
        pack.weakest = foe.index;
      }
      if (hp > pack.mostHp) {
        pack.mostHp = hp;
        pack.sturdiest = foe.index;
      }
    }
  }
}
