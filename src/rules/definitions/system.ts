import type { Location } from '../input-error.ts';
import type { Basis, Expr, Value } from './common.ts';
import type { ConditionDef, SpellDef } from './spell.ts';

export interface ShareMark {
  /** Set when one of its holder's numbers was written as `25%`, and so is not fit for a place that counts out of 100. */
  isShare?: true;
}

/** A choice of ours where the source is silent. Always assumed. */
export interface RulingDef extends ShareMark {
  at: Location;
  value: Value;
  alternatives: Value[];
  why: string;
}

export interface TraitDef extends ShareMark {
  default: Value;
  about?: string;
}

/** Keys are kebab-case words or numbers as text. A list in a file has keys from 1. */
export interface TableValues {
  [key: string]: Value | TableValues;
}

/** Read as `name`, `name[a]` or `name[a][b]`. */
export interface TableDef extends ShareMark {
  at: Location;
  basis: Basis;
  why?: string;
  /** Names of its keys, which `formula` reads. */
  keys: string[];
  values?: TableValues;
  /** Gives every entry that `values` lacks. Without it a missing entry is an error. */
  formula?: Expr;
  /** Multiplies every number in it. */
  scale?: number;
}

/** A named formula, read as `name` or `name(a, b)`. */
export interface DefineDef {
  parameters: string[];
  formula: Expr;
}

export interface RequirementDef {
  require: Expr;
  /** The reason given when it does not hold. */
  otherwise: string;
}

/** `slots`, of a cost or a step that names `slots[3]`. */
export function resourceNamed(reference: string): string {
  return reference.replace(/\s*\[.*\]$/s, '');
}

export type StepDef =
  | { kind: 'if'; test: Expr; steps: StepDef[]; otherwise: StepDef[] }
  | { kind: 'chance'; percent: Expr; steps: StepDef[]; otherwise: StepDef[] }
  /** The first band whose `upTo` is not below the roll runs, and can read `roll`. */
  | { kind: 'roll'; dice: Expr; bands: { upTo?: Expr; steps: StepDef[] }[] }
  /** Runs once for each member of a resource that is kept `per` something. */
  | { kind: 'each'; at: Location; resource: string; steps: StepDef[] }
  /** `resource` may be `hp`, which is paid or restored without a `wounded` event. */
  | { kind: 'add' | 'set'; resource: string; amount: Expr }
  | { kind: 'hurt'; amount: Expr }
  /** Restores up to this many spell levels of prepared spells. */
  | { kind: 'prepare'; amount: Expr }
  | { kind: 'apply'; condition: ConditionDef }
  /** A condition's name, `SUSTAINING`, or `THIS_SPELL`. */
  | { kind: 'end'; at: Location; name: string }
  | { kind: 'outcome'; at: Location; works: boolean }
  /** A line for replays. */
  | { kind: 'say'; text: string };

export function withInnerSteps(steps: StepDef[]): StepDef[] {
  return steps.flatMap((step) => {
    const bodies = step.kind === 'roll' ? step.bands : 'steps' in step ? [step] : [];
    const otherwise = 'otherwise' in step ? step.otherwise : [];
    return [step, ...withInnerSteps([...bodies.flatMap((body) => body.steps), ...otherwise])];
  });
}

export interface ResourceDef {
  at: Location;
  /** For replays and charts: "MP". */
  label?: string;
  basis: Basis;
  /** May read `hp`. */
  max: Expr;
  /** Defaults to full, or to zero when it counts up. */
  start?: Expr;
  per?: 'spellLevel' | 'spell' | 'school';
  /** When it counts up, costs add to it and `max` is the threshold. */
  counts: 'down' | 'up';
  /** False for gates and counters: they are not the caster's stock of magic, so they have no price or gauge. */
  pool: boolean;
  /** Allows a cast that it cannot pay for. All that is left goes in; formulas read `have` and `need`. */
  short?: { when?: Expr; steps: StepDef[] };
  /** The party has one between them, and this says how its casters' own `max` and `start` make the party's. */
  shared?: 'sum' | 'highest';
  /** Runs after each change. */
  changed?: StepDef[];
  /** Runs when nothing is left of it. */
  emptied: StepDef[];
}

/** One way to buy a prepared spell out of resources. Ways are tried in order. */
export interface PreparationDef {
  when?: Expr;
  /** Buys a free choice among the spells of one level. */
  open: boolean;
  cost: Record<string, Expr>;
}

/** The figures of a spell that a cast can change. */
export const SPELL_FIGURES = [
  'castingTime',
  'castingRounds',
  'range',
  'area',
  'targets',
  'duration',
  'saveModifier',
] as const;
export type SpellFigure = (typeof SPELL_FIGURES)[number];

export interface CastDef {
  /** Of the costs, before the tables and rulings that they read. */
  basis: Basis;
  /** Defaults to `caster.maxSpellLevel`. */
  maxSpellLevel?: Expr;
  /** Moves a spell from the level that its list gives it. */
  spellLevel?: Expr;
  /** Whether the class's `minWisdom` applies. It does by default. */
  needsWisdom?: Expr;
  /** What a spell's formulas read as `lift`. */
  liftsCaps?: Expr;
  /** Whether the system's rules apply to spells of level 0. By default they are cast freely. */
  cantrips?: 'free' | 'ruled';
  /** Spell levels by which the cast is raised. Its other rules then read the raised `spell.level`. */
  upcast?: Expr;
  /** A spell's figure becomes its own, times the first, plus the second. */
  multiplies?: Partial<Record<SpellFigure, Expr>>;
  adds?: Partial<Record<SpellFigure, Expr>>;
  requires: Record<string, RequirementDef>;
  /** Rolled as the cast is paid for. Cost, casting level, potency and cast events read them by name. */
  rolls: Record<string, Expr>;
  /** By resource; `hp` is one. Paid when the spell goes off. */
  cost: Record<string, Expr>;
  /** Paid instead when it is disrupted. A resource that is not named loses its whole cost. */
  disruptedCost: Record<string, Expr>;
  /** Defaults to `caster.castingLevel`. */
  castingLevel?: Expr;
  /** Multiplies damage and healing. */
  potency?: Expr;
  /** Must stay true while casting. Defaults to `hits == 0`. */
  holds?: Expr;
}

/** A whole number that the policy picks. */
export interface OptionDef {
  from: Expr;
  to: Expr;
}

export interface ActionDef {
  at: Location;
  options?: Record<string, OptionDef>;
  /** Minutes. In a fight an action takes the caster's turn, unless this is 0. */
  takes: Expr;
  during: ('fight' | 'rest' | 'travel' | 'sleep')[];
  when?: Expr;
  steps: StepDef[];
}

/** Those that come of no cast. */
export const CASTER_EVENTS = ['wounded', 'healed', 'roundEnded', 'fightEnded', 'timePassed', 'morning'] as const;
export type CasterEvent = (typeof CASTER_EVENTS)[number];

export const EVENTS = [
  'castBegun',
  'castReleased',
  'castFinished',
  'castFailed',
  'castDisrupted',
  ...CASTER_EVENTS,
] as const;
export type EventName = (typeof EVENTS)[number];

/** The condition that stands for any sustained spell. `sustaining-haste` stands for one. */
export const SUSTAINING = 'sustaining';
/** Stands for any condition that costs its bearer every turn. */
export const DISABLED = 'disabled';
/** In a sustained spell's own steps. */
export const THIS_SPELL = 'this';

/** The name of the action that ends a sustained spell. */
export function dismissalOf(spell: string): string {
  return `end-${spell}`;
}

/** Spells whose conditions last only while their caster keeps them up. */
export interface SustainDef {
  at: Location;
  /** Which of the spells that leave a condition. Defaults to all. */
  when?: Expr;
  /** How many at once. One more ends the oldest. */
  limit?: Expr;
  /** Whether the caster may end one as a free action. Defaults to yes. */
  atWill?: Expr;
  /** Run for each such spell. */
  on: Partial<Record<CasterEvent | 'ended', StepDef[]>>;
}

/** A magic system, with `extends` already applied. */
export interface SystemDef {
  at: Location;
  name: string;
  /** For charts: "Magic points". */
  title: string;
  about?: string;
  credit?: string;
  /** A warning that every report repeats. */
  caveat?: string;
  rulings: Record<string, RulingDef>;
  traits: Record<string, TraitDef>;
  tables: Record<string, TableDef>;
  define: Record<string, DefineDef>;
  /** Rules for building a caster. */
  checks: Record<string, RequirementDef>;
  resources: Record<string, ResourceDef>;
  /** Picked for each cast. */
  options: Record<string, OptionDef>;
  /** When there is any, only prepared spells can be cast. */
  prepare: Record<string, PreparationDef>;
  /** Absent when nobody casts. */
  cast?: CastDef;
  sustain?: SustainDef;
  on: Partial<Record<EventName, StepDef[]>>;
  /** Steps that a spell or a schedule sets off by name. */
  signals: Record<string, StepDef[]>;
  actions: Record<string, ActionDef>;
  /** Spells that exist only under this system. */
  spells: Record<string, SpellDef>;
}

/** Every spell that exists under a system. */
export function spellsUnder(
  system: SystemDef,
  { spells }: { spells: Record<string, SpellDef> },
): Record<string, SpellDef> {
  return { ...spells, ...system.spells };
}
