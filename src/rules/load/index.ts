import type { Inputs } from '../definitions/scenario.ts';
import type { SystemDef } from '../definitions/system.ts';
import { refuse } from '../input-error.ts';
import { unlessProblems } from '../schema/problems.ts';
import { child } from '../schema/source.ts';
import { bundledFiles } from './bundled.ts';
import { kindOf } from './find.ts';
import { type Overrides, readInputs, readScenarioSource } from './inputs.ts';
import { type Settings, withSystemSettings } from './settings.ts';
import { readLoneSystem } from './systems.ts';

export { loadCatalogue } from './catalogue.ts';
export { findScenarios } from './find.ts';
export { defaultScenario, type Overrides } from './inputs.ts';
export { applySettings, type Settings } from './settings.ts';

/** A bundled scenario or a scenario file, with all that it names. Throws an `InputError` that lists every problem. */
export function loadInputs(scenario: string, overrides: Overrides = {}): Inputs {
  return unlessProblems((problems) => {
    const source = readScenarioSource(scenario);
    if (child(source, 'cast') && kindOf(source) === 'system') {
      refuse(source.at, `this is a system, not a scenario; compare it with --systems ${scenario}`);
    }
    return readInputs(source, overrides, problems);
  });
}

/** A bundled system or a system file, with its rulings changed as `--set` does. */
export function loadSystem(nameOrPath: string, set: Settings = {}): SystemDef {
  return unlessProblems((problems) =>
    withSystemSettings(readLoneSystem({ at: 'system', text: nameOrPath }, problems), set, problems),
  );
}

export function listBundled(): { systems: string[]; scenarios: string[] } {
  return { systems: [...bundledFiles('system').keys()], scenarios: [...bundledFiles('scenario').keys()] };
}
