import type { VNode } from 'preact';
import { distinct } from '../../analysis/collections.ts';
import { levelsInWords, listOf } from '../../analysis/prose.ts';
import { plainText } from '../plain-text.ts';
import type { Run } from '../run.ts';
import { assumedParts, SHARED_ASSUMPTIONS } from '../words/assumptions.ts';
import { inWords, valueInWords } from '../words/phrases.ts';
import { Section, Swatch } from './parts.tsx';
import { Table } from './table.tsx';

/** What the results rest on, and how to get them again. */
export function Basis({ run }: { run: Run }): VNode {
  return (
    <Section id="basis" title="What it rests on">
      <dl>
        {facts(run).map(([term, detail]) => (
          <>
            <dt>{term}</dt>
            <dd>{detail}</dd>
          </>
        ))}
      </dl>
      <Command command={run.results.command} />
      <h3>Assumptions</h3>
      <p>
        Where a system’s source is silent or its tables are lost, the numbers here are <em>assumed</em>: they are not
        the author’s. {SHARED_ASSUMPTIONS}
      </p>
      {distinct([...run.scenario.systems, ...Object.keys(run.results.points[0].inputs.systems)]).map((name) => (
        <SystemBasis run={run} name={name} />
      ))}
    </Section>
  );
}

export function Command({ command }: { command: string }): VNode {
  return (
    <>
      <p>To reproduce it:</p>
      <pre class="command">{plainText(command)}</pre>
    </>
  );
}

/** A system that is not compared is here because some creature is fixed to it. */
function SystemBasis({ run, name: system }: { run: Run; name: string }): VNode {
  const definition = run.definition(system);
  const compared = run.systems.find(({ name }) => name === system);
  const rulings = Object.entries(definition.rulings).map(([name, { alternatives, why }]) => {
    const inForce = distinct(run.results.points.map(({ inputs }) => inputs.systems[system].rulings[name].value));
    const others = alternatives.filter((value) => !inForce.includes(value)).map(valueInWords);
    const value = (
      <>
        <b>{inForce.map(valueInWords).join(', ')}</b>
        {inForce.length > 1 && ' (varied)'}
        {others.length > 0 && <small>or {others.join(', ')}</small>}
      </>
    );
    return [inWords(name), value, plainText(why)];
  });
  const parts = assumedParts(definition).map(({ label, value, why }) => [label, value, why]);
  const rows = [...rulings, ...parts];
  return (
    <div class="system">
      <h3>
        {compared && <Swatch {...compared} />} {compared?.label ?? `${plainText(definition.title)} (not compared)`}
      </h3>
      <p>
        {plainText(definition.about ?? '')} {definition.credit && <small>{plainText(definition.credit)}</small>}
      </p>
      {rows.length > 0 && <Table head={['Assumed', 'In force', 'Why']} rows={rows} />}
    </div>
  );
}

function facts(run: Run): [string, string][] {
  const { scenario, results } = run;
  const threats = distinct(results.points.map(({ inputs }) => plainText(inputs.scenario.threat.text)));
  const scaled = scenario.scaling === 'numbers' ? 'the number of foes' : 'the foes’ hit points and damage';
  return [
    ['Party', `${listOf(results.units[0].members.map(plainText))}, at ${levelsInWords(run.levels)}`],
    ['Threat', `${threats.join(', ')}, which multiplies ${scaled}. Every chart but power is measured at this threat.`],
    [scenario.policies.length > 1 ? 'Policies' : 'Policy', listOf(scenario.policies.map(inWords))],
    ['Trials', `${run.trialsLabel()}. Every system meets the same foes.`],
    ['Seed', plainText(scenario.seed)],
    ['Version', `manabench ${plainText(results.manabench)}`],
  ];
}
