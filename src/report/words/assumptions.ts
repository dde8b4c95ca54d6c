import type { SystemDef } from '../../rules/definitions/system.ts';
import { plainText } from '../plain-text.ts';
import { inWords } from './phrases.ts';

export const SHARED_ASSUMPTIONS =
  'Party gear, encounter budgets and the geometry of combat are assumed for every system.';

export interface AssumedPart {
  label: string;
  why: string;
}

/** A system's assumed tables, pools and costs. Its rulings are assumed too, and are listed apart. */
export function assumedParts(system: SystemDef): AssumedPart[] {
  const tables = Object.entries(system.tables)
    .filter(([, table]) => table.basis === 'assumed')
    .map(([name, table]) => ({ label: `${inWords(name)} (table)`, why: plainText(table.why ?? '') }));
  const pools = Object.entries(system.resources)
    .filter(([, resource]) => resource.basis === 'assumed')
    .map(([name, resource]) => ({ label: `${plainText(resource.label ?? inWords(name))} (maximum)`, why: '' }));
  const costs = system.cast?.basis === 'assumed' ? [{ label: 'Casting costs', why: '' }] : [];
  return [...tables, ...pools, ...costs];
}

export function restsOnAssumptions(system: SystemDef): boolean {
  return Object.keys(system.rulings).length > 0 || assumedParts(system).length > 0;
}
