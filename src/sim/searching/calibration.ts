import { choosesLists } from '../../policies/prepared-lists.ts';
import { STYLES } from '../../policies/settings.ts';
import type { Tactic, TuningError } from '../stored/results.ts';
import { climb } from './dial-search.ts';
import { blindTrack, type Ground, type Survey, survey } from './ground.ts';
import { bansFrom, choicesOf, leapsFrom } from './leaps.ts';
import { threatRangeOf } from './pilot.ts';
import { race, type Track } from './race.ts';
import { describePlan } from './tactic-words.ts';
import { LISTS, type List, type Plan, plainPlan, preparedBy, settingsOf } from './tactics.ts';

export interface Calibration {
  tactic?: Tactic;
  /** Completed about half the time. */
  evenThreat: number;
  tuning?: TuningError;
}

const MOST_LEAPS = 3;
/**
 * How far the log of power strays between seeds for the luck of the search: where it kept the plan that it began with, and
 * where it found another. The size of the gain has no bearing, since a large one is found on every seed.
 */
const [LUCK_IF_UNCHANGED, LUCK_IF_CHANGED] = [0.005, 0.012];

/** A search for the strongest plan, in which a change is kept only once fresh trials confirm it. */
class Search {
  plan: Plan;
  isStillGaining = false;
  /** In the log of power. */
  private gain = 0;
  private readonly ground: Ground;
  private readonly survey: Survey;

  constructor(ground: Ground, plan: Plan, survey: Survey) {
    this.ground = ground;
    this.plan = plan;
    this.survey = survey;
  }

  /** It follows the gains, since only a close day shows which choices matter. */
  get evenThreat(): number {
    const { most } = threatRangeOf(this.ground.model.world);
    return Math.min(most, Number((this.survey.track.threats[0] * Math.exp(this.gain)).toPrecision(4)));
  }

  track(stream: string, threats = [this.evenThreat]): Track {
    return { ...this.survey.track, key: this.ground.keyOf(stream), threats };
  }

  /** Returns whether one of the challengers won. */
  private challenge(track: Track, challengers: Plan[]): boolean {
    const { plan, lead } = race(track, [this.plan, ...challengers]);
    this.plan = plan;
    this.gain += lead / this.survey.scorePerPower;
    return lead > 0;
  }

  /** A list that suits one style may not suit another, so they are tried together. */
  chooseList(blind: Ground | null): void {
    const plans = (['paced', 'nova'] as const)
      .flatMap((style) => (Object.keys(LISTS) as List[]).map((list) => ({ ...this.plan, style, list })))
      .slice(1);
    if (blind === null) this.challenge(this.track('lists'), plans);
    else this.plan = { ...this.plan, list: race(blindTrack(blind, this.plan), [this.plan, ...plans]).plan.list };
  }

  /** Returns whether any gained. */
  leap(stream: string): boolean {
    const before = this.plan;
    for (let leap = 1; leap <= MOST_LEAPS; leap++) {
      const track = this.track(`${stream}/${leap}`);
      if (!this.challenge(track, leapsFrom(track, this.plan, choicesOf(track, this.plan).used))) break;
    }
    return this.plan !== before;
  }

  turnDials(stream: string): void {
    const { plan, threat, isCutShort } = climb(this.track(stream), this.plan);
    if (plan === this.plan) return;
    const { evenThreat } = this;
    if (!this.challenge(this.track(`${stream}/race`, [Math.sqrt(threat * evenThreat)]), [plan])) return;
    this.gain = Math.max(this.gain, Math.log(threat / this.survey.track.threats[0]));
    this.isStillGaining = isCutShort;
  }

  /**
   * The plain styles, and doing without each action or option, at the even threat and the reported one. A style that wins only at
   * the second is played only there, so that the scenario's own threat has no say in its power.
   */
  trySimplePlay(used: string[]): void {
    const { plan } = this;
    const styles = STYLES.map((style) => ({ ...plan, style, dials: {} })).filter(
      ({ style }) => style !== plan.style || Object.keys(plan.dials).length > 0,
    );
    const both = this.track('style', [this.evenThreat, this.ground.model.world.threat]);
    const winner = race(both, [plan, ...styles, ...bansFrom(plan, used)]).plan;
    if (winner === plan || this.challenge(this.track('style/even'), [winner])) return;
    if (winner.style !== plan.style) this.plan = { ...plan, reportedStyle: winner.style };
  }
}

/**
 * Finds how `best` should play a cell. Lists are tried on `blindGround` where there is one, so that the choice gives
 * nothing of this day away.
 */
export function tune(ground: Ground, blindGround: () => Ground | null): Calibration {
  const { model } = ground;
  const first: Plan = { ...plainPlan('paced'), list: choosesLists(model.world) ? 'balanced' : 'default' };
  const surveyed = survey(ground, first);
  const { isWorthSearching, isUnusual, faintness } = surveyed;
  const search = new Search(ground, first, surveyed);
  let unused: string[] = [];
  if (isWorthSearching) {
    if (choosesLists(model.world)) search.chooseList(blindGround());
    if (isUnusual) search.leap('leaps');
    search.turnDials('slopes');
    if (isUnusual && search.leap('leaps/again')) search.turnDials('slopes/again');
    const choices = choicesOf(search.track('choices'), search.plan);
    const before = search.plan;
    search.trySimplePlay(choices.used);
    ({ unused } = search.plan === before ? choices : choicesOf(search.track('choices'), search.plan));
  }
  const { plan, evenThreat, isStillGaining } = search;
  const tactic: Tactic = {
    description: describePlan(model.world, plan, unused),
    settings: settingsOf(plan),
    prepared: preparedBy(model, plan),
  };
  const isUnchanged = plan.style === first.style && plan.list === first.list && plan.dials === first.dials;
  const usualLuck = isUnchanged ? LUCK_IF_UNCHANGED : LUCK_IF_CHANGED;
  const luck = isWorthSearching ? Number((usualLuck * faintness).toFixed(4)) : 0;
  return { tactic, evenThreat, tuning: { luck, stillGaining: isStillGaining } };
}
