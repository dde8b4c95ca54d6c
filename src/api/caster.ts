import { type Expr, SHARED_TRAITS, type Value } from '../rules/definitions/common.ts';
import type { Catalogue } from '../rules/definitions/scenario.ts';
import { type SystemDef, spellsUnder } from '../rules/definitions/system.ts';
import { InputError, refuse } from '../rules/input-error.ts';
import { LIMITS } from '../rules/limits.ts';
import { checkSystem } from '../rules/lint/check.ts';
import { loadCatalogue, loadSystem, type Settings } from '../rules/load/index.ts';
import type { Project } from '../rules/load/project.ts';
import { readInputs, readScenarioSource } from '../rules/load/scenarios/inputs.ts';
import { withSystemSettings } from '../rules/load/scenarios/settings.ts';
import { resolveName } from '../rules/names.ts';
import type { CasterQuery } from '../rules/quotes/lone-caster.ts';
import { unlessProblems } from '../rules/schema/problems.ts';
import { without } from '../rules/schema/source.ts';
import { wordIn } from '../rules/schema/words.ts';
import { specialtyCalled } from '../rules/schools.ts';
import { textValues } from './options.ts';

/** A caster on its own, outside any scenario. */
export interface CasterOptions {
  /** A bundled name or a path. */
  system: string;
  /** A scenario whose classes, spells and systems are known. */
  scenario?: string;
  class: string;
  level: number;
  /** Traits, and `hp` in place of the class's hit points. */
  with?: Record<string, Value>;
  /** Rulings, with or without the system's name in front. */
  set?: Record<string, Value>;
}

function traitsOf(given: Record<string, Value>, system: SystemDef, catalogue: Catalogue): Record<string, Expr> {
  const known = [...Object.keys(SHARED_TRAITS), ...Object.keys(system.traits), 'hp'];
  const schools = Object.values(spellsUnder(system, catalogue)).map(({ school }) => school);
  const traits = Object.entries(given).map(([written, value]) => {
    const at = `options.with ${written}`;
    const name = resolveName('trait', written, known, at);
    const text = String(value).trim();
    if (name !== 'specialty') return [name, { at, text }];
    const word = wordIn(text) ?? refuse(at, 'a specialty is the name of a school');
    return [name, { at, text: specialtyCalled(word, schools, at) }];
  });
  return Object.fromEntries(traits);
}

function loadRules(
  project: Project,
  { system, scenario }: CasterOptions,
  settings: Settings,
): Pick<CasterQuery, 'system' | 'catalogue' | 'values' | 'combat'> {
  if (scenario === undefined)
    return { system: loadSystem(project, system, settings), catalogue: loadCatalogue(project) };
  return unlessProblems((problems) => {
    // Its sweep and its checks may name systems other than this one.
    const source = without(readScenarioSource(project, scenario), 'vary', 'expect');
    const { scenario: setting, systems, catalogue } = readInputs(project, source, { systems: [system] }, problems);
    const chosen = systems[setting.systems[0]];
    return {
      system: chosen && withSystemSettings(chosen, settings, problems),
      catalogue,
      values: setting.values,
      combat: setting.combat,
    };
  });
}

/** Loads what a caster names, and refuses a name that does not exist. */
export function loadCaster(project: Project, options: CasterOptions): CasterQuery {
  const { level, set } = options;
  if (!Number.isInteger(level) || level < 1 || level > LIMITS.level) {
    refuse('options.level', `a level is a whole number from 1 to ${LIMITS.level}`);
  }
  const rules = loadRules(project, options, textValues(set));
  const { system, catalogue } = rules;
  const problems = checkSystem(system, catalogue);
  if (problems.length > 0) throw new InputError(problems);
  const name = resolveName('class', options.class, Object.keys(catalogue.classes), 'options.class');
  const { hp, ...traits } = traitsOf(options.with ?? {}, system, catalogue);
  if (hp) catalogue.classes[name].stats.hp = hp;
  return {
    ...rules,
    class: name,
    level,
    traits,
    at: options.with ? 'options.with' : 'options.class',
  };
}
