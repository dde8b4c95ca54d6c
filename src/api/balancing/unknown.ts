import type { SystemDef, TableDef, TableValues } from '../../rules/definitions/system.ts';
import { refuse } from '../../rules/input-error.ts';
import { kebab, Names, resolveName } from '../../rules/names.ts';
import type { ValueRange } from '../../sim/searching/value-search.ts';
import { POOL_SCALE, requireNumber } from '../options.ts';
import { poolsOf } from './pool-tables.ts';
import type { Study } from './study.ts';

/** The search goes this many times above and below the present value. */
const DEFAULT_REACH = 8;
/** An entry moves by the largest of these that its table's numbers are multiples of. */
const ENTRY_STEPS = [1, 0.5, 0.25, 0.1, 0.05, 0.01];

export interface UnknownOptions {
  /** A numeric ruling to move, a table to scale, or one entry of a table, such as `price.3`. Defaults to the pools. */
  number?: string;
  /** The range to search. Defaults to an eighth of the present value up to eight times it. */
  between?: [number, number];
  /** Tries only multiples of this. */
  step?: number;
  /** False moves `poolScale` at each level apart, in place of fitting a table of pools. */
  smooth?: boolean;
  /** Fits each class's pools while the other classes keep to the baseline. */
  eachClass?: boolean;
}

/** The number that `solve` moves. For `pools` it is their size, as a multiple of `start`. */
export interface Unknown {
  kind: 'pools' | 'ruling' | 'table' | 'entry';
  name: string;
  /** Of an entry. */
  keys: string[];
  start: number;
  range: ValueRange;
}

function rangeOf(start: number | undefined, isScale: boolean, { between, step }: UnknownOptions): ValueRange {
  if (!between && (start === undefined || start <= 0)) {
    const reason = start === undefined ? "the entry comes from its table's formula" : `the present value is ${start}`;
    refuse('options.between', `${reason}, so give the range to search, such as 1,20`);
  }
  const [least, most] = between ?? [(start as number) / DEFAULT_REACH, (start as number) * DEFAULT_REACH];
  if ((between && between.length !== 2) || !(least < most) || !Number.isFinite(most - least)) {
    refuse('options.between', `expected two rising numbers, such as 0.5,2, not ${between}`);
  }
  if (isScale && least <= 0) refuse('options.between', 'a scale must stay above 0');
  const isWithin = (size: number): boolean => size > 0 && size <= most - least;
  requireNumber('options.step', step, `a number above 0 and at most ${most - least}`, isWithin);
  return { least, most, step };
}

function isInSteps(values: TableValues[string], step: number): boolean {
  if (typeof values === 'object') return Object.values(values).every((each) => isInSteps(each, step));
  return typeof values !== 'number' || Math.abs(values / step - Math.round(values / step)) < 1e-9;
}

function entryOf(name: string, table: TableDef, written: string[], options: UnknownOptions): Unknown {
  if (written.length !== table.keys.length)
    refuse(
      table.at,
      `an entry of ${name} is written ${[name, ...table.keys.map((key) => key.toUpperCase())].join('.')}`,
    );
  let found: TableValues[string] | undefined = table.values;
  const keys = written.map((text) => {
    const row = typeof found === 'object' ? found : {};
    const known = Object.keys(row);
    const key = table.formula
      ? (new Names(known).find(text) ?? kebab(text))
      : resolveName(`entry of ${name}`, text, known, table.at);
    found = Object.hasOwn(row, key) ? row[key] : undefined;
    return key;
  });
  const start = found as unknown;
  if (start !== undefined && typeof start !== 'number')
    refuse(table.at, `${[name, ...keys].join('.')} is not a number`);
  const range = rangeOf(start, false, options);
  const suits = (size: number): boolean => 2 * size <= range.most - range.least && isInSteps(table.values ?? {}, size);
  const step = range.step ?? ENTRY_STEPS.find(suits);
  return { kind: 'entry', name, keys, start: start ?? (range.least + range.most) / 2, range: { ...range, step } };
}

function presentValue({ rulings, tables }: SystemDef, name: string): number {
  if (!Object.hasOwn(rulings, name)) return tables[name]?.scale ?? 1;
  const { value, at } = rulings[name];
  if (typeof value === 'number') return value;
  return refuse(at, `${name} is not a number; compare its alternatives in a run with options.vary`);
}

export function unknownOf({ played, system }: Study, options: UnknownOptions): Unknown {
  const { number, smooth = true, step, eachClass } = options;
  const [written = POOL_SCALE, ...keys] = number?.split(/[.[\]']+/).filter(Boolean) ?? [];
  const known = [...Object.keys(played.rulings), ...Object.keys(played.tables)];
  const isPoolScale = keys.length === 0 && new Names([POOL_SCALE]).find(written) !== undefined;
  const isPools = isPoolScale && smooth && step === undefined && poolsOf(played).length > 0;
  if (eachClass && !isPools) refuse('options.eachClass', 'only a table of pools can be fitted for each class');
  if (!isPools && number === undefined && !known.includes(POOL_SCALE))
    refuse(played.at, `${system} has no ${smooth ? 'pool' : POOL_SCALE} to move; name one of its rulings or tables`);
  const name = isPools ? POOL_SCALE : resolveName(`ruling or table of ${system}`, written, known, 'solve');
  const isRuling = Object.hasOwn(played.rulings, name);
  if (keys.length > 0 && isRuling) refuse(played.rulings[name].at, `${name} is a ruling, so it has no entries`);
  if (keys.length > 0) return entryOf(name, played.tables[name], keys, options);
  const start = presentValue(played, name);
  const kind = isPools ? 'pools' : isRuling ? 'ruling' : 'table';
  return { kind, name, keys, start, range: rangeOf(start, kind !== 'ruling', options) };
}
