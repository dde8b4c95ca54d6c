import { evaluate, Luck, ONE } from '../../engine/formula.ts';
import { Means, meansFor, unmetRequirement } from '../../engine/magic/payment.ts';
import { Rehearsal } from '../../engine/magic/rehearsal.ts';
import { runEvent } from '../../engine/magic/steps.ts';
import { type Cast, type Step, type Sustain, Variable, Verb } from '../../engine/tables/magic.ts';
import type { World } from '../../engine/tables/world.ts';
import type { Kit } from '../compile/caster/magic.ts';
import { EveryWay } from './odds.ts';

/** Means over every way that the dice can fall. */
export interface Loss {
  hp: number;
  /** Thousandths of each resource. It is negative where more is left than before. */
  taken: number[];
}

interface Outcome extends Loss {
  works: number;
  castingLevel: number;
  potency: number;
  /** The part of `hp` that is the cast's price. */
  hpCost: number;
  /** The chance that the caster is left with each, by name. */
  conditions: [name: string, chance: number][];
}

/** A lone caster who tries one cast again and again, with the dice falling every way. */
export class Attempt {
  private readonly dice = new EveryWay();
  private readonly world: World;
  private readonly kit: Kit;
  private readonly rehearsal: Rehearsal;
  private cast = null as unknown as Cast;
  private resources: Int32Array;
  private isLent = false;

  constructor(world: World, kit: Kit) {
    this.world = world;
    this.kit = kit;
    this.rehearsal = new Rehearsal(world, this.dice);
    this.resources = kit.magic.loadout.start;
  }

  private begin(resources = this.resources): void {
    const [creature] = this.world.party;
    const hp = Math.max(1, Math.round(creature.hp.mean));
    this.rehearsal.begin(creature, this.kit.magic.loadout, resources, hp, hp);
  }

  /**
   * A price is worth knowing even when a fresh caster cannot pay it, so what is missing is then lent. Returns whether
   * full pools could pay, which is not the same where they start low.
   */
  prepare(cast: Cast, left: [resource: number, amount: number][]): boolean {
    const { magic } = this.kit;
    this.cast = cast;
    const resources = magic.loadout.start.slice();
    for (const [resource, amount] of left) resources[resource] = amount;
    this.resources = resources;
    this.isLent = left.length === 0 && this.means() === Means.Lacking;
    if (!this.isLent) return true;
    for (const { resource } of cast.costs) resources[resource] = magic.loadout.full[resource];
    const isAffordable = this.means() !== Means.Lacking;
    for (const { resource, mean } of cast.costs) {
      const atStart = magic.loadout.start[resource];
      resources[resource] = magic.resources[resource].weight > 0 ? Math.max(atStart, mean) : atStart;
    }
    return isAffordable;
  }

  means(): Means {
    this.begin();
    return meansFor(this.rehearsal.trial, this.rehearsal.caster, this.cast);
  }

  /** Follows `means`. */
  unmetRequirement(): string | undefined {
    const { cast, rehearsal } = this;
    return cast.requirements[unmetRequirement(rehearsal.trial, rehearsal.caster, cast)]?.reason;
  }

  /** Thousandths of each resource. What a caster does to make up a shortfall is no part of the price. */
  private taken(isShort: boolean): number[] {
    const { trial, caster } = this.rehearsal;
    const most = isShort ? 0 : Infinity;
    const taken = Array.from(this.resources, (before, resource) => Math.min(most, before - caster.resources[resource]));
    for (const [index, { resource }] of this.cast.costs.entries()) {
      const due = trial.due[index];
      const isUnpaid = isShort || this.isLent || due > this.resources[resource];
      if (isUnpaid) taken[resource] = due;
    }
    return taken;
  }

  outcome(isShort: boolean): Outcome {
    const { cast, rehearsal } = this;
    const { trial, caster } = rehearsal;
    // Names join it as they are met, so their figures come last.
    const conditions = new Set<string>();
    const [works, levels, potencies, hp, hpCost, ...rest] = this.dice.meansOf(() => {
      this.begin();
      rehearsal.attempt(cast);
      const [lost, taken, borne] = [caster.maxHp - caster.hp, this.taken(isShort), this.conditionsBorne()];
      for (const name of borne) conditions.add(name);
      this.begin();
      const hpCost = cast.hpCost ? evaluate(cast.hpCost, caster, trial, Luck.Rolled) / ONE : 0;
      const worked = Number(trial.castWorks);
      const effect = [worked, worked * trial.castingLevel, (worked * trial.potency) / ONE];
      return [...effect, lost, hpCost, ...taken, ...[...conditions].map((name) => Number(borne.includes(name)))];
    });
    const { length } = this.resources;
    return {
      works,
      castingLevel: works > 0 ? levels / works : cast.spell.castingLevel,
      potency: works > 0 ? potencies / works : 1,
      hp,
      hpCost,
      taken: rest.slice(0, length),
      conditions: [...conditions].map((name, index) => [name, rest[length + index]]),
    };
  }

  private conditionsBorne(): string[] {
    const { afflictions, afflictionCount } = this.rehearsal.caster;
    return afflictions.slice(0, afflictionCount).flatMap(({ condition }) => (condition.sustains ? [] : condition.name));
  }

  /**
   * What keeping the spell up adds to one of the caster's events, which lasts `minutes`. The spell's own steps and the
   * system's each start from full pools, so that recovery by the second does not hide what the first take.
   */
  upkeep(sustain: Sustain, event: Step[], minutes = 0): Loss {
    const { trial, caster } = this.rehearsal;
    const { loadout, resources } = this.kit.magic;
    const before = loadout.start.map((start, index) => (resources[index].weight > 0 ? loadout.full[index] : start));
    const lossTo = (steps: Step[], isSustaining: boolean): number[] =>
      this.dice.meansOf(() => {
        this.begin(before);
        if (isSustaining) this.rehearsal.bear(sustain.condition, this.cast);
        trial.variables[Variable.Minutes] = minutes * ONE;
        runEvent(trial, caster, steps);
        return [caster.maxHp - caster.hp, ...Array.from(before, (amount, index) => amount - caster.resources[index])];
      });
    const spellsOwn = event.filter(({ verb }) => verb === Verb.EachSustained);
    const systems = event.filter(({ verb }) => verb !== Verb.EachSustained);
    const [own, withSpell, withoutSpell] = [lossTo(spellsOwn, true), lossTo(systems, true), lossTo(systems, false)];
    const [hp, ...taken] = own.map((amount, index) => amount + withSpell[index] - withoutSpell[index]);
    return { hp, taken };
  }
}
