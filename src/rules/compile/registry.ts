import { ANY_DISABLING, ANY_SUSTAINED } from '../../engine/tables/spell.ts';
import { cached } from '../cached.ts';
import type { CreatureDef, EncounterTableDef, TableGroupDef } from '../definitions/creature.ts';
import type { EncounterDef, Inputs } from '../definitions/scenario.ts';
import type { SpellDef } from '../definitions/spell.ts';
import { DISABLED, SUSTAINING, type SystemDef } from '../definitions/system.ts';
import { plainWord } from '../formula/functions.ts';
import { Scope } from '../formula/scope.ts';
import { type Location, refuse } from '../input-error.ts';
import { writtenSteps } from '../schema/schedule.ts';
import { unknownName } from '../suggest.ts';
import type { SpellList } from './caster/build.ts';
import type { SpellVersions } from './spell.ts';

/** What all the cells of one set of inputs share: numbers for names, and what has been compiled already. */
export interface Registry {
  inputs: Inputs;
  conditions: Map<string, number>;
  signals: string[];
  /** The schedule has an obstacle step. */
  hasObstacles: boolean;
  /** Reads the scenario's values. */
  scope: Scope;
  /** By list. */
  spells: Map<SpellDef, Map<string, SpellVersions>>;
  /** By what a cast does to their figures. */
  alteredSpells: Map<SpellDef, Map<string, SpellDef>>;
  /** By system, class, traits and spells known. They lead to all that has been folded for those casters. */
  spellLists: Map<string, SpellList>;
  /** Definitions made up for a table and its groups. Each is made once, as what is folded is remembered under it. */
  groupCreatures: Map<TableGroupDef, CreatureDef>;
  plainDraws: Map<EncounterTableDef, EncounterDef>;
  /** The systems whose formulas name nothing unknown. */
  checked: Set<SystemDef>;
  /** The casts, spells and resources compiled so far, which bound what all of this holds. */
  size: number;
}

export function createRegistry(inputs: Inputs): Registry {
  const values = Object.entries(inputs.scenario.values);
  return {
    inputs,
    conditions: new Map(),
    signals: [...new Set(Object.values(inputs.systems).flatMap((system) => Object.keys(system.signals)))],
    hasObstacles: writtenSteps(inputs.scenario.schedule).some(({ kind }) => kind === 'obstacle'),
    scope: Scope.of(
      {},
      {
        define: new Map(values.map(([name, formula]) => [name, { parameters: [], formula }])),
        roundSeconds: inputs.scenario.combat.round ?? 60,
      },
    ),
    spells: new Map(),
    alteredSpells: new Map(),
    spellLists: new Map(),
    groupCreatures: new Map(),
    plainDraws: new Map(),
    checked: new Set(),
    size: 0,
  };
}

/** Conditions of one name share an id, however it is spelt. */
export function conditionId({ conditions }: Registry, name: string): number {
  return cached(conditions, plainWord(name), () => conditions.size);
}

/** What a rule means by a condition's name. */
export function conditionsNamed(registry: Registry, name: string): number {
  if (plainWord(name) === DISABLED) return ANY_DISABLING;
  return plainWord(name) === SUSTAINING ? ANY_SUSTAINED : conditionId(registry, name);
}

/** A record's own entry: a user may well name something `constructor`. */
export function entry<Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

/** The same, but a missing one is refused. */
export function find<Def>(kind: string, defs: Record<string, Def>, name: string, at: Location): Def {
  return entry(defs, name) ?? refuse(at, unknownName(kind, name, Object.keys(defs)));
}

export function bitsOf<Name>(all: readonly Name[], names: readonly (Name | undefined)[]): number {
  return names.reduce((bits, name) => (name === undefined ? bits : bits | (1 << all.indexOf(name))), 0);
}
