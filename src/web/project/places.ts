import type { ScenarioDef } from '../../rules/definitions/scenario.ts';
import { fold } from '../../rules/names.ts';

/** For each list that the forms tick, every name that has been in it, in the order that they stood. */
export type Places = Record<'systems' | 'policies' | 'without', readonly string[]>;

export const NO_PLACES: Places = { systems: [], policies: [], without: [] };

/** Where a name goes in a list that lacks it: after the nearest of those that it used to follow, or else last. */
export function placeOf(name: string, list: readonly string[], order: readonly string[]): number {
  const [listed, earlier] = [list.map(fold), order.map(fold)];
  if (!earlier.includes(fold(name))) return list.length;
  const followed = earlier.slice(0, earlier.indexOf(fold(name))).findLast((each) => listed.includes(each));
  return followed === undefined ? 0 : listed.indexOf(followed) + 1;
}

/** Leaves a list that has the name as it is. */
export function putBack(name: string, list: readonly string[], order: readonly string[]): string[] {
  return list.map(fold).includes(fold(name)) ? [...list] : list.toSpliced(placeOf(name, list, order), 0, name);
}

/** The scenario's lists, with the names that have left them still in place. */
export function placesAfter(places: Places, scenario: ScenarioDef): Places {
  const merged = (key: keyof Places): string[] =>
    places[key].reduce((list: string[], name) => putBack(name, list, places[key]), scenario[key] ?? []);
  return { systems: merged('systems'), policies: merged('policies'), without: merged('without') };
}
