import { SAVE_TYPES } from '../definitions/common.ts';
import type {
  CastingDef,
  ClassDef,
  EncounterEntryDef,
  EncounterTableDef,
  MemorisedDef,
  MonsterDef,
  TableGroupDef,
} from '../definitions/creature.ts';
import { LIMITS } from '../limits.ts';
import { BY_LEVEL, byLevel } from './by-level.ts';
import {
  either,
  isMap,
  type KeyRule,
  list,
  mapping,
  named,
  oneKeyOf,
  optional,
  plainMapping,
  wordKey,
} from './containers.ts';
import { type NameKind, type Reader, report } from './field.ts';
import { obstacleTable } from './obstacle.ts';
import { quantity, yards } from './quantities.ts';
import { choice, flag, formula, levels, number, reference, text, whole, word } from './scalars.ts';
import { parentEntry, spell, spellNames } from './spell.ts';
import { STAT_KEYS, statsOf } from './stats.ts';
import { numbersFrom } from './words.ts';

const memorises: Reader<MemorisedDef> = mapping(
  {
    class: reference('class'),
    level: optional(formula, "Defaults to the monster's own."),
    spells: spellNames,
    active: optional(spellNames, 'Cast on itself before the fight.'),
  },
  (fields, { at }) => ({ at, active: [], ...fields }),
);

export const MONSTER_KEYS = {
  ...STAT_KEYS,
  class: optional(reference('class'), "It has this class's stats and saves under its own."),
  memorises: optional(memorises, "Spells that fill a class's standard slots, whatever system is being compared."),
  extends: parentEntry,
  omits: optional(text, 'What the model leaves out.'),
};

const monster: Reader<MonsterDef> = mapping(MONSTER_KEYS, (fields, field) => ({
  at: field.at,
  ...statsOf(fields, field),
}));

const numberKey: KeyRule = (field) => {
  if (!/^\d+$/.test(field.key)) report(field, `"${field.key}" must be a whole number`);
  return String(Number(field.key));
};

const slotsByLevel = list(whole(0, 100), { most: LIMITS.spellLevel });

const casting: Reader<CastingDef> = mapping(
  {
    list: word,
    castsAs: optional(word, "What systems see as caster.class. Defaults to the class's name."),
    slots: optional(list(slotsByLevel, BY_LEVEL), 'Standard slots by class level, then by spell level.'),
    maxSpellLevel: optional(byLevel(0, LIMITS.spellLevel), 'By class level. Defaults to that of its slots, or to any.'),
    castingLevel: optional(byLevel(0, LIMITS.castingLevel), 'By class level. Defaults to that level.'),
    wisdomSlots: optional(named(numberKey, slotsByLevel), 'Cumulative bonus slots by Wisdom, then by spell level.'),
    minWisdom: optional(named(numberKey, whole(0, 100)), 'The Wisdom needed from a spell level up.'),
    prepared: optional(spellNames, 'The default list to prepare, most wanted first.'),
  },
  (fields) => ({ slots: [], prepared: [], ...fields }),
);

const SAVE_ROW = { least: SAVE_TYPES.length + 1, most: SAVE_TYPES.length + 1 };

const characterClass: Reader<ClassDef> = mapping(
  {
    thac0: optional(byLevel(-100, 100), 'By level. Not needed if its stats have one.'),
    attackBonus: optional(byLevel(-80, 120), 'By level, in place of thac0.'),
    saves: optional(list(list(whole(0, 100), SAVE_ROW), BY_LEVEL), "Defaults to its stats', or to the fighter's."),
    stats: mapping(STAT_KEYS, statsOf),
    casting: optional(casting),
    extends: parentEntry,
  },
  ({ attackBonus, ...fields }, field) => {
    oneKeyOf(field, ['thac0', 'attackBonus'], 'optional');
    return { at: field.at, ...fields, ...(attackBonus && { thac0: attackBonus.map((bonus) => 20 - bonus) }) };
  },
);

const positive = number(0.001);

const GROUP_KEYS = {
  monster: reference('monster'),
  strength: positive,
  most: optional(whole(1, LIMITS.foes), 'The most that are met at the ordinary threat.'),
  level: optional(formula, "What the monster's formulas read as level. Defaults to the party's."),
  rank: optional(choice(['front', 'back']), 'Defaults to front.'),
};

const followers: Reader<TableGroupDef> = mapping(GROUP_KEYS, (fields, { at }) => ({ at, ...fields }));

const encounterEntry: Reader<EncounterEntryDef> = mapping(
  {
    ...GROUP_KEYS,
    with: optional(list(followers), 'Further groups. Each takes what those before it leave of the budget.'),
    levels: optional(levels, 'The party levels that meet it. Defaults to all.'),
    weight: optional(positive, 'Relative chance of being drawn. Defaults to 1.'),
    count: optional(whole(1, LIMITS.foes), 'Fixes their number; their hit points and damage are scaled instead.'),
    distance: optional(yards, 'Yards.'),
    spread: optional(quantity, 'Feet between foes.'),
  },
  (fields, field) => {
    for (const key of ['most', 'with']) oneKeyOf(field, ['count', key], 'optional');
    const endless = [fields, ...(fields.with ?? [])].slice(0, -1).find(({ most }) => !most);
    if (endless && !fields.count)
      report(field, `${endless.monster} needs "most", or it leaves nothing for the next group`);
    return { at: field.at, levels: numbersFrom([1, LIMITS.level]), weight: 1, ...fields };
  },
);

const encounterTable: Reader<EncounterTableDef> = mapping(
  {
    budgets: list(positive, BY_LEVEL),
    difficulties: optional(named(wordKey, positive), 'Multipliers of the budget, by name.'),
    entries: list(encounterEntry, { least: 1 }),
    extends: parentEntry,
  },
  (fields, { at }) => ({ at, ...fields, difficulties: { standard: 1, ...fields.difficulties } }),
);

/** The loader has put the rows of any CSV files in place of their names. Only editors need to know of them. */
function orSheets<Entries>(entries: Reader<Entries>): Reader<Entries> {
  return { read: entries.read, schema: either(isMap, entries, list(text)).schema };
}

export const CATALOGUE_KEYS = {
  spells: optional(orSheets(named(wordKey, spell)), 'Spells to add or override, or CSV files of them.'),
  monsters: optional(orSheets(named(wordKey, monster)), 'Monsters to add or override, or CSV files of them.'),
  classes: optional(named(wordKey, characterClass), 'Classes to add or override.'),
  encounters: optional(named(wordKey, encounterTable), 'Encounter tables to add or override.'),
  obstacles: optional(named(wordKey, obstacleTable), 'Obstacle tables to add or override.'),
};
export type Section = keyof typeof CATALOGUE_KEYS;
export const SECTIONS = Object.keys(CATALOGUE_KEYS) as Section[];

export const SECTION_KINDS: Record<Section, NameKind> = {
  spells: 'spell',
  monsters: 'monster',
  classes: 'class',
  encounters: 'encounter table',
  obstacles: 'obstacle table',
};

export const CATALOGUE_FILE_KEYS = {
  ...CATALOGUE_KEYS,
  standalone: optional(flag, 'Leaves out the bundled spells, monsters, classes and tables.'),
};

export const catalogueFile = plainMapping(CATALOGUE_FILE_KEYS);
