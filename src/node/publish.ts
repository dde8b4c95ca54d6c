import { join } from 'node:path';
import type { WorkOptions } from '../api/options.ts';
import { type Judged, overviewFiles, scenarioFiles } from '../api/outcome.ts';
import type { Presentation } from '../report/documents.ts';
import type { OutputFiles } from '../report/output/names.ts';
import type { Results } from '../sim/stored/results.ts';
import { type Output, prepareOutput, writeOutputs } from './output/folder.ts';

export interface Written {
  /** The folder that was written, if any, and the paths of its files. */
  out?: string;
  files: string[];
}

export interface Outcome extends Judged, Written {}

export interface OutputOptions extends Presentation {
  /** The folder to write, or `true` for the command's default under `reports/`. Without it nothing is written. */
  out?: string | true;
  /** Also write each chart as PNG. */
  png?: boolean;
}

interface PublishOptions extends Presentation {
  out?: string;
  png?: boolean;
  signal?: AbortSignal;
  extraFiles?: (results: Results) => OutputFiles;
}

/** The names that a run may write in each scenario's folder, and in the folder above them if there is one. */
export interface OutputNames {
  scenario: readonly string[];
  index: readonly string[];
}

/** Fails before any work is done if the folder, or a scenario's own, could not take its files. */
export function prepareFolders(out: string, folders: string[], { scenario, index }: OutputNames): void {
  prepareOutput(out, folders.length > 0 ? index : scenario);
  for (const folder of folders) prepareOutput(join(out, folder), scenario);
}

/** The files, and if it is wanted a PNG of each chart among them. */
export async function withPngs(files: OutputFiles, png = false): Promise<OutputFiles> {
  return png ? { ...files, ...(await (await import('./output/png.ts')).pngsOf(files)) } : files;
}

/** One folder at a time, so that only one scenario's files are in memory. */
async function* outputsOf(
  { scenarios }: Judged,
  out: string,
  { png, title, extraFiles }: PublishOptions,
): AsyncIterable<Output> {
  const folders = scenarios.flatMap(({ folder }) => folder ?? []);
  if (folders.length > 0) yield { dir: out, files: await overviewFiles(scenarios), folders };
  for (const scenario of scenarios) {
    const files = await withPngs(await scenarioFiles(scenario, { title }), png);
    yield { dir: join(out, scenario.folder ?? ''), files: { ...files, ...extraFiles?.(scenario.results) } };
  }
}

/** Writes a run's files, if it is given a folder. */
export async function publish(judged: Judged, options: PublishOptions): Promise<Outcome> {
  const { out, signal } = options;
  return {
    ...judged,
    out,
    files: out === undefined ? [] : await writeOutputs(outputsOf(judged, out, options), signal),
  };
}

/** Writes a page and its charts, if it is given a folder. They are not drawn otherwise. */
export async function publishPage(
  out: string | undefined,
  draw: (documents: typeof import('../report/documents.ts')) => Promise<OutputFiles>,
  { png, signal }: OutputOptions & WorkOptions,
): Promise<Written> {
  if (out === undefined) return { out, files: [] };
  const files = await withPngs(await draw(await import('../report/documents.ts')), png);
  return { out, files: await writeOutputs([{ dir: out, files }], signal) };
}
