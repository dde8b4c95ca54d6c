import type { Location } from '../input-error.ts';
import { fold } from '../names.ts';

/** Something as it was written in a file or a flag: text, a list or a map, or none of them when it was left empty. */
export interface Source {
  at: Location;
  /** Numbers are text too, so that YAML, CSV and flags are all read by the same rules. */
  text?: string;
  items?: Source[];
  entries?: Entry[];
  /** Written as `null`, which takes an inherited entry away. */
  removes?: true;
  /** Set on text from the package's own files, whose paths start at the package. */
  bundled?: true;
}

export type Entry = [key: string, value: Source];

export function isEmpty(source: Source): boolean {
  return source.text === undefined && !source.items && !source.entries;
}

/** The value under a key, however the key is spelt. */
export function child(source: Source | undefined, key: string): Source | undefined {
  const wanted = fold(key);
  const value = source?.entries?.find(([written]) => fold(written) === wanted)?.[1];
  return value && !isEmpty(value) ? value : undefined;
}

export function keysOf(source: Source | undefined): string[] {
  return source?.entries?.map(([key]) => key) ?? [];
}

/** A lone value stands for a list of one. */
export function itemsOf(source: Source | undefined): Source[] {
  return source ? (source.items ?? [source]) : [];
}

/** A list of names, which may also be written as `a, b`. */
export function namesIn(source: Source | undefined): Source[] {
  if (source?.text === undefined) return itemsOf(source);
  const names = source.text.split(',').map((name) => name.trim());
  return names.filter(Boolean).map((text) => ({ ...source, text }));
}

export function without(source: Source, ...keys: string[]): Source {
  const unwanted = keys.map(fold);
  return { ...source, entries: source.entries?.filter(([key]) => !unwanted.includes(fold(key))) };
}

export function withChild(source: Source, key: string, value: Source): Source {
  return { at: source.at, entries: [...(without(source, key).entries ?? []), [key, value]] };
}

/** Visits a value and everything inside it, each with the key that it is under. */
export function visit(source: Source, visitor: (value: Source, key?: string) => void, key?: string): void {
  visitor(source, key);
  for (const item of source.items ?? []) visit(item, visitor);
  for (const [name, value] of source.entries ?? []) visit(value, visitor, name);
}
