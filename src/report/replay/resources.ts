import type { Combatant } from '../../engine/combat/combatant.ts';
import type { Magic } from '../../engine/tables/magic.ts';
import { spoken } from '../../rules/names.ts';
import { amountOf } from './words.ts';

function paysForCasts({ menu, resources }: Magic, resource: number): boolean {
  return resources[resource].weight > 0 || menu.some(({ costs }) => costs.some((cost) => cost.resource === resource));
}

/** What only buys prepared spells is told through them, and what has no label is not told. */
export function isWorthTelling({ purchases, resources }: Magic, resource: number): boolean {
  if (resources[resource].label === '') return false;
  return !purchases.some(({ costs }) => costs.some((cost) => cost.resource === resource));
}

/** "1 slot", "2 slots". */
export function withLabel(amount: string, caster: Combatant, resource: number): string {
  const { label, labelOfOne } = (caster.magic as Magic).resources[resource];
  return `${amount} ${spoken(amount === '1' ? labelOfOne : label)}`;
}

/** As its system counts it: what is left, or how far it has climbed. */
function readingOf(caster: Combatant, resource: number): string {
  const left = caster.resources[resource];
  const full = caster.loadout.full[resource];
  const magic = caster.magic as Magic;
  if (!magic.resources[resource].countsUp) return amountOf(left);
  return amountOf(full - left) + (paysForCasts(magic, resource) ? ` of ${amountOf(full)}` : '');
}

/** "spends", and "9 MP (33 left)". `isPaying` is set while a cast's cost is taken. */
export function changeInWords(
  caster: Combatant,
  resource: number,
  change: number,
  isPaying: boolean,
): [verb: string, object: string] {
  const amount = withLabel(amountOf(Math.abs(change)), caster, resource);
  const reading = readingOf(caster, resource);
  const magic = caster.magic as Magic;
  const { countsUp } = magic.resources[resource];
  const hasRisen = countsUp ? change < 0 : change > 0;
  if (!paysForCasts(magic, resource)) return [hasRisen ? 'gains' : 'loses', `${amount} (now ${reading})`];
  if (countsUp) return [hasRisen ? 'runs up' : 'sheds', `${amount} (now ${reading})`];
  if (hasRisen) return ['regains', `${amount} (now ${reading})`];
  return [isPaying ? 'spends' : 'loses', `${amount} (${reading} left)`];
}

/** Everything that a caster could pay with now, "33 MP" or "2 fireball", and the counters that have moved. */
export function holdingsOf(caster: Combatant): string[] {
  const { magic } = caster;
  if (magic === null) return [];
  const isShown = (resource: number): boolean =>
    isWorthTelling(magic, resource) &&
    (paysForCasts(magic, resource)
      ? caster.resources[resource] > 0 || !magic.stocks.includes(resource)
      : caster.resources[resource] !== caster.loadout.start[resource]);
  return [...magic.resources.keys()]
    .filter((resource) => caster.loadout.full[resource] > 0 && isShown(resource))
    .map((resource) => withLabel(readingOf(caster, resource), caster, resource));
}
