import type { Spell } from '../../engine/tables/spell.ts';
import type { Inputs } from '../definitions/scenario.ts';
import type { SpellDef } from '../definitions/spell.ts';

/** What all the cells of one set of inputs share: numbers for names, and spells already compiled. */
export interface Registry {
  inputs: Inputs;
  conditions: Map<string, number>;
  signals: string[];
  spells: Map<SpellDef, Map<string, Spell>>;
}

const registries = new WeakMap<Inputs, Registry>();

export function registryOf(inputs: Inputs): Registry {
  const signals = new Set(Object.values(inputs.systems).flatMap((system) => Object.keys(system.signals)));
  const registry = registries.get(inputs) ?? {
    inputs,
    conditions: new Map(),
    signals: [...signals],
    spells: new Map(),
  };
  registries.set(inputs, registry);
  return registry;
}

/** A record's own entry: a user may well name something `constructor`. */
export function entry<Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

export function bitsOf<Name>(all: readonly Name[], names: readonly (Name | undefined)[]): number {
  return names.reduce((bits, name) => (name === undefined ? bits : bits | (1 << all.indexOf(name))), 0);
}
