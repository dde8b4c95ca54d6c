import type { Combatant } from './combatant.ts';
import { evaluate, Luck, ONE } from './formula.ts';
import { runEvent } from './steps.ts';
import type { Loadout, Magic } from './tables/magic.ts';
import type { Trial } from './trial.ts';

/** The most that a caster can hold of a resource now, in thousandths. */
export function ceilingOf(trial: Trial, caster: Combatant, resource: number): number {
  const { ceiling } = (caster.magic as Magic).resources[resource];
  return ceiling === null ? caster.loadout.full[resource] : Math.max(0, evaluate(ceiling, caster, trial, Luck.Mean));
}

/** Every change to a resource passes through here, which keeps it in bounds and the ledger whole. */
export function setResource(trial: Trial, caster: Combatant, resource: number, wanted: number): void {
  const before = caster.resources[resource];
  const after = Math.max(0, Math.min(wanted, ceilingOf(trial, caster, resource)));
  if (after === before) return;
  caster.resources[resource] = after;
  trial.sink?.resourceChanged?.(caster, resource, after - before);
  if (after === 0) runEvent(trial, caster, (caster.magic as Magic).resources[resource].emptied);
}

export function fillResources(trial: Trial, caster: Combatant, magic: Magic, loadout: Loadout): void {
  const { resources } = magic;
  caster.loadout = loadout;
  for (let resource = 0; resource < resources.length; resource++) caster.resources[resource] = loadout.start[resource];
  for (let resource = 0; resource < resources.length; resource++) {
    const { start } = resources[resource];
    if (start === null) continue;
    const wanted = evaluate(start, caster, trial, Luck.Rolled);
    caster.resources[resource] = Math.max(0, Math.min(wanted, ceilingOf(trial, caster, resource)));
  }
}

/** Restores whole prepared spells while the thousandths of spell levels last. */
export function prepareAgain(trial: Trial, caster: Combatant, levels: number): void {
  const { stocks, resources } = caster.magic as Magic;
  let left = levels;
  for (let index = 0; index < stocks.length; index++) {
    const stock = stocks[index];
    const each = resources[stock].weight * ONE;
    const copies = Math.min(((caster.loadout.full[stock] - caster.resources[stock]) / ONE) | 0, (left / each) | 0);
    if (copies <= 0) continue;
    left -= copies * each;
    setResource(trial, caster, stock, caster.resources[stock] + copies * ONE);
  }
}

/** A stock of magic in thousandths of points, or of spell levels when it is prepared. */
export function reserveOf(magic: Magic, amounts: Int32Array): number {
  const { resources } = magic;
  let reserve = 0;
  for (let resource = 0; resource < resources.length; resource++)
    reserve += resources[resource].weight * amounts[resource];
  return reserve;
}

/** Thousandths of a caster's magic that are left, or -1 when it keeps no stock. */
export function reserveShare(caster: Combatant): number {
  if (caster.magic === null) return -1;
  const capacity = reserveOf(caster.magic, caster.loadout.full);
  return capacity === 0 ? -1 : Math.min(ONE, ((reserveOf(caster.magic, caster.resources) * ONE) / capacity) | 0);
}
