import type { JSX } from 'preact';
import { spelledOut } from '../../analysis/prose.ts';
import { POOL_SCALE } from '../../api/options.ts';
import { valueInWords } from '../../report/words/phrases.ts';
import type { Curve } from '../../workbench/curve.ts';
import type { Outline } from '../../workbench/outline.ts';
import { isSameProject } from '../../workbench/project-text.ts';
import { type Bench, useBench } from '../bench.ts';
import { type Edit, setRuling, setTableValue } from '../project/edits.ts';

const HALF = 0.5;

/** The systems but for the baseline, the strongest first. */
export function byStrength({ systems, scenario }: Outline, { rows }: Curve): Outline['systems'] {
  const total = (name: string): number =>
    rows.reduce((sum, { system, mean }) => sum + (system === name ? (mean ?? 0) : 0), 0);
  return systems.filter(({ name }) => name !== scenario.baseline).sort((a, b) => total(b.name) - total(a.name));
}

/** A change to the strongest system that has something to change. */
function firstThingToTry(outline: Outline, curve: Curve): { system: string; label: string; edit: Edit } | undefined {
  return byStrength(outline, curve).flatMap((system) => {
    const halve = { system: system.name, label: `halve the pool of ${system.title}` };
    const table = system.tables.find(({ name, formula }) => name === POOL_SCALE && Number(formula) > 0);
    if (table) return { ...halve, edit: setTableValue(system, table, String(HALF * Number(table.formula))) };
    const scale = system.rulings.find(({ name, value }) => name === POOL_SCALE && typeof value === 'number');
    if (scale) return { ...halve, edit: setRuling(system, scale, String(HALF * Number(scale.value))) };
    const ruling = system.rulings.find(({ alternatives }) => alternatives.length > 0);
    if (!ruling) return [];
    const label = `set ${spelledOut(ruling.name)} of ${system.title} to ${valueInWords(ruling.alternatives[0])}`;
    return { system: system.name, label, edit: setRuling(system, ruling, String(ruling.alternatives[0])) };
  })[0];
}

function Invitation({ bench }: { bench: Bench }): JSX.Element {
  const [outline, curve] = [bench.live.outline.value, bench.live.curve.value];
  const first = bench.past.value.length === 0 && outline && curve?.final && firstThingToTry(outline, curve);
  if (!first) return <p>This curve is pinned. Change anything, and it stays as a dotted line to compare with.</p>;
  const tryIt = (): void => {
    bench.system.value = first.system;
    bench.tab.value = 'Rules';
    bench.edit(first.edit);
  };
  return (
    <div class="invitation">
      <button type="button" class="primary" onClick={tryIt}>
        Try it: {first.label}
      </button>
      <p>Or change any rule, or choose a point on the chart to read its days.</p>
    </div>
  );
}

/** What was changed since the pin, and what that did. */
export function SincePin(): JSX.Element {
  const bench = useBench();
  const { project, pinned } = bench.work.value;
  const { changes, effects, standing } = bench.live;
  if (isSameProject(project, pinned)) {
    return (
      <section class="since-pin" aria-label="Since the pin">
        <Invitation bench={bench} />
      </section>
    );
  }
  return (
    <section class="since-pin" aria-label="Since the pin">
      <header>
        <h3>Since the pin</h3>
        <button type="button" disabled={standing.value !== 'final'} onClick={() => bench.pin()}>
          Pin this curve
        </button>
        <button type="button" onClick={() => bench.edit(() => pinned)}>
          Back to the pin
        </button>
      </header>
      <ul class="changes">
        {changes.value.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <div class="effects" aria-live="polite">
        {effects.value.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </section>
  );
}
