import { prepareList } from '../../../engine/magic/preparation.ts';
import type { Loadout, Magic, Purchase } from '../../../engine/tables/magic.ts';
import { toFixedPoint } from '../../formula/emit.ts';
import type { Scope } from '../../formula/scope.ts';
import { fixedNumber } from '../../formula/values.ts';
import { type Location, refuse } from '../../input-error.ts';
import type { Build } from './build.ts';
import type { CastContext } from './cast.ts';
import { type Caster, type KnownSpell, usualSlots } from './caster-scope.ts';
import { weightAt } from './resources.ts';
import type { Member } from './roster.ts';

const PREPARED = 'prepared.';
const LACKING = -1;

function budgetOf(member: Member | null, at: Location): number {
  if (member?.def.shared) refuse(at, `each caster prepares alone, so the shared "${member.name}" cannot pay for it`);
  return member?.index ?? LACKING;
}

/** What each way to prepare the spell in scope costs, in the system's order. */
function pricesOfPreparing({ system, roster }: Build, scope: Scope): { open: boolean; costs: Purchase['costs'] }[] {
  const allowed = Object.values(system.prepare).filter(({ when }) => !when || fixedNumber(when, scope, 'when') !== 0);
  return allowed.flatMap(({ open, cost }) => {
    const costs = Object.entries(cost).map(([resource, expr]) => ({
      resource: budgetOf(roster.memberIn(resource, scope, expr.at), expr.at),
      amount: toFixedPoint(fixedNumber(expr, scope, 'the cost of preparing', { least: 0 }), expr.at),
    }));
    return costs.some(({ resource }) => resource === LACKING) ? [] : { open, costs };
  });
}

export function purchasesOf({ build, book }: CastContext, { name, level }: KnownSpell, scope: Scope): Purchase[] {
  return scope
    .remember(pricesOfPreparing, () => pricesOfPreparing(build, scope))
    .map(({ open, costs }) => ({
      stock: open
        ? book.add(
            `open.${level}`,
            `free choices of level ${level}`,
            weightAt(level),
            0,
            `free choice of level ${level}`,
          )
        : book.add(PREPARED + name, `prepared ${name}`, weightAt(level), 0),
      costs,
    }));
}

/** A free choice is dear, so it waits for this share of the standard slots: after the last, and before any extra. */
const OPEN_AFTER = 0.95;

/**
 * Takes each spell level's names in turn, over and over. The levels fill in step with the class's standard slots,
 * so that one budget for all of them is not spent on the highest alone.
 * Unless the caster has its `own` list, slots that none of the names fit get any spell that does.
 */
export function defaultLoadout(magic: Magic, caster: Caster, own?: string[]): Loadout {
  const stockOf = new Map(magic.resources.map(({ name }, index) => [name, index]));
  const wanted = (own ?? caster.casting.prepared).flatMap((name) => stockOf.get(PREPARED + name) ?? []);
  const turns = new Map(
    magic.stocks.map((stock) => {
      const { weight } = magic.resources[stock];
      const rivals = wanted.filter((other) => magic.resources[other].weight === weight);
      const places = rivals.flatMap((other, place) => (other === stock ? [place] : []));
      return [stock, { cycle: rivals.length, places, slots: Math.max(1, usualSlots(caster, weight)) }];
    }),
  );
  return prepareList(magic, ({ stock }, copies) => {
    const { name, weight } = magic.resources[stock];
    const { cycle, places, slots } = turns.get(stock) as { cycle: number; places: number[]; slots: number };
    if (places.length > 0) {
      const turn = Math.floor(copies / places.length) * cycle + places[copies % places.length];
      // Higher levels win a tie.
      return 1 / (1 + turn / slots - weight / 1000);
    }
    if (own) return 0;
    return name.startsWith(PREPARED) ? 1e-6 / (1 + copies) : 1 / (1 + OPEN_AFTER + copies);
  });
}
