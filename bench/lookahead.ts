import { Choice, type Policy } from '../src/engine/trial/policy.ts';
import { diskProject } from '../src/node/disk.ts';
import type { Agent } from '../src/policies/agent.ts';
import { Lookahead } from '../src/policies/lookahead.ts';
import { rolloutsFrom } from '../src/policies/rollouts.ts';
import { WorldModel } from '../src/policies/world-model.ts';
import { loadInputs } from '../src/rules/load/index.ts';
import { CellPlayer } from '../src/sim/playing/cell-player.ts';
import { column, sum } from '../src/sim/playing/tally.ts';
import { agentFor, planOf } from '../src/sim/searching/tactics.ts';
import type { Tactic } from '../src/sim/stored/results.ts';
import { meanOf, points, printTable } from './measure.ts';

const SCENARIO = process.env.SCENARIO ?? 'dungeon-day';
const LEVELS = (process.env.LEVELS ?? '3,9,15').split(',').map(Number);
const TRIALS = Number(process.env.TRIALS ?? 300);
const AUDIT_ROLLOUTS = 128;
/** Past the rollouts that `lookahead` chose by. */
const FIRST_AUDIT = 1_000_000;
/** How fast completion falls is measured on this many trials, this far either side of even odds in the log of threat. */
const [SLOPE_TRIALS, SLOPE_STEP] = [3000, 0.08];

/**
 * Plays as `lookahead`, and measures on fresh rollouts what each overruling of the agent gains. Summed over a day, that
 * is an unbiased estimate of its lead (the performance difference lemma), with far less noise than wins and losses.
 */
function audited(agent: Agent, onGain: (gain: number) => void): Policy {
  const lookahead = new Lookahead(agent);
  const auditing =
    (method: 'chooseInFight' | 'chooseInPause'): Policy['chooseInFight'] =>
    (trial, caster, choice) => {
      const [usual, chosen] = [new Choice(), new Choice()];
      agent[method](trial, caster, usual);
      lookahead[method](trial, caster, chosen);
      if (chosen.cast !== usual.cast || chosen.action !== usual.action) {
        const completes = rolloutsFrom(trial, caster, agent);
        for (let rollout = FIRST_AUDIT; rollout < FIRST_AUDIT + AUDIT_ROLLOUTS; rollout++) {
          onGain((Number(completes(chosen, rollout)) - Number(completes(usual, rollout))) / AUDIT_ROLLOUTS);
        }
      }
      Object.assign(choice, chosen);
    };
  return {
    loadouts: agent.loadouts,
    chooseInFight: auditing('chooseInFight'),
    chooseInPause: auditing('chooseInPause'),
    chooseAtObstacle: (trial, caster, choice) => agent.chooseAtObstacle(trial, caster, choice),
  };
}

/** The threat that `best` completes half the time, and the completion lost there for each unit of log threat. */
function evenOdds(player: CellPlayer, near: number): { threat: number; fall: number } {
  const [easy, hard] = [-SLOPE_STEP, SLOPE_STEP].map((step) => {
    const span = { stream: 'slope', threat: near * Math.exp(step), from: 0, to: SLOPE_TRIALS };
    return sum(column(player.play(span), 'completed')) / SLOPE_TRIALS;
  });
  const fall = (easy - hard) / (2 * SLOPE_STEP);
  return { threat: near * Math.exp(((easy + hard) / 2 - 0.5) / fall), fall };
}

function compare(nameOrPath: string, level: number): string[] {
  const inputs = loadInputs(diskProject(), SCENARIO, { systems: [nameOrPath] });
  const system = inputs.scenario.systems.at(-1) as string;
  const cell = { system, policy: 'best', level };
  const best = new CellPlayer(inputs, cell);
  const { evenThreat, tactic } = best.calibrate();
  best.adopt(tactic);
  const { threat, fall } = evenOdds(best, evenThreat);
  let gain = 0;
  const checker = new CellPlayer(inputs, cell, (world) =>
    audited(agentFor(new WorldModel(world), planOf(tactic as Tactic)), (more) => {
      gain += more;
    }),
  );
  const gains = Array.from({ length: TRIALS }, (_, trial) => {
    gain = 0;
    checker.playOne({ stream: 'trials', threat, trial });
    return gain;
  });
  const lead = meanOf(gains);
  return [system, String(level), points(lead), points({ mean: lead.mean / fall, error: lead.error / fall })];
}

/** `lookahead` against `best`, at the threat where `best` completes half its days. Takes systems, by name or path. */
export function lookahead(named: string[]): void {
  const { scenario, systems } = loadInputs(diskProject(), SCENARIO);
  const casting = named.length > 0 ? named : scenario.systems.filter((name) => systems[name].cast);
  printTable([
    ['System', 'Level', 'Lead, points of completion', '% of power'],
    ...casting.flatMap((system) => LEVELS.map((level) => compare(system, level))),
  ]);
}
