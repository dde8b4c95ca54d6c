import { CREATURE_KINDS, HARM_TYPES, SAVE_TYPES } from '../definitions/common.ts';
import type { ConditionDef, EffectDef, SpellDef } from '../definitions/spell.ts';
import { hasTimeUnit } from '../formula/parse.ts';
import { LIMITS } from '../limits.ts';
import { Names } from '../names.ts';
import { list, mapping, named, oneKeyOf, optional, plainMapping, referenceKey } from './containers.ts';
import { type Reader, report, shared } from './field.ts';
import {
  ANY_SCALAR,
  choice,
  flag,
  formula,
  percent,
  readFormula,
  reference,
  scalar,
  text,
  whole,
  word,
} from './scalars.ts';

export const harmType = choice(HARM_TYPES);
export const creatureKind = choice(CREATURE_KINDS);

export const parentEntry = optional(
  text,
  'Another entry, or its own bundled name. This one then holds only the differences.',
);

const conditionMap: Reader<ConditionDef> = mapping(
  {
    name: text,
    rounds: formula,
    helpless: optional(flag, 'Loses every turn and is hit automatically.'),
    loseTurn: optional(percent, 'Percent of turns lost.'),
    attack: optional(formula, 'Added to attack rolls.'),
    damage: optional(formula, 'Added to weapon damage.'),
    ac: optional(formula, 'Improves armour class by this much.'),
    baseAc: optional(formula, 'Replaces armour class where it is better.'),
    saves: optional(formula, 'Added to saving throws.'),
    initiative: optional(formula, 'Improves initiative by this much.'),
    pace: optional(formula, 'Multiplies attacks per round.'),
    damagePerRound: optional(formula, "Dealt on each of the bearer's turns."),
    spellFailure: optional(percent, "Percent of the bearer's casts that fail."),
    wards: optional(formula, 'Attacks stopped, hit or miss.'),
    images: optional(formula, 'Decoys that draw attacks and vanish when struck.'),
    tempHp: optional(formula, 'Damage soaked up.'),
    endsAfterDamage: optional(formula, 'Ends once the bearer has taken this much damage.'),
  },
  (fields, field) => {
    oneKeyOf(field, ['wards', 'images', 'tempHp', 'endsAfterDamage'], 'optional');
    return fields;
  },
);

export const condition = shared({ id: 'condition' }, () => conditionMap);

const BUDGET_UNITS = new Names(['hd', 'hp']);
const budgetCost: Reader<EffectDef['costs']> = scalar(
  ANY_SCALAR,
  (field) => (BUDGET_UNITS.find(field.text ?? '') as 'hd' | 'hp' | undefined) ?? readFormula(field),
);

export const EFFECT_KEYS = {
  damage: optional(formula),
  type: optional(harmType, 'What a target can be immune to.'),
  save: optional(choice(['half', 'negates']), 'What a saving throw does.'),
  saveAgainst: optional(choice(SAVE_TYPES), 'Defaults to spell.'),
  saveModifier: optional(formula, "Added to the target's roll."),
  aloneModifier: optional(formula, 'Replaces saveModifier when the spell has a single target.'),
  damageOnSave: optional(formula, 'Dealt instead when a save negates the rest.'),
  minHd: optional(formula, '4+1 hit dice count as 4.1, and 1-1 as 0.9.'),
  maxHd: optional(formula),
  minHp: optional(formula),
  maxHp: optional(formula),
  only: optional(creatureKind, 'Affects this kind of creature only.'),
  costs: optional(budgetCost, "What a target takes out of the spell's budget: hd, hp or a formula."),
  drains: optional(flag, 'The caster heals by the damage dealt.'),
  slay: optional(flag),
  heal: optional(formula),
  condition: optional(condition, 'A timed state.'),
  signal: optional(reference('signal'), "Runs the steps that the target's magic system lists under this name."),
  signalWorth: optional(formula, 'How many turns an agent expects the signal to cost its target.'),
};

/** Rulebooks print `1 round` in the same column as `3`, and a formula would take it for 1. */
const castingTime = scalar(ANY_SCALAR, (field) => {
  const expr = readFormula(field);
  if (hasTimeUnit(expr.text)) report(field, `castingTime is added to initiative; write "castingRounds: ${expr.text}"`);
  return expr;
});

export const spell: Reader<SpellDef> = mapping(
  {
    lists: optional(named(referenceKey('spell list'), whole(1, LIMITS.spellLevel)), 'Its level on each spell list.'),
    extends: parentEntry,
    school: word,
    castingTime: optional(castingTime, 'Added to initiative.'),
    castingRounds: optional(formula, 'Whole rounds.'),
    aim: choice(['foe', 'ally', 'self']),
    range: optional(formula, 'Yards. Zero needs melee.'),
    area: optional(formula, 'Square feet.'),
    targets: optional(formula),
    bolts: optional(formula, 'The effects apply this many times, moving on when a target falls.'),
    fade: optional(formula, 'Damage dice lost with each further target.'),
    budget: optional(formula, 'Targets are affected while this lasts.'),
    attackRoll: optional(choice(['caster', 'fighter']), 'Whose THAC0 it must hit with.'),
    effects: list(plainMapping(EFFECT_KEYS), { least: 1 }),
    omits: optional(text, 'What the model leaves out.'),
    assumed: optional(flag, 'Its figures come from no rulebook.'),
  },
  (fields, { at }) => ({ at, lists: {}, ...fields }),
);
