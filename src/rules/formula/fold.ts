import { Op } from '../../engine/formula.ts';
import type { Expr, Value } from '../definitions/common.ts';
import type { TableDef, TableValues } from '../definitions/system.ts';
import { type Location, MissingEntryError, refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { someOf, unknownName } from '../suggest.ts';
import { FORMS, FUNCTIONS, plainWord } from './functions.ts';
import type { Node } from './parse.ts';
import type { Scope } from './scope.ts';
import { apply, choose, hasDice, isPending, pending, type Term, truth } from './term.ts';

/** Well inside the call stack. */
const DEEPEST = 1200;

/** Where a node is being folded: the parameters of the definition that it is in, and what led there. */
interface Place {
  scope: Scope;
  at: Location;
  parameters: ReadonlyMap<string, Term>;
  /** The definitions being written out, outermost first. */
  path: readonly string[];
}

/** The work done on the outermost formula. A name such as `mana.max` folds another formula, which counts towards it. */
const effort = { terms: 0, depth: 0, chain: 0 };

export function termOf(value: Value): number | string {
  return typeof value === 'boolean' ? Number(value) : value;
}

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function expand(name: string, parameters: string[], args: Term[], formula: Expr, place: Place): Term {
  if (place.path.includes(name)) {
    refuse(
      formula.at,
      `a formula depends on itself: ${[...place.path.slice(place.path.indexOf(name)), name].join(' -> ')}`,
    );
  }
  if (args.some(hasDice)) refuse(place.at, `dice cannot be handed to "${name}"; name the roll under cast.rolls`);
  const bound = new Map<string, Term>();
  for (let index = 0; index < parameters.length; index++) bound.set(parameters[index], args[index]);
  return foldLink(place.scope.parsed(formula), {
    scope: place.scope,
    at: formula.at,
    parameters: bound,
    path: [...place.path, name],
  });
}

/** Folds a whole formula, as one link in a chain of formulas that read one another. */
function foldLink(node: Node, place: Place): Term {
  const { depth, chain } = effort;
  if (chain > LIMITS.formulaChain)
    refuse(place.at, `formulas may read one another at most ${LIMITS.formulaChain} deep`);
  if (chain === 0) effort.terms = 0;
  effort.chain++;
  try {
    return foldNode(node, place);
  } finally {
    effort.depth = depth;
    effort.chain = chain;
  }
}

/** A result is worth keeping only when its arguments can make a key. */
function once(name: string, args: Term[], { scope }: Place, work: () => Term): Term {
  return args.some(isPending) ? work() : scope.remember(args.length === 0 ? name : `${name}|${args.join('|')}`, work);
}

function entryOf(values: TableValues | Value | undefined, keys: Term[]): TableValues | Value | undefined {
  return keys.reduce((level: TableValues | Value | undefined, key) => {
    const name = plainWord(String(key));
    return typeof level === 'object' && Object.hasOwn(level, name) ? level[name] : undefined;
  }, values);
}

/** For a key that only play knows. */
function lookUpLater(name: string, table: TableDef, keys: Term[], place: Place): Term {
  const row = entryOf(
    table.values,
    keys.slice(0, -1).filter((key) => !isPending(key)),
  );
  const rows = typeof row === 'object' ? Object.entries(row).flatMap(([key, value]) => [Number(key), value]) : [];
  if (table.formula || keys.slice(0, -1).some(isPending) || rows.length === 0 || !rows.every(Number.isFinite)) {
    refuse(
      place.at,
      `a key of "${name}" changes in play, so it must be the last, and the table all numbers with no formula`,
    );
  }
  return { ...pending(Op.Lookup, keys.slice(-1)), rows: rows as number[] };
}

function tableEntry(name: string, table: TableDef, keys: Term[], place: Place): Term {
  if (table.values && keys.some(isPending)) return lookUpLater(name, table, keys, place);
  const entry = entryOf(table.values, keys);
  if (typeof entry === 'object') {
    const columns = someOf(Object.keys(entry));
    refuse(
      place.at,
      `the table "${name}" needs another key (${columns}); to read one column of a CSV file, name it under "column"`,
    );
  }
  if (entry !== undefined) return termOf(entry);
  if (!table.formula) {
    const message = `the table "${name}" has no entry for ${keys.join(', ')}, which ${place.at} needs`;
    throw new MissingEntryError([{ at: table.at, message }]);
  }
  if (keys.length < table.keys.length)
    refuse(place.at, `the table "${name}" takes ${plural(table.keys.length, 'key')}`);
  return expand(name, table.keys, keys, table.formula, place);
}

/** A table whose user wants to know what its formula comes to. */
export interface WatchedTable extends TableDef {
  onWorkedOut?(key: string, value: number | string, scope: Scope): void;
}

function readTable(name: string, table: WatchedTable, keys: Term[], place: Place): Term {
  return once(name, keys, place, () => {
    place.scope.restsOn(table.basis);
    const entry = tableEntry(name, table, keys, place);
    const value =
      table.scale === undefined || typeof entry === 'string'
        ? entry
        : apply(Op.Multiply, [entry, table.scale], place.at);
    if (!isPending(value) && !keys.some(isPending) && entryOf(table.values, keys) === undefined)
      table.onWorkedOut?.(keys.join(', '), value, place.scope);
    return value;
  });
}

function readDefinition(name: string, args: Term[], place: Place): Term | undefined {
  const definition = place.scope.vocabulary.define.get(name);
  if (!definition) return undefined;
  const { parameters, formula } = definition;
  if (args.length !== parameters.length) refuse(place.at, `"${name}" takes ${plural(parameters.length, 'argument')}`);
  return once(name, args, place, () => expand(name, parameters, args, formula, place));
}

function readName(name: string, place: Place): Term {
  const { scope, parameters } = place;
  const { define, tables, rulings } = scope.vocabulary;
  const known = parameters.get(name) ?? readDefinition(name, [], place);
  if (known !== undefined) return known;
  const table = tables.get(name);
  if (table) return readTable(name, table, [], place);
  const ruling = rulings.get(name);
  if (ruling) {
    scope.restsOn('assumed');
    return termOf(ruling.value);
  }
  const value = scope.read(name);
  if (value !== undefined) return value;
  const home = scope.vocabulary.homes.get(name);
  const names = [...parameters.keys(), ...scope.names(), ...define.keys(), ...tables.keys(), ...rulings.keys()];
  return refuse(place.at, home ? `"${name}" can be read only in ${home}` : unknownName('name', name, names));
}

function foldRange(form: string, [counter, first, last, body]: Node[], place: Place): Term {
  const [from, to] = [foldNode(first, place), foldNode(last, place)];
  if (counter.kind !== 'name' || typeof from !== 'number' || typeof to !== 'number') {
    refuse(place.at, `${form} takes a name, two numbers known before play, and a formula`);
  }
  const parameters = new Map(place.parameters);
  const inner = { scope: place.scope, at: place.at, parameters, path: place.path };
  let total: Term | undefined;
  for (let value = from; value <= to; value++) {
    parameters.set(counter.name, value);
    const next = foldNode(body, inner);
    total = total === undefined ? next : apply(form === 'sum' ? Op.Add : Op.Max, [total, next], place.at);
  }
  return total ?? 0;
}

function foldForm(form: string, args: Node[], place: Place): Term {
  const { at } = place;
  if (args.length !== FORMS.get(form)) refuse(at, `${form} takes ${FORMS.get(form)} arguments`);
  if (form === 'sum' || form === 'highest') return foldRange(form, args, place);
  const first = foldNode(args[0], place);
  if (form === 'if')
    return choose(
      first,
      () => foldNode(args[1], place),
      () => foldNode(args[2], place),
      at,
    );
  const second = (): Term => truth(foldNode(args[1], place), at);
  return form === 'and' ? choose(first, second, () => 0, at) : choose(first, () => 1, second, at);
}

function foldCall(name: string, nodes: Node[], place: Place): Term {
  if (FORMS.has(name)) return foldForm(name, nodes, place);
  const { functions, define } = place.scope.vocabulary;
  const args = nodes.map((node) => foldNode(node, place));
  const known = FUNCTIONS.get(name) ?? functions.get(name);
  if (!known) {
    const names = (): string[] => [...FORMS.keys(), ...FUNCTIONS.keys(), ...functions.keys(), ...define.keys()];
    return readDefinition(name, args, place) ?? refuse(place.at, unknownName('function', name, names()));
  }
  if (args.length < known.least || args.length > known.most) {
    refuse(place.at, `${name} takes ${known.most > known.least ? 'at least ' : ''}${plural(known.least, 'argument')}`);
  }
  return known.call(args, place.at, place.scope);
}

function foldLookup(name: string, nodes: Node[], place: Place): Term {
  const { tables, members } = place.scope.vocabulary;
  const keys = nodes.map((node) => foldNode(node, place));
  const member = members.get(name);
  if (member) return member(keys, place.at, place.scope);
  return readTable(name, tables.get(name) ?? refuse(place.at, unknownName('table', name, tables.keys())), keys, place);
}

function valueOfLiteral({ value, unit }: Node & { kind: 'literal' }, scope: Scope): Term {
  return unit === 'minutes' || unit === 'rounds' ? scope.lengthOf(value as number, unit) : value;
}

function foldNode(node: Node, place: Place): Term {
  if (++effort.terms > LIMITS.formulaTerms) {
    refuse(place.at, `written out, this formula has over ${LIMITS.formulaTerms} terms, which is the limit`);
  }
  if (node.kind === 'literal') return valueOfLiteral(node, place.scope);
  if (++effort.depth > DEEPEST) refuse(place.at, 'this formula and the definitions that it reads nest too deeply');
  let term: Term;
  if (node.kind === 'name') term = readName(node.name, place);
  else term = node.kind === 'call' ? foldCall(node.name, node.args, place) : foldLookup(node.name, node.args, place);
  effort.depth--;
  return term;
}

const NO_PARAMETERS: ReadonlyMap<string, Term> = new Map();

/** Works out all that is known before play. */
export function fold(expr: Expr, scope: Scope): Term {
  const node = scope.parsed(expr);
  if (node.kind === 'literal') return valueOfLiteral(node, scope);
  return scope.remember(expr, () => foldLink(node, { scope, at: expr.at, parameters: NO_PARAMETERS, path: [] }));
}
