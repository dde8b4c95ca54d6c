import { prepareList } from '../../engine/preparation.ts';
import type { Loadout, Magic, Purchase } from '../../engine/tables/magic.ts';
import { toFixedPoint } from '../formula/emit.ts';
import type { Scope } from '../formula/scope.ts';
import { fixedNumber } from '../formula/values.ts';
import type { CastContext } from './cast.ts';
import type { KnownSpell } from './caster-scope.ts';

const PREPARED = 'prepared.';

/** The ways to prepare one spell, in the system's order. */
export function purchasesOf({ system, book }: CastContext, { name, level }: KnownSpell, scope: Scope): Purchase[] {
  const allowed = Object.values(system.prepare).filter(({ when }) => !when || fixedNumber(when, scope, 'when') !== 0);
  return allowed.map(({ open, cost }) => ({
    stock: open
      ? book.add(`open.${level}`, `free choices of level ${level}`, level, 0)
      : book.add(PREPARED + name, `prepared ${name}`, level, 0),
    costs: Object.entries(cost).map(([resource, expr]) => ({
      resource: book.memberIn(resource, scope, expr.at).index,
      amount: toFixedPoint(fixedNumber(expr, scope, 'the cost of preparing', { least: 0 }), expr.at),
    })),
  }));
}

/** How far down its level's list a free choice comes. */
const OPEN_EVERY = 4;

/**
 * Takes each spell level's names in turn, over and over, higher levels first.
 * Unless the list is `exact`, slots that none of its names fit get any spell that does.
 */
export function defaultLoadout(magic: Magic, names: string[], exact: boolean): Loadout {
  const stockOf = new Map(magic.resources.map(({ name }, index) => [name, index]));
  const wanted = names.flatMap((name) => stockOf.get(PREPARED + name) ?? []);
  const turns = new Map(
    magic.stocks.map((stock) => {
      const rivals = wanted.filter((other) => magic.resources[other].weight === magic.resources[stock].weight);
      return [
        stock,
        { cycle: rivals.length, places: rivals.flatMap((other, place) => (other === stock ? [place] : [])) },
      ];
    }),
  );
  return prepareList(magic, ({ stock }, copies) => {
    const { name, weight } = magic.resources[stock];
    const { cycle, places } = turns.get(stock) as { cycle: number; places: number[] };
    if (places.length > 0)
      return 1 / (1 + Math.floor(copies / places.length) * cycle + places[copies % places.length] - weight / 100);
    if (exact) return 0;
    return name.startsWith(PREPARED) ? 1e-6 / (1 + copies) : 1 / (OPEN_EVERY * (1 + copies));
  });
}
