import { groupBy } from '../analysis/collections.ts';
import { resourceOf } from '../api/cost.ts';
import type { LevelRow, SpellRow, SystemTables } from '../api/tables.ts';
import { formatTable } from '../report/formats/terminal.ts';
import { plainText } from '../report/plain-text.ts';
import { weakest } from '../rules/definitions/common.ts';
import { chargeInWords } from './format-cost.ts';
import { COLUMNS, linesOf } from './lines.ts';

const SPELL_COLUMNS = 56;
/** A resource with more members than this, such as one for each spell, is summed up. */
const MOST_LISTED = 12;
const KEY = 'stated: the author wrote it. derived: it follows from what they wrote. assumed: it is ours.';

function entry(name: string, why = ''): string {
  const explanation = why === '' ? [] : linesOf(why, COLUMNS - 4).map((line) => `    ${line}`);
  return [`  ${plainText(name)}`, ...explanation].join('\n');
}

/** The shares of a resource that is kept per something make one cell: `4/2/1`. */
function poolCell({ resources, basis }: LevelRow, members: string[]): string {
  const amounts = members.map((member) => resources[member]);
  const span = [...new Set([Math.min(...amounts), Math.max(...amounts)])];
  return `${members.length > MOST_LISTED ? span.join(' to ') : amounts.join('/')} ${weakest(members.map((member) => basis[member]))}`;
}

function pools({ levels, labels }: SystemTables): string {
  const columns = [...groupBy(Object.keys(levels[0].resources), resourceOf)];
  if (columns.length === 0) return 'This caster has no pool.';
  const head = columns.map(([name, members]) => {
    if (members.length > MOST_LISTED) return `${labels[name]} (each of ${members.length})`;
    const keys = members.map((member) => member.slice(name.length + 1));
    return keys[0] === '' ? labels[name] : `${labels[name]} (${keys.join('/')})`;
  });
  const rows = levels.map((row) => [String(row.level), ...columns.map(([, members]) => poolCell(row, members))]);
  return formatTable(['Level', ...head], rows);
}

/** Spells of one level and price share a row. */
function prices({ spells, pricedAtLevel }: SystemTables): string {
  if (spells.length === 0) return '';
  const terms = (row: SpellRow): string => (row.allowed ? `${chargeInWords(row)}, ${row.basis}` : 'not allowed');
  const reason = (row: SpellRow): string => (row.allowed ? '' : ` (${row.reason})`);
  const groups = groupBy(spells, (row) => `${row.spellLevel} ${terms(row)}${reason(row)}`);
  const rows = [...groups.values()].flatMap((group) => {
    const [first] = group;
    const names = linesOf(group.map(({ spell }) => spell).join(', ') + reason(first), SPELL_COLUMNS);
    return names.map((line, index) => (index === 0 ? [String(first.spellLevel), terms(first), line] : ['', '', line]));
  });
  return `Prices for a level-${pricedAtLevel} caster\n${formatTable(['Spell level', 'Cost', 'Spells'], rows)}`;
}

function rulings({ system, rulings: all }: SystemTables): string {
  const entries = all.map(({ name, value, alternatives, why }) =>
    entry(`${name} = ${value}${alternatives.length > 0 ? ` (or ${alternatives.join(', ')})` : ''}`, why),
  );
  const heading = `Rulings, all assumed (change one with --set ${plainText(system)}.RULING=VALUE)`;
  return all.length === 0 ? '' : [heading, ...entries].join('\n');
}

function assumedTables({ tables }: SystemTables): string {
  const entries = tables.filter(({ basis }) => basis === 'assumed').map(({ name, why }) => entry(name, why));
  return entries.length === 0 ? '' : ['Assumed tables', ...entries].join('\n');
}

export function formatTables(found: SystemTables): string {
  const notes = [`${found.title}: ${found.class}`, found.credit, found.caveat, KEY];
  const heading = notes.flatMap((note) => (note ? linesOf(note) : [])).join('\n');
  return [heading, pools(found), prices(found), rulings(found), assumedTables(found)].filter(Boolean).join('\n\n');
}
