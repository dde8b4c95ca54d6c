import type { Location } from '../input-error.ts';
import type { CreatureKind, Expr, HarmType, SaveType } from './common.ts';

/** A timed state. Two of the same name do not stack. Bonuses are positive when they help the bearer. */
export interface ConditionDef {
  /** An adjective for replays: "held", "blessed". */
  name: string;
  /** How many of the bearer's turns it lasts. */
  rounds: Expr;
  /** Loses every turn and is hit automatically; is slain outright once its whole side is helpless. */
  helpless?: boolean;
  /** Percent of turns lost. */
  loseTurn?: Expr;
  attack?: Expr;
  damage?: Expr;
  ac?: Expr;
  /** Replaces the bearer's armour class where it is better. */
  baseAc?: Expr;
  /** Set when `baseAc` was written as `baseAac`. */
  ascends?: true;
  saves?: Expr;
  initiative?: Expr;
  /** Multiplies attacks per round. */
  pace?: Expr;
  /** Dealt on each of the bearer's turns. */
  damagePerRound?: Expr;
  /** Percent of the bearer's casts that fail. */
  spellFailure?: Expr;
  /** At most one of the next four. Attacks stopped, hit or miss. */
  wards?: Expr;
  /** Decoys that draw attacks and vanish when struck. */
  images?: Expr;
  /** Damage soaked up. */
  tempHp?: Expr;
  /** Ends once the bearer has taken this much damage. */
  endsAfterDamage?: Expr;
}

/** What happens to one target. Every effect whose bounds the target meets applies, each with its own save. */
export interface EffectDef {
  /** Inclusive bounds. 4+1 hit dice count as 4.1, and 1-1 as 0.9. */
  minHd?: Expr;
  maxHd?: Expr;
  /** Inclusive bounds on present hit points. */
  minHp?: Expr;
  maxHp?: Expr;
  only?: CreatureKind;
  type?: HarmType;
  save?: 'half' | 'negates';
  /** Defaults to `spell`. */
  saveAgainst?: SaveType;
  /** Takes the place of the target's own saves. Defaults to that of the creature whose effect it is. */
  saveDc?: Expr;
  /** Added to the target's roll. */
  saveModifier?: Expr;
  /** Replaces `saveModifier` when the spell has a single target. */
  aloneModifier?: Expr;
  /** What a target takes out of the spell's `budget`. */
  costs?: Expr | 'hd' | 'hp';
  damage?: Expr;
  /** Dealt instead when a save negates the rest. */
  damageOnSave?: Expr;
  /** The caster heals by the damage dealt. */
  drains?: boolean;
  /** Tries to end each spell on the target, and any that it is casting. */
  dispels?: boolean;
  slay?: boolean;
  /** `all` mends every wound. */
  heal?: Expr;
  condition?: ConditionDef;
  /** Runs the steps that the target's magic system lists under this name in `signals`. */
  signal?: string;
  /** How many turns an agent expects the signal to cost its target. */
  signalWorth?: Expr;
}

/** Formulas here read `L`, the casting level; `list`, the list that the caster has it from; `lift`; and `upcast`. */
export interface SpellDef {
  at: Location;
  /** Spell level on each list that has it. Empty for a power that only monsters use. */
  lists: Record<string, number>;
  /** Other names that it goes by. */
  aliases?: string[];
  /** A wizard's school or a priest's sphere. */
  school: string;
  /** Added to initiative. */
  castingTime?: Expr;
  /** Whole rounds; the spell goes off at the end of the last. */
  castingRounds?: Expr;
  aim: 'foe' | 'ally' | 'self';
  /** Yards. Zero, the default, needs melee. */
  range?: Expr;
  /** Square feet. With `targets` as well, the smaller count holds. With neither, one target. */
  area?: Expr;
  targets?: Expr;
  /** The effects apply this many times, moving on when a target falls. */
  bolts?: Expr;
  /** Damage dice lost with each further target. */
  fade?: Expr;
  /** Targets are affected while this lasts; see `costs`. */
  budget?: Expr;
  /** Needs a hit with the caster's own THAC0, or with a fighter's of the casting level. */
  attackRoll?: 'caster' | 'fighter';
  effects: EffectDef[];
  /** What the model leaves out. */
  omits?: string;
  /** Set when the spell's figures are ours. */
  assumed?: boolean;
  /** A system whose tables have no entry for it goes without it. */
  optional?: boolean;
}
