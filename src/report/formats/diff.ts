import { groupBy } from '../../analysis/collections.ts';
import type { CellChange, Diff, DiffCell, MetricChange } from '../../analysis/diff.ts';
import { levelsInWords, settingsInWords } from '../../analysis/prose.ts';
import { plainText } from '../plain-text.ts';
import { measureOf } from '../words/measures.ts';
import { formatCount, formatNumber, inStyle, meanText } from '../words/numbers.ts';
import { counted } from '../words/phrases.ts';
import { escapeMarkdown, markdownTable } from './markdown.ts';
import { formatTable } from './terminal.ts';

const HEADINGS = ['Level', 'Measure', 'Old', 'New', 'Change'];
const STYLES = {
  terminal: { text: plainText, table: formatTable },
  markdown: { text: escapeMarkdown, table: markdownTable },
};

function seriesOf({ scenario, system, policy, settings }: DiffCell): string {
  return [`${scenario}: ${system} under ${policy}`, settingsInWords(settings)].filter(Boolean).join(', ');
}

function changeCells({ metric, before, after, change }: MetricChange): string[] {
  const { label, style } = measureOf(metric);
  const relative = change && before.mean ? formatNumber(change.mean / before.mean, 'change') : '';
  return [label, meanText(before, inStyle(style)), meanText(after, inStyle(style)), relative];
}

function rowsOf({ level, metrics }: CellChange): string[][] {
  return metrics.filter(({ failed }) => failed).map((change) => [`${level}`, ...changeCells(change)]);
}

function onlyIn(run: string, cells: DiffCell[]): string[] {
  return [...groupBy(cells, seriesOf)].map(
    ([series, group]) => `Only in the ${run} run: ${series}, ${levelsInWords(group.map(({ level }) => level))}.`,
  );
}

function verdict({ cells, comparisons, tolerance }: Diff, changed: number): string {
  const beyond = `significantly and by more than ${Number((tolerance * 100).toPrecision(6))}%`;
  const outcome =
    changed === 0
      ? `Passed: none of ${counted(cells.length, 'cell')}`
      : `Failed: ${changed} of ${counted(cells.length, 'cell')}`;
  return `${outcome} changed ${beyond}, allowing for ${formatCount(comparisons)} comparisons.`;
}

/** The changes that failed, cell by cell, then the verdict. */
export function formatDiff(diff: Diff, style: keyof typeof STYLES = 'terminal'): string {
  const { text, table } = STYLES[style];
  const changed = diff.cells.filter(({ metrics }) => metrics.some(({ failed }) => failed));
  const retuned = diff.cells.filter((cell) => cell.retuned).length;
  const unjudged = diff.cells.filter(({ metrics }) => metrics.some(({ change }) => change?.low === null)).length;
  const notes = [
    ...onlyIn('old', diff.removed),
    ...onlyIn('new', diff.added),
    ...(retuned > 0
      ? [
          `The seeds differ and tuned ${counted(retuned, 'cell')} differently; there, only completion and power are judged. Run both on one seed to judge every measure.`,
        ]
      : []),
    ...(unjudged > 0 ? [`One trial is too few to judge the means of ${counted(unjudged, 'cell')}.`] : []),
    verdict(diff, changed.length),
  ];
  const tables = [...groupBy(changed, seriesOf)].flatMap(([series, cells]) => [
    text(series),
    table(HEADINGS, cells.flatMap(rowsOf)),
  ]);
  return [...tables, ...notes.map(text)].join('\n\n');
}
