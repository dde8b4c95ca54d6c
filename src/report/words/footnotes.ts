import { ascending } from '../../analysis/collections.ts';
import { listOf, spelledOut } from '../../analysis/prose.ts';
import type { Sensitivity } from '../../analysis/tables.ts';
import { VERSION } from '../../rules/package-files.ts';
import type { Figure, Plot } from '../charts/figure.ts';
import { plainText } from '../plain-text.ts';
import type { Run } from '../run.ts';
import { restsOnAssumptions, SHARED_ASSUMPTIONS } from './assumptions.ts';
import { formatCount } from './numbers.ts';
import { scenarioTitle } from './phrases.ts';

function footnote(facts: string[], assumed: string): string {
  return plainText([`Scenario: ${facts.join('; ')}.`, assumed, SHARED_ASSUMPTIONS].filter(Boolean).join(' '));
}

/** Names those of the systems that rest on assumed numbers. Empty if none does. */
export function assumedNote(run: Run, systems = run.systems): string {
  const assumed = systems.filter(({ name }) => restsOnAssumptions(run.definition(name)));
  return assumed.length > 0 ? `Resting on assumed numbers: ${listOf(assumed.map(({ label }) => label))}.` : '';
}

export function runFootnote(run: Run, { metric }: Figure, { series, panels }: Plot): string {
  const { policies, seed } = run.scenario;
  const shown = new Set([...series, ...panels].map(({ system }) => system));
  const policy = policies.length === 1 ? [`${spelledOut(policies[0])} policy`] : [];
  return footnote(
    [run.title, run.trialsLabel(metric), ...policy, `seed ${seed}`, `manabench ${run.results.manabench}`],
    assumedNote(
      run,
      run.systems.filter(({ name }) => shown.has(name)),
    ),
  );
}

export function sensitivityFootnote({ scenario, title, seed, rows }: Sensitivity): string {
  const [fewest] = ascending(rows.map(({ trials }) => trials));
  const trials = `at least ${formatCount(fewest)} trials per bar`;
  return footnote(
    [scenarioTitle({ name: scenario, title }), trials, `seed ${seed}`, `manabench ${VERSION}`],
    'Every bar moves an assumed number.',
  );
}
