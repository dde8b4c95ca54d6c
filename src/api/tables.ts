import type { Basis, Value } from '../rules/definitions/common.ts';
import { spellsUnder } from '../rules/definitions/system.ts';
import { LIMITS } from '../rules/limits.ts';
import { caveatOf } from '../rules/lint/unmatched-rows.ts';
import type { Project } from '../rules/load/project.ts';
import type { CasterQuery } from '../rules/quotes/lone-caster.ts';
import { castQuoter, type PoolQuote, quotePools } from '../rules/quotes/quote.ts';
import { type CasterOptions, loadCaster } from './caster.ts';
import { priceOf } from './cost.ts';

export interface TablesOptions extends Omit<CasterOptions, 'level'> {
  /** The caster level at which spells are priced. Defaults to the highest. */
  level?: number;
}

export interface LevelRow {
  level: number;
  /** Maxima, by resource. One kept per spell level has names such as `slots.3`. */
  resources: Record<string, number>;
  basis: Record<string, Basis>;
}

export type SpellRow = { spell: string; spellLevel: number } & (
  | { allowed: true; cost: Record<string, number>; changes: Record<string, number>; basis: Basis }
  | { allowed: false; reason: string }
);

export interface SystemTables {
  system: string;
  title: string;
  credit?: string;
  caveat?: string;
  class: string;
  /** What the system calls each resource. */
  labels: Record<string, string>;
  levels: LevelRow[];
  pricedAtLevel: number;
  spells: SpellRow[];
  rulings: { name: string; value: Value; alternatives: Value[]; why: string }[];
  tables: { name: string; basis: Basis; why?: string }[];
}

/** Leaves out the system's own counters, and what this caster never has any of. */
function levelRows(query: CasterQuery): LevelRow[] {
  const byLevel = Array.from({ length: LIMITS.level }, (_, index) => quotePools({ ...query, level: index + 1 }));
  const isHeld = ({ max, pool, countsUp }: PoolQuote): boolean => max > 0 && (pool || !countsUp);
  const held = new Set(byLevel.flatMap((pools) => pools.filter(isHeld).map(({ name }) => name)));
  return byLevel.map((pools, index) => {
    const shown = pools.filter(({ name }) => held.has(name));
    return {
      level: index + 1,
      resources: Object.fromEntries(shown.map(({ name, max }) => [name, max])),
      basis: Object.fromEntries(shown.map(({ name, basis }) => [name, basis])),
    };
  });
}

function spellRows(query: CasterQuery): SpellRow[] {
  const { system, catalogue } = query;
  const list = catalogue.classes[query.class].casting?.list;
  if (list === undefined || !system.cast) return [];
  const quote = castQuoter(query);
  const rows = Object.entries(spellsUnder(system, catalogue))
    .filter(([, { lists }]) => Object.hasOwn(lists, list))
    .map(([spell, { lists }]): SpellRow => {
      const verdict = quote({ spell });
      const spellLevel = verdict.spellLevel ?? lists[list];
      if (!verdict.allowed) return { spell, spellLevel, allowed: false, reason: verdict.reason };
      const { cost, changes, basis } = priceOf(verdict, system);
      return { spell, spellLevel, allowed: true, cost, changes, basis };
    });
  return rows.sort((a, b) => a.spellLevel - b.spellLevel);
}

/** A system's pools by level and its prices by spell, for one class, with the basis of every number. */
export function tables(project: Project, options: TablesOptions): SystemTables {
  const query = loadCaster(project, { ...options, level: options.level ?? LIMITS.level });
  const { name, title, credit, resources, rulings, tables: sources } = query.system;
  return {
    system: name,
    title,
    credit,
    caveat: caveatOf(query.system, query.catalogue),
    class: query.class,
    labels: Object.fromEntries(Object.entries(resources).map(([key, { label }]) => [key, label ?? key])),
    levels: levelRows(query),
    pricedAtLevel: query.level,
    spells: spellRows(query),
    rulings: Object.entries(rulings).map(([key, { value, alternatives, why }]) => ({
      name: key,
      value,
      alternatives,
      why,
    })),
    tables: Object.entries(sources).map(([key, { basis, why }]) => ({ name: key, basis, why })),
  };
}
