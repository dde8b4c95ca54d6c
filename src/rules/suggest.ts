import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;

/** A message for a name that is not among `known`, with the nearest one or the list to choose from. */
export function unknownName(kind: string, name: string, known: Iterable<string>): string {
  const names = [...known];
  const unknown = `unknown ${kind} "${name}"`;
  if (names.length === 0) return `${unknown}; there are none`;
  const lowered = names.map((each) => each.toLowerCase());
  const nearest = closest(name.toLowerCase(), lowered);
  const isNear = distance(name.toLowerCase(), nearest) <= Math.max(2, name.length / 3);
  if (isNear || names.length > MOST_LISTED) return `${unknown}; did you mean "${names[lowered.indexOf(nearest)]}"?`;
  return `${unknown}; choose from ${names.join(', ')}`;
}
