import { type Action, Activity, type Loadout, type Magic } from '../../engine/tables/magic.ts';
import { type Recovery, recoveriesByStage } from '../measuring/recovery.ts';
import type { CasterModel } from './caster-model.ts';
import { POOR_USE } from './constants.ts';
import type { Move } from './moves.ts';

/** Resources that come back at the same times, and so share a price. */
export interface Pool {
  resources: Int32Array;
  /** Of one of them that the party shares, or -1. */
  sharedId: number;
  /** The worth of them all when full. */
  capacity: number;
  /**
   * By stage, before its recovery: the fights after it up to the next full recovery, and the share of the capacity that
   * comes back in time for them.
   */
  fights: Int32Array;
  refill: Float64Array;
}

const FULL_RECOVERY = 0.9;
/** A stock that would keep less than this share of its worth hardly ever runs out first, and gets no price. */
const NEGLIGIBLE = 0.3;

/** `slots` for `slots.3`. */
export function familyOf({ resources }: Magic, resource: number): string {
  return resources[resource].name.split('.')[0];
}

function groupedBy<Key>(resources: Iterable<number>, keyOf: (resource: number) => Key): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (const resource of resources) groups.set(keyOf(resource), [...(groups.get(keyOf(resource)) ?? []), resource]);
  return groups;
}

/**
 * Puts all of a caster's resources in one currency, hit points. A point of a stock is worth what the best usual cast
 * gets for it, marked down where that cast is a poor one. A point of a reserve, which only actions use up, is worth
 * what the best action gets for it.
 */
export class ResourceWorths {
  readonly loadout: Loadout;
  /** The moves that full resources can pay for. */
  readonly affordable: Move[];
  readonly bestValue: number;
  /** Of a thousandth more. It is negative for a resource that use raises, and 0 for one with no price. */
  readonly byResource: Float64Array;
  readonly emptyAt: Int32Array;
  /** The caster's resources with every priced one full. */
  readonly plenty: Int32Array;
  readonly priced: Int32Array;
  /** The largest supply first. */
  readonly pools: Pool[];
  /** By resource. Each pool has two accounts: its stocks, then its reserves. */
  readonly accountOf: Int32Array;
  readonly accountCount: number;
  /** How many of its best casts all that is worth. It is infinite when casting uses nothing up. */
  readonly casts: number;
  private readonly model: CasterModel;
  private readonly reserves = new Set<number>();
  /** Reserves that buy no magic, or none worth its cost. They are no part of the caster's supply. */
  private readonly unfruitful = new Set<number>();
  /** Stocks that a spell can be cast without. */
  private readonly optional = new Set<number>();

  constructor(model: CasterModel, loadout: Loadout) {
    const { moves, netValues, magic } = model;
    this.model = model;
    this.loadout = loadout;
    this.affordable = moves.filter(
      ({ cast }) => !cast.innate && cast.costs.every(({ resource, mean }) => mean <= loadout.full[resource]),
    );
    const byValue = this.affordable.toSorted((a, b) => netValues[b.index] - netValues[a.index]);
    this.bestValue = Math.max(0.01, byValue.length > 0 ? netValues[byValue[0].index] : 0);
    this.byResource = new Float64Array(magic.resources.length);
    this.emptyAt = new Int32Array(magic.resources.length);
    this.plenty = loadout.start.slice();
    this.priceStocks(byValue);
    const freeActions = magic.actions.filter((action) => this.priceReservesOf(action));
    const recoveries = this.recoveries(freeActions);
    const groups = this.byRecovery(recoveries);
    if (byValue.length > 0) for (const group of groups) this.discountSlack(group, byValue[0]);

    this.priced = Int32Array.from(magic.resources.keys()).filter((resource) => this.isPriced(resource));
    this.pools = groups
      .map((group) =>
        this.poolOf(
          group.filter((resource) => this.isPriced(resource)),
          recoveries,
        ),
      )
      .sort((a, b) => this.supplyIn(b) - this.supplyIn(a));
    this.accountOf = new Int32Array(magic.resources.length);
    for (const [index, { resources }] of this.pools.entries()) {
      for (const resource of resources) this.accountOf[resource] = 2 * index + Number(this.reserves.has(resource));
    }
    this.accountCount = 2 * this.pools.length;
    this.casts = this.pools.reduce((sum, pool) => sum + this.supplyIn(pool), 0) / this.bestValue || Infinity;
  }

  private supplyIn({ resources, capacity }: Pool): number {
    return this.unfruitful.has(resources[0]) ? 0 : capacity;
  }

  isPriced(resource: number): boolean {
    return this.byResource[resource] !== 0;
  }

  worthOf(resources: Iterable<number>, amounts: ArrayLike<number>): number {
    let worth = 0;
    for (const each of resources) worth += Math.max(0, this.byResource[each] * (amounts[each] - this.emptyAt[each]));
    return worth;
  }

  private price(resource: number, worth: number, emptyAt: number): void {
    const most = worth > 0 ? this.loadout.full[resource] : 0;
    if (most === emptyAt) return;
    this.byResource[resource] = worth;
    this.emptyAt[resource] = emptyAt;
    this.plenty[resource] = most;
  }

  private priceStocks(byValue: Move[]): void {
    const { stocks, netValues } = this.model;
    for (const [resource, { direction, emptyAt }] of stocks) {
      const spent = ({ usual }: Move): number => direction * (usual.changes.get(resource) ?? 0);
      const best = byValue.find((move) => spent(move) > 0);
      if (!best) continue;
      // A stock that only makes a spell better is worth the difference.
      const without = byValue.find(
        (move) => move.cast.spell.name === best.cast.spell.name && spent(move) <= 0 && !move.isPrepared,
      );
      if (without) this.optional.add(resource);
      const value = Math.max(0.01, netValues[best.index] - (without ? Math.max(0, netValues[without.index]) : 0));
      this.price(
        resource,
        (-direction * Math.max(0.01, value * (value / this.bestValue) ** POOR_USE)) / spent(best),
        emptyAt,
      );
    }
  }

  private exhausted(): Int32Array {
    return this.plenty.map((amount, each) =>
      this.isPriced(each) && !this.reserves.has(each) ? this.emptyAt[each] : amount,
    );
  }

  /** Points that can improve a spell or buy another are worth the better of the two. */
  private optionalStocksSpentBy(action: Action): number[] {
    if (this.optional.size === 0) return [];
    const { tests } = this.model;
    const changes = tests.tryOut(action, tests.footprints.ofAction(action), this.plenty, this.loadout)?.changes;
    return [...this.optional].filter((resource) => this.byResource[resource] * (changes?.get(resource) ?? 0) < 0);
  }

  /** Tries an action on an exhausted caster. Returns whether it gives magic back at no cost but time. */
  private priceReservesOf(action: Action): boolean {
    const { tests, stocks } = this.model;
    const { footprints } = tests;
    const { full } = this.loadout;
    const resources = this.exhausted();
    const traded = this.optionalStocksSpentBy(action);
    for (const resource of traded) resources[resource] = this.plenty[resource];
    const outcome = tests.tryOut(action, footprints.ofAction(action), resources, this.loadout);
    if (outcome === null) return false;
    const changes = [...outcome.changes];
    const gain = changes.reduce(
      (sum, [each, change]) => sum + (stocks.has(each) && !traded.includes(each) ? this.byResource[each] * change : 0),
      0,
    );
    const spent = changes.filter(([resource, change]) => {
      if (traded.includes(resource)) return true;
      const isRead =
        footprints.casting.reads.has(resource) ||
        footprints.events.some(
          ({ reads, writes }) => reads.has(resource) && writes.size > Number(writes.has(resource)),
        );
      if (isRead || stocks.has(resource)) return false;
      const usedUp = resources.with(resource, change < 0 ? 0 : full[resource]);
      return (
        !tests.allows(usedUp, action) ||
        tests.tryOut(action, footprints.ofAction(action), usedUp, this.loadout)?.changes.size === 0
      );
    });
    const isForFights = action.during === 1 << Activity.Fight && !action.isFree;
    const net = gain - outcome.harm - (isForFights ? this.bestValue / 2 : 0);
    for (const [resource, change] of spent) {
      // What an action is worth that gives no magic back is not known here; a turn is a fair guess.
      const worth = -(net > 0 ? net : Math.max(0, gain) || this.bestValue) / change / spent.length;
      // A stock keeps the price that spells give it, unless the action makes more of it.
      if (stocks.has(resource) && (net <= 0 || Math.abs(worth) <= Math.abs(this.byResource[resource]))) continue;
      if (net <= 0 && this.reserves.has(resource)) continue;
      if (net > 0 && this.unfruitful.delete(resource)) this.byResource[resource] = 0;
      if (net <= 0) this.unfruitful.add(resource);
      if (Math.abs(worth) > Math.abs(this.byResource[resource]))
        this.price(resource, worth, change < 0 ? 0 : full[resource]);
      this.reserves.add(resource);
    }
    return gain > 0 && spent.length === 0 && outcome.harm <= 0 && outcome.turns >= 0;
  }

  private recoveries(freeActions: Action[]): Recovery[] {
    const { tests, measurers, schedule } = this.model;
    const drained = this.plenty.map((amount, resource) => (this.isPriced(resource) ? this.emptyAt[resource] : amount));
    if (!this.byResource.some(Boolean)) return [];
    return recoveriesByStage(
      schedule,
      measurers.outer.rehearsal,
      () => tests.setUp(drained, this.loadout),
      freeActions,
    );
  }

  private isFullAfter(resources: number[], { before, after }: Recovery): boolean {
    const full = FULL_RECOVERY * this.worthOf(resources, this.plenty);
    return this.worthOf(resources, after) >= full && this.worthOf(resources, before) < full;
  }

  /** Families of resources belong together when the same stages fill them. */
  private byRecovery(recoveries: Recovery[]): number[][] {
    const { magic, pauses } = this.model;
    const priced = [...magic.resources.keys()].filter((resource) => this.isPriced(resource));
    const families = groupedBy(priced, (resource) => familyOf(magic, resource));
    const inTime = [...new Set(recoveries.filter((_, stage) => pauses.fightsLeft[stage + 1] > 0))];
    const patterns = new Map(
      [...families].map(([name, resources]) => [name, inTime.map((each) => this.isFullAfter(resources, each)).join()]),
    );
    return [
      ...groupedBy(
        priced,
        (resource) => `${this.unfruitful.has(resource)} ${patterns.get(familyOf(magic, resource))}`,
      ).values(),
    ];
  }

  /** Where the best cast needs several kinds of stock, the one that runs out first counts the most. */
  private discountSlack(group: number[], { usual }: Move): void {
    const { magic } = this.model;
    const families = groupedBy(group, (resource) => familyOf(magic, resource));
    const needed = [...families.values()].filter((resources) =>
      resources.some((each) => usual.changes.has(each) && !this.optional.has(each) && !this.reserves.has(each)),
    );
    const capacities = needed.map((resources) => this.worthOf(resources, this.plenty));
    for (const [index, resources] of needed.entries()) {
      const kept = (Math.min(...capacities) / capacities[index]) ** 2;
      for (const resource of resources) this.byResource[resource] *= kept < NEGLIGIBLE ? 0 : kept;
    }
  }

  private poolOf(resources: number[], recoveries: Recovery[]): Pool {
    const { schedule } = this.model;
    const capacity = this.worthOf(resources, this.plenty);
    const fights = new Int32Array(schedule.length + 1);
    const refill = new Float64Array(schedule.length + 1);
    for (let stage = schedule.length - 2; stage >= 0; stage--) {
      const { before, after } = recoveries[stage];
      if (this.isFullAfter(resources, recoveries[stage])) continue;
      fights[stage] = fights[stage + 1] + (schedule[stage + 1].encounter ? 1 : 0);
      const gain = Math.max(0, this.worthOf(resources, after) - this.worthOf(resources, before)) / capacity;
      refill[stage] = fights[stage] > 0 ? refill[stage + 1] + gain : 0;
    }
    const sharedId = Math.max(-1, ...resources.map((each) => this.model.magic.resources[each].sharedId));
    return { resources: Int32Array.from(resources), sharedId, capacity, fights, refill };
  }
}
