import { distinct } from '../analysis/collections.ts';
import { fewOf, spelledOut } from '../analysis/prose.ts';
import { capitalised, valueInWords } from '../report/words/phrases.ts';
import type { Expr, Value } from '../rules/definitions/common.ts';

/** More changes than this to one table, spell or member are only counted. */
const MOST_NAMED = 5;
/** Characters. A longer formula or row of numbers is only said to have changed. */
const LONGEST_QUOTED = 40;

/** The keys that do not explain themselves once they are spelled out. */
const KEY_WORDS = new Map([
  ['ac', 'armour class'],
  ['baseAc', 'base armour class'],
  ['hd', 'hit dice'],
  ['hp', 'hit points'],
  ['max', 'maximum'],
  ['saveDc', 'save DC'],
  ['thac0', 'THAC0'],
]);

export interface RosterEntry {
  /** An entry that was changed is looked for among those of its kind. */
  kind: string;
  name: string;
  data?: unknown;
}

/** A list whose entries a reader knows by name, not by number. */
export class Roster {
  readonly entries: readonly RosterEntry[];

  constructor(entries: readonly RosterEntry[]) {
    this.entries = entries;
  }

  static ofNames(names: readonly string[]): Roster {
    return new Roster(names.map((name) => ({ kind: name, name })));
  }
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isValue = (data: unknown): data is Value => data !== undefined && typeof data !== 'object';
const isFormula = (data: unknown): data is Expr => typeof (data as Expr | undefined)?.text === 'string';

function isMap(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data) && !isFormula(data);
}

function line(path: string[], news: string): string {
  return `${capitalised(path.filter(Boolean).join(', '))}: ${news}`;
}

/** Empty for what is too much to quote. */
function quoted(data: unknown): string {
  const values = [data].flat().map((each) => (isFormula(each) ? each.text : each));
  const text = values.every(isValue) ? values.map(valueInWords).join(', ') : '';
  return text.length <= LONGEST_QUOTED ? text : '';
}

function newsOf(before: unknown, after: unknown): string {
  const [old, now] = [quoted(before), quoted(after)];
  if (before === undefined) return now ? `now ${now}` : 'added';
  if (after === undefined) return old ? `no longer ${old}` : 'removed';
  return old && now ? `${old} → ${now}` : 'changed';
}

/** For each entry of `after`, the one that it was. */
function originsOf(before: readonly RosterEntry[], after: readonly RosterEntry[]): (RosterEntry | undefined)[] {
  const kindsOf = (entries: readonly RosterEntry[]): string[] => entries.map(({ kind }) => kind);
  if (isSame(kindsOf(before), kindsOf(after))) return [...before];
  const left = new Set(before);
  let last = -1;
  const take = (fits: (entry: RosterEntry) => boolean): RosterEntry | undefined => {
    const fitting = [...left].filter(fits);
    // Of twins, the one that keeps the order.
    const found = fitting.find((entry) => before.indexOf(entry) > last) ?? fitting.at(0);
    if (found && left.delete(found)) last = before.indexOf(found);
    return found;
  };
  const unchanged = after.map(({ kind, data }) => take((old) => old.kind === kind && isSame(old.data, data)));
  return after.map(({ kind }, at) => unchanged[at] ?? take((old) => old.kind === kind));
}

function rosterLines(path: string[], { entries: before }: Roster, { entries: after }: Roster): string[] {
  const origins = originsOf(before, after);
  const added = after.filter((_, at) => !origins[at]);
  const removed = before.filter((entry) => !origins.includes(entry));
  const stayed = [before.filter((entry) => !removed.includes(entry)), origins.flatMap((entry) => entry ?? [])];
  const [oldOrder, newOrder] = stayed.map((entries) => entries.map(({ kind, data }) => [kind, data]));
  return [
    ...Object.entries({ added, removed }).flatMap(([verb, entries]) =>
      entries.length > 0 ? line(path, `${verb} ${fewOf(entries.map(({ name }) => name))}`) : [],
    ),
    ...(isSame(oldOrder, newOrder) ? [] : [line(path, 'in a new order')]),
    ...after.flatMap(({ name, data }, at) => (origins[at] ? changeLines([...path, name], origins[at].data, data) : [])),
  ];
}

function mapLines(path: string[], before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  const [old, now] = [before, after].map((map) => new Map(Object.entries(map)));
  return distinct([...now.keys(), ...old.keys()]).flatMap((key) =>
    changeLines([...path, KEY_WORDS.get(key) ?? spelledOut(key)], old.get(key), now.get(key)),
  );
}

function linesInFull(path: string[], before: unknown, after: unknown): string[] {
  if (before instanceof Roster && after instanceof Roster) return rosterLines(path, before, after);
  return isMap(before) && isMap(after) ? mapLines(path, before, after) : [line(path, newsOf(before, after))];
}

/** Says how two versions of some data differ, such as "Party, Fighter, count: 1 → 2". `path` names the data. */
export function changeLines(path: string[], before: unknown, after: unknown): string[] {
  if (isSame(before, after)) return [];
  const lines = linesInFull(path, before, after);
  return path.length > 1 && lines.length > MOST_NAMED ? [line(path, `${lines.length} changes`)] : lines;
}
