import { distinct, groupBy } from '../../analysis/collections.ts';
import { listOf, spelledOut } from '../../analysis/prose.ts';
import { cached } from '../../rules/cached.ts';
import type { Value } from '../../rules/definitions/common.ts';
import type { Inputs, ScheduleStepDef } from '../../rules/definitions/scenario.ts';
import type { TableDef, TableValues } from '../../rules/definitions/system.ts';
import { InputError } from '../../rules/input-error.ts';
import { type NumberInPlay, numbersInPlay } from '../../rules/quotes/numbers-in-play.ts';
import { plainText } from '../plain-text.ts';
import { capitalised, inWords, valueInWords } from './phrases.ts';

export interface AssumedPart {
  label: string;
  /** Line by line. */
  values: string[];
  why: string;
}

type Entry = [key: string, value: string];

function shown(value: Value): string {
  return valueInWords(typeof value === 'number' ? Number(value.toFixed(3)) : value);
}

/** "1 → 4, 2 → 6". Words that share a value are listed together. */
function entriesInWords(entries: readonly Entry[]): string {
  if (entries[0][0] === '') return entries[0][1];
  if (entries.every(([key]) => Number.isFinite(Number(key))))
    return entries
      .toSorted(([a], [b]) => Number(a) - Number(b))
      .map(([key, value]) => `${key}\u00a0→\u00a0${value}`)
      .join(', ');
  return [...groupBy(entries, ([, value]) => value)]
    .map(([value, same]) => `${same.map(([key]) => plainText(spelledOut(key))).join(', ')}\u00a0→\u00a0${value}`)
    .join('; ');
}

/** The values that a file lists, with a line for each row of a table that has several keys. */
function writtenInWords(values: TableValues, scale: number): string[] {
  const cells: Entry[] = [];
  const rows = Object.entries(values).flatMap(([key, value]) => {
    if (typeof value === 'object') return writtenInWords(value, scale).map((line) => `${inWords(key)}: ${line}`);
    cells.push([key, shown(typeof value === 'number' ? value * scale : value)]);
    return [];
  });
  return cells.length > 0 ? [entriesInWords(cells), ...rows] : rows;
}

/** "3", or "3 from level 1, 5 from level 4" for one that changes. */
function courseInWords(numbers: readonly NumberInPlay[]): string {
  const byLevel = [...groupBy(numbers, ({ level }) => level)].map(([level, all]) => ({
    level,
    text: listOf(distinct(all.map(({ value }) => shown(value))), 'or'),
  }));
  const changes = byLevel.filter(({ text }, at) => text !== byLevel[at - 1]?.text);
  return changes.length === 1
    ? changes[0].text
    : changes.map(({ level, text }) => `${text} from level ${level}`).join(', ');
}

/** A line for each caster, or one for all if they are alike. */
function playedInWords(numbers: readonly NumberInPlay[]): string[] {
  const lines = [...groupBy(numbers, ({ caster }) => caster)].map(([caster, own]) => ({
    caster,
    text: entriesInWords([...groupBy(own, ({ key }) => key)].map(([key, all]) => [key, courseInWords(all)])),
  }));
  return [...groupBy(lines, ({ text }) => text)].map(
    ([text, alike]) => `${listOf(alike.map(({ caster }) => inWords(caster)))}: ${text}`,
  );
}

/** A monster casts under no system, and compiling every one that might be drawn is a third of the work. */
function withoutMonsterFights(steps: ScheduleStepDef[]): ScheduleStepDef[] {
  return steps
    .filter((step) => step.kind !== 'encounter' || step.foes?.some((foe) => foe.class !== undefined))
    .map((step) => (step.kind === 'repeat' ? { ...step, steps: withoutMonsterFights(step.steps) } : step));
}

/** A system's assumed tables, pools and costs, in numbers. Its rulings are assumed too, and are listed apart. */
export function assumedParts(inputs: Inputs, name: string): AssumedPart[] {
  const system = inputs.systems[name];
  const scenario = { ...inputs.scenario, schedule: withoutMonsterFights(inputs.scenario.schedule) };
  const compiled = new Map<boolean, NumberInPlay[]>();
  const played = (formula: string, kind: NumberInPlay['kind'], subject: string): string[] => {
    // A maximum depends on no spell, and spells are most of the work.
    const needsSpells = kind !== 'maximum';
    let inPlay: NumberInPlay[];
    try {
      inPlay = cached(compiled, needsSpells, () =>
        numbersInPlay({ ...inputs, scenario }, name, needsSpells ? undefined : []),
      );
    } catch (error) {
      // Stored results must open even if this release would refuse their rules.
      if (error instanceof InputError) return [plainText(formula)];
      throw error;
    }
    const numbers = inPlay.filter((number) => number.kind === kind && number.name === subject);
    return numbers.length > 0 ? playedInWords(numbers) : [`Not used by these casters: ${plainText(formula)}`];
  };
  const tableInWords = (table: string, { values, formula, scale = 1 }: TableDef): string[] => {
    const written = values ? writtenInWords(values, scale) : [];
    if (!formula) return written;
    const constant = /^'([^']*)'$/.exec(formula.text)?.[1] ?? Number(formula.text) * scale;
    if (Number.isNaN(constant)) return [...written, ...played(formula.text, 'table', table)];
    return [...written, (values ? 'Otherwise ' : '') + shown(constant)];
  };
  const tables = Object.entries(system.tables)
    .filter(([, { basis }]) => basis === 'assumed')
    .map(([table, def]) => ({
      label: inWords(table),
      values: tableInWords(table, def),
      why: plainText(def.why ?? ''),
    }));
  const labelOf = (resource: string): string =>
    capitalised(plainText(system.resources[resource]?.label ?? inWords(resource)));
  const pools = Object.entries(system.resources)
    .filter(([, { basis }]) => basis === 'assumed')
    .map(([resource, { max }]) => ({
      label: `${labelOf(resource)} (maximum)`,
      values: played(max.text, 'maximum', resource),
      why: '',
    }));
  const costs = Object.entries(system.cast?.basis === 'assumed' ? system.cast.cost : {}).map(
    ([resource, { text }]) => ({
      label: `${labelOf(resource)} (cost)`,
      values: played(text, 'cost', resource),
      why: '',
    }),
  );
  return [...tables, ...pools, ...costs];
}
