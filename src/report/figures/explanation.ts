import { distinct, groupBy, middle } from '../../analysis/collections.ts';
import type { Cause, Explanation } from '../../analysis/explanation.ts';
import { gapCauses, widestGap } from '../../analysis/explanation-findings.ts';
import { nearestValue } from '../../analysis/tables.ts';
import { type Figure, levelSelector, type Plot, plotKey, type Series, type ValueAxis } from '../charts/figure.ts';
import type { PageModel } from '../page/model.ts';
import { plainText } from '../plain-text.ts';
import { styleInTurn } from '../system-styles.ts';
import { byLoss, causeLabel, explainedSystems, powerLost, SCREENED_NOTE } from '../words/explanation.ts';
import { explanationFootnote } from '../words/footnotes.ts';
import type { Measured } from '../words/numbers.ts';
import { capitalised } from '../words/phrases.ts';
import { buildPlot, type Mark, markOf, systemSeries } from './plot.ts';
import type { FigureText } from './studio.ts';

const MOST_BARS = 12;
const MOST_LINES = 5;
const LOSS: ValueAxis = { title: 'Power lost', style: 'share', reference: 0 };

function figureOf(text: FigureText, follows: Figure['follows'], plots: [level: number, plot?: Plot][]): Figure[] {
  const drawn = plots.flatMap(([level, plot]) => (plot ? [[plotKey(follows, { level }), plot]] : []));
  return drawn.length > 0 ? [{ ...text, follows, plots: Object.fromEntries(drawn) }] : [];
}

/** One plot for each level. */
function bars(
  text: FigureText,
  y: ValueAxis,
  series: Series,
  causes: Cause[],
  marksOf: (causes: Cause[]) => Mark[],
): Figure[] {
  const plots = [...groupBy(causes, ({ level }) => level)].map(([level, all]): [number, Plot?] => [
    level,
    buildPlot({ kind: 'bars', xTitle: 'Without', y, series: [series] }, marksOf(all)),
  ]);
  const hasScreened = causes.some(({ evidence }) => evidence === 'screened');
  const about = hasScreened ? `${text.about} ${SCREENED_NOTE}` : text.about;
  return figureOf(
    { ...text, about },
    ['level'],
    plots.map(([level, plot]) => [level, plot && { ...plot, legend: false }]),
  );
}

/** A line for each subject, across the levels. */
function lines(
  text: FigureText,
  y: ValueAxis,
  seriesTitle: string,
  causes: Cause[],
  measure: (cause: Cause) => Measured,
): Figure[] {
  const labels = distinct(causes.map(({ label }) => label));
  const series = styleInTurn(labels.map((label) => capitalised(plainText(label))));
  const marks = causes
    .toSorted((a, b) => a.level - b.level)
    .map((cause) => markOf(measure(cause), cause.level, series[labels.indexOf(cause.label)]));
  const levels = distinct(causes.map(({ level }) => level));
  const about = levels.length === 1 ? `Level ${levels[0]}. ${text.about}` : text.about;
  return figureOf(
    { ...text, about },
    [],
    [[0, buildPlot({ kind: 'lines', xTitle: 'Party level', seriesTitle, y, series }, marks)]],
  );
}

function gapFigure({ gaps, causes }: Explanation, own: Series, baseline: Series): Figure[] {
  const text: FigureText = {
    id: 'gap',
    title: `Does the gap between ${own.label} and ${baseline.label} survive?`,
    about: 'Each bar takes one thing away under both systems. Those that move the gap most are shown.',
  };
  const y: ValueAxis = { title: `Power (${baseline.label} = 1)`, style: 'ratio', reference: 1 };
  const measured = causes.filter(({ kind, powerRatio }) => (kind === 'spell' || kind === 'rule') && powerRatio);
  return bars(text, y, own, measured, (all) => {
    const gap = gaps.find(({ level }) => level === all[0].level) as Explanation['gaps'][number];
    const ratioOf = ({ powerRatio = gap }: Cause): number => nearestValue(powerRatio) / nearestValue(gap);
    const size = (cause: Cause): number => Math.abs(Math.log(ratioOf(cause)));
    const moving = all
      .filter((cause) => size(cause) > 0)
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_BARS - 1);
    const towardEven = nearestValue(gap) >= 1 ? 1 : -1;
    return [
      markOf(gap, 'As written', own),
      ...moving
        .sort((a, b) => towardEven * (ratioOf(a) - ratioOf(b)))
        .map((cause) =>
          markOf(
            cause.powerRatio ?? gap,
            `Without ${plainText(cause.label)}${cause.evidence === 'screened' ? '*' : ''}`,
            own,
          ),
        ),
    ];
  });
}

function spellFigures({ causes, inputs }: Explanation, own: Series): Figure[] {
  const cast = causes.filter(({ kind, evidence }) => kind === 'spell' && evidence !== 'none');
  const [single, together] = [true, false].map((isLone) =>
    cast.filter(({ spells }) => (spells?.length === 1) === isLone),
  );
  const largest = (all: Cause[]): Mark[] =>
    byLoss(all)
      .slice(0, MOST_BARS)
      .map((cause) => markOf(powerLost(cause), causeLabel(cause), own));
  const worth: FigureText = {
    id: 'spell-worth',
    title: 'What each spell is worth',
    about: `The power that the party loses under ${own.label} when it cannot cast the spell, and casts others instead.`,
  };
  const substitutes: FigureText = {
    id: 'substitutes',
    title: 'What near substitutes are worth together',
    about: 'A spell can seem worth little only because another would take its place.',
  };
  const byLevel: FigureText = {
    id: 'spell-worth-by-level',
    title: 'The spells worth most, level by level',
    about: 'The power lost without each.',
  };
  const leading = distinct(byLoss(single).map(({ subject }) => subject)).slice(0, MOST_LINES);
  const courses = leading.flatMap((spell) =>
    causes.filter(({ kind, subject }) => kind === 'spell' && subject === spell),
  );
  return [
    ...bars(worth, LOSS, own, single, largest),
    ...bars(substitutes, LOSS, own, together, largest),
    ...(inputs.scenario.levels.length > 1 ? lines(byLevel, LOSS, 'Spell', courses, powerLost) : []),
  ];
}

/** Opens at the level of the first cause that the findings name, or else at that of the widest gap. */
export function explanationModel(explanation: Explanation): PageModel {
  const { causes, inputs } = explanation;
  const systems = explainedSystems(explanation).map(systemSeries);
  const [baseline, own = baseline] = systems;
  const ofKind = (kind: Cause['kind']): Cause[] => causes.filter((cause) => cause.kind === kind);
  const rules: FigureText = {
    id: 'rule-worth',
    title: 'What each rule is worth',
    about:
      'The power lost when one of the system’s own rules is switched off. Below zero, the rule is a burden, or a choice that the casters make badly.',
  };
  const members: FigureText = {
    id: 'member-worth',
    title: 'What each member is worth',
    about: `The power that the party loses under ${own.label} if they stay home.`,
  };
  const casters: FigureText = {
    id: 'caster-gain',
    title: 'Which caster gains',
    about: `Only this caster uses ${own.label}, and everyone else ${baseline.label}.`,
  };
  const ratio: ValueAxis = { title: `Power (${baseline.label} = 1)`, style: 'ratio', reference: 1 };
  const { levels } = inputs.scenario;
  return {
    figures: [
      ...gapFigure(explanation, own, baseline),
      ...spellFigures(explanation, own),
      ...bars(rules, LOSS, own, ofKind('rule'), (all) =>
        byLoss(all).map((cause) => markOf(powerLost(cause), causeLabel(cause), own)),
      ),
      ...lines(members, LOSS, 'Member', ofKind('member'), powerLost),
      ...lines(casters, ratio, 'Caster', ofKind('caster'), ({ powerRatio, power }) => powerRatio ?? power),
    ],
    systems: [],
    selectors: [levelSelector(levels)],
    opening: {
      level: (gapCauses(explanation)[0] ?? widestGap(explanation))?.level ?? middle(levels),
      point: 0,
      policy: 0,
    },
    footnote: explanationFootnote(explanation),
  };
}
