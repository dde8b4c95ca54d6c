import { type Expr, SHARED_TRAITS } from '../definitions/common.ts';
import type { CreatureDef, StatsDef } from '../definitions/creature.ts';
import { LIMITS } from '../limits.ts';
import { Names, titleOf } from '../names.ts';
import { specialtyCalled } from '../schools.ts';
import { list, type MapField, mapping, oneKeyOf, optional } from './containers.ts';
import { convert, type Field, inner, type Reader, report, shared } from './field.ts';
import { quantity } from './quantities.ts';
import { choice, formula, readFormula, reference, text } from './scalars.ts';
import { child, keysOf, without } from './source.ts';
import { spellNames } from './spell.ts';
import { STAT_KEYS, statsOf } from './stats.ts';
import { flagIn, wordIn } from './words.ts';

const CREATURE_KEYS = {
  name: optional(text, "Defaults to its class's or monster's."),
  class: optional(reference('class')),
  monster: optional(reference('monster')),
  level: optional(formula, "Defaults to the party's level."),
  count: optional(quantity, 'Defaults to 1. Dice are rolled in each trial.'),
  rank: optional(choice(['front', 'back']), 'Defaults to front.'),
  system: optional(reference('system'), 'A fixed magic system. Defaults to the one being compared.'),
  spells: optional(spellNames, 'Limits the spells that it knows.'),
  prepared: optional(spellNames, "Replaces its class's prepared list."),
  ...STAT_KEYS,
};

const creatureMap: Reader<CreatureDef> = mapping(
  CREATURE_KEYS,
  ({ name, class: className, monster, level, count, rank = 'front', system, spells, prepared, ...stats }, field) => {
    const { at } = field;
    oneKeyOf(field, ['class', 'monster'], 'optional');
    if (!className && !monster) checkStatBlock(field);
    return {
      at,
      name: name ?? titleOf(className ?? monster ?? 'creature'),
      class: className,
      monster,
      level,
      count: count ?? { at, text: '1' },
      rank,
      system,
      traits: traitsOf(field),
      spells,
      prepared,
      stats: withOwnHitPoints(statsOf(stats, field), field),
    };
  },
  'trait',
);

/** Systems could name a trait so before these were stats, and their files must keep their meaning. */
const YIELDING_STATS = new Names(['aac', 'attackBonus', 'damage', 'saves', 'saveDc', 'morale', 'aura', 'skills']);

function readCreature(field: Field): CreatureDef {
  const keys = child(field, 'class') ? keysOf(field).filter((key) => YIELDING_STATS.find(key)) : [];
  const names = keys.flatMap((key) => field.known.trait?.find(key) ?? []);
  const def = creatureMap.read({ ...field, ...without(field, ...names) });
  for (const name of names) {
    const value = child(field, name);
    if (value) def.traits[name] = readTrait(inner(field, value, name));
  }
  return def;
}

export const creature = shared({ id: 'creature', traitNames: Object.keys(SHARED_TRAITS) }, () => ({
  ...creatureMap,
  read: readCreature,
}));

/** Results are filed under members' names, so a repeated name gets a number. */
export const party: Reader<CreatureDef[]> = convert(list(creature, { least: 1, most: LIMITS.partySize }), (members) => {
  const taken = new Set<string>();
  return members.map((member) => {
    let { name } = member;
    for (let copy = 2; taken.has(name); copy++) name = `${member.name} (${copy})`;
    taken.add(name);
    return { ...member, name };
  });
});

/** New hit dice replace the hit points of its monster or class. */
function withOwnHitPoints(stats: StatsDef, { at, given }: MapField): StatsDef {
  const { hd, hp } = stats;
  if (!hd || hp || !(given.has('monster') || given.has('class'))) return stats;
  return { ...stats, hp: { at, text: hd.dice < 1 ? `1d${8 * hd.dice}` : `${hd.dice}d8 + ${hd.bonus}` } };
}

function checkStatBlock(field: MapField): void {
  const has = (...keys: string[]): boolean => keys.some((key) => field.given.has(key));
  if (!has('ac', 'aac') || !has('thac0', 'attackBonus') || !has('hp', 'hd')) {
    report(
      field,
      'a creature needs a "class", a "monster", or its own "ac" or "aac", "thac0" or "attackBonus", and "hp" or "hd"',
    );
  }
}

function traitsOf({ given }: MapField): Record<string, Expr> {
  const traits = [...given].filter(([key]) => !Object.hasOwn(CREATURE_KEYS, key));
  return Object.fromEntries(traits.map(([name, field]) => [name, readTrait(field)]));
}

function readTrait(field: Field): Expr {
  const { at, key, known, text = '' } = field;
  const word = typeof known.traitDefaults?.get(key) === 'string' && flagIn(text) === undefined && wordIn(text);
  if (!word) return readFormula(field);
  const specialty = (): string => specialtyCalled(word, known.school?.all ?? [], at);
  return { at, text: key === 'specialty' ? (field.problems.attempt(specialty) ?? word) : word };
}
