import { listOf } from '../analysis/prose.ts';
import type { Sensitivity } from '../analysis/tables.ts';
import type { Figure, Plot } from './charts/figure.ts';
import { ascending, middle } from './collections.ts';
import { answer, outline } from './figures/outline.ts';
import { systemSeries } from './figures/plot.ts';
import { sensitivityFigures } from './figures/sensitivity.ts';
import { Studio } from './figures/studio.ts';
import { detailCsvs, sensitivityCsv, summaryCsv } from './formats/csv.ts';
import { junitXml } from './formats/junit.ts';
import { sensitivityMarkdown, summaryMarkdown } from './formats/markdown.ts';
import { drawGallery } from './images/gallery.ts';
import type { OutputFiles } from './output/folder.ts';
import { type IndexCard, indexPage } from './page/index-page.tsx';
import type { PageModel } from './page/model.ts';
import { reportPage, type SampleDay } from './page/report-page.tsx';
import { sensitivityPage } from './page/sensitivity-page.tsx';
import { plainText } from './plain-text.ts';
import type { Run } from './run.ts';
import { restsOnAssumptions, SHARED_ASSUMPTIONS } from './words/assumptions.ts';
import { formatCount } from './words/numbers.ts';
import { inWords } from './words/phrases.ts';
import { sensitivitySystems } from './words/sensitivity.ts';

// What each kind of output folder holds. Importing this loads Vega.

function summaries(runs: readonly Run[]): OutputFiles {
  const hasChecks = runs.some(({ analysis }) => analysis.checks.length > 0);
  return {
    'summary.csv': summaryCsv(runs),
    'summary.md': summaryMarkdown(runs),
    ...(hasChecks && { 'junit.xml': junitXml(runs) }),
  };
}

function footnote(run: Run, { series, panels }: Plot): string {
  const shown = new Set([...series, ...panels].map(({ system }) => system));
  const assumed = run.systems.filter(({ name }) => shown.has(name) && restsOnAssumptions(run.definition(name)));
  return [
    `Scenario: ${run.title}; ${run.trialsLabel()}; seed ${plainText(run.scenario.seed)}; manabench ${run.results.manabench}.`,
    ...(assumed.length > 0 ? [`Resting on assumed numbers: ${listOf(assumed.map(({ label }) => label))}.`] : []),
    SHARED_ASSUMPTIONS,
  ].join(' ');
}

function modelOf({ series, selectors, opening }: Studio, figures: Figure[]): PageModel {
  return { figures, systems: series, selectors, opening };
}

export async function reportFiles(run: Run, png: boolean, sampleDay?: SampleDay): Promise<OutputFiles> {
  const studio = new Studio(run);
  const parts = outline(studio);
  const model = modelOf(studio, [...parts.answer, ...parts.why.flatMap(({ figures }) => figures), ...parts.policies]);
  const { svgs, files } = await drawGallery(model, (plot) => footnote(run, plot), png);
  return {
    'index.html': reportPage(studio, parts, { model, svgs }, sampleDay),
    ...summaries([run]),
    ...detailCsvs(run),
    ...files,
  };
}

export async function indexFiles(entries: readonly Omit<IndexCard, 'svg'>[]): Promise<OutputFiles> {
  const cards: IndexCard[] = [];
  for (const entry of entries) {
    const studio = new Studio(entry.run);
    const [headline] = answer(studio);
    const { files } = await drawGallery(modelOf(studio, [headline]), (plot) => footnote(entry.run, plot), false);
    cards.push({ ...entry, svg: files[`charts/${headline.id}.svg`] as string });
  }
  return { 'index.html': indexPage(cards), ...summaries(entries.map(({ run }) => run)) };
}

export async function sensitivityFiles(sensitivity: Sensitivity, png: boolean): Promise<OutputFiles> {
  const systems = sensitivitySystems(sensitivity).map(systemSeries);
  const levels = ascending(sensitivity.rows.map(({ level }) => level));
  const model: PageModel = {
    figures: sensitivityFigures(sensitivity, systems),
    systems,
    selectors: [
      { dimension: 'level', label: 'Level', options: levels.map((value) => ({ value, label: `Level ${value}` })) },
    ],
    opening: { level: middle(levels) ?? 0, point: 0, policy: 0 },
  };
  const [trials = 0] = ascending(sensitivity.rows.map((row) => row.trials));
  const note = `Scenario: ${inWords(sensitivity.scenario)}; at least ${formatCount(trials)} trials per bar; manabench. Every bar moves an assumed number. ${SHARED_ASSUMPTIONS}`;
  const { svgs, files } = await drawGallery(model, () => note, png);
  return {
    'index.html': sensitivityPage(sensitivity, { model, svgs }),
    'sensitivity.csv': sensitivityCsv(sensitivity),
    'summary.md': sensitivityMarkdown(sensitivity),
    ...files,
  };
}
