import type { JSX } from 'preact';
import { inWords } from '../../report/words/phrases.ts';
import { BUILT_IN_POLICIES } from '../../rules/definitions/scenario.ts';
import { fold } from '../../rules/names.ts';
import type { Outline } from '../../workbench/outline.ts';
import { useBench } from '../bench.ts';
import { Check, SelectField, TextField } from '../parts/fields.tsx';
import { systemOptions } from '../parts/options.ts';
import { compareSystem, dropSystem, setInScenario, systemChoices } from '../project/edits.ts';
import { putBack } from '../project/places.ts';
import { namesIn } from '../project/written.ts';

export function SetupPanel({ outline }: { outline: Outline }): JSX.Element {
  const bench = useBench();
  const { scenario, systems } = outline;
  const { library } = bench;
  const textField = (key: string, label: string, placeholder: unknown): JSX.Element => (
    <TextField
      label={label}
      value={[bench.inScenario(key) ?? ''].flat().join(', ')}
      placeholder={String(placeholder)}
      onCommit={(value) => bench.edit(setInScenario([key], value))}
    />
  );
  const written = namesIn(bench.inScenario('policies'));
  const policies = written.length > 0 ? written : scenario.policies;
  const setPolicy = (policy: string, isPlayed: boolean): void =>
    bench.edit(
      setInScenario(
        ['policies'],
        isPlayed ? putBack(policy, policies, bench.live.places.policies) : policies.filter((each) => each !== policy),
      ),
    );
  return (
    <>
      <div class="fields wide">{textField('title', 'Title', inWords(scenario.name))}</div>
      <div class="fields">
        {textField('levels', 'Levels', scenario.levels)}
        {textField('trials', 'Trials', scenario.trials)}
        {textField('seed', 'Seed', scenario.seed)}
        <SelectField
          label="Baseline"
          value={scenario.baseline}
          options={systemOptions(systems)}
          onCommit={(name) => bench.edit(setInScenario(['baseline'], name))}
        />
      </div>
      <p class="hint">Fewer levels give a quicker answer. Four times the trials give bands half as wide.</p>
      <Check checked={scenario.power} onCommit={(power) => bench.edit(setInScenario(['power'], String(power)))}>
        Measure power <small>Without it the curve is the share of days completed.</small>
      </Check>
      <fieldset>
        <legend>Systems to compare</legend>
        {systemChoices(bench.project, outline, library.systems).map(({ name, path, title, about, isCompared }) => (
          <Check
            key={path ?? name}
            checked={isCompared}
            disabled={isCompared && fold(name) === fold(scenario.baseline)}
            onCommit={(isWanted) =>
              bench.edit(isWanted ? compareSystem(path ?? name, bench.live.places.systems) : dropSystem(name))
            }
          >
            {title} <small>{about}</small>
          </Check>
        ))}
      </fieldset>
      <fieldset>
        <legend>How the casters play</legend>
        {[...BUILT_IN_POLICIES, ...Object.keys(scenario.scripts)].map((policy) => (
          <Check
            key={policy}
            checked={policies.includes(policy)}
            disabled={`${policies}` === policy}
            onCommit={(isPlayed) => setPolicy(policy, isPlayed)}
          >
            {inWords(policy)} <small>{library.policies.find(({ name }) => name === policy)?.about}</small>
          </Check>
        ))}
      </fieldset>
    </>
  );
}
