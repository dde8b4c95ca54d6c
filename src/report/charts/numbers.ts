import { distinct, groupBy } from '../../analysis/collections.ts';
import { inStyle, intervalText } from '../words/numbers.ts';
import type { Datum, Plot } from './figure.ts';
import { xLabel } from './rows.ts';

export interface NumberTable {
  head: string[];
  rows: string[][];
  /** This many leading columns hold names, and the rest numbers. */
  nameColumns: number;
}

/** The numbers behind a plot, with a column for each series and a row for each place on the other axis. */
export function numberTable(plot: Plot): NumberTable {
  const hasPanels = plot.panels.length > 0 && plot.legend;
  const isSingle =
    plot.kind === 'bars' &&
    distinct(plot.data.map(({ x }) => x)).length === plot.data.length &&
    plot.panels.length === 0;
  const format = inStyle(plot.y.style);
  const text = (datum: Datum | undefined): string => (datum ? intervalText(datum, format) : '–');
  const ordered = plot.data.toSorted((a, b) => (hasPanels ? a.panel - b.panel : 0) || a.x - b.x);
  const rows = [...groupBy(ordered, ({ panel, x }) => `${hasPanels ? panel : 0}/${x}`).values()].map((data) => [
    ...(hasPanels ? [plot.panels[data[0].panel].label] : []),
    xLabel(plot, data[0].x),
    ...(isSingle ? data : plot.series.map((_, index) => data.find(({ series }) => series === index))).map(text),
  ]);
  const names = hasPanels ? ['Panel', plot.x.title] : [plot.x.title];
  const values = isSingle ? [plot.y.title] : plot.series.map(({ label }) => label);
  return { head: [...names, ...values], rows, nameColumns: names.length };
}
