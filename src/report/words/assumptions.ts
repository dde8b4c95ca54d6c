import type { Value } from '../../rules/definitions/common.ts';
import type { SystemDef, TableDef, TableValues } from '../../rules/definitions/system.ts';
import { plainText } from '../plain-text.ts';
import type { StyledSystem } from '../system-styles.ts';
import { capitalised, inWords, valueInWords } from './phrases.ts';

export const SHARED_ASSUMPTIONS =
  'Party gear, encounter budgets and the geometry of combat are assumed for every system.';

export interface AssumedPart {
  label: string;
  value: string;
  why: string;
}

const LONGEST_TABLE_TEXT = 70;

/** A short one-way table in full. `manabench tables` prints the others. */
function tableInWords({ values, formula, scale = 1 }: TableDef): string {
  const scaled = scale === 1 ? '' : ` (× ${scale})`;
  if (!values) return (formula && Number.isFinite(Number(formula.text)) ? formula.text : 'a formula') + scaled;
  const entries = Object.entries(values);
  const isFlat = (entry: [string, Value | TableValues]): entry is [string, Value] => typeof entry[1] !== 'object';
  if (!entries.every(isFlat)) return `a table${scaled}`;
  const isList = entries.every(([key], index) => key === String(index + 1));
  const parts = entries.map(
    ([key, value]) => `${isList ? '' : `${inWords(key).toLowerCase()}: `}${valueInWords(value)}`,
  );
  const text = [...parts, ...(formula ? ['otherwise a formula'] : [])].join(', ');
  return (text.length > LONGEST_TABLE_TEXT ? 'a table' : text) + scaled;
}

/** A system's assumed tables, pools and costs. Its rulings are assumed too, and are listed apart. */
export function assumedParts(system: SystemDef): AssumedPart[] {
  const tables = Object.entries(system.tables)
    .filter(([, table]) => table.basis === 'assumed')
    .map(([name, table]) => ({ label: inWords(name), value: tableInWords(table), why: plainText(table.why ?? '') }));
  const pools = Object.entries(system.resources)
    .filter(([, resource]) => resource.basis === 'assumed')
    .map(([name, resource]) => ({
      label: `${capitalised(plainText(resource.label ?? inWords(name)))} (maximum)`,
      value: 'a formula',
      why: '',
    }));
  const costs = system.cast?.basis === 'assumed' ? [{ label: 'Casting costs', value: 'a formula', why: '' }] : [];
  return [...tables, ...pools, ...costs];
}

export function restsOnAssumptions(system: SystemDef): boolean {
  return Object.keys(system.rulings).length > 0 || assumedParts(system).length > 0;
}

export function caveatsInWords(
  systems: readonly StyledSystem[],
  caveatOf: (name: string) => string | undefined,
): string[] {
  return systems.flatMap(({ name, label }) => {
    const caveat = caveatOf(name);
    return caveat ? [`${label}: ${plainText(caveat.trim())}`] : [];
  });
}
