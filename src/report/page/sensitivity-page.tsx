import type { Sensitivity } from '../../analysis/tables.ts';
import { VERSION } from '../../rules/package-files.ts';
import { plainText } from '../plain-text.ts';
import { SHARED_ASSUMPTIONS } from '../words/assumptions.ts';
import {
  allMoves,
  MOVE_HEADINGS,
  moveCells,
  sensitivityCaveats,
  sensitivitySystems,
  sensitivityTitle,
} from '../words/sensitivity.ts';
import { Command } from './basis.tsx';
import { htmlDocument } from './document.tsx';
import { Charts, Controls, type Drawn, List, Section } from './parts.tsx';
import { Table } from './table.tsx';

export function sensitivityPage(sensitivity: Sensitivity, drawn: Drawn): string {
  const { figures } = drawn.model;
  const systems = sensitivitySystems(sensitivity);
  const title = sensitivityTitle(sensitivity);
  const labelOf = (name: string): string => systems.find((system) => system.name === name)?.label ?? plainText(name);
  const rankings = sensitivity.rankings.map(({ level, order, upsets }) => [
    level,
    order.map(labelOf).join(', '),
    upsets.length > 0 ? <List kind="upsets" items={upsets.map(plainText)} /> : <span class="passed">Nothing</span>,
  ]);
  const body = (
    <>
      <header>
        <h1>{title}</h1>
        <p class="lede">
          Each assumed ruling is moved to its alternatives, and each assumed table by 25% either way, one at a time.
        </p>
        <p class="byline">
          Simulated by manabench {VERSION} with seed {plainText(sensitivity.seed)}. Whiskers are 95% intervals.
        </p>
      </header>
      <Controls model={drawn.model} />
      <section id="answer">
        <Charts figures={figures.slice(0, 1)} drawn={drawn} />
        <List kind="findings" items={sensitivity.findings.map(plainText)} />
        <List kind="cautions" items={sensitivityCaveats(sensitivity)} />
        <Charts figures={figures.slice(1)} drawn={drawn} />
      </section>
      <Section id="ranking" title="Does the ranking survive?">
        <Table head={['Level', 'Strongest first', 'What reverses a pair']} rows={rankings} />
      </Section>
      <Section id="basis" title="What it rests on">
        <p>{SHARED_ASSUMPTIONS} They are not varied here.</p>
        <details>
          <summary>Every change, largest first</summary>
          <Table head={MOVE_HEADINGS} rows={allMoves(sensitivity).map(moveCells)} nameColumns={2} />
        </details>
        <Command command={sensitivity.command} />
      </Section>
    </>
  );
  return htmlDocument(title, body, drawn.model);
}
