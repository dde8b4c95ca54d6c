import type { Config } from 'vega-lite';
import { FONT } from './text-width.ts';

export const INK = '#1f2328';
export const MUTED = '#59636e';
export const TEXT_SIZE = 12;
export const LINE_HEIGHT = 14;

export const THEME: Config = {
  font: FONT,
  background: '#ffffff',
  padding: 2,
  // Every chart has a name of its own and a table of its numbers.
  aria: false,
  view: { stroke: null },
  axis: {
    domainColor: '#afb8c1',
    tickColor: '#afb8c1',
    gridColor: '#eaedf0',
    labelColor: MUTED,
    labelFontSize: TEXT_SIZE,
    labelLimit: 0,
    labelLineHeight: LINE_HEIGHT,
    titleColor: MUTED,
    titleFontSize: TEXT_SIZE,
    titleFontWeight: 'normal',
    titleLineHeight: LINE_HEIGHT,
    titlePadding: 8,
  },
  legend: {
    orient: 'top',
    direction: 'horizontal',
    labelColor: INK,
    labelFontSize: TEXT_SIZE,
    labelLimit: 0,
    symbolLimit: 0,
    symbolOpacity: 1,
    symbolSize: 110,
    symbolStrokeWidth: 0,
    columnPadding: 16,
    rowPadding: 4,
    offset: 16,
  },
  header: {
    labelAnchor: 'start',
    labelColor: INK,
    labelFontSize: TEXT_SIZE,
    labelFontWeight: 'bold',
    labelLimit: 0,
    labelPadding: 8,
    titleColor: MUTED,
    titleFontSize: TEXT_SIZE,
    titleFontWeight: 'normal',
    titlePadding: 6,
  },
};
