import { join } from 'node:path';
import { INDEX_NAMES, reportNames, slug } from '../report/index.ts';
import { refuse } from '../rules/input-error.ts';
import { mergeRuns } from '../sim/merge.ts';
import type { Results } from '../sim/results.ts';
import { readRun } from '../sim/results-file.ts';
import { type Outcome, prepareFolders, publish } from './publish.ts';

export interface ReportOptions {
  /** The output folder of one run, or of every shard of one. A path to a `results.json` serves too. */
  from: string[];
  /** The folder to write, or `true` for `reports/NAME`. Without it nothing is written. */
  out?: string | true;
  /** Also write each chart as PNG. */
  png?: boolean;
  signal?: AbortSignal;
}

/** Each scenario's results, from one whole run's folder or its `results.json`. */
export function readResults(path: string): Results[] {
  return mergeRuns([readRun(path)]).map(({ results }) => results);
}

/** Rebuilds a report from stored results, merging them if they are shards. */
export async function report({ from, out: given, png, signal }: ReportOptions): Promise<Outcome> {
  if (from.length === 0) refuse('report', 'give the folder of a run, or of each of its shards');
  const stored = mergeRuns(from.map(readRun));
  const name = stored[0].folder ? 'scenarios' : stored[0].results.points[0].inputs.scenario.name;
  const out = given === true ? join('reports', slug(name)) : given;
  const folders = stored.flatMap(({ folder }) => folder ?? []);
  // `results.json` is left for the writer to judge, since a report can be rebuilt beside a copy of it.
  if (out !== undefined) prepareFolders(out, folders, { scenario: reportNames(png), index: INDEX_NAMES });
  return publish(stored, { out, png, signal });
}
