import type { VNode } from 'preact';
import { levelsInWords } from '../../analysis/prose.ts';
import type { Outline } from '../figures/outline.ts';
import type { Studio } from '../figures/studio.ts';
import { plainText } from '../plain-text.ts';
import type { Run } from '../run.ts';
import { CHECK_HEADINGS, checkCells, checksInWords, checkTally } from '../words/checks.ts';
import { BOUND_NOTE, hasBounds } from '../words/comparison.ts';
import { Basis } from './basis.tsx';
import { htmlDocument } from './document.tsx';
import { Charts, Controls, type Drawn, List, Section } from './parts.tsx';
import { Table } from './table.tsx';
import { Tactics } from './tactics.tsx';

const OPENING_LINES = 20;

/** One trial, told round by round. */
export interface SampleDay {
  title: string;
  lines: string[];
}

/** The answer first, then why, then what it rests on. */
export function reportPage(studio: Studio, outline: Outline, drawn: Drawn, sampleDay?: SampleDay): string {
  const { run } = studio;
  const hasTactics = run.analysis.tactics.some(({ system }) => run.casts(system));
  const hasPlay = hasTactics || sampleDay || outline.policies.length > 0 || run.analysis.idleRules.length > 0;
  const body = (
    <>
      <Heading run={run} />
      <Controls model={drawn.model} />
      <section id="answer">
        <Charts figures={outline.answer.slice(0, 1)} drawn={drawn} />
        <List kind="findings" items={run.findings()} />
        <List kind="cautions" items={cautions(studio)} />
        <Charts figures={outline.answer.slice(1)} drawn={drawn} />
      </section>
      <Checks run={run} />
      {outline.why.map(({ id, title, figures }) => (
        <Section id={id} title={title}>
          <Charts figures={figures} drawn={drawn} />
        </Section>
      ))}
      {hasPlay && (
        <Section id="play" title="How the casters played">
          <Charts figures={outline.policies} drawn={drawn} />
          <List kind="cautions" items={run.idleRules()} />
          <Tactics studio={studio} />
          {sampleDay && <Replay period={run.period} sample={sampleDay} />}
        </Section>
      )}
      <Basis run={run} />
    </>
  );
  return htmlDocument(run.title, body, drawn.model);
}

function Heading({ run }: { run: Run }): VNode {
  const { about } = run.scenario;
  return (
    <header>
      <h1>{run.title}</h1>
      {about && <p class="lede">{plainText(about)}</p>}
      <p class="byline">
        Simulated by manabench at {levelsInWords(run.levels)}, with {run.trialsLabel()}. Bands and whiskers are 95%
        intervals. Some numbers are assumed: see <a href="#basis">what it rests on</a>.
      </p>
    </header>
  );
}

function cautions({ run, detailedPoints }: Studio): string[] {
  const { length } = run.results.points;
  const trimmed = `The charts below offer the first ${detailedPoints} of ${length} settings. The CSV files have them all.`;
  return [...run.caveats(), ...(hasBounds(run) ? [BOUND_NOTE] : []), ...(detailedPoints < length ? [trimmed] : [])];
}

function Checks({ run }: { run: Run }): VNode | null {
  const checks = checksInWords(run);
  if (checks.length === 0) return null;
  const failed = checks.filter(({ passed }) => !passed);
  const passed = checks.filter((check) => check.passed);
  return (
    <Section id="checks" title="Balance checks">
      <p class={failed.length > 0 ? 'failed' : 'passed'}>{checkTally(checks)}</p>
      {failed.length > 0 && <Table head={CHECK_HEADINGS} rows={failed.map(checkCells)} />}
      {passed.length > 0 && (
        <details>
          <summary>The checks that passed</summary>
          <Table head={CHECK_HEADINGS} rows={passed.map(checkCells)} />
        </details>
      )}
    </Section>
  );
}

function Replay({ period, sample }: { period: string; sample: SampleDay }): VNode {
  const lines = sample.lines.map(plainText);
  return (
    <>
      <h3>A sample {period}</h3>
      <p>{plainText(sample.title)}</p>
      <pre>{lines.slice(0, OPENING_LINES).join('\n')}</pre>
      {lines.length > OPENING_LINES && (
        <details>
          <summary>The rest of the {period}</summary>
          <pre class="replay">{lines.slice(OPENING_LINES).join('\n')}</pre>
        </details>
      )}
    </>
  );
}
