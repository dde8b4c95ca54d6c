import { ONE } from '../../engine/formula.ts';
import type { Kit } from '../compile/caster/magic.ts';
import { Compiler } from '../compile/world.ts';
import type { Inputs } from '../definitions/scenario.ts';
import type { WatchedTable } from '../formula/fold.ts';

/** What one of a system's formulas came to for one caster. */
export interface NumberInPlay {
  kind: 'table' | 'maximum' | 'cost';
  /** Of the table, or of the resource whose maximum or cost this is. */
  name: string;
  /** Empty if it has none. Several are joined by commas. */
  key: string;
  value: number | string;
  caster: string;
  /** Of the party. A table's entry is given only at the first level that reads it. */
  level: number;
}

function maximaAndCosts({ book: { members }, magic }: Kit): Omit<NumberInPlay, 'caster' | 'level'>[] {
  const maxima = members.map(({ index, name, fullName }) => ({
    kind: 'maximum' as const,
    name,
    key: fullName.slice(name.length + 1),
    value: magic.loadout.full[index] / ONE,
  }));
  const plain = magic.menu.filter(({ options }) => Object.values(options).every((value) => value === 0));
  const costs = plain.flatMap(({ costs, spell }) =>
    costs
      .filter(({ resource }) => resource < members.length)
      .map(({ resource, mean }) => ({
        kind: 'cost' as const,
        name: members[resource].name,
        key: spell.name,
        value: mean / ONE,
      })),
  );
  return [...maxima, ...costs];
}

/**
 * Compiles a scenario under one system at each of its levels, and gives the numbers that its casters play with: for every
 * spell, or only for those `quoted`.
 */
export function numbersInPlay(inputs: Inputs, systemName: string, quoted?: string[]): NumberInPlay[] {
  const numbers: NumberInPlay[] = [];
  const system = inputs.systems[systemName];
  let level = 0;
  const tables = Object.entries(system.tables).map(([name, table]): [string, WatchedTable] => [
    name,
    {
      ...table,
      onWorkedOut: (key, value, scope) =>
        numbers.push({ kind: 'table', name, key, value, caster: String(scope.read('caster.class')), level }),
    },
  ]);
  const watched = {
    ...inputs,
    systems: { ...inputs.systems, [systemName]: { ...system, tables: Object.fromEntries(tables) } },
  };
  const compiler = new Compiler(watched);
  for (level of inputs.scenario.levels.toSorted((a, b) => a - b)) {
    const { world, kits } = compiler.cell(systemName, level, quoted);
    for (const [index, kit] of kits.entries()) {
      if (!kit?.book.members.some(({ name, def }) => def === system.resources[name])) continue;
      for (const number of maximaAndCosts(kit)) numbers.push({ ...number, caster: world.creatures[index].name, level });
    }
  }
  return numbers;
}
