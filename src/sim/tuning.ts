import { playTrial } from '../engine/play.ts';
import type { Key } from '../engine/random.ts';
import type { Trial } from '../engine/trial.ts';
import type { Agent } from '../policies/agent.ts';
import type { Inputs, ScheduleStepDef } from '../rules/definitions/scenario.ts';
import { agentFor, LISTS, type Setting } from './tactics.ts';
import { sum } from './tally.ts';

/** Trials played by the end of each heat of a race. */
const HEATS = [32, 96, 224];
const PRICE_TRIALS = 128;
const PRICE_STEP = 1.7;
const MOST_PRICE_STEPS = 3;

/** A setting, and how it did in each trial so far. */
class Runner {
  readonly setting: Setting;
  readonly outcomes: number[] = [];
  private readonly agent: Agent;
  /** Trials take these in turn. */
  private readonly threats: number[];

  constructor(trial: Trial, setting: Setting, threats: number[]) {
    this.threats = threats;
    this.setting = setting;
    this.agent = agentFor(trial.world, setting);
  }

  /** Completing counts most. How well it was done tells settings apart on fewer trials. */
  playTo(trial: Trial, key: Key, trials: number): number {
    const { members } = trial.party;
    trial.policy = this.agent;
    while (this.outcomes.length < trials) {
      const threat = this.threats[this.outcomes.length % this.threats.length];
      if (threat !== trial.threat) trial.setThreat(threat);
      const completed = playTrial(trial, key, this.outcomes.length);
      this.outcomes.push(
        completed ? 1 + sum(members.map(({ hp, maxHp }) => hp / Math.max(1, maxHp))) / members.length : 0,
      );
    }
    return sum(this.outcomes);
  }

  /** Whether it is so many standard errors behind, over the same trials. One that plays just the same is too. */
  trails(leader: Runner, errors: number): boolean {
    const gaps = this.outcomes.map((outcome, trial) => leader.outcomes[trial] - outcome);
    return this !== leader && sum(gaps) >= errors * Math.sqrt(sum(gaps.map((gap) => gap * gap)));
  }
}

/**
 * Plays the settings on the same trials, dropping the hopeless early. The first is the one to beat, and only a clear lead
 * beats it: among near equals, the highest score is mostly luck.
 */
export function race(trial: Trial, key: Key, threats: number[], settings: Setting[]): Setting {
  const [holder, ...others] = settings.map((setting) => new Runner(trial, setting, threats));
  let challengers = others;
  for (const trials of HEATS) {
    if (challengers.length === 0) break;
    const points = new Map([holder, ...challengers].map((runner) => [runner, runner.playTo(trial, key, trials)]));
    challengers = challengers.filter((runner) => !runner.trails(holder, 1));
    challengers.sort((a, b) => (points.get(b) as number) - (points.get(a) as number));
  }
  return (challengers.find((runner) => holder.trails(runner, 1)) ?? holder).setting;
}

/**
 * Walks uphill in price, then takes the top of a parabola through the last three prices. Every trial then bears on
 * the answer, which moves less from seed to seed than the winner of a race would.
 */
export function tunePrice(trial: Trial, key: Key, threat: number, usual: Setting): Setting {
  const priced = (steps: number): Setting => ({ ...usual, price: Number((PRICE_STEP ** steps).toPrecision(2)) });
  const points = new Map<number, number>();
  const pointsAt = (steps: number): number => {
    points.set(steps, points.get(steps) ?? new Runner(trial, priced(steps), [threat]).playTo(trial, key, PRICE_TRIALS));
    return points.get(steps) as number;
  };
  for (let middle = 0; ; ) {
    const [cheaper, here, dearer] = [middle - 1, middle, middle + 1].map(pointsAt);
    const bend = 2 * here - cheaper - dearer;
    if (here >= Math.max(cheaper, dearer)) return priced(middle + (bend > 0 ? (dearer - cheaper) / (2 * bend) : 0));
    middle += dearer > cheaper ? 1 : -1;
    if (Math.abs(middle) === MOST_PRICE_STEPS) return priced(middle);
  }
}

export function listChoices(usual: Setting): Setting[] {
  return (Object.keys(LISTS) as Setting['list'][]).map((list) => ({ ...usual, list }));
}

export function styleChoices(paced: Setting): Setting[] {
  return [paced, { ...paced, style: 'nova', price: 1 }, { ...paced, style: 'thrifty', price: 1 }];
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
