import { basename, resolve } from 'pathe';
import type { Precision } from '../analysis/review.ts';
import { folderNames } from '../report/output/slug.ts';
import { BUILT_IN_POLICIES, type Inputs } from '../rules/definitions/scenario.ts';
import { InputError, refuse } from '../rules/input-error.ts';
import { LIMITS } from '../rules/limits.ts';
import { checkInputs } from '../rules/lint/check.ts';
import { idleSettings } from '../rules/lint/idle-settings.ts';
import { findScenarios, loadInputs } from '../rules/load/index.ts';
import type { Project } from '../rules/load/project.ts';
import { type Axes, sweepAxes, sweepPoints } from '../sim/playing/sweep.ts';
import type { UnitPlan } from '../sim/playing/unit.ts';
import { digest } from '../sim/stored/portable.ts';
import type { Shard, SweepPoint } from '../sim/stored/results.ts';
import { assignments, commandLine, overrideFlags, shownPath } from './command-line.ts';
import { idleExpectations } from './expectations.ts';
import { loaderOverrides, requireNumber, type ScenarioOverrides, textValues } from './options.ts';

/** Everything that shapes a run's results. */
export interface PlanOptions extends ScenarioOverrides, Precision {
  /** Bundled names, files or folders. Defaults to `dungeon-day`. */
  scenarios?: string[];
  /** Plays every combination of these values. */
  vary?: Record<string, (string | number | boolean)[]>;
  /** Overrides the scenario's `power`. */
  power?: boolean;
  /**
   * Paths by policy name. Each module default-exports a `PolicyFactory`, and runs with your permissions.
   * They are played beside the scenario's policies unless `policies` is given.
   */
  policyModules?: Record<string, string>;
  /** Plays only this part of the run. */
  shard?: Shard;
}

export interface ScenarioPlan {
  name: string;
  command: string;
  points: SweepPoint[];
  /** Those of this shard. */
  units: UnitPlan[];
  /** Several scenarios, or a folder of any number, get a folder each under an index. */
  folder?: string;
}

export interface RunPlan {
  /** That of the one scenario or the one folder that was given, if it was. */
  name: string;
  scenarios: ScenarioPlan[];
  settings?: string;
}

function checkOptions({ targetError, maxTrials, shard, policyModules = {} }: PlanOptions): void {
  requireNumber(
    'options.targetError',
    targetError,
    'a share between 0 and 1, such as 0.02 or 2%',
    (n) => n > 0 && n < 1,
  );
  const isCount = (n: number): boolean => Number.isInteger(n) && n >= 1 && n <= LIMITS.trials;
  requireNumber('options.maxTrials', maxTrials, `a whole number from 1 to ${LIMITS.trials}`, isCount);
  if (shard && !(isCount(shard.index) && isCount(shard.of) && shard.index <= shard.of)) {
    refuse('options.shard', `expected I/N with I from 1 to N, not ${shard.index}/${shard.of}`);
  }
  const taken = BUILT_IN_POLICIES.find((name) => Object.hasOwn(policyModules, name));
  if (taken) refuse('options.policyModules', `"${taken}" is a built-in policy; choose another name`);
}

function readModule(project: Project, path: string): Uint8Array {
  try {
    return project.files.read(path);
  } catch (error) {
    return refuse(path, `cannot read the policy module: ${(error as Error).message}`);
  }
}

/** Stands for whatever shapes results besides the inputs, or is undefined when nothing does. */
function digestSettings(
  project: Project,
  { targetError, maxTrials, policyModules = {} }: PlanOptions,
): string | undefined {
  const modules = Object.entries(policyModules).flatMap(([name, path]) => [name, readModule(project, path)]);
  return targetError || maxTrials || modules.length > 0 ? digest(`${targetError}/${maxTrials}`, ...modules) : undefined;
}

function load(project: Project, source: string, options: PlanOptions): Inputs {
  const extraPolicies = Object.keys(options.policyModules ?? {});
  const inputs = loadInputs(project, source, { ...loaderOverrides(options), extraPolicies });
  const { policies, power, scripts } = inputs.scenario;
  const taken = extraPolicies.find((name) => Object.hasOwn(scripts, name));
  if (taken) refuse('options.policyModules', `"${taken}" is a script in ${source}; choose another name`);
  const played = options.policies ? policies : [...new Set([...policies, ...extraPolicies])];
  return { ...inputs, scenario: { ...inputs.scenario, policies: played, power: options.power ?? power } };
}

function checkExpectations(inputs: Inputs): void {
  const problems = idleExpectations(inputs);
  if (problems.length > 0) throw new InputError(problems);
}

function checkSettings(points: SweepPoint[], axes: Axes, { set = {}, vary = {} }: PlanOptions): void {
  const { at } = points[0].inputs.scenario;
  const problems = idleSettings(
    points.map(({ inputs }) => inputs),
    Object.fromEntries([
      ...Object.keys(set).map((key) => [key, `options.set ${key}`]),
      ...axes.map(([key]) => [key, Object.hasOwn(vary, key) ? `options.vary ${key}` : at]),
    ]),
  );
  if (problems.length > 0) throw new InputError(problems);
}

function commandOf(project: Project, source: string, options: PlanOptions): string {
  const { vary, power, targetError, maxTrials, policyModules = {} } = options;
  return commandLine(['run', shownPath(project, source)], {
    ...overrideFlags(project, options),
    vary: assignments(vary),
    power,
    'no-power': power === false,
    'target-error': targetError,
    'max-trials': maxTrials,
    'policy-module': Object.entries(policyModules).map(([name, path]) => `${name}=${shownPath(project, path)}`),
  });
}

function planScenario(project: Project, source: string, options: PlanOptions, check: typeof checkInputs): ScenarioPlan {
  const inputs = load(project, source, options);
  const vary = Object.entries(options.vary ?? {}).map(([key, values]) => [key, values.map(String)]);
  const axes = sweepAxes(inputs, Object.fromEntries(vary), textValues(options.set));
  const points = sweepPoints(inputs, axes);
  const problems = check(points[0].inputs);
  if (problems.length > 0) throw new InputError(problems);
  checkSettings(points, axes, options);
  for (const point of points) checkExpectations(point.inputs);
  return {
    name: inputs.scenario.name,
    command: commandOf(project, source, options),
    points,
    units: points.flatMap(({ inputs }, point) => inputs.scenario.levels.map((level) => ({ inputs, point, level }))),
  };
}

/**
 * Loads and checks every scenario before any is played. A host that has played some of the cells may `check` only the
 * rest. Shards are dealt units in turn, across scenarios.
 */
export function planRun(project: Project, options: PlanOptions, check = checkInputs): RunPlan {
  const { scenarios: given = [], shard: { index, of } = { index: 1, of: 1 } } = options;
  const sources = findScenarios(project, given);
  checkOptions(options);
  const plans = sources.map((source) => planScenario(project, source, options, check));
  const isFolder = given.length === 1 && sources[0] !== given[0];
  const folders = isFolder || plans.length > 1 ? folderNames(plans.map(({ name }) => name)) : [];
  const name = plans.length > 1 ? 'scenarios' : plans[0].name;
  let dealt = 0;
  return {
    name: isFolder ? basename(resolve(project.files.workingFolder, given[0])) : name,
    scenarios: plans.map((plan, at) => ({
      ...plan,
      units: plan.units.filter(() => dealt++ % of === index - 1),
      folder: folders[at],
    })),
    settings: digestSettings(project, options),
  };
}
