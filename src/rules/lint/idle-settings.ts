import { Activity } from '../../engine/tables/magic.ts';
import { encountersOf, type Lineup, type World } from '../../engine/tables/world.ts';
import type { Registry } from '../compile/registry.ts';
import { compileScript } from '../compile/script.ts';
import { Compiler } from '../compile/world.ts';
import type { Expr } from '../definitions/common.ts';
import type { Inputs } from '../definitions/scenario.ts';
import type { Location, Problem } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { Names } from '../names.ts';
import { problemsOf } from '../schema/problems.ts';
import { numbersFrom } from '../schema/words.ts';

/** What a setting changes: a key of the scenario, or of one of its systems. */
interface SettingTarget {
  system?: string;
  key: string;
}

/** A formula that fails where it is read. */
const TRIPWIRE: Expr = { at: 'tripwire', text: '1 / 0' };

function withTripwire(inputs: Inputs, { system, key }: SettingTarget): Inputs {
  const { scenario, systems } = inputs;
  if (!system) return { ...inputs, scenario: { ...scenario, values: { ...scenario.values, [key]: TRIPWIRE } } };
  const { [key]: _, ...rulings } = systems[system].rulings;
  const table = { at: TRIPWIRE.at, basis: 'assumed' as const, keys: [], formula: TRIPWIRE };
  const changed = { ...systems[system], rulings, tables: { ...systems[system].tables, [key]: table } };
  return { ...inputs, systems: { ...systems, [system]: changed } };
}

/** Any level counts, played or not, so that one command line serves a run that is split by level. */
function someWorld(inputs: Inputs, systems: string[], test: (world: World, registry: Registry) => boolean): boolean {
  const compiler = new Compiler(inputs);
  const levels = new Set([...inputs.scenario.levels, ...numbersFrom([1, LIMITS.level])]);
  return [...levels].some((level) =>
    systems.some((system) => {
      let passes = false;
      const problems = problemsOf(() => {
        const { world, registry } = compiler.cell(system, level);
        passes = test(world, registry);
      });
      return passes || problems.some(({ at }) => at === TRIPWIRE.at);
    }),
  );
}

/** Whether compiling meets a scenario's value, or a system's ruling or table. */
function isFolded(inputs: Inputs, target: SettingTarget): boolean {
  const { systems, scripts } = inputs.scenario;
  const wired = withTripwire(inputs, target);
  return someWorld(
    wired,
    target.system && systems.includes(target.system) ? [target.system] : systems,
    (world, registry) => {
      for (const script of Object.values(scripts)) compileScript(registry, script, world);
      return false;
    },
  );
}

const lineupsIn = (world: World): Lineup[] => encountersOf(world).flatMap(({ lineups }) => lineups);

/** No encounter is written with this spread, so one that has it took it from `combat`. */
const MARK = { spread: 9973 };

/** The rules of combat that a scenario may never call on: when it does, and what to say if not. */
const OCCASIONAL_RULES: Record<string, [isUsed: (world: World) => boolean, why: string] | undefined> = {
  'combat.spread': [
    (world) => lineupsIn(world).some(({ spread }) => spread.mean === MARK.spread),
    'every encounter, or every entry of its table, has a spread of its own; combat.spreadScale multiplies those',
  ],
  'combat.closing': [
    (world) => lineupsIn(world).some(({ distance }) => distance.most > 0),
    'every fight opens in melee',
  ],
  'combat.backRankShare': [
    (world) => world.creatures.some(({ inBackRank }) => inBackRank),
    'nobody stands in the back rank',
  ],
  'combat.naturalHealing': [
    ({ schedule }) => schedule.some(({ activity }) => activity === Activity.Sleep),
    'nobody sleeps',
  ],
};

function whyIdle(inputs: Inputs, target: SettingTarget): string | undefined {
  const { scenario } = inputs;
  const { system, key } = target;
  if (system || Object.hasOwn(scenario.values, key)) {
    if (key === 'informedPreparation' || isFolded(inputs, target)) return undefined;
    return system ? `no rule of ${system} reads it for this party, at any level` : 'no formula reads it';
  }
  if (key === 'preparesFor' && scenario.informedPreparation) return 'informedPreparation takes its place';
  const [isUsed, why] = OCCASIONAL_RULES[key] ?? [];
  const marked = { ...inputs, scenario: { ...scenario, combat: { ...scenario.combat, ...MARK } } };
  return isUsed && !someWorld(marked, [scenario.baseline], isUsed) ? why : undefined;
}

function targetOf({ scenario, systems }: Inputs, written: string): SettingTarget {
  const ofSystems = Object.entries(systems).flatMap(([system, { rulings, tables }]) =>
    Object.keys({ ...rulings, ...tables }).map((key) => ({ system, key })),
  );
  const ofScenario = [...Object.keys(scenario.values), 'preparesFor', ...Object.keys(OCCASIONAL_RULES)];
  const targets = new Map<string, SettingTarget>([
    ...ofSystems.map((target) => [`${target.system}.${target.key}`, target] as const),
    ...ofScenario.map((key) => [key, { key }] as const),
  ]);
  const found = new Names(targets.keys()).find(written.replace(/^values\.|\.scale$/i, ''));
  return targets.get(found ?? written) ?? { key: written };
}

/** The settings, each with where it was given, that nothing reads at any point of a sweep. */
export function idleSettings(points: Inputs[], settings: Record<string, Location>): Problem[] {
  return Object.entries(settings).flatMap(([key, at]) => {
    const target = targetOf(points[0], key);
    const why = whyIdle(points[0], target);
    const isIdle = why && points.slice(1).every((inputs) => whyIdle(inputs, target));
    return isIdle ? { at, message: `${key} would change nothing in "${points[0].scenario.name}": ${why}` } : [];
  });
}
