import { ONE } from '../formula.ts';
import type { Action, Cast, Loadout, Magic } from '../tables/magic.ts';
import { ANY_DISABLING, ANY_SUSTAINED, type Condition } from '../tables/spell.ts';
import type { Creature, World } from '../tables/world.ts';
import type { Side } from './side.ts';

/** A condition on one bearer. Only the first `afflictionCount` of a combatant's are in force. */
export class Affliction {
  condition = null as unknown as Condition;
  /** It lifts when its bearer's `ticks` reach this. */
  endsAt = 0;
  charge = 0;
  /** The harm type of its damage. */
  type = 0;
  /** Who is credited with what it does. Null for a rule's or a monster's own. */
  source: Combatant | null = null;
  cast: Cast | null = null;
  /** The level of the spell that brought it on, or 0 if no spell did. */
  castingLevel = 0;
  /** The `Trial.casting` that brought it on, or that it sustains. Otherwise 0. */
  casting = 0;

  answersTo(id: number): boolean {
    if (id === ANY_DISABLING) return this.condition.loseTurn >= 100;
    return id === ANY_SUSTAINED ? this.condition.sustains : this.condition.id === id;
  }
}

/** Conditions may share a bit, so only a missing one is proof. */
export function bitOf({ id }: Condition): number {
  return 1 << (id & 31);
}

const NEVER = 0x3fffffff;
const NONE = new Int32Array(0);
const NO_LOADOUT: Loadout = { start: NONE, full: NONE, live: NONE, rolled: NONE, startingReserve: 0, capacity: 0 };

/** A seat in the fight, built once and filled anew for each trial or encounter. */
export class Combatant {
  creature: Creature;
  hp = 0;
  maxHp = 0;
  /** Thousandths of its usual damage. */
  scale = ONE;

  /** 1 when its hits, its wounds or its turns take more than the plain rules. One test then skips the rest. */
  oddBlows = 0;
  oddWounds = 0;
  oddTurns = 0;

  // The creature's figures with its afflictions applied.
  ac = 0;
  baseAc = 0;
  acBonus = 0;
  thac0 = 0;
  damageBonus = 0;
  saveBonus = 0;
  pace = ONE;
  initiativeBonus = 0;
  loseTurn = 0;
  spellFailure = 0;
  helpless = false;

  afflictionCount = 0;
  readonly afflictions: Affliction[];
  /** Its turns, and minutes between fights, since it was last free of afflictions. */
  ticks = 0;
  // What its afflictions come to, so that most turns and blows need not look through them.
  nextEnd = NEVER;
  /** The `bitOf` each of their conditions. */
  conditionBits = 0;
  /** A bit for each kind of `Guard` among them. */
  guards = 0;
  wards = 0;
  images = 0;
  bleeds = false;

  /** Its place in its rank's roster. */
  slot = 0;
  /** Picks its dice. Unlike `index`, it does not follow the order in which a file lists the party. */
  seat = 0;

  /** Who acts after it. */
  next: Combatant | null = null;
  /** The index of the next in its segment's queue, while initiative is being sorted. */
  queuedBehind = 0;
  /** Attacks received in round `attackedIn`. */
  attacked = 0;
  attackedIn = 0;
  /** Weapon damage dealt in this fight. */
  damageDealt = 0;

  magic: Magic | null = null;
  loadout: Loadout = NO_LOADOUT;
  readonly resources: Int32Array;
  /** Its stock of magic, in thousandths of points, or of spell levels when it is prepared. */
  reserve = 0;
  /** What it has declared. */
  cast: Cast | null = null;
  action: Action | null = null;
  target: Combatant | null = null;
  roundsToGo = 0;
  /** The last round in which it had its chance to declare. */
  declaredIn = 0;
  /** The last round in which a spell's signal reached it, or 0. */
  signalledIn = 0;
  /** Times struck this round while casting. */
  hits = 0;
  /** Broken, and yet to be paid for. */
  brokenCast: Cast | null = null;
  /** Its cast was broken this round, which costs the turn. */
  interrupted = false;
  /** It has taken this round's free action. */
  tookFreeAction = false;
  /** It could pay for no spell as the round began. */
  dry = false;

  /** Its place among all of the trial's combatants. The party comes first. */
  readonly index: number;
  readonly side: Side;
  readonly enemy: Side;

  constructor(world: World, index: number, side: Side, enemy: Side) {
    this.creature = world.creatures[0];
    this.afflictions = Array.from({ length: world.conditionCount }, () => new Affliction());
    this.resources = new Int32Array(Math.max(...world.creatures.map(({ magic }) => magic?.resources.length ?? 0)));
    this.index = index;
    this.side = side;
    this.enemy = enemy;
    this.become(this.creature, ONE);
  }

  become(creature: Creature, scale: number): void {
    this.creature = creature;
    this.scale = scale;
    this.magic = creature.magic;
    this.oddBlows = creature.onHit !== null || scale !== ONE ? 1 : 0;
    this.oddWounds = creature.oddWounds;
    this.oddTurns = creature.magic !== null || creature.regenerates > 0 ? 1 : 0;
    this.afflictionCount = 0;
    this.clearModifiers();
    this.clearIntent();
  }

  /** Back to the creature's own figures. */
  clearModifiers(): void {
    const { creature } = this;
    this.ac = creature.ac;
    this.baseAc = creature.ac;
    this.acBonus = 0;
    this.thac0 = creature.thac0;
    this.pace = creature.pace;
    this.damageBonus = 0;
    this.saveBonus = 0;
    this.initiativeBonus = 0;
    this.loseTurn = 0;
    this.spellFailure = 0;
    this.helpless = false;
    this.nextEnd = NEVER;
    this.conditionBits = 0;
    this.guards = 0;
    this.wards = 0;
    this.images = 0;
    this.bleeds = false;
  }

  clearIntent(): void {
    this.cast = null;
    this.brokenCast = null;
    this.signalledIn = 0;
    this.action = null;
    this.interrupted = false;
    this.tookFreeAction = false;
    this.dry = false;
  }

  /** Returns the attacks received this round. The count restarts without a branch, and without a pass over everyone. */
  countAttack(round: number): number {
    this.attacked = (this.attacked & ~((this.attackedIn - round) >> 31)) + 1;
    this.attackedIn = round;
    return this.attacked;
  }

  countActive(id: number): number {
    let count = 0;
    for (let index = 0; index < this.afflictionCount; index++) if (this.afflictions[index].answersTo(id)) count++;
    return count;
  }

  /** The index of the affliction that shares this condition's name, or -1. */
  find(condition: Condition): number {
    if ((this.conditionBits & bitOf(condition)) === 0) return -1;
    for (let index = 0; index < this.afflictionCount; index++) {
      if (this.afflictions[index].condition.id === condition.id) return index;
    }
    return -1;
  }
}
