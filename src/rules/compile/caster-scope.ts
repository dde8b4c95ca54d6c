import { Op } from '../../engine/formula.ts';
import { Variable } from '../../engine/tables/magic.ts';
import { type Expr, SHARED_TRAITS, type Value } from '../definitions/common.ts';
import type { CastingDef } from '../definitions/creature.ts';
import type { SpellDef } from '../definitions/spell.ts';
import type { SystemDef } from '../definitions/system.ts';
import { fold, termOf } from '../formula/fold.ts';
import { type FormulaFunction, plainWord, taking } from '../formula/functions.ts';
import { type Binding, Scope } from '../formula/scope.ts';
import { isPending, pending, type Term } from '../formula/term.ts';
import { type Location, refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { homesIn } from './homes.ts';
import { formulasIn, mentionsOf } from './mentions.ts';
import { entry } from './registry.ts';

/** A member of a casting class, as a system sees it. */
export interface Caster {
  at: Location;
  name: string;
  className: string;
  casting: CastingDef;
  level: number;
  maxHp: number;
  traits: Record<string, Term>;
}

export interface KnownSpell {
  name: string;
  def: SpellDef;
  level: number;
}

const YES_NO = new Map([
  ['yes', 1],
  ['on', 1],
  ['true', 1],
  ['no', 0],
  ['off', 0],
  ['false', 0],
]);

function traitValue(name: string, usual: Value, given: Expr | undefined, scope: Scope): Term {
  if (!given) return termOf(usual);
  if (typeof usual === 'string') return plainWord(given.text);
  const term = YES_NO.get(plainWord(given.text)) ?? fold(given, scope);
  if (typeof term !== 'number') return refuse(given.at, `${name} must be a number known before play`);
  return term < 0 && Object.hasOwn(SHARED_TRAITS, name) ? refuse(given.at, `${name} cannot be negative`) : term;
}

/** A trait that this system does not declare is meant for another, and is left out. */
export function resolveTraits(system: SystemDef, given: Record<string, Expr>, scope: Scope): Record<string, Term> {
  const declared = Object.entries(system.traits).map(([name, trait]): [string, Value] => [name, trait.default]);
  const usual = [...Object.entries(SHARED_TRAITS), ...declared];
  return Object.fromEntries(usual.map(([name, value]) => [name, traitValue(name, value, entry(given, name), scope)]));
}

function classSlots({ slots }: CastingDef, level: number, spellLevel: number): number {
  return slots[Math.min(level, slots.length) - 1]?.[spellLevel - 1] ?? 0;
}

export function castingLevelAt({ castingLevel }: CastingDef, level: number): number {
  return castingLevel ? (castingLevel[Math.min(level, castingLevel.length) - 1] ?? 0) : level;
}

export function maxSpellLevel({ casting, level }: Caster): number {
  let highest = LIMITS.spellLevel as number;
  while (highest > 0 && classSlots(casting, level, highest) === 0) highest--;
  return highest;
}

/** Past the last level when the class never gets there. */
function firstLevelFor(casting: CastingDef, spellLevel: number): number {
  const index = casting.slots.findIndex((row) => (row[spellLevel - 1] ?? 0) > 0);
  return index < 0 ? LIMITS.level + 1 : index + 1;
}

/** The row of a table by thresholds that holds for a score. */
function rowFor<Row>(table: Record<string, Row> | undefined, score: number): Row | undefined {
  const reached = Object.keys(table ?? {})
    .map(Number)
    .filter((threshold) => threshold <= score);
  return table?.[Math.max(...reached)];
}

export function wisdomNeeded({ casting }: Caster, spellLevel: number): number {
  return rowFor(casting.minWisdom, spellLevel) ?? 0;
}

function wisdomSlots({ casting, level, traits }: Caster, spellLevel: number): number {
  if (classSlots(casting, level, spellLevel) === 0) return 0;
  return rowFor(casting.wisdomSlots, traits.wisdom as number)?.[spellLevel - 1] ?? 0;
}

/** How many spells of a level the caster would memorise under the standard rules. */
export function usualSlots(caster: Caster, spellLevel: number): number {
  return classSlots(caster.casting, caster.level, spellLevel) + wisdomSlots(caster, spellLevel);
}

function classFunctions(caster: Caster): Map<string, FormulaFunction> {
  const { casting } = caster;
  const known = (count: number, answer: (...args: number[]) => number): FormulaFunction =>
    taking(count, (args, at) => {
      if (args.some((arg) => isPending(arg) || typeof arg === 'string'))
        refuse(at, 'a class table takes numbers known before play');
      return answer(...(args as number[]));
    });
  return new Map([
    ['classSlots', known(2, (classLevel, spellLevel) => classSlots(casting, classLevel, spellLevel))],
    ['wisdomSlots', known(1, (spellLevel) => wisdomSlots(caster, spellLevel))],
    ['firstLevelFor', known(1, (spellLevel) => firstLevelFor(casting, spellLevel))],
    ['firstCastingLevelFor', known(1, (spellLevel) => castingLevelAt(casting, firstLevelFor(casting, spellLevel)))],
  ]);
}

export const variable = (slot: number): Term => pending(Op.Variable, [], slot);

export const BODY: Readonly<Record<string, Term>> = { hp: pending(Op.Hp), maxHp: pending(Op.MaxHp) };

export function casterScope(
  system: SystemDef,
  caster: Caster,
  spells: KnownSpell[],
  resources: Record<string, Binding>,
): Scope {
  const { casting, level } = caster;
  const highest = maxSpellLevel(caster);
  const facts = {
    ...caster.traits,
    level,
    class: casting.castsAs ?? caster.className,
    list: casting.list,
    castingLevel: castingLevelAt(casting, level),
    maxSpellLevel: highest,
    maxHp: caster.maxHp,
    usesWisdom: Number(casting.wisdomSlots !== undefined),
    spellLevelsKnown: spells.reduce((total, spell) => total + (spell.level <= highest ? spell.level : 0), 0),
  };
  const named = Object.fromEntries(Object.entries(facts).map(([name, value]) => [`caster.${name}`, value]));
  return Scope.of(
    { ...named, ...BODY, hits: pending(Op.Hits), round: variable(Variable.Round), ...resources },
    {
      define: new Map(Object.entries(system.define)),
      tables: new Map(Object.entries(system.tables)),
      rulings: new Map(Object.entries(system.rulings)),
      homes: homesIn(system),
      functions: classFunctions(caster),
    },
  );
}

const scalingSpells = new WeakMap<SpellDef, boolean>();

function scalesWithLevel(def: SpellDef): boolean {
  const scales =
    scalingSpells.get(def) ?? formulasIn(def).some((expr) => mentionsOf(expr).some(({ name }) => name === 'L'));
  scalingSpells.set(def, scales);
  return scales;
}

export function spellBindings({ name, def, level }: KnownSpell): Record<string, Binding> {
  return {
    'spell.name': name,
    'spell.level': level,
    'spell.school': def.school,
    'spell.scales': () => Number(scalesWithLevel(def)),
    'spell.dealsDamage': Number(
      def.effects.some(({ damage, slay, condition }) => damage ?? slay ?? condition?.damagePerRound),
    ),
    'spell.heals': Number(def.effects.some(({ heal }) => heal)),
  };
}
