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

/** The names, functions and tables that a formula mentions on any branch, less its own counters. */
export function mentionsOf(expr: Expr): Exclude<Node, { kind: 'literal' }>[] {
  const walk = (node: Node, counters: string[]): Exclude<Node, { kind: 'literal' }>[] => {
    if (node.kind === 'literal') return [];
    if (node.kind === 'name') return counters.includes(node.name) ? [] : [node];
    const [first] = node.args;
    const counts = (node.name === 'sum' || node.name === 'highest') && first?.kind === 'name';
    return [node, ...node.args.flatMap((arg) => walk(arg, counts ? [...counters, first.name] : counters))];
  };
  return walk(parseFormula(expr), []);
}
