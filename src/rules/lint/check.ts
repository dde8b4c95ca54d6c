import { encountersOf } from '../../engine/tables/world.ts';
import { mostFoes } from '../../engine/trial/trial.ts';
import { createRegistry } from '../compile/registry.ts';
import { compileScript } from '../compile/script.ts';
import { Compiler } from '../compile/world.ts';
import type { Catalogue, Inputs, ScenarioDef } from '../definitions/scenario.ts';
import type { SystemDef } from '../definitions/system.ts';
import { type Problem, refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { problemsOf } from '../schema/problems.ts';
import { sharesForPercents, systemSharesForPercents } from './chances.ts';
import { misspeltWords, unknownConditions } from './idle-rules.ts';
import { spellNameProblems, systemNameProblems } from './names.ts';
import { checkSaves, spellAmountProblems, statBlockProblems } from './stat-blocks.ts';
import { mixedTimeUnits } from './time-units.ts';

/** One fault shows at many levels; the first telling of each place is enough. */
function firstAtEachPlace(problems: Problem[]): Problem[] {
  const places = new Set<string>();
  return problems.filter(({ at }) => !places.has(at) && places.add(at));
}

function checkCell(compiler: Compiler, system: string, level: number): void {
  const { inputs } = compiler;
  const { world, registry } = compiler.cell(system, level);
  checkSaves(world, inputs.scenario.at);
  for (const script of Object.values(inputs.scenario.scripts)) compileScript(registry, script, world);
  for (const encounter of encountersOf(world)) {
    const most = mostFoes(world, encounter, world.threat);
    if (most > LIMITS.foes) refuse(encounter.at, `this can hold ${most} foes; the limit is ${LIMITS.foes}`);
  }
}

/** What is wrong with a system, whoever plays it. */
export function checkSystem(system: SystemDef, catalogue: Catalogue, scenario?: ScenarioDef): Problem[] {
  return [
    ...systemNameProblems(system),
    ...misspeltWords(system, catalogue),
    ...unknownConditions(system, catalogue, scenario),
    ...mixedTimeUnits(system),
    ...systemSharesForPercents(system),
    ...spellAmountProblems(system.spells),
  ];
}

/** The problems that show without compiling any cell. */
export function checkAsWritten(inputs: Inputs): Problem[] {
  const { scenario, systems, catalogue } = inputs;
  return [
    ...Object.values(systems).flatMap((system) => checkSystem(system, catalogue, scenario)),
    ...spellNameProblems(catalogue.spells),
    ...spellAmountProblems(catalogue.spells),
    ...statBlockProblems(inputs),
    ...sharesForPercents([scenario, catalogue], createRegistry(inputs).scope.vocabulary),
  ];
}

/** Those, and every problem that compiling a scenario's cells would meet. */
export function checkInputs(inputs: Inputs): Problem[] {
  const { scenario } = inputs;
  const compiler = new Compiler(inputs);
  const written = checkAsWritten(inputs);
  const compiled = scenario.systems.flatMap((system) =>
    scenario.levels.flatMap((level) => problemsOf(() => checkCell(compiler, system, level))),
  );
  return [...written, ...firstAtEachPlace(compiled).filter(({ at }) => !written.some((problem) => problem.at === at))];
}
