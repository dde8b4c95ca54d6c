import type { Metric } from '../../engine/trial/metrics.ts';
import { inStyle, intervalText, type Measured, type NumberStyle } from './numbers.ts';
import { inWords } from './phrases.ts';

export interface MeasureWording {
  label: string;
  style: NumberStyle;
}

const MEASURES: Record<Metric | 'power' | 'powerRatio' | 'unusedShare' | 'ranDry', MeasureWording> = {
  completed: { label: 'Completion', style: 'share' },
  stalemates: { label: 'Stalemates', style: 'share' },
  encountersWon: { label: 'Encounters won', style: 'amount' },
  deaths: { label: 'Deaths', style: 'amount' },
  rounds: { label: 'Rounds', style: 'amount' },
  turns: { label: 'Turns', style: 'amount' },
  weaponDamage: { label: 'Weapon damage', style: 'amount' },
  spellDamage: { label: 'Spell damage', style: 'amount' },
  overkill: { label: 'Overkill', style: 'amount' },
  healing: { label: 'Healing', style: 'amount' },
  overheal: { label: 'Overhealing', style: 'amount' },
  actionsDenied: { label: 'Foes’ turns denied', style: 'amount' },
  casts: { label: 'Casts', style: 'amount' },
  failedCasts: { label: 'Failed casts', style: 'amount' },
  dryRounds: { label: 'Turns with nothing to cast', style: 'amount' },
  obstaclesPassed: { label: 'Obstacles passed', style: 'amount' },
  obstaclesFailed: { label: 'Obstacles failed', style: 'amount' },
  power: { label: 'Power', style: 'ratio' },
  powerRatio: { label: 'Power against the baseline', style: 'ratio' },
  unusedShare: { label: 'Magic left unused', style: 'share' },
  ranDry: { label: 'Trials that ran dry', style: 'share' },
};

const BY_NAME = new Map<string, MeasureWording>(Object.entries(MEASURES));

export function measureOf(metric: string): MeasureWording {
  return BY_NAME.get(metric) ?? { label: inWords(metric), style: 'amount' };
}

/** "72% (69% to 75%)", or a bound as a bound. */
export function formatEstimate(metric: string, measured: Measured): string {
  return intervalText(measured, inStyle(measureOf(metric).style));
}
