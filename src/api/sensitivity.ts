import type { Moved } from '../analysis/sensitivity.ts';
import type { Sensitivity } from '../analysis/tables.ts';
import type { Inputs } from '../rules/definitions/scenario.ts';
import { InputError, refuse } from '../rules/input-error.ts';
import { caveatOf } from '../rules/lint/unmatched-rows.ts';
import { defaultScenario, worldAlternatives } from '../rules/load/index.ts';
import { Dispatcher } from '../sim/playing/dispatcher.ts';
import { limiter } from '../sim/playing/limiter.ts';
import { type Pool, withPool } from '../sim/playing/pool.ts';
import { isFixedForAnyone } from '../sim/playing/variants.ts';
import { playMoved, systemVariationsOf, type Variation, worldVariationsOf } from '../sim/searching/assumptions.ts';
import { playUnchanged, SCREENING_TRIALS, type Unchanged } from '../sim/searching/screening.ts';
import type { PowerSearch } from '../sim/stored/results.ts';
import { loadChecked } from './checked-inputs.ts';
import { commandLine, overrideFlags, shownPath } from './command-line.ts';
import {
  type Host,
  loaderOverrides,
  type OnePolicy,
  progressCounter,
  type ScenarioOverrides,
  spreadLevels,
  type WorkOptions,
} from './options.ts';

export interface WeighingOptions extends Omit<ScenarioOverrides, 'policies'>, OnePolicy, WorkOptions {
  /** A bundled name or a file. Defaults to `dungeon-day`, and its levels to five spread over the scenario's. */
  scenario?: string;
}

interface Played {
  base: Map<number, Map<string, PowerSearch>>;
  moved: Moved[];
  /** Moves that made the system invalid, in words. */
  refused: string[];
}

async function playVariation(dispatcher: Dispatcher, variation: Variation, ofLevel: Unchanged[]): Promise<Moved> {
  const { inputs, ...named } = variation;
  const { system } = variation;
  const reached =
    system === undefined || isFixedForAnyone(inputs, system)
      ? ofLevel
      : ofLevel.filter(({ cell }) => cell.system === system);
  const found = await Promise.all(reached.map((unchanged) => playMoved(dispatcher, variation, unchanged)));
  const powers = new Map(found.flatMap((power, at) => (power ? [[reached[at].cell.system, power]] : [])));
  const isUnaltered = system !== undefined && inputs.scenario.systems.includes(system) && !powers.has(system);
  return {
    ...named,
    level: ofLevel[0].cell.level,
    powers,
    unalteredTrials: isUnaltered ? SCREENING_TRIALS : undefined,
  };
}

async function playAll(
  pool: Pool,
  inputs: Inputs,
  levels: number[],
  variations: Variation[],
  options: WorkOptions,
): Promise<Played> {
  const { systems, policies } = inputs.scenario;
  const total = levels.length * (systems.length + variations.length);
  const advance = progressCounter(total, options.onProgress);
  const dispatcher = new Dispatcher(pool, total);
  const inTurn = limiter(2 * pool.size);
  const step = <Value>(work: () => Promise<Value>): Promise<Value> => inTurn(work).finally(() => advance(1));
  const unchanged = await Promise.all(
    levels.map((level) =>
      Promise.all(
        systems.map((system) => step(() => playUnchanged(dispatcher, inputs, { system, policy: policies[0], level }))),
      ),
    ),
  );
  const attempt = (variation: Variation, ofLevel: Unchanged[]): Promise<Moved | string> =>
    playVariation(dispatcher, variation, ofLevel).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      const key = variation.system === undefined ? variation.assumption : `${variation.system}.${variation.assumption}`;
      return `Not tried, because the rules refuse it: ${key} at ${variation.change} (${error.problems[0].message}).`;
    });
  const attempts = await Promise.all(
    variations.flatMap((variation) => unchanged.map((ofLevel) => step(() => attempt(variation, ofLevel)))),
  );
  return {
    base: new Map(
      unchanged.map((ofLevel, at) => [levels[at], new Map(ofLevel.map(({ cell, power }) => [cell.system, power]))]),
    ),
    moved: attempts.filter((each) => typeof each !== 'string'),
    refused: [...new Set(attempts.filter((each) => typeof each === 'string'))],
  };
}

/**
 * Moves each assumed ruling, table and setting of the world in turn, and measures what that does to power and to the
 * ranking. `onLoaded` is called before any trial is played, and may still refuse the work.
 */
export async function sensitivity(
  { project, workers }: Host,
  options: WeighingOptions = {},
  onLoaded?: (inputs: Inputs) => void,
): Promise<Sensitivity> {
  const { scenario: source = defaultScenario(project), policy } = options;
  const inputs = loadChecked(project, source, loaderOverrides({ ...options, policies: policy ? [policy] : undefined }));
  const { name, systems, levels } = inputs.scenario;
  // The world's settings are judged by what they do to the gaps between systems.
  const ofWorld = systems.length > 1 ? worldVariationsOf(inputs, worldAlternatives(project)) : [];
  const variations = [...systemVariationsOf(inputs), ...ofWorld];
  if (variations.length === 0)
    refuse(source, 'nothing to move: its systems have no ruling with alternatives and no assumed table');
  onLoaded?.(inputs);
  const played = options.levels ? levels : spreadLevels(levels);
  const { base, moved, refused } = await withPool(workers, options, (pool) =>
    playAll(pool, inputs, played, variations, options),
  );
  const { weighAssumptions } = await import('../analysis/sensitivity.ts');
  const titles = Object.fromEntries(systems.map((system) => [system, inputs.systems[system].title]));
  const { rows, ranges, rankings, findings } = weighAssumptions(base, moved, titles, inputs.scenario.baseline);
  const command = commandLine(['sensitivity', shownPath(project, source)], {
    ...overrideFlags(project, options),
    policy,
  });
  return {
    scenario: name,
    title: inputs.scenario.title,
    seed: inputs.scenario.seed,
    caveats: Object.fromEntries(systems.map((system) => [system, caveatOf(inputs.systems[system], inputs.catalogue)])),
    command,
    inputs: { ...inputs, scenario: { ...inputs.scenario, levels: played } },
    systems: titles,
    rows,
    ranges,
    rankings,
    findings: [...findings, ...refused],
  };
}
