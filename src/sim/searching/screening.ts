import { METRICS } from '../../engine/trial/metrics.ts';
import type { Inputs } from '../../rules/definitions/scenario.ts';
import type { CellId, CellOutcome } from '../playing/cell-job.ts';
import type { Dispatcher } from '../playing/dispatcher.ts';
import { column, sum, type Tally } from '../playing/tally.ts';
import type { PowerSearch } from '../stored/results.ts';
import { powerOf, probeTrials } from './power-search.ts';

/** A change that alters none of this many trials is not searched. */
export const SCREENING_TRIALS = 256;

/** A sample only points the way, so it has fewer trials than a run reports. */
export function sampleTrials(reportedTrials: number): number {
  return probeTrials(0.4 * reportedTrials);
}

/** A cell as it stands, with a sample of trials at its own power. */
export interface Unchanged {
  cell: CellId;
  outcome: CellOutcome;
  power: PowerSearch;
  sample: Tally;
}

/** Tunes a cell and finds its power, exactly as a run does. */
export async function playPower(dispatcher: Dispatcher, inputs: Inputs, cell: CellId): Promise<CellOutcome> {
  return dispatcher.play(inputs, cell, { probeTrials: probeTrials(inputs.scenario.trials) });
}

export async function playUnchanged(
  dispatcher: Dispatcher,
  inputs: Inputs,
  cell: CellId,
  trials = SCREENING_TRIALS,
): Promise<Unchanged> {
  const outcome = await playPower(dispatcher, inputs, cell);
  const found = { cell, outcome, power: outcome.power as PowerSearch };
  return { ...found, sample: await playSample(dispatcher, inputs, found, trials) };
}

async function playSample(
  dispatcher: Dispatcher,
  inputs: Inputs,
  { cell, outcome, power }: Omit<Unchanged, 'sample'>,
  trials: number,
): Promise<Tally> {
  const span = { stream: 'screening', threat: powerOf(power), from: 0, to: trials };
  return (await dispatcher.play(inputs, cell, { calibration: outcome.calibration, span })).tally;
}

/** The cell's sample played again under changed inputs, with the same dice and tactic. Undefined if nothing differs. */
export async function screen(
  dispatcher: Dispatcher,
  changed: Inputs,
  unchanged: Unchanged,
): Promise<Tally | undefined> {
  const { sample } = unchanged;
  const tally = await playSample(dispatcher, changed, unchanged, sum(sample.trials));
  return METRICS.every((metric) => `${column(tally, metric)}` === `${column(sample, metric)}`) ? undefined : tally;
}
