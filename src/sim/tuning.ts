import { playTrial } from '../engine/play.ts';
import type { Key } from '../engine/random.ts';
import type { Trial } from '../engine/trial.ts';
import type { Inputs, ScheduleStepDef } from '../rules/definitions/scenario.ts';
import { agentFor, LISTS, type Setting } from './tactics.ts';

/** Trials played so far by the end of each heat. After each, the worse half drops out. */
const HEATS = [64, 160, 320];

/** Completing counts most. How well it was done tells settings apart on fewer trials. */
function outcome(trial: Trial, key: Key, number: number): number {
  if (!playTrial(trial, key, number)) return 0;
  const { members } = trial.party;
  let health = 0;
  for (const { hp, maxHp } of members) health += hp / Math.max(1, maxHp);
  return 1 + health / members.length;
}

/** Plays the settings on the same trials at the trial's threat. A tie goes to the earlier. */
export function race(trial: Trial, key: Key, settings: Setting[]): Setting {
  let field = settings.map((setting) => ({ setting, agent: agentFor(trial.world, setting), points: 0 }));
  let played = 0;
  for (const trials of HEATS) {
    if (field.length === 1) break;
    for (const runner of field) {
      trial.policy = runner.agent;
      for (let number = played; number < trials; number++) runner.points += outcome(trial, key, number);
    }
    played = trials;
    field = field.toSorted((a, b) => b.points - a.points).slice(0, Math.max(2, Math.ceil(field.length / 2)));
  }
  return field[0].setting;
}

export function listChoices(usual: Setting): Setting[] {
  return (Object.keys(LISTS) as Setting['list'][]).map((list) => ({ ...usual, list }));
}

export function spendingChoices(usual: Setting): Setting[] {
  const paced = [1, 0.7, 1.4, 0.4, 2].map((price): Setting => ({ ...usual, style: 'paced', price }));
  return [...paced, { ...usual, style: 'nova' }, { ...usual, style: 'thrifty' }];
}

export function healingChoices(usual: Setting, trial: Trial): Setting[] {
  const cures = trial.world.party.some(({ magic }) =>
    magic?.menu.some(({ spell }) => spell.effects.some(({ heal, healsAll }) => heal ?? healsAll)),
  );
  return (cures ? [1, 0.5, 2] : [1]).map((healing) => ({ ...usual, healing }));
}

/** The same day with every fight drawn from the table that casters prepare for, or null when it is that already. */
export function blindfolded(inputs: Inputs): Inputs | null {
  const { scenario } = inputs;
  let differs = scenario.scaling !== 'numbers';
  const swap = (step: ScheduleStepDef): ScheduleStepDef => {
    if (step.kind === 'repeat') return { ...step, steps: step.steps.map(swap) };
    if (step.kind !== 'encounter' || step.draw === scenario.preparesFor) return step;
    differs = true;
    return { kind: 'encounter', at: step.at, draw: scenario.preparesFor };
  };
  const schedule = scenario.schedule.map(swap);
  return differs
    ? { ...inputs, scenario: { ...scenario, schedule, scaling: 'numbers', threat: { text: '1', at: scenario.at } } }
    : null;
}
