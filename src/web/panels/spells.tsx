import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf, spelledOut } from '../../analysis/prose.ts';
import { inWords } from '../../report/words/phrases.ts';
import { fold } from '../../rules/names.ts';
import type { Outline } from '../../workbench/outline.ts';
import { useBench } from '../bench.ts';
import { Check, Choice } from '../parts/fields.tsx';
import { namesAsOptions } from '../parts/options.ts';
import { setBanned } from '../project/edits.ts';
import { namesIn } from '../project/written.ts';

export function SpellsPanel({ outline: { spellLists } }: { outline: Outline }): JSX.Element {
  const bench = useBench();
  const [chosen, choose] = useState('');
  if (spellLists.length === 0) return <p class="hint">No class here casts spells.</p>;
  const { list, levels } = spellLists.find(({ list }) => list === chosen) ?? spellLists[0];
  const banned = namesIn(bench.inScenario('without'));
  return (
    <>
      <Choice
        label="Spell list"
        value={list}
        options={namesAsOptions(spellLists.map(({ list }) => list))}
        onCommit={choose}
      />
      <p class="hint">
        Choose a spell to ban it from the party under every system, and see how much of a lead rested on it.{' '}
        {banned.length > 0 && <strong>Banned: {listOf(banned.map(spelledOut))}.</strong>}
      </p>
      {levels.map(({ level, spells }) => (
        <fieldset key={level} class="chips">
          <legend>{level === 0 ? 'Cantrips' : `Level ${level}`}</legend>
          {spells.map((spell) => (
            <Check
              key={spell}
              class="chip"
              checked={banned.map(fold).includes(fold(spell))}
              onCommit={(isBanned) => bench.edit(setBanned([spell], isBanned, bench.live.places.without))}
            >
              <span class="unseen">Ban </span>
              {inWords(spell)}
            </Check>
          ))}
        </fieldset>
      ))}
    </>
  );
}
