import { Random } from '../../engine/random.ts';
import { METRIC } from '../../engine/trial/metrics.ts';
import { type DialKind, kindOf, NEVER } from '../../policies/choosing/preferences.ts';
import { threatRangeOf, within } from './pilot.ts';
import { scoreOf, type Track } from './race.ts';
import { agentFor, type Plan } from './tactics.ts';
import { Watched } from './watched.ts';

/** How far each kind of dial is turned, either way, to see whether it matters. */
const NUDGE: Record<DialKind, number> = {
  spell: 0.6,
  spells: 1,
  option: 0.6,
  action: 1,
  price: 0.7,
  caution: 1,
  foresight: 1,
};
const PAIRS_IN_A_ROUND = 96;
const MOST_ROUNDS = 14;
/**
 * In standard errors: a slope that turns the first dial, one that turns a further one, and one that shows a search to have been
 * cut short. Where one dial was wrong, others are likely to be.
 */
const [FIRST_SLOPE, FURTHER_SLOPE, STEEP_SLOPE] = [2.9, 2.3, 4];
/** The search ends once no dial's nudge seems worthwhile, given the benefit of so many standard errors. */
const DOUBT = 0.5;
/** The share of what its slope promises that a nudge is found to gain, since the score soon levels off. */
const YIELD = 0.55;
/** In nudges. Each turn the same way is longer than the last. */
const [FIRST_TURN, TURN_GROWTH] = [1.1, 1.5];
/** How far the log of the threat follows each share of trials that are completed beyond a half. */
const THREAT_STEP = 0.3;
/** A spell, option or action counts as used from this share of trials on. */
const SELDOM = 0.03;

/** One dial, and what has been seen of its slope since it was last turned. */
class Slope {
  setting: number;
  readonly nudge: number;
  private pairs = 0;
  private sum = 0;
  private squares = 0;
  private lastTurn = 0;

  constructor(name: string, setting: number) {
    this.setting = setting;
    this.nudge = setting <= NEVER ? 0 : NUDGE[kindOf(name)];
  }

  /** `lead` is the score with this dial nudged up, less that with it nudged down. */
  add(lead: number): void {
    this.pairs++;
    this.sum += lead;
    this.squares += lead * lead;
  }

  /** In standard errors. */
  get steepness(): number {
    return Math.abs(this.sum) / Math.sqrt(this.squares || 1);
  }

  gainsLessThan(score: number): boolean {
    return YIELD * (Math.abs(this.sum) + DOUBT * Math.sqrt(this.squares)) < 2 * score * this.pairs;
  }

  turnUphill(): void {
    const way = Math.sign(this.sum);
    const { lastTurn } = this;
    // A turn back goes half way.
    this.lastTurn = lastTurn === 0 ? way * FIRST_TURN : way * lastTurn > 0 ? TURN_GROWTH * lastTurn : -lastTurn / 2;
    this.setting = Math.max(NEVER, this.setting + this.lastTurn * this.nudge);
    this.pairs = this.sum = this.squares = 0;
  }
}

export interface Climb {
  /** The same object if no dial was turned. */
  plan: Plan;
  /** Roughly where that plan completes half its trials. */
  threat: number;
  isCutShort: boolean;
}

/**
 * Nudges every dial at once, each a random way, and plays a trial with those settings and with their opposite. Over many
 * such pairs, the scores tell each dial's slope apart from the rest. After each round, dials with a clear slope are turned.
 */
export function climb(start: Track, plan: Plan): Climb {
  const track = { ...start };
  const agent = agentFor(track.model, plan);
  const watched = new Watched(agent);
  const { names } = agent.dials;
  const slopes = names.map((name) => new Slope(name, plan.dials[name] ?? 0));
  const [ways, settings] = [0, 0].map(() => new Float64Array(names.length));
  const random = new Random();
  const scoreNudged = (pair: number, side: number): number => {
    for (let dial = 0; dial < ways.length; dial++)
      settings[dial] = slopes[dial].setting + side * ways[dial] * slopes[dial].nudge;
    agent.setDials(settings);
    return scoreOf(track, pair);
  };
  // Apart from the loop over rounds, so that V8 compiles this alone, and once.
  const playPair = (pair: number): void => {
    random.reseed(track.key, pair, -2);
    for (let dial = 0; dial < ways.length; dial++) ways[dial] = 2 * random.below(2) - 1;
    const lead = scoreNudged(pair, 1) - scoreNudged(pair, -1);
    for (let dial = 0; dial < ways.length; dial++) slopes[dial].add(lead * ways[dial]);
  };
  const { trial, effort } = track;
  const range = threatRangeOf(track.model.world);
  const pairs = Math.ceil(PAIRS_IN_A_ROUND * effort);
  let [round, steepest, isSettled, hasTurned] = [0, 0, false, false];
  trial.policy = watched;
  while (round < MOST_ROUNDS && !isSettled) {
    trial.tally.fill(0);
    for (let pair = 0; pair < pairs; pair++) playPair(round * pairs + pair);
    round++;
    const threat = track.threats[0] * Math.exp(THREAT_STEP * (trial.tally[METRIC.completed] / (2 * pairs) - 0.5));
    track.threats = [within(range, threat)];
    const uses = watched.takeUses();
    const isUsed = (name: string): boolean =>
      !['spell', 'option', 'action'].includes(kindOf(name)) || (uses.get(name) ?? 0) > SELDOM * 2 * pairs;
    const live = slopes.filter(({ nudge }, dial) => nudge > 0 && isUsed(names[dial]));
    steepest = Math.max(0, ...live.map(({ steepness }) => steepness));
    hasTurned ||= steepest >= FIRST_SLOPE;
    const clear = live.filter(({ steepness }) => hasTurned && steepness >= FURTHER_SLOPE);
    isSettled = clear.length === 0 && live.every((slope) => slope.gainsLessThan(track.worthwhile));
    for (const slope of clear) slope.turnUphill();
  }
  const turned = names.map((name, dial) => [name, Number(slopes[dial].setting.toFixed(2))] as const);
  const dials = Object.entries({ ...plan.dials, ...Object.fromEntries(turned) }).filter(([, setting]) => setting !== 0);
  return {
    plan: hasTurned ? { ...plan, dials: Object.fromEntries(dials) } : plan,
    threat: track.threats[0],
    isCutShort: steepest >= STEEP_SLOPE,
  };
}
