import type { Expr } from '../definitions/common.ts';
import { type Node, parseFormula } from '../formula/parse.ts';

function isExpr(value: object): value is Expr {
  return typeof (value as Expr).text === 'string' && typeof (value as Expr).at === 'string';
}

/** Every formula anywhere in a definition. */
export function formulasIn(definition: unknown): Expr[] {
  if (typeof definition !== 'object' || definition === null) return [];
  return isExpr(definition) ? [definition] : Object.values(definition).flatMap(formulasIn);
}

type Mention = Exclude<Node, { kind: 'literal' }>;

/** The names, functions and tables that a formula mentions on any branch, less its own counters. */
export function mentionsOf(expr: Expr): Mention[] {
  const mentions: Mention[] = [];
  // A long chain of operators is too deep for recursion.
  const waiting: [Node, string[]][] = [[parseFormula(expr), []]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [node, counters] = next;
    if (node.kind === 'literal' || (node.kind === 'name' && counters.includes(node.name))) continue;
    mentions.push(node);
    if (node.kind === 'name') continue;
    const [first] = node.args;
    const counts = (node.name === 'sum' || node.name === 'highest') && first?.kind === 'name';
    for (const arg of [...node.args].reverse()) waiting.push([arg, counts ? [...counters, first.name] : counters]);
  }
  return mentions;
}
