import type { Key } from '../../engine/random.ts';
import { playTrial } from '../../engine/trial/play.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import type { Agent } from '../../policies/agent.ts';
import type { WorldModel } from '../../policies/world-model.ts';
import { sum } from '../playing/tally.ts';
import { agentFor, type Plan } from './tactics.ts';

/**
 * Trials played by the end of each heat of a race, and the standard errors that a challenger is given the benefit of.
 */
const HEATS = [
  { trials: 24, doubt: 1.8 },
  { trials: 64, doubt: 1.5 },
  { trials: 192, doubt: 1 },
  { trials: 512, doubt: 1 },
];
/** In standard errors: a lead that wins the last heat, and one that needs no more heats. */
const FAIR_LEAD = 1;
const PLAIN_LEAD = 2.5;

/** What a completed trial scores beyond 1 if nobody is hurt. With more, plans were seen to give up wins for health. */
const HEALTH = 0.5;

/** Where a cell is tuned. */
export interface Track {
  model: WorldModel;
  trial: Trial;
  key: Key;
  /** Trials take these in turn. */
  threats: number[];
  /** Multiplies the number of trials. */
  effort: number;
  /** The least gain in score that is worth searching for. */
  worthwhile: number;
}

/** The mean share of their hit points that the party's members have left. */
export function healthOf({ party: { members } }: Trial): number {
  let health = 0;
  for (const { hp, maxHp } of members) health += hp / Math.max(1, maxHp);
  return health / members.length;
}

/** Completing counts most. How well it was done tells plans apart on fewer trials, and keeps deaths down. */
export function scoreOf({ trial, key, threats }: Track, number: number): number {
  const threat = threats[number % threats.length];
  if (threat !== trial.threat) trial.setThreat(threat);
  return playTrial(trial, key, number) ? 1 + HEALTH * healthOf(trial) : 0;
}

/** A plan, and how it did in each trial so far. */
class Runner {
  readonly plan: Plan;
  readonly scores: number[] = [];
  private readonly track: Track;
  private readonly agent: Agent;

  constructor(track: Track, plan: Plan) {
    this.track = track;
    this.plan = plan;
    this.agent = agentFor(track.model, plan);
  }

  playTo(trials: number): this {
    const { scores, track } = this;
    track.trial.policy = this.agent;
    while (scores.length < trials * track.effort) scores.push(scoreOf(track, scores.length));
    return this;
  }

  /** Over the same trials: the mean, its standard error, and the first over the second. */
  leadOver(other: Runner): { mean: number; error: number; errors: number } {
    const gaps = this.scores.map((score, trial) => score - other.scores[trial]);
    const mean = sum(gaps) / gaps.length;
    const error = Math.sqrt(sum(gaps.map((gap) => gap * gap))) / gaps.length;
    return { mean, error, errors: error > 0 ? mean / error : 0 };
  }
}

export interface Winner {
  plan: Plan;
  /** Its score less the first plan's. */
  lead: number;
}

/**
 * Plays the plans on the same trials, dropping the hopeless early. The first is the one to beat, and only a fair lead
 * beats it: among near equals, the highest score is mostly luck.
 */
export function race(track: Track, plans: Plan[]): Winner {
  const [holder, ...others] = plans.map((plan) => new Runner(track, plan));
  let challengers = others;
  for (const { trials, doubt } of HEATS) {
    if (challengers.length === 0) break;
    if (challengers.length === 1 && challengers[0].leadOver(holder).errors > PLAIN_LEAD) break;
    holder.playTo(trials);
    for (const runner of challengers) runner.playTo(trials);
    const [leader] = challengers.toSorted((a, b) => b.leadOver(a).mean);
    challengers = challengers.filter((runner) => {
      const [overHolder, overLeader] = [runner.leadOver(holder), runner.leadOver(leader)];
      const canCatchUp = runner === leader || overLeader.mean + doubt * overLeader.error > 0;
      return canCatchUp && overHolder.mean + doubt * overHolder.error > track.worthwhile;
    });
  }
  const winners = challengers.filter((runner) => runner.leadOver(holder).errors > FAIR_LEAD);
  const winner = winners.sort((a, b) => b.leadOver(a).mean).at(0);
  return winner ? { plan: winner.plan, lead: winner.leadOver(holder).mean } : { plan: holder.plan, lead: 0 };
}
