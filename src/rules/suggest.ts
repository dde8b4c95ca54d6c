import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** The one of `names` that `name` most resembles. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const lowered = names.map((each) => each.toLowerCase());
  return names[lowered.indexOf(closest(name.toLowerCase(), lowered))];
}

/** The one of `names` that `name` is probably a slip for. */
export function misspeltName(name: string, names: readonly string[]): string | undefined {
  const nearest = nearestName(name, names);
  if (nearest === undefined) return undefined;
  return distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3) ? nearest : undefined;
}

/** A message for a name that is not among `known`, with the nearest one or the list to choose from. */
export function unknownName(kind: string, name: string, known: Iterable<string>, mostListed = MOST_LISTED): string {
  const names = [...known];
  const unknown = `unknown ${kind} "${name}"`;
  if (names.length === 0) return `${unknown}; there are none`;
  const suggestion = names.length > mostListed ? nearestName(name, names) : misspeltName(name, names);
  if (suggestion !== undefined) return `${unknown}; did you mean "${suggestion}"?`;
  return `${unknown}; choose from ${names.join(', ')}`;
}
