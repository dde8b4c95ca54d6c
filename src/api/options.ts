import { refuse } from '../rules/input-error.ts';
import type { Overrides } from '../rules/load/index.ts';
import type { Project } from '../rules/load/project.ts';
import type { Workers } from '../sim/playing/tasks.ts';

/** What the core is handed by the command, the library or a page. Both parts serve any number of calls. */
export interface Host {
  project: Project;
  workers: Workers;
}

/** Overrides of a scenario, as the flags of the same names take them. */
export interface ScenarioOverrides {
  /** Bundled names or paths. */
  systems?: string[];
  /** Such as `1-5,9`. */
  levels?: string;
  policies?: string[];
  trials?: number;
  seed?: string | number;
  /** Spells that the party may not cast, besides those that the scenario bans. */
  without?: string[];
  /** Scenario keys and `system.ruling`s. */
  set?: Record<string, string | number | boolean>;
}

export interface OnePolicy {
  /** Defaults to the scenario's first. */
  policy?: string;
}

/** By convention, the ruling or table that multiplies a system's pool. */
export const POOL_SCALE = 'poolScale';

const SPREAD_LEVELS = 5;

/** A few of a scenario's levels, from its first to its last, for work that costs too much to do at all of them. */
export function spreadLevels(levels: readonly number[]): number[] {
  const placeOf = (at: number): number => Math.floor((at * (levels.length - 1)) / (SPREAD_LEVELS - 1));
  return [...new Set(Array.from({ length: SPREAD_LEVELS }, (_, at) => levels[placeOf(at)]))];
}

/** `done` may be fractional. */
export interface Progress {
  done: number;
  total: number;
}

export interface WorkOptions {
  /** Stops the work at once. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Gives a function that adds to the work done. */
export function progressCounter(total: number, onProgress?: WorkOptions['onProgress']): (more: number) => void {
  let done = 0;
  onProgress?.({ done, total });
  return (more) => {
    done += more;
    // Shares of a cell add up with rounding error.
    onProgress?.({ done: Math.min(total, Math.round(done * 1e6) / 1e6), total });
  };
}

/** Refuses a number, if it is given, that fails the test. */
export function requireNumber(
  flag: string,
  value: number | undefined,
  expected: string,
  isValid: (value: number) => boolean,
): void {
  if (value !== undefined && !(Number.isFinite(value) && isValid(value)))
    refuse(flag, `expected ${expected}, not ${value}`);
}

export function textValues(record: ScenarioOverrides['set'] = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, String(value)]));
}

/** In the form that the loader takes. */
export function loaderOverrides({
  systems,
  levels,
  policies,
  trials,
  seed,
  without,
  set,
}: ScenarioOverrides): Overrides {
  return { systems, levels, policies, trials, seed: seed?.toString(), without, set: textValues(set) };
}
