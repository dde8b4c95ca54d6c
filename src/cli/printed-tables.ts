import { distinct, groupBy } from '../analysis/collections.ts';
import { resourceOf } from '../api/cost.ts';
import type { LevelRow, SpellRow, SystemTables } from '../api/tables.ts';
import { csv } from '../report/formats/csv.ts';
import { escapeMarkdown, markdownTable } from '../report/formats/markdown.ts';
import { type Basis, weakest } from '../rules/definitions/common.ts';
import { spoken } from '../rules/names.ts';
import { chargeInWords } from './format-cost.ts';

const MARKS: Record<Basis, string> = { stated: '', derived: ' ‡', assumed: ' †' };
const MARK_NOTES = { assumed: '† Assumed.', derived: '‡ Derived from what the author wrote.' };

type Priced = Extract<SpellRow, { allowed: true }>;

/** `MP`, or `slots 3` for one spell level's share. */
function labelOf({ labels }: SystemTables, resource: string): string {
  const [name, ...member] = resource.split('.');
  return [labels[name] ?? name, ...member].join(' ');
}

/** In a rulebook's order: by spell level, and then by name. */
function pricedIn({ spells }: SystemTables): Priced[] {
  const priced = spells.filter((row) => row.allowed);
  return priced.sort((a, b) => a.spellLevel - b.spellLevel || (a.spell < b.spell ? -1 : 1));
}

/** A row for each level, and a column for each class and resource. A system's table can read it back by `column`. */
export function poolsCsv(classes: readonly SystemTables[]): string {
  const columns = classes.flatMap((found) => Object.keys(found.levels[0].resources).map((name) => ({ found, name })));
  const rows = classes[0].levels.map(({ level }, at) => [
    level,
    ...columns.map(({ found, name }) => found.levels[at].resources[name]),
    weakest(columns.map(({ found, name }) => found.levels[at].basis[name])),
  ]);
  return csv([
    ['level', ...columns.map(({ found, name }) => `${found.class} ${labelOf(found, name)}`), 'basis'],
    ...rows,
  ]);
}

/** A row for each class and each spell that it may cast. */
export function pricesCsv(classes: readonly SystemTables[]): string {
  const paid = distinct(classes.flatMap(pricedIn).flatMap(({ cost }) => Object.keys(cost).map(resourceOf)));
  const rows = classes.flatMap((found) =>
    pricedIn(found).map(({ spell, spellLevel, cost, basis }) => {
      const amounts = new Map(Object.entries(cost).map(([name, amount]) => [resourceOf(name), amount]));
      return [spell, found.class, spellLevel, ...paid.map((name) => amounts.get(name) ?? 0), basis];
    }),
  );
  return csv([['spell', 'class', 'spellLevel', ...paid.map((name) => labelOf(classes[0], name)), 'basis'], ...rows]);
}

/** A column whose numbers all have one basis is marked once, in its heading. */
function markedColumn(heading: string, cells: { text: string; basis: Basis }[]): string[] {
  const [only, other] = distinct(cells.map(({ basis }) => basis));
  if (other === undefined) return [heading + MARKS[only], ...cells.map(({ text }) => text)];
  return [heading, ...cells.map(({ text, basis }) => text + MARKS[basis])];
}

function tableOfColumns(columns: string[][]): string {
  const [head, ...rows] = columns[0].map((_, row) => columns.map((column) => column[row]));
  return markdownTable(head, rows);
}

function poolsMarkdown(classes: readonly SystemTables[]): string[] {
  const columns = classes.flatMap((found) =>
    [...groupBy(Object.keys(found.levels[0].resources), resourceOf)].map(([name, members]) => {
      const keys = members.map((member) => member.slice(name.length + 1)).join('/');
      const cellOf = ({ resources, basis }: LevelRow): { text: string; basis: Basis } => ({
        text: members.map((member) => resources[member]).join('/'),
        basis: weakest(members.map((member) => basis[member])),
      });
      return markedColumn(`${found.class} ${found.labels[name]}${keys && ` (${keys})`}`, found.levels.map(cellOf));
    }),
  );
  if (columns.length === 0) return [];
  return ['## Pools', tableOfColumns([['Level', ...classes[0].levels.map(({ level }) => `${level}`)], ...columns])];
}

function pricesMarkdown(found: SystemTables): string[] {
  const spells = pricedIn(found);
  if (spells.length === 0) return [];
  const costs = spells.map((row) => ({
    text: chargeInWords(row, (name) => found.labels[resourceOf(name)] ?? name),
    basis: row.basis,
  }));
  return [
    `## ${escapeMarkdown(`Prices for a level-${found.pricedAtLevel} ${found.class}`)}`,
    tableOfColumns([
      ['Spell level', ...spells.map(({ spellLevel }) => `${spellLevel}`)],
      ['Spell', ...spells.map(({ spell }) => spoken(spell))],
      markedColumn('Cost', costs),
    ]),
  ];
}

/** Pools and prices as a rulebook would print them. */
export function tablesMarkdown(classes: readonly SystemTables[]): string {
  const { title, credit, caveat } = classes[0];
  const body = [...poolsMarkdown(classes), ...classes.flatMap(pricesMarkdown)];
  const notes = (['assumed', 'derived'] as const).filter((basis) => body.some((text) => text.includes(MARKS[basis])));
  const closing = [notes.map((basis) => MARK_NOTES[basis]).join(' '), credit, caveat];
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    ...body,
    ...closing.flatMap((text) => (text ? escapeMarkdown(text) : [])),
  ];
  return `${blocks.join('\n\n')}\n`;
}
