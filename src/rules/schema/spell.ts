import { CREATURE_KINDS, HARM_TYPES, SAVE_TYPES } from '../definitions/common.ts';
import type { ConditionDef, EffectDef, SpellDef } from '../definitions/spell.ts';
import { hasTimeUnit } from '../formula/parse.ts';
import { LIMITS } from '../limits.ts';
import { Names } from '../names.ts';
import { list, type MapField, mapping, named, oneKeyOf, optional, referenceKey } from './containers.ts';
import { type Reader, report, shared } from './field.ts';
import { creatureCount, descending, duration, hitPoints, quantity, segments, squareFeet, yards } from './quantities.ts';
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

export const harmType = choice(HARM_TYPES, [['lightning', 'electricity']]);
export const creatureKind = choice(CREATURE_KINDS);

export const spellNames = list(reference('spell'), { commas: true });

export const parentEntry = optional(
  text,
  'Another entry, or its own bundled name. This one then holds only the differences.',
);

export const CONDITION_KEYS = {
  name: text,
  rounds: duration,
  helpless: optional(flag, 'Loses every turn and is hit automatically.'),
  loseTurn: optional(percent, 'Percent of turns lost.'),
  attack: optional(quantity, 'Added to attack rolls.'),
  damage: optional(hitPoints, 'Added to weapon damage.'),
  ac: optional(quantity, 'Improves armour class by this much.'),
  baseAc: optional(quantity, 'Replaces armour class where it is better.'),
  baseAac: optional(quantity, 'The same as an ascending armour class.'),
  saves: optional(quantity, 'Added to saving throws.'),
  initiative: optional(quantity, 'Improves initiative by this much.'),
  pace: optional(formula, 'Multiplies attacks per round.'),
  damagePerRound: optional(hitPoints, "Dealt on each of the bearer's turns."),
  spellFailure: optional(percent, "Percent of the bearer's casts that fail."),
  wards: optional(quantity, 'Attacks stopped, hit or miss.'),
  images: optional(quantity, 'Decoys that draw attacks and vanish when struck.'),
  tempHp: optional(hitPoints, 'Damage soaked up.'),
  endsAfterDamage: optional(hitPoints, 'Ends once the bearer has taken this much damage.'),
};

const conditionMap: Reader<ConditionDef> = mapping(CONDITION_KEYS, ({ baseAac, ...fields }, field) => {
  oneKeyOf(field, ['wards', 'images', 'tempHp', 'endsAfterDamage'], 'optional');
  oneKeyOf(field, ['baseAc', 'baseAac'], 'optional');
  return baseAac ? { ...fields, baseAc: descending(baseAac), ascends: true } : fields;
});

export const condition = shared({ id: 'condition' }, () => conditionMap);

const BUDGET_UNITS = new Names(['hd', 'hp']);
const budgetCost: Reader<EffectDef['costs']> = scalar(
  ANY_SCALAR,
  (field) => (BUDGET_UNITS.find(field.text ?? '') as 'hd' | 'hp' | undefined) ?? readFormula(field),
);

const saveResult = choice(['half', 'negates']);

/** A creature has one save bonus, so it does not matter which ability a save names. */
const ABILITY = /^(str|dex|con|int|wis|cha|fort|ref|will)[a-z]*\.?( save)?[ :,]+(for )?/i;

/** Rulebooks print `½` and `Neg.`. */
const save: typeof saveResult = {
  ...saveResult,
  read: ({ text, ...field }) =>
    saveResult.read({
      ...field,
      text: text
        ?.replace(ABILITY, '')
        .replace(/^(½|1\/2|0\.5|half)( damage)?$/i, 'half')
        .replace(/^neg\.?$/i, 'negates'),
    }),
};

export const EFFECT_KEYS = {
  damage: optional(hitPoints),
  type: optional(harmType, 'What a target can be immune to.'),
  save: optional(save, 'What a saving throw does.'),
  saveAgainst: optional(choice(SAVE_TYPES), 'Defaults to spell.'),
  saveDc: optional(quantity, "The difficulty class of the save. Defaults to its source's saveDc, if that has one."),
  saveModifier: optional(quantity, "Added to the target's roll."),
  aloneModifier: optional(quantity, 'Replaces saveModifier when the spell has a single target.'),
  damageOnSave: optional(hitPoints, 'Dealt instead when a save negates the rest.'),
  minHd: optional(formula, '4+1 hit dice count as 4.1, and 1-1 as 0.9.'),
  maxHd: optional(formula),
  minHp: optional(formula),
  maxHp: optional(formula),
  only: optional(creatureKind, 'Affects this kind of creature only.'),
  costs: optional(budgetCost, "What a target takes out of the spell's budget: hd, hp or a formula."),
  drains: optional(flag, 'The caster heals by the damage dealt.'),
  dispels: optional(flag, 'Tries to end each spell on the target, and any that it is casting.'),
  slay: optional(flag),
  heal: optional(hitPoints),
  condition: optional(condition, 'A timed state.'),
  signal: optional(reference('signal'), "Runs the steps that the target's magic system lists under this name."),
  signalWorth: optional(formula, 'How many turns an agent expects the signal to cost its target.'),
};

/** Keys of an effect that only say when, or to whom, the rest apply. */
const QUALIFIERS = /^(type|save.*|aloneModifier|m(in|ax)H[dp]|only|costs|drains|signalWorth|everyAttack)$/;

/** Keys that do nothing without another. */
const NEEDED_BESIDE = {
  saveAgainst: 'save',
  saveDc: 'save',
  saveModifier: 'save',
  aloneModifier: 'save',
  damageOnSave: 'save',
  drains: 'damage',
  signalWorth: 'signal',
} as const;

/** Reports the parts of an effect that could change nothing. */
export function checkEffect(def: EffectDef, field: MapField): void {
  const { given } = field;
  for (const [key, needed] of Object.entries(NEEDED_BESIDE)) {
    const value = given.get(key);
    if (value && !given.has(needed)) report(value, `"${key}" does nothing without "${needed}" beside it`);
  }
  if (def.damageOnSave && def.save === 'half') report(field, '"damageOnSave" goes with "save: negates", not "half"');
  const isBare = def.condition && Object.keys(def.condition).length === 2;
  const acts = ([key, value]: [string, unknown]): boolean =>
    !QUALIFIERS.test(key) && value !== false && !(key === 'condition' && isBare);
  const isMisspelt = given.size < (field.entries?.length ?? 0);
  if (isMisspelt || Object.entries(def).some(acts)) return;
  const advice = isBare
    ? 'a condition needs more than a name, such as "helpless: yes"'
    : 'add damage, heal, slay or a condition';
  report(field, `this effect does nothing; ${advice}`);
}

export const effect: Reader<EffectDef> = mapping(EFFECT_KEYS, (fields, field) => {
  checkEffect(fields, field);
  return fields;
});

export function isInRounds(castingTime: string): boolean {
  return hasTimeUnit(castingTime) || /\d ?(rds?|turns?)\b/i.test(castingTime);
}

/** Rulebooks print `1 round` in the same column as `3`, and a formula would take it for 1. */
const castingTime = scalar(ANY_SCALAR, (field) => {
  if (!isInRounds(field.text ?? '')) return segments.read(field);
  report(field, `castingTime is added to initiative; write "castingRounds: ${field.text}"`);
  return { at: field.at, text: '1' };
});

export const SPELL_KEYS = {
  lists: optional(
    named(referenceKey('spell list'), whole(0, LIMITS.spellLevel)),
    'Its level on each spell list. 0 is a cantrip.',
  ),
  extends: parentEntry,
  aliases: optional(list(text), 'Other names that files may use for it, such as the one in the rulebook.'),
  school: optional(word, 'Defaults to general.'),
  castingTime: optional(castingTime, 'Added to initiative.'),
  castingRounds: optional(duration, 'Whole rounds.'),
  aim: choice(['foe', 'ally', 'self']),
  range: optional(yards, 'Yards. Zero needs melee.'),
  area: optional(squareFeet, 'Square feet.'),
  targets: optional(creatureCount),
  bolts: optional(quantity, 'The effects apply this many times, moving on when a target falls.'),
  fade: optional(formula, 'Damage dice lost with each further target.'),
  budget: optional(quantity, 'Targets are affected while this lasts.'),
  attackRoll: optional(choice(['caster', 'fighter']), 'Whose THAC0 it must hit with.'),
  effects: list(effect),
  omits: optional(text, 'What the model leaves out.'),
  assumed: optional(flag, 'Its figures come from no rulebook.'),
  optional: optional(flag, 'A system whose tables have no entry for it goes without it.'),
};

const spellMap: Reader<SpellDef> = mapping(SPELL_KEYS, (fields, field) => {
  checkReach(fields, field);
  return { at: field.at, lists: {}, school: 'general', ...fields };
});

function checkReach(
  { aim, area, targets, fade, budget, effects }: Omit<SpellDef, 'at' | 'lists' | 'school'>,
  field: MapField,
): void {
  if (aim === 'self' && (area || targets))
    report(field, '"aim: self" has one target; write "aim: ally" to reach others');
  if (fade && !area && !targets) report(field, '"fade" does nothing without "area" or "targets" beside it');
  if (!budget && effects.some(({ costs }) => costs))
    report(field, '"costs" does nothing unless the spell has a "budget"');
}

export const spell: Reader<SpellDef> = {
  ...spellMap,
  read: (field) => spellMap.read({ ...field, known: { ...field.known, levelName: 'L' } }),
};
