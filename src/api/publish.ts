import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { settingsInWords } from '../analysis/prose.ts';
import type { Analysis } from '../analysis/tables.ts';
import { middle } from '../report/collections.ts';
import {
  type OutputFiles,
  prepareOutput,
  type SampleDay,
  writeIndex,
  writeOutput,
  writeReport,
} from '../report/index.ts';
import { BUILT_IN_POLICIES } from '../rules/definitions/scenario.ts';
import { VERSION } from '../rules/package-files.ts';
import type { Results } from '../sim/results.ts';
import { indexToJson, RESULTS_FILE, resultsToJson, type StoredRun } from '../sim/results-file.ts';

const MOST_SAMPLE_LINES = 2_000;

export interface ScenarioOutcome {
  results: Results;
  /** Absent for a shard, which holds too little to judge. */
  analysis?: Analysis;
  /** Its folder within the output, when several scenarios were played. */
  folder?: string;
}

export interface Outcome {
  scenarios: ScenarioOutcome[];
  /** No expectation failed. */
  passed: boolean;
  /** The folder that was written, if any, and the paths of its files. */
  out?: string;
  files: string[];
}

export interface PublishOptions {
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

/** Loads the heavy libraries that publishing will need, which a run does while its workers are busy. */
export async function preloadPublishing(out: string | undefined): Promise<void> {
  await import('../analysis/analyse.ts');
  if (out !== undefined) await import('../report/documents.ts');
}

/** Trial 0 of a middling level, under a system that is not the baseline and casts, if there is one. */
async function sampleDayOf({ manabench, points, units }: Results): Promise<SampleDay | undefined> {
  // Another release might not play the trial that was recorded.
  if (manabench !== VERSION) return undefined;
  const { inputs, values } = points[0];
  const { baseline, scripts } = inputs.scenario;
  const { level, cells } = middle(units.filter(({ point }) => point === 0));
  const known = [...BUILT_IN_POLICIES, ...Object.keys(scripts)];
  const replayable = cells.filter(({ policy }) => known.includes(policy));
  const casting = replayable.filter(({ tally }) => tally.columns.casts);
  const cell = casting.find(({ system }) => system !== baseline) ?? casting[0] ?? replayable[0];
  if (!cell) return undefined;
  const { narrateTrial } = await import('../report/replay/narrate.ts');
  const { lines } = narrateTrial(inputs, { system: cell.system, policy: cell.policy, level }, cell.tactic, 0);
  const cut = lines.length - MOST_SAMPLE_LINES;
  const place = `${inputs.systems[cell.system].title} at level ${level}`;
  const policy = inputs.scenario.policies.length > 1 ? `${cell.policy} policy` : '';
  return {
    title: [place, policy, settingsInWords(values), 'the first trial'].filter(Boolean).join(', '),
    lines:
      cut > 0
        ? [...lines.slice(0, MOST_SAMPLE_LINES), `(${cut} more lines; \`manabench replay\` tells them all)`]
        : lines,
  };
}

async function writeScenario(
  { results, analysis, folder = '' }: ScenarioOutcome,
  out: string,
  options: PublishOptions,
): Promise<string[]> {
  const dir = join(out, folder);
  const resultsJson = resultsToJson(results);
  const sampleDay = analysis && (await sampleDayOf(results));
  // Lets a Ctrl-C that came during the analysis be heard before anything is replaced.
  await setImmediate();
  options.signal?.throwIfAborted();
  const extraFiles = options.extraFiles?.(results);
  if (!analysis) return writeOutput(dir, { [RESULTS_FILE]: resultsJson, ...extraFiles });
  return writeReport({ results, resultsJson, analysis, sampleDay, dir, png: options.png, extraFiles });
}

async function writeAll(scenarios: ScenarioOutcome[], out: string, options: PublishOptions): Promise<string[]> {
  const files: string[] = [];
  for (const scenario of scenarios) files.push(...(await writeScenario(scenario, out, options)));
  const folders = scenarios.flatMap(({ folder }) => folder ?? []);
  if (folders.length === 0) return files;
  const index = { [RESULTS_FILE]: indexToJson(folders) };
  const entries = scenarios.flatMap(({ folder, results, analysis }) =>
    folder && analysis ? { folder, results, analysis } : [],
  );
  return [
    ...(await (entries.length > 0 ? writeIndex(out, entries, index) : writeOutput(out, index, folders))),
    ...files,
  ];
}

/** Analyses results and, given a folder, writes them. A run and a later `report` both end here, so they agree. */
export async function publish(stored: StoredRun['scenarios'], options: PublishOptions): Promise<Outcome> {
  const analyse = stored[0].results.shard ? undefined : (await import('../analysis/analyse.ts')).analyse;
  const scenarios = stored.map((scenario) => ({ ...scenario, analysis: analyse?.(scenario.results) }));
  const passed = scenarios.every(({ analysis }) => analysis?.checks.every((check) => check.passed) ?? true);
  const { out } = options;
  return { scenarios, passed, out, files: out === undefined ? [] : await writeAll(scenarios, out, options) };
}
