import type { World } from '../../engine/tables/world.ts';
import { type DialKind, kindOf, NEVER, nameOf } from '../../policies/choosing/preferences.ts';
import { choosesLists } from '../../policies/prepared-lists.ts';
import { spoken } from '../../rules/names.ts';
import type { Plan } from './tactics.ts';

const SPENDING = { nova: 'spends freely', thrifty: 'takes the most for each point', paced: 'paces itself' };

/** For a dial that is turned down, and one that is turned up. */
const TURNED: Record<DialKind, (subject: string) => [string, string]> = {
  spell: (spells) => [`casts less ${spells}`, `casts more ${spells}`],
  spells: (sort) => [`casts fewer ${sort} spells`, `casts more ${sort} spells`],
  option: (option) => [`chooses a lower ${option}`, `chooses a higher ${option}`],
  action: (action) => [`is slower to ${action}`, `is quicker to ${action}`],
  price: (caster) => [`${caster} spends more readily`, `${caster} saves more`],
  caution: (caster) => [`${caster} takes more risks`, `${caster} takes fewer risks`],
  foresight: (caster) => [`${caster} thinks less of later turns`, `${caster} thinks more of later turns`],
};

const MOST_NAMED = 6;
/** A dial that is turned less than this goes unmentioned. */
const SLIGHT = 0.3;

const partsOf = (dial: string): [DialKind, string] => [kindOf(dial), nameOf(dial)];

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** Spells that are turned the same way share one phrase. */
function describeTurned(turned: [string, number][]): string[] {
  const spells: [string[], string[]] = [[], []];
  const others: string[] = [];
  for (const [dial, setting] of turned) {
    const [kind, subject] = partsOf(dial);
    const way = Number(setting > 0);
    if (kind === 'spell') spells[way].push(spoken(subject));
    else others.push(TURNED[kind](subject)[way]);
  }
  return [...spells.flatMap((names, way) => (names.length > 0 ? TURNED.spell(listed(names))[way] : [])), ...others];
}

/** What the search settled on, in a designer's words. `unused` names the dials of choices that were never taken. */
export function describePlan(world: World, { style, reportedStyle, list, dials }: Plan, unused: string[]): string {
  if (!world.party.some(({ magic }) => magic?.menu.length)) return 'nothing to cast';
  const parts = [SPENDING[style]];
  if (reportedStyle) parts.push(`at the scenario's own threat, ${SPENDING[reportedStyle]}`);
  if (choosesLists(world))
    parts.push(list === 'default' ? "prepares the class's default list" : `prepares its ${list} list`);
  const turned = Object.entries(dials).filter(
    ([dial, setting]) => setting > NEVER && Math.abs(setting) >= SLIGHT && !unused.includes(dial),
  );
  parts.push(...describeTurned(turned));
  const shunned = new Set([...Object.keys(dials).filter((dial) => dials[dial] <= NEVER), ...unused]);
  const names = [...shunned]
    .map(partsOf)
    .map(([kind, subject]) => (kind === 'spells' ? `${subject} spells` : `the ${kind} ${spoken(subject)}`));
  if (names.length > 0) parts.push(`finds not worth using: ${listed(names)}`);
  return parts.join('; ');
}
