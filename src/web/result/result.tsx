import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chart } from '../../report/browser/chart.tsx';
import { SaveChart } from '../../report/browser/save-chart.tsx';
import type { Datum } from '../../report/charts/figure.ts';
import { numberTable } from '../../report/charts/numbers.ts';
import { captionOf } from '../../report/images/caption.ts';
import { List } from '../../report/page/parts.tsx';
import { Table } from '../../report/page/table.tsx';
import { scenarioTitle } from '../../report/words/phrases.ts';
import type { Curve } from '../../workbench/curve.ts';
import { isSameProject } from '../../workbench/project-text.ts';
import { useBench } from '../bench.ts';
import { SelectField } from '../parts/fields.tsx';
import { ProblemList } from '../parts/problems.tsx';
import { curvePlot } from './curve-plot.ts';
import { Days, type Picked } from './days.tsx';
import { SincePin } from './since-pin.tsx';
import { Status } from './status.tsx';

function CurveFigure({ curve }: { curve: Curve }): JSX.Element {
  const bench = useBench();
  const standing = bench.live.standing.value;
  const view = curve.views[bench.view.value] ?? curve.views[0];
  const pinned = bench.live.pinnedCurve.value;
  const plot = useMemo(() => curvePlot(curve, view, pinned), [curve, view, pinned]);
  const [isolated, isolate] = useState<string>();
  const [picked, setPicked] = useState<Picked>();
  const pick = ({ series, x }: Datum): void => {
    const { system = '', label = '' } = curve.series.find(({ system }) => system === plot?.series[series].system) ?? {};
    const level = plot?.x.categories ? curve.rows[0].level : x;
    setPicked({ system, level, view, title: `${label} at level ${level}` });
  };
  // On a phone the controls lie below, and must not move as the notes come and go.
  const [isWide] = useState(() => matchMedia('(min-width: 900px)').matches);
  const final = standing === 'final' ? curve.final : undefined;
  return (
    <>
      <figure data-standing={standing}>
        <figcaption>
          <h2>{curve.title}</h2>
          <p>{curve.about}</p>
        </figcaption>
        {curve.views.length > 1 && (
          <SelectField
            label="Showing"
            value={String(curve.views.indexOf(view))}
            options={curve.views.map(({ label }, index) => ({ value: String(index), label }))}
            onCommit={(index) => {
              bench.view.value = Number(index);
            }}
          />
        )}
        {plot && (
          <Chart
            plot={plot}
            label={curve.title}
            isolated={curve.series.some(({ system }) => system === isolated) ? isolated : undefined}
            onIsolate={(system) => isolate(system === isolated ? undefined : system)}
            onPick={standing === 'stale' ? undefined : pick}
          />
        )}
      </figure>
      <SincePin />
      <details class="notes" open={isWide}>
        <summary>What the curve says</summary>
        {final && plot ? (
          <>
            <List kind="findings" items={view.findings} />
            <List kind="cautions" items={final.cautions} />
            <div class="tools">
              <details class="numbers">
                <summary>The numbers, with 95% intervals</summary>
                <Table {...numberTable(plot)} />
              </details>
              <SaveChart
                plot={plot}
                caption={captionOf(curve, plot, view.label, final.footnote)}
                name="curve"
                isolated={isolated}
              />
            </div>
            <small>{final.footnote}</small>
          </>
        ) : (
          <p class="hint">Its findings and numbers come once it is final.</p>
        )}
      </details>
      {picked && <Days picked={picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}

/** Holds the chart's place in a project that has not been played yet. */
function NoCurve(): JSX.Element {
  const bench = useBench();
  const { problems, progress } = bench.live;
  const { project, pinned } = bench.work.value;
  const wait =
    problems.value.length > 0
      ? 'The curve comes once the problem is mended.'
      : progress.value === undefined
        ? 'Stopped before there was a curve.'
        : 'Playing the first trials. A rough curve comes in a moment.';
  return (
    <>
      <p class="no-curve">{wait}</p>
      {!isSameProject(project, pinned) && <SincePin />}
    </>
  );
}

export function Result(): JSX.Element {
  const bench = useBench();
  const { outline, curve, problems } = bench.live;
  return (
    <section class="result" aria-label="Result">
      <header>
        <h1>{outline.value ? scenarioTitle(outline.value.scenario) : bench.project.scenario}</h1>
        <Status />
      </header>
      {bench.tab.value !== 'Files' && <ProblemList problems={problems.value} />}
      {curve.value ? <CurveFigure curve={curve.value} /> : <NoCurve />}
    </section>
  );
}
