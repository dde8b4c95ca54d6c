import { ascending, groupBy, middle } from '../../analysis/collections.ts';
import type { Sensitivity } from '../../analysis/tables.ts';
import { type Figure, levelSelector, type Plot, plotKey, type Series } from '../charts/figure.ts';
import type { PageModel } from '../page/model.ts';
import { sensitivityFootnote } from '../words/footnotes.ts';
import { allMoves, largestMoves, MOST_MOVES, type PowerChange, sensitivitySystems } from '../words/sensitivity.ts';
import { buildPlot, markOf, systemSeries } from './plot.ts';

function tornado(series: Series[], moves: PowerChange[], label: (move: PowerChange) => string): Plot {
  return buildPlot(
    { kind: 'bars', xTitle: 'Assumption', y: { title: 'Change in power', style: 'change', reference: 0 }, series },
    moves.map((move) => markOf(move, label(move), series.find(({ system }) => system === move.system) as Series)),
  ) as Plot;
}

/** An overview, and the same one level at a time if there are several. */
function sensitivityFigures(sensitivity: Sensitivity, series: Series[]): Figure[] {
  const moves = allMoves(sensitivity);
  if (moves.length === 0) return [];
  const named = ({ systemLabel, label }: PowerChange): string => `${systemLabel}: ${label}`;
  const overview: Figure = {
    id: 'sensitivity',
    title: 'The assumptions that move power most',
    about:
      'Each bar changes one assumption, at the level where that mattered most. A setting of the world is shown by its effect on power against the baseline.',
    follows: [],
    plots: {
      [plotKey([])]: tornado(series, largestMoves(sensitivity), (move) => `${named(move)} (level\u00a0${move.level})`),
    },
  };
  const levels = [...groupBy(moves, ({ level }) => level)];
  const byLevel: Figure = {
    id: 'sensitivity-at-level',
    title: 'The assumptions that matter at one level',
    about: `The changes that move power most, up to ${MOST_MOVES}.`,
    follows: ['level'],
    plots: Object.fromEntries(
      levels.map(([level, atLevel]) => [
        plotKey(['level'], { level }),
        tornado(series, atLevel.slice(0, MOST_MOVES), named),
      ]),
    ),
  };
  return levels.length > 1 ? [overview, byLevel] : [overview];
}

export function sensitivityModel(sensitivity: Sensitivity): PageModel {
  const moved = new Set(sensitivity.rows.map(({ system }) => system));
  const systems = sensitivitySystems(sensitivity)
    .filter(({ name }) => moved.has(name))
    .map(systemSeries);
  const levels = ascending(sensitivity.rows.map(({ level }) => level));
  return {
    figures: sensitivityFigures(sensitivity, systems),
    systems,
    selectors: [levelSelector(levels)],
    opening: { level: middle(levels) ?? 0, point: 0, policy: 0 },
    footnote: sensitivityFootnote(sensitivity),
  };
}
