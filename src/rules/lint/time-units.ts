import type { Expr } from '../definitions/common.ts';
import type { SystemDef } from '../definitions/system.ts';
import { formulasIn, mentionsOf, partsWith } from '../formula/mentions.ts';
import { COMPARISONS, type Node, parseFormula } from '../formula/parse.ts';
import type { Location, Problem } from '../input-error.ts';

/** A `length` is written with a unit, as `8h`, and so is in minutes too. */
type Unit = 'hours' | 'minutes' | 'length' | undefined;
type Parameters = ReadonlyMap<string, Unit>;

const UNITS_BY_NAME = new Map<string, Unit>([
  ...['hours', 'restHours', 'sleepHours'].map((name) => [name, 'hours'] as const),
  ...['minutes', 'study', 'prayer'].map((name) => [name, 'minutes'] as const),
]);
/** Their arguments and their result are all in one unit. */
const KEEP_UNIT = ['+', '-', '%', 'min', 'max', 'clamp', 'abs', 'floor', 'ceil', 'round'];
/** Definitions may go round in a cycle, or be huge once written out. */
const MOST_NODES = 1_000;
const MIXED = 'this mixes hours with minutes, since a length such as 8h is 480; drop the unit, as in "sleepHours >= 8"';

/** Multiplying or dividing by 60 changes the unit. */
const onlyScales = (node: Node): boolean => node.kind === 'literal' && !node.unit && node.value !== 60;

/** Follows hours and minutes through a system's formulas, definitions and resources. */
class UnitChecker {
  readonly mixedAt = new Set<Location>();
  readonly #system: SystemDef;
  readonly #resources = new Map<string, Unit>();
  #visited = 0;

  constructor(system: SystemDef) {
    this.#system = system;
  }

  check(expr: Expr): Unit {
    this.#visited = 0;
    return this.#of(parseFormula(expr), expr.at, new Map());
  }

  /** A resource counts in the unit of what is put into it. */
  fill(resource: string, amount: Expr): void {
    this.#resources.set(resource, this.#common([this.#resources.get(resource), this.check(amount)], amount.at));
  }

  #common(units: Unit[], at: Location): Unit {
    const known = units.filter((unit) => unit !== undefined);
    if (known.includes('hours') && known.some((unit) => unit !== 'hours')) this.mixedAt.add(at);
    return known[0];
  }

  #of(node: Node, at: Location, parameters: Parameters): Unit {
    if (++this.#visited > MOST_NODES) return undefined;
    if (node.kind === 'literal') return node.unit && node.unit !== 'share' ? 'length' : undefined;
    const { name } = node;
    if (node.kind === 'name') return parameters.has(name) ? parameters.get(name) : this.#named(name, []);
    const units = node.args.map((arg) => this.#of(arg, at, parameters));
    if (KEEP_UNIT.includes(name)) return this.#common(units, at);
    if (name === 'if') return this.#common(units.slice(1), at);
    if (name === '*')
      return units.includes('length') ? 'length' : units.find((_, side) => onlyScales(node.args[1 - side]));
    if (name === '/' || COMPARISONS.includes(name)) this.#common(units, at);
    // `minutes / 10` counts spans of ten minutes.
    if (name === '/') return onlyScales(node.args[1]) && units[0] !== 'minutes' ? units[0] : undefined;
    return this.#named(name, units);
  }

  #named(name: string, args: Unit[]): Unit {
    const { define, tables } = this.#system;
    const formula = define[name]?.formula ?? tables[name]?.formula;
    if (!formula) return UNITS_BY_NAME.get(name) ?? this.#resources.get(name.replace(/\.max$/, ''));
    const names = define[name]?.parameters ?? tables[name].keys;
    return this.#of(parseFormula(formula), formula.at, new Map(names.map((each, index) => [each, args[index]])));
  }
}

/** Places where a number of hours meets one of minutes, so that `sleepHours >= 8h` would never hold. */
export function mixedTimeUnits(system: SystemDef): Problem[] {
  const formulas = formulasIn({ ...system, spells: null });
  const readsHours = (expr: Expr): boolean => mentionsOf(expr).some(({ name }) => UNITS_BY_NAME.get(name) === 'hours');
  if (!formulas.some(readsHours)) return [];
  const checker = new UnitChecker(system);
  for (const [name, { max }] of Object.entries(system.resources)) checker.fill(name, max);
  for (const { resource, amount } of partsWith<{ resource: string; amount?: Expr }>('resource', system))
    if (amount) checker.fill(resource, amount);
  for (const expr of formulas) checker.check(expr);
  return [...checker.mixedAt].map((at) => ({ at, message: MIXED }));
}
