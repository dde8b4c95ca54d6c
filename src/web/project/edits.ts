import { basename, dirname, extname, join, relative } from 'pathe';
import { fold, kebab, titleOf } from '../../rules/names.ts';
import type { Library } from '../../workbench/opening.ts';
import type { Outline, RulingOutline, SystemOutline } from '../../workbench/outline.ts';
import type { ProjectText, Written, WrittenMap } from '../../workbench/project-text.ts';
import type { GridCell, TableGrid } from '../../workbench/table-grid.ts';
import { placeOf, putBack } from './places.ts';
import { isWrittenMap, namesIn, textAt, valueAt, withValueAt } from './written.ts';
import { readWritten, rewritten } from './yaml-edit.ts';

/** What a form does to a project. The outline supplies what the scenario inherits, and may be an edit behind. */
export type Edit = (project: ProjectText, outline: Outline) => ProjectText;

export function withFile(project: ProjectText, path: string, text: string): ProjectText {
  return { ...project, files: { ...project.files, [path]: text } };
}

export function withoutFile(project: ProjectText, path: string): ProjectText {
  const { [path]: _, ...files } = project.files;
  return { ...project, files };
}

/** A path beside the scenario that no file has yet. */
function freePath({ scenario, files }: ProjectText, name: string): string {
  const stem = basename(name, extname(name));
  for (let copy = 1; ; copy++) {
    const path = join(dirname(scenario), `${stem}${copy > 1 ? `-${copy}` : ''}${extname(name)}`);
    if (!Object.hasOwn(files, path)) return path;
  }
}

function contentsOf({ files }: ProjectText, path: string): WrittenMap {
  const written = readWritten(files[path]);
  if (!written) throw new Error(`${path} cannot be read as it stands. Mend it under Files first.`);
  return written;
}

function withValue(project: ProjectText, path: string, keys: string[], value: Written | undefined): ProjectText {
  return withFile(project, path, rewritten(project.files[path], withValueAt(contentsOf(project, path), keys, value)));
}

/** What the scenario's own text says under a key, or else what it inherits. */
export function inScenario(own: WrittenMap | undefined, outline: Outline, key: string): Written | undefined {
  const isInherited = !own || valueAt(own, 'extends') !== undefined;
  return valueAt(own, key) ?? (isInherited ? valueAt(outline.written, key) : undefined);
}

export function setInScenario(keys: string[], value: Written | undefined): Edit {
  return (project) => withValue(project, project.scenario, keys, value);
}

/** `order` is that of the bans so far. See `Places`. */
export function setBanned(spells: string[], isBanned: boolean, order: readonly string[] = []): Edit {
  return (project, outline) => {
    const own = contentsOf(project, project.scenario);
    const written = namesIn(inScenario(own, outline, 'without'));
    const banned = isBanned
      ? spells.reduce((list, spell) => putBack(spell, list, order), written)
      : written.filter((name) => !spells.map(fold).includes(fold(name)));
    // An empty list is needed only to overrule a parent's.
    return setInScenario(['without'], banned.length > 0 || valueAt(own, 'extends') ? banned : undefined)(
      project,
      outline,
    );
  };
}

/** An entry of the scenario's `systems`. `path` is absent for a bundled system. */
interface ListedSystem {
  entry: string;
  name: string;
  path?: string;
}

function systemNameOf({ files }: ProjectText, path: string): string {
  return textAt(readWritten(files[path]), 'name') || basename(path, extname(path));
}

function fromScenario({ scenario }: ProjectText, path: string): string {
  return relative(join('/', dirname(scenario)), join('/', path));
}

function listedSystems(project: ProjectText, outline: Outline): ListedSystem[] {
  const own = readWritten(project.files[project.scenario]);
  const entries = namesIn(inScenario(own, outline, 'systems'));
  const folder = dirname(valueAt(own, 'systems') ? project.scenario : outline.systemsListedIn);
  return (entries.length > 0 ? entries : outline.scenario.systems).map((entry) => {
    const isBundled = outline.bundledSystems.some((name) => fold(name) === fold(entry));
    const paths = ['', '.yaml', '.yml', '.json'].map((ending) => join(folder, entry + ending));
    const path = isBundled ? undefined : paths.find((each) => Object.hasOwn(project.files, each));
    if (!path) return { entry, name: entry };
    const isBeside = folder === dirname(project.scenario);
    return { entry: isBeside ? entry : fromScenario(project, path), name: systemNameOf(project, path), path };
  });
}

/** A system that could be compared. `path` is absent for a bundled one. */
export interface SystemChoice {
  name: string;
  path?: string;
  title: string;
  about?: string;
  isCompared: boolean;
}

/** The project's own systems, and then the bundled ones. An edited system and its original are two choices. */
export function systemChoices(project: ProjectText, outline: Outline, bundled: Library['systems']): SystemChoice[] {
  const listed = listedSystems(project, outline);
  const own = outline.systemFiles
    .filter((path) => Object.hasOwn(project.files, path))
    .map((path) => {
      const name = systemNameOf(project, path);
      const title = textAt(readWritten(project.files[path]), 'title') || titleOf(name);
      return { name, path, title, about: path };
    });
  return [...own, ...bundled].map(({ name, path, title, about }: Omit<SystemChoice, 'isCompared'>) => {
    const isCompared = listed.some((each) => each.path === path && fold(each.name) === fold(name));
    return { name, path, title, about, isCompared };
  });
}

/**
 * Compares a bundled system or one of the project's files, in place of any system of the same name, or else where
 * `order` had it.
 */
export function compareSystem(nameOrPath: string, order: readonly string[] = []): Edit {
  return (project, outline) => {
    const isFile = Object.hasOwn(project.files, nameOrPath);
    const name = isFile ? systemNameOf(project, nameOrPath) : nameOrPath;
    const entry = isFile ? fromScenario(project, nameOrPath) : nameOrPath;
    const listed = listedSystems(project, outline);
    const [names, entries] = [listed.map((each) => each.name), listed.map((each) => each.entry)];
    const namesake = names.map(fold).indexOf(fold(name));
    if (namesake < 0) entries.splice(placeOf(name, names, order), 0, entry);
    else entries[namesake] = entry;
    return setInScenario(['systems'], entries)(project, outline);
  };
}

export function dropSystem(name: string): Edit {
  return (project, outline) => {
    const kept = listedSystems(project, outline).filter((each) => fold(each.name) !== fold(name));
    return setInScenario(
      ['systems'],
      kept.map(({ entry }) => entry),
    )(project, outline);
  };
}

/** Adds a system's file to the project and compares it. */
export function addSystem(name: string, text: string): Edit {
  return (project, outline) => {
    const path = freePath(project, `${kebab(name)}.yaml`);
    return compareSystem(path)(withFile(project, path, text), outline);
  };
}

/** Compares a copy of a system, under a name of its own. */
export function copySystem(text: string): Edit {
  return (project, outline) => {
    const original = readWritten(text);
    const path = freePath(project, `my-${textAt(original, 'name').replace(/^my-/, '')}.yaml`);
    const name = basename(path, extname(path));
    const renamed = withValueAt(withValueAt(original, ['name'], name), ['title'], titleOf(name));
    return addSystem(name, rewritten(text, renamed))(project, outline);
  };
}

/** The first change to a bundled system makes a variant of the same name, which takes its place. */
function editSystem(system: SystemOutline, keys: string[], change: (own?: Written) => Written): Edit {
  const edit: Edit = (project, outline) => {
    const path = listedSystems(project, outline).find(({ name }) => fold(name) === fold(system.name))?.path;
    if (path) return withValue(project, path, keys, change(valueAt(contentsOf(project, path), ...keys)));
    const { name, title, about } = system;
    const variant = { name, title: `${title} (edited)`, about, extends: name };
    const text = `# What differs from the bundled ${name}.\n${rewritten('', variant)}`;
    return edit(addSystem(name, text)(project, outline), outline);
  };
  return edit;
}

export function setRuling(system: SystemOutline, ruling: RulingOutline, value: string): Edit {
  return editSystem(system, ['rulings', ruling.name], (own) => {
    if (!isWrittenMap(own)) return value;
    const changed = withValueAt(own, ['value'], value);
    if (valueAt(own, 'alternatives') === undefined) return changed;
    // The old value stays on offer, as it does in a variant.
    const others = [ruling.value, ...ruling.alternatives].map(String).filter((each) => each !== value);
    return withValueAt(changed, ['alternatives'], others);
  });
}

/** New contents replace a table whole, so what should stay is written out. The numbers are now the user's own. */
function setContents(system: SystemOutline, table: TableGrid, contents: WrittenMap): Edit {
  return editSystem(system, ['tables', table.name], (own) => {
    const kept = isWrittenMap(own) ? own : { why: table.why, scale: table.scale?.toString() };
    const basis = textAt(own, 'basis') && 'assumed';
    const changes = { basis, csv: '', column: '', value: '', values: '', formula: '', ...contents };
    return Object.entries(changes).reduce((map: WrittenMap, [key, value]) => withValueAt(map, [key], value), kept);
  });
}

/** For a table with no keys. */
export function setTableValue(system: SystemOutline, table: TableGrid, text: string): Edit {
  return setContents(system, table, Number.isFinite(Number(text)) ? { value: text } : { formula: text });
}

function setTableScale(system: SystemOutline, table: string, scale: string): Edit {
  return editSystem(system, ['tables', table], (own) => {
    const inFull = isWrittenMap(own) ? own : { [Array.isArray(own) ? 'values' : 'value']: own };
    return withValueAt(inFull, ['scale'], scale);
  });
}

/** Keys that count from 1 make a list. */
function valuesOf(cells: GridCell[], depth: number): Written {
  if (depth === cells[0].keys.length) return cells[0].value;
  const keys = [...new Set(cells.map(({ keys }) => keys[depth]))];
  const values = keys.map((key) =>
    valuesOf(
      cells.filter((cell) => cell.keys[depth] === key),
      depth + 1,
    ),
  );
  const isList = keys.every((key, index) => key === String(index + 1));
  return isList ? values : Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** `cells` is all that the table is to hold. */
export function setTableCells(system: SystemOutline, table: TableGrid, cells: GridCell[]): Edit {
  const filled = cells.filter(({ value }) => value !== '');
  const values = filled.length > 0 ? valuesOf(filled, 0) : undefined;
  return setContents(system, table, { keys: table.keys, values, formula: table.formula });
}

/** Writes into the files what `--set` would change. A table is multiplied, by a number or by a change such as `+25%`. */
export function applySetting(key: string, value: string): Edit {
  return (project, outline) => {
    const system = outline.systems.find(({ name }) => key.startsWith(`${name}.`));
    const name = key.slice((system?.name.length ?? 0) + 1);
    const ruling = system?.rulings.find((each) => each.name === name);
    const table = system?.tables.find((each) => each.name === name);
    if (system && ruling) return setRuling(system, ruling, value)(project, outline);
    if (system && table) {
      const scale = /^[+-].*%$/.test(value) ? String((table.scale ?? 1) * (1 + Number.parseFloat(value) / 100)) : value;
      return setTableScale(system, name, scale)(project, outline);
    }
    const isValue = Object.hasOwn(outline.scenario.values, key);
    return setInScenario(isValue ? ['values', key] : key.split('.'), value)(project, outline);
  };
}
