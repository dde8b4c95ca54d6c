import { addRows, BATCHES, column, sum, type Tally } from '../playing/tally.ts';
import type { PowerSearch, Probe } from '../stored/results.ts';
import { type CurvePoint, curvePoint, fitLine, logPower } from './completion-curve.ts';
import { type ThreatRange, within } from './pilot.ts';

export interface Span {
  stream: string;
  threat: number;
  from: number;
  to: number;
}

export interface Search {
  play(span: Span): Promise<Tally>;
  range: ThreatRange;
  /** For each probe. */
  trials: number;
}

/** Completion usually falls about ten points for 5% more threat. */
export const USUAL_STEEPNESS = 9;
const WIDENING = 2.5;
/** Probes within this many times the aim are fitted; further out the curve bends too much. */
const NEAR = 2.2;
/** A probe that is this lopsided after its first trials only shows the way, and is dropped early. */
const FIRST_LOOK = 128;
const LOPSIDED_ODDS = 2.5;
/** Standard errors by which the curve must be seen to fall. Fewer, and the interval could not be trusted. */
const CLEAR_FALL = 4;
/** Probes this close in log threat, with none near even odds between them, mark a cliff. */
const CLIFF = 0.004;
const MOST_PROBES = 24;
/** A longer search is aimed by a shorter one, as a rough pilot would waste its first probe. */
const LONG_SEARCH = 4000;

/**
 * A whole number of trials in every batch. Past the default run's, a probe grows more slowly, since by then the luck of
 * tuning is half of what is uncertain.
 */
export function probeTrials(reportedTrials: number): number {
  const trials = Math.min(reportedTrials, 384 + 0.4 * reportedTrials);
  return Math.max(FIRST_LOOK, Math.ceil(trials / BATCHES) * BATCHES);
}

/** The log odds to aim at. They narrow with more trials, so that the curve's bend stays small beside the noise. */
function aimFor(trials: number): number {
  return 0.45 * (640 / trials) ** 0.25;
}

async function playProbe({ play, trials }: Search, stream: string, threat: number): Promise<Probe> {
  const probeOf = (tallies: Tally[]): Probe => ({
    threat,
    trials: addRows(tallies.map((tally) => tally.trials)),
    completed: addRows(tallies.map((tally) => column(tally, 'completed'))),
  });
  const first = await play({ stream, threat, from: 0, to: FIRST_LOOK });
  if (trials <= FIRST_LOOK || Math.abs(curvePoint(probeOf([first])).logOdds) > LOPSIDED_ODDS) return probeOf([first]);
  return probeOf([first, await play({ stream, threat, from: FIRST_LOOK, to: trials })]);
}

const pointsOf = (probes: Probe[]): CurvePoint[] => probes.map((probe) => curvePoint(probe));
const isEasy = (probe: Probe): boolean => 2 * sum(probe.completed) > sum(probe.trials);

/** The two neighbours between which the curve falls past the given log odds. */
function pairAcross(probes: Probe[], logOdds: number): Probe[] | undefined {
  const isAbove = pointsOf(probes).map((point) => point.logOdds > logOdds);
  const index = isAbove.findIndex((above, at) => at > 0 && isAbove[at - 1] && !above);
  return index < 0 ? undefined : probes.slice(index - 1, index + 1);
}

function pinsPower(probes: Probe[]): boolean {
  if (probes.length < 2) return false;
  const points = pointsOf(probes);
  const { steepness, steepnessError } = fitLine(points);
  const crossing = logPower(probes);
  const isInside = points[0].logThreat <= crossing && crossing <= points[points.length - 1].logThreat;
  return isInside && steepness >= CLEAR_FALL * steepnessError;
}

function beyondRange(probes: Probe[], { least, most }: ThreatRange): PowerSearch | undefined {
  const [first, last] = [probes[0], probes[probes.length - 1]];
  const trials = sum(probes.map((probe) => sum(probe.trials)));
  if (first.threat <= least && !probes.some(isEasy)) return { kind: 'below', threat: least, trials };
  return last.threat >= most && isEasy(last) ? { kind: 'above', threat: most, trials } : undefined;
}

/** Where the curve should reach the given log odds: between two probes if it can be, else beyond the outermost. */
function logThreatFor(logOdds: number, probes: Probe[], steepness: number): number {
  const pair = pairAcross(probes, logOdds);
  if (pair) {
    const [easier, harder] = pointsOf(pair);
    const part = (easier.logOdds - logOdds) / (easier.logOdds - harder.logOdds);
    return easier.logThreat + Math.min(0.8, Math.max(0.2, part)) * (harder.logThreat - easier.logThreat);
  }
  const [first, last] = pointsOf([probes[0], probes[probes.length - 1]]);
  const from = last.logOdds > logOdds ? last : first;
  return from.logThreat + (from.logOdds - logOdds) / steepness;
}

/** The answer, once the probes so far give one. */
function conclude(probes: Probe[], near: Probe[], range: ThreatRange): PowerSearch | undefined {
  if (pinsPower(near)) return { kind: 'bracket', probes: near };
  const pair = pairAcross(probes, 0);
  const isCliff = pair && near.length < 2 && Math.log(pair[1].threat / pair[0].threat) < CLIFF;
  const last = isCliff || probes.length >= MOST_PROBES;
  return beyondRange(probes, range) ?? (last ? { kind: 'bracket', probes: pair ?? probes } : undefined);
}

/**
 * Finds the threat at which half the trials are completed. Each probe is placed by those before it. The nth probe of
 * every cell shares one stream, so that cells pair.
 */
export async function searchPower(search: Search, guess: number, name = 'power'): Promise<PowerSearch> {
  const { range, trials } = search;
  const aim = aimFor(trials);
  if (trials > LONG_SEARCH)
    guess = powerOf(await searchPower({ ...search, trials: probeTrials(trials / 8) }, guess, `${name}/aim`));
  const probes: Probe[] = [];
  let steepness = USUAL_STEEPNESS;
  let logThreat = Math.log(guess) - aim / steepness;
  for (;;) {
    const threat = within(range, Number(Math.exp(logThreat).toPrecision(5)));
    const latest = await playProbe(search, `${name}/${probes.length + 1}`, threat);
    probes.push(latest);
    probes.sort((a, b) => a.threat - b.threat);
    const near = probes.filter((probe) => Math.abs(curvePoint(probe).logOdds) <= NEAR * aim);
    const found = conclude(probes, near, range);
    if (found) return found;
    if (probes.length > 1) steepness = Math.max(fitLine(pointsOf(probes)).steepness, steepness / WIDENING);
    // Aiming across even odds from the evidence keeps the crossing near the middle of the probes.
    const isMostlyEasy = fitLine(pointsOf(near.length > 0 ? near : [latest])).logOdds > 0;
    logThreat = logThreatFor(isMostlyEasy ? -aim : aim, probes, steepness);
  }
}

/** The power, or the end of the range beyond which it lies. */
export function powerOf(search: PowerSearch): number {
  return search.kind === 'bracket' ? Math.exp(logPower(search.probes)) : search.threat;
}
