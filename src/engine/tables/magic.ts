import type { Formula } from '../formula.ts';
import type { Condition, Spell } from './spell.ts';

/** Slots of `Frame.variables`. Named rolls follow. */
export enum Variable {
  Round,
  Damage,
  Healing,
  Minutes,
  RestMinutes,
  SleepMinutes,
  Study,
  Prayer,
  Have,
  Need,
  FirstRoll,
}

export enum Verb {
  If,
  Chance,
  Roll,
  Add,
  Set,
  AddHp,
  Hurt,
  Prepare,
  Apply,
  End,
  EndThis,
  EachSustained,
  Works,
  Fails,
  Say,
}

interface Band {
  /** Null takes every roll. */
  upTo: Formula | null;
  steps: Step[];
}

/** One instruction of a system's rules. All verbs share a shape, so that the interpreter stays monomorphic. */
export interface Step {
  verb: Verb;
  /** The amount, the test, the percent or the dice. */
  amount: Formula;
  /** A resource, the variable that holds a roll, a condition's id, or an index into `Sustain.events`. */
  target: number;
  steps: Step[];
  otherwise: Step[];
  bands: Band[];
  condition: Condition | null;
  text: string;
}

/** Stored as what is left, in thousandths, even when its system counts it up. */
export interface Resource {
  /** `mp`, `slots.3` or `prepared.fireball`. */
  name: string;
  /** What replays call it, and one of it. Empty for one that they leave out. */
  label: string;
  labelOfOne: string;
  countsUp: boolean;
  /** What a point of it adds to the caster's reserve: 0 for a gate or counter, the spell level for a prepared spell. */
  weight: number;
  /** No cost or step changes it in play: it only buys prepared spells, or is only read. */
  isFixed: boolean;
  /** Set when the maximum moves in play. */
  ceiling: Formula | null;
  /** Set when the starting amount is rolled or reads hit points. */
  start: Formula | null;
  /** Its place in each sharer's `Magic.shared`, or -1 when it is the caster's own. */
  sharedId: number;
  changed: Step[];
  emptied: Step[];
}

export interface ShortRule {
  when: Formula;
  steps: Step[];
}

export interface Cost {
  resource: number;
  /** The resource's. */
  sharedId: number;
  amount: Formula;
  /** Thousandths, for a fresh caster with average dice. */
  mean: number;
  /** Paid instead when the cast is disrupted. */
  disrupted: Formula;
  short: ShortRule | null;
}

export interface Requirement {
  test: Formula;
  reason: string;
}

export interface NamedRoll {
  name: string;
  variable: number;
  dice: Formula;
}

/** How a spell is kept up once it has been cast. */
export interface Sustain {
  /** What its caster bears meanwhile. */
  condition: Condition;
  /** The most spells that the caster keeps up at once, this one included. */
  limit: number;
  /** Its own steps for each of the caster's events. */
  events: Step[][];
  ended: Step[];
}

/** One line of a caster's menu: a spell with its options chosen, and all that follows from them. */
export interface Cast {
  index: number;
  /** At the average casting level. */
  spell: Spell;
  spellLevel: number;
  options: Readonly<Record<string, number>>;
  /** Where the tally counts this spell. */
  column: number;
  /** A power, outside the magic system. */
  innate: boolean;
  costs: Cost[];
  hpCost: Formula | null;
  disruptedHpCost: Formula | null;
  /** Those that can change in play. */
  requirements: Requirement[];
  rolls: NamedRoll[];
  /** Set when it can change in play, and then an index into `byCastingLevel`. */
  castingLevel: Formula | null;
  byCastingLevel: Spell[];
  potency: Formula;
  /** Thousandths, for a fresh caster with average dice. */
  meanPotency: number;
  holds: Formula;
  sustain: Sustain | null;
  begun: Step[];
  released: Step[];
  finished: Step[];
  failed: Step[];
  disrupted: Step[];
}

export enum Activity {
  Travel,
  Rest,
  Sleep,
  Fight,
}

/** An action with its options chosen. */
export interface Action {
  name: string;
  options: Readonly<Record<string, number>>;
  minutes: number;
  /** In a fight it leaves the caster's turn free. A caster takes at most one such a round. */
  isFree: boolean;
  /** All that it does is end a sustained spell. */
  isDismissal: boolean;
  /** A bit for each `Activity` that allows it. */
  during: number;
  when: Formula;
  steps: Step[];
}

/** One way to buy one copy of a prepared spell, or of a free choice. */
export interface Purchase {
  stock: number;
  /** No list holds more copies than this. */
  most?: number;
  costs: { resource: number; amount: number }[];
}

/** A caster's resources as a trial begins, and their maxima. They differ between prepared lists. */
export interface Loadout {
  start: Int32Array;
  full: Int32Array;
  /** The resources that can change in play. */
  live: Int32Array;
  /** Those of them whose start is worked out in each trial. */
  rolled: Int32Array;
  startingReserve: number;
  /** The reserve when full. */
  capacity: number;
}

/** Everything that a system and a class give one caster. */
export interface Magic {
  /** False for one who has only powers, and so is never counted as dry. */
  isSpellcaster: boolean;
  resources: Resource[];
  /** Where it keeps its copy of each resource that the party shares, or -1. */
  shared: number[];
  loadout: Loadout;
  menu: Cast[];
  /**
   * If none of these can be paid for, no spell on the menu can. Null when a prepared copy is all that any cast needs.
   */
  cheapest: Cast[] | null;
  actions: Action[];
  /** Empty unless the system prepares spells. */
  purchases: Purchase[];
  /** Prepared spells, in the order that study restores them. */
  stocks: number[];
  /** False when the scenario fixes the prepared list. */
  choosesList: boolean;
  /** Resources that hold the daily uses: of powers, and of spells that have an allowance. */
  powers: number[];
  wounded: Step[];
  healed: Step[];
  roundEnded: Step[];
  fightEnded: Step[];
  /** By `Activity`. */
  timePassed: Step[][];
  morning: Step[];
  /** By signal index; empty where the system ignores one. */
  signals: Step[][];
}
