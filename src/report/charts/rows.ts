import { inStyle, intervalText, meanText } from '../words/numbers.ts';
import type { Datum, Plot } from './figure.ts';

const FADED = 0.13;

/** A datum with all that the marks read from it. */
export interface ChartRow extends Datum {
  /** Where an arrow stands in for a value that is only bounded. */
  bound: number | null;
  arrow: string;
  /** The far end of all that is drawn for it, and its value in print. */
  end: number;
  text: string;
  tooltip: string;
  strength: number;
}

export function xLabel({ x }: Plot, value: number): string {
  return x.categories ? x.categories[value] : String(value);
}

/** With a system isolated, the others fade. */
export function chartRows(plot: Plot, isolated?: string): ChartRow[] {
  const format = inStyle(plot.y.style);
  const origin = plot.y.reference ?? 0;
  return plot.data.map((datum) => {
    const { mean, low, high } = datum;
    const series = plot.series[datum.series];
    const panel = plot.panels[datum.panel];
    const system = series.system ?? panel?.system;
    const place = plot.kind === 'bars' ? xLabel(plot, datum.x) : `${plot.x.title}: ${xLabel(plot, datum.x)}`;
    const bound = mean === null ? (low ?? high) : null;
    return {
      panel: datum.panel,
      series: datum.series,
      x: datum.x,
      mean,
      low: mean === null ? null : low,
      high: mean === null ? null : high,
      bound,
      arrow: plot.kind === 'bars' ? '' : low === null ? '↓' : '↑',
      end: Math.max(origin, mean ?? origin, low ?? origin, high ?? origin),
      text: meanText(datum, format),
      tooltip: [...new Set([panel?.label, series.label, place, intervalText(datum, format)])]
        .filter(Boolean)
        .join('\n'),
      strength: isolated === undefined || system === undefined || system === isolated ? 1 : FADED,
    };
  });
}
