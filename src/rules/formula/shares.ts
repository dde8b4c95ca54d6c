import type { Expr } from '../definitions/common.ts';
import type { ShareMark } from '../definitions/system.ts';
import { refuse } from '../input-error.ts';
import type { Node } from './parse.ts';
import type { Scope } from './scope.ts';

/** What a number seems to count in: the place or name of a share such as `25%`, hundredths such as `25`, or neither. */
type Unit = { share: string } | 'hundredths' | null;
type Parameters = ReadonlyMap<string, Unit>;

/** Their results are in the unit of their arguments. */
const KEEP_UNIT = ['+', '-', 'min', 'max', 'clamp', 'abs', 'floor', 'ceil', 'round', 'dice'];
/** Branches that folding never took may go round in a cycle, or be huge. */
const MOST_NODES = 1_000;

const isShare = (unit: Unit): unit is { share: string } => typeof unit === 'object' && unit !== null;

/** A number such as 25 may be a percentage, where 0.25, 1 or 2 is hardly one. */
export function mayCountOutOf100(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(mayCountOutOf100);
  return typeof value === 'number' && value >= 5;
}

function either(units: Unit[]): Unit {
  return units.find(isShare) ?? units.find((unit) => unit !== null) ?? null;
}

function unitHeldBy(name: string, holder: ShareMark, values: unknown): Unit {
  return holder.isShare ? { share: `"${name}"` } : mayCountOutOf100(values) ? 'hundredths' : null;
}

/** Follows the units through one formula and the definitions that it reads. */
class UnitFinder {
  private readonly scope: Scope;
  private visited = 0;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  of(node: Node, at: string, parameters: Parameters): Unit {
    if (++this.visited > MOST_NODES) return null;
    if (node.kind === 'literal')
      return node.unit === 'share' ? { share: `the number at ${at}` } : unitHeldBy('', {}, node.value);
    const { name } = node;
    if (node.kind === 'name') return parameters.has(name) ? (parameters.get(name) as Unit) : this.named(name, []);
    const args = node.args.map((arg) => this.of(arg, at, parameters));
    if (KEEP_UNIT.includes(name)) return either(args);
    if (name === 'if') return either(args.slice(1));
    if (name === 'sum' || name === 'highest') return args[3] ?? null;
    // `100 * share` and `usualChance * share` are hundredths, and so is `share / 1%`.
    if (name === '*') return args.includes('hundredths') ? 'hundredths' : either(args);
    if (name === '/') return isShare(args[1]) ? 'hundredths' : args[0];
    return this.named(name, args);
  }

  private named(name: string, args: Unit[]): Unit {
    const { define, tables, rulings, traits } = this.scope.vocabulary;
    const within = (formula: Expr | undefined, names: string[]): Unit =>
      formula
        ? this.of(
            this.scope.parsed(formula),
            formula.at,
            new Map(names.map((each, index) => [each, args[index] ?? null])),
          )
        : null;
    const [definition, table, ruling] = [define.get(name), tables.get(name), rulings.get(name)];
    if (definition) return within(definition.formula, definition.parameters);
    if (table) return either([unitHeldBy(name, table, table.values), within(table.formula, table.keys)]);
    if (ruling) return unitHeldBy(name, ruling, [ruling.value, ruling.alternatives]);
    const trait = traits.get(name);
    return trait ? unitHeldBy(name, trait, trait.value) : null;
  }
}

/** Names the share that a formula's result is in the unit of, if there is one. */
export function shareIn(expr: Expr, scope: Scope): string | undefined {
  const unit = new UnitFinder(scope).of(scope.parsed(expr), expr.at, new Map());
  return isShare(unit) ? unit.share : undefined;
}

/** Refuses a share in a place that counts out of 100, where `25%` would silently be a quarter of one percent. */
export function outOf100(expr: Expr, scope: Scope, what: string): Expr {
  const share = scope.remember(scope.parsed(expr), () => shareIn(expr, scope));
  if (share === undefined) return expr;
  return refuse(
    expr.at,
    `${what} counts out of 100, but ${share} is written with %, and 25% is 0.25; drop the %, or multiply by 100 here`,
  );
}
