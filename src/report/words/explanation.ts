import { groupBy } from '../../analysis/collections.ts';
import type { Cause, Explanation } from '../../analysis/explanation.ts';
import { nearestValue } from '../../analysis/tables.ts';
import { caveatOf } from '../../rules/lint/unmatched-rows.ts';
import { plainText } from '../plain-text.ts';
import { type StyledSystem, styleSystems } from '../system-styles.ts';
import { caveatsInWords } from './assumptions.ts';
import { inStyle, intervalText, type Measured } from './numbers.ts';
import { capitalised, scenarioTitle } from './phrases.ts';

/** Of the spells and rules at one level, in a summary. */
const MOST_LISTED = 8;

export const SCREENED_NOTE =
  'A change marked * was only screened: its estimate is rougher, and the casters were not tuned again.';

/** The baseline, then the system if that is another. */
export function explainedSystems({ inputs }: Explanation): StyledSystem[] {
  return styleSystems(inputs.scenario.systems.map((name) => ({ name, title: inputs.systems[name].title })));
}

export function explanationTitle(explanation: Explanation): string {
  return `${scenarioTitle(explanation.inputs.scenario)}: where the power of ${explainedSystems(explanation).at(-1)?.label} comes from`;
}

export function explanationCautions(explanation: Explanation): string[] {
  const { systems, catalogue } = explanation.inputs;
  const caveats = caveatsInWords(explainedSystems(explanation), (name) => caveatOf(systems[name], catalogue));
  return [...explanation.omissions.map(plainText), ...caveats];
}

export function causeLabel({ label, evidence }: Cause): string {
  return capitalised(plainText(label)) + (evidence === 'screened' ? '*' : '');
}

export function powerLost({ power: { mean, low, high } }: Cause): Measured {
  const lost = (share: number | null): number | null => (share === null ? null : 1 - share);
  return { mean: lost(mean), low: lost(high), high: lost(low) };
}

/** Largest loss first. */
export function byLoss(causes: readonly Cause[]): Cause[] {
  return causes.toSorted((a, b) => nearestValue(a.power) - nearestValue(b.power));
}

export const CAUSE_HEADINGS = ['Level', 'Without', 'Power lost', 'Against the baseline'];

/** Level by level: the system as written, and the confirmed spells and rules that move power most. */
export function leadingCauses({ gaps, causes }: Explanation): string[][] {
  const ratio = (measured?: Measured): string => (measured ? intervalText(measured, inStyle('ratio')) : '–');
  const isListed = ({ kind, evidence }: Cause): boolean =>
    (kind === 'spell' || kind === 'rule') && evidence === 'confirmed';
  const size = ({ power }: Cause): number => Math.abs(Math.log(nearestValue(power)));
  return [...groupBy(causes, ({ level }) => level)].flatMap(([level, all]) => [
    [String(level), '(nothing)', '–', ratio(gaps.find((gap) => gap.level === level))],
    ...byLoss(
      all
        .filter(isListed)
        .sort((a, b) => size(b) - size(a))
        .slice(0, MOST_LISTED),
    ).map((cause) => [
      String(level),
      causeLabel(cause),
      intervalText(powerLost(cause), inStyle('share')),
      ratio(cause.powerRatio),
    ]),
  ]);
}
