import type { ChartId } from '../output/names.ts';
import type { Measured, NumberStyle } from '../words/numbers.ts';

// Figures are plain data, so that a page can hold them and draw them again.

export interface Series {
  label: string;
  color: string;
  shape?: string;
  /** The system it stands for, if any. */
  system?: string;
  /** Either has hollow marks. A dotted line is there for comparison: faint, with no band and no place in the legend. */
  line?: 'dashed' | 'dotted';
}

export interface Panel {
  label: string;
  system?: string;
}

/** `panel` and `series` are indexes. So is `x`, where the plot has categories. */
export interface Datum extends Measured {
  panel: number;
  series: number;
  x: number;
}

export interface ValueAxis {
  title: string;
  style: NumberStyle;
  /** Drawn as a line. Bars grow from it. */
  reference?: number;
}

/** What one drawing shows. Bars lie flat, and columns stand and stack. */
export interface Plot {
  kind: 'lines' | 'bars' | 'columns';
  x: { title: string; categories?: string[] };
  y: ValueAxis;
  series: Series[];
  /** Empty for a plot that is not split. */
  panels: Panel[];
  /** False where the panels or the categories already name the series. */
  legend: boolean;
  data: Datum[];
  /** Sentences to go under it. */
  remarks?: string[];
}

export const DIMENSIONS = ['level', 'point', 'policy'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** A level itself; a sweep point and a policy by index. */
export type Selection = Record<Dimension, number>;

/** A choice among the values of one dimension. */
export interface Selector {
  dimension: Dimension;
  label: string;
  /** An option's `name` stands for it in the page's address. */
  options: { value: number; name: string; label: string }[];
}

export function levelSelector(levels: readonly number[]): Selector {
  const options = levels.map((value) => ({ value, name: String(value), label: `Level ${value}` }));
  return { dimension: 'level', label: 'Level', options };
}

export interface Figure {
  /** Names its files and its place in the page. */
  id: ChartId;
  title: string;
  /** How to read it. */
  about: string;
  /** It has a plot for each value of these. */
  follows: Dimension[];
  /** By `plotKey`. There is none where there would be nothing to see. */
  plots: Record<string, Plot>;
}

export function plotKey(follows: readonly Dimension[], selection: Partial<Selection> = {}): string {
  return follows.reduce((key, dimension) => `${key}/${selection[dimension]}`, 'plot');
}

export function plotOf(figure: Figure, selection: Selection): Plot | undefined {
  return figure.plots[plotKey(figure.follows, selection)];
}

/** What something that follows these dimensions is showing just now: "Level 10, Paced policy". */
export function selectionLabel(
  follows: readonly Dimension[],
  selection: Selection,
  selectors: readonly Selector[],
): string {
  return selectors
    .filter(({ dimension }) => follows.includes(dimension))
    .map(({ dimension, options }) => options.find(({ value }) => value === selection[dimension])?.label)
    .join(', ');
}
