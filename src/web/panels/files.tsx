import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fileOf, lineOf } from '../../rules/schema/problems.ts';
import type { Outline } from '../../workbench/outline.ts';
import type { FileCheck } from '../../workbench/reading.ts';
import { type Bench, useBench } from '../bench.ts';
import { keysAt, type Place, type Schema, type Suggestion, valuesAt } from '../editor/completion.ts';
import { Editor } from '../editor/editor.tsx';
import { Choice } from '../parts/fields.tsx';
import { FileChooser } from '../parts/file-chooser.tsx';
import { spellsIn } from '../parts/options.ts';
import { ProblemList } from '../parts/problems.tsx';
import { compareSystem, copySystem, withoutFile } from '../project/edits.ts';

const CHECK_AFTER = 400;

/** The schemas say only that these keys take text. */
function namesUnder(key: string | undefined, outline: Outline, { project }: Bench): string[] {
  if (key === 'class') return outline.classes;
  if (key === 'monster') return outline.monsters;
  if (key === 'draw' || key === 'preparesFor') return Object.keys(outline.encounters);
  if (key === 'difficulty') return [...new Set(Object.values(outline.encounters).flat())];
  if (key === 'specialty' || key === 'school') return outline.schools;
  if (key === 'csv' || key === 'include') return Object.keys(project.files);
  if (['systems', 'system', 'baseline', 'extends'].includes(key ?? '')) return outline.bundledSystems;
  return ['without', 'spells', 'spell', 'prepared', 'cast'].includes(key ?? '') ? spellsIn(outline) : [];
}

function useFileCheck(bench: Bench, path: string): FileCheck | undefined {
  const [checked, setChecked] = useState<{ path: string; check: FileCheck }>();
  const { project } = bench;
  useEffect(() => {
    let isWanted = true;
    const check = async (): Promise<void> => {
      const found = await bench.session.call((worker) => worker.checkFile(project, path));
      const kind = found.kind ?? (checked?.path === path ? checked.check.kind : undefined);
      if (isWanted) setChecked({ path, check: { ...found, kind } });
    };
    const timer = setTimeout(() => bench.attempt(check), checked?.path === path ? CHECK_AFTER : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [project, path]);
  return checked?.path === path ? checked.check : undefined;
}

function NewSystem(): JSX.Element {
  const bench = useBench();
  const { systems, systemTemplate } = bench.library;
  const starts = [{ title: 'the template', text: systemTemplate }, ...systems];
  const add = ({ currentTarget }: JSX.TargetedEvent<HTMLSelectElement>): void => {
    const before = Object.keys(bench.project.files);
    bench.edit(copySystem(starts[Number(currentTarget.value)].text));
    currentTarget.value = '';
    const added = Object.keys(bench.project.files).find((path) => !before.includes(path));
    if (added) bench.showFile(added);
  };
  return (
    <select aria-label="New system" onChange={add}>
      <option value="">New system…</option>
      {starts.map(({ title }, index) => (
        <option key={title} value={index}>
          From {title}
        </option>
      ))}
    </select>
  );
}

export function FilesPanel(): JSX.Element {
  const bench = useBench();
  const { project, live } = bench;
  const wanted = bench.file.value;
  const path = wanted && Object.hasOwn(project.files, wanted.path) ? wanted.path : project.scenario;
  const check = useFileCheck(bench, path);
  const kind = path === project.scenario ? 'scenario' : (check?.kind ?? 'system');
  const schema: Schema = useMemo(() => JSON.parse(bench.library.schemas[`${kind}.schema.json`]), [kind]);
  const suggest = ({ path, isValue }: Place): Suggestion[] => {
    const keys = isValue ? [] : keysAt(schema, path);
    const names = namesUnder(path.at(-1), live.outline.value ?? bench.opening.outline, bench);
    return keys.length > 0 ? keys : [...valuesAt(schema, path), ...names.map((label) => ({ label }))];
  };
  const problems = [...live.problems.value, ...(check?.problems ?? [])];
  return (
    <>
      <Choice
        label="File"
        value={path}
        options={Object.keys(project.files).map((value) => ({ value, label: value }))}
        onCommit={(chosen) => bench.showFile(chosen)}
      />
      <div class="buttons">
        <NewSystem />
        <FileChooser label="Add files…" />
        <button
          type="button"
          disabled={path === project.scenario}
          onClick={() => bench.edit((all) => withoutFile(all, path))}
        >
          Remove this file
        </button>
      </div>
      {check?.isUsed === false && (
        <p class="caution">
          {project.scenario} does not use this file.{' '}
          {check.kind === 'system' && (
            <button type="button" onClick={() => bench.edit(compareSystem(path, bench.live.places.systems))}>
              Compare this system
            </button>
          )}
          {check.kind === 'scenario' && (
            <button type="button" onClick={() => bench.edit((all) => ({ ...all, scenario: path }))}>
              Play this scenario
            </button>
          )}
        </p>
      )}
      <Editor
        path={path}
        text={project.files[path]}
        problems={problems.flatMap(({ at, message }) => (fileOf(at) === path ? { line: lineOf(at), message } : []))}
        goTo={wanted?.path === path && wanted.line ? (wanted as { line: number }) : undefined}
        suggest={suggest}
        onChange={(text) => bench.type(path, text)}
      />
      <ProblemList problems={problems} />
      <p class="hint">Ctrl+Space lists what may go where the cursor is. The forms change these same files.</p>
    </>
  );
}
