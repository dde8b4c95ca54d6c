import { ONE } from '../../engine/formula.ts';
import { Means } from '../../engine/magic/payment.ts';
import { Activity, type Cast, type Magic } from '../../engine/tables/magic.ts';
import type { Spell } from '../../engine/tables/spell.ts';
import { straysFrom } from '../compile/caster/cast.ts';
import type { Kit, SpellTerms } from '../compile/caster/magic.ts';
import type { Basis } from '../definitions/common.ts';
import { refuse } from '../input-error.ts';
import { resolveName } from '../names.ts';
import { Attempt, type Loss } from './attempt.ts';
import { type CasterQuery, compileCaster } from './lone-caster.ts';

export interface PoolQuote {
  /** `mp`, or `slots.3` for one level's share. */
  name: string;
  label: string;
  max: number;
  basis: Basis;
  /** False for gates and counters. */
  pool: boolean;
  countsUp: boolean;
}

/** Every resource of a caster, whatever its maximum. */
export function quotePools(query: CasterQuery): PoolQuote[] {
  const { kit } = compileCaster({ ...query, quoted: [] });
  return (kit?.book.members ?? []).map(({ index, def }) => {
    const { magic, book } = kit as Kit;
    const { name, label, countsUp } = magic.resources[index];
    return { name, label, max: magic.loadout.full[index] / ONE, basis: book.bases[index], pool: def.pool, countsUp };
  });
}

export interface CastQuery {
  /** The caller has checked this name, and those of the options. */
  spell: string;
  /** Those left out are as near zero as they can be. */
  options?: Record<string, number>;
  /** What is left of resources, by the names in `PoolQuote`. The rest are as a trial begins. */
  have?: Record<string, number>;
}

/** What something does to a caster's resources on average, by their names. */
export interface Charge {
  /** What it takes, through `cost` or through steps. From one that counts up, that is what it adds. */
  cost: Record<string, number>;
  /** What it moves the other way, such as a counter that it raises, as a formula would read the change. */
  changes: Record<string, number>;
}

/** Its `cost` includes what preparing it costs. */
export interface AllowedCast extends Charge {
  allowed: true;
  basis: Basis;
  options: Record<string, number>;
  /** The mean, where it is rolled. */
  castingLevel: number;
  spellLevel: number;
  /** What multiplies its damage and healing, on average. */
  potency: number;
  range: number;
  sustained: boolean;
  /** What keeping it up takes from a fresh caster in a round of a fight, and in an hour of travel. Null if not sustained. */
  upkeep: { round: Charge; hour: Charge } | null;
  /** The chance of each condition that the system leaves on the caster. */
  conditions: Record<string, number>;
  /** From 0 to 1. */
  failure: number;
  /** The hit points that it costs the caster on average, backlash included. */
  harm: number;
  /** The caster cannot pay in full, and the system lets them try. */
  short: boolean;
  /** False when the rules allow it but the caster's whole pool is too small. */
  affordable: boolean;
  spell: Spell;
}

interface RefusedCast {
  allowed: false;
  reason: string;
  /** Absent for a spell that is not on the caster's list. */
  spellLevel?: number;
}

export type CastQuote = AllowedCast | RefusedCast;

function chooseOffer({ offers }: SpellTerms, wanted: Record<string, number>): SpellTerms['offers'][number] | string {
  for (const [name, value] of Object.entries(wanted)) {
    const values = offers.map(({ options }) => options[name]);
    if (!values.includes(value)) return `${name} must be from ${Math.min(...values)} to ${Math.max(...values)}`;
  }
  return (
    offers.toSorted((a, b) => straysFrom(wanted, a.options) - straysFrom(wanted, b.options))[0] ??
    'its options leave no way to cast it'
  );
}

/** What `have` leaves of each resource that it names, in thousandths, by the resource's index. */
function amountsLeft(kit: Kit | null, have: Record<string, number>): [resource: number, amount: number][] {
  return Object.entries(have).map(([written, left]) => {
    const names = kit?.magic.resources.map(({ name }) => name) ?? [];
    const resource = names.indexOf(resolveName('resource', written, names, 'options.have'));
    const full = (kit as Kit).magic.loadout.full[resource];
    const amount = Math.round(left * ONE);
    if (!(left >= 0 && amount <= full))
      refuse(
        `options.have ${written}`,
        `this caster can have from 0 to ${full / ONE} ${names[resource]} left, not ${left}`,
      );
    return [resource, amount];
  });
}

/** Hides the last digits' noise from adding up many chances. */
const tidy = (value: number): number => Number(value.toFixed(9)) + 0;

/** `prices` are listed even where they come to nothing. */
function chargeOf({ resources }: Magic, taken: number[], prices: number[] = []): Charge {
  const charge: Charge = { cost: {}, changes: {} };
  for (const resource of new Set([...prices, ...taken.keys()])) {
    const { name, countsUp } = resources[resource];
    const amount = Math.round(taken[resource]) / ONE;
    if (amount > 0 || prices.includes(resource)) charge.cost[name] = Math.max(0, amount);
    if (amount < 0) charge.changes[name] = countsUp ? amount : -amount;
  }
  return charge;
}

function upkeepOf(attempt: Attempt, magic: Magic, { sustain }: Cast): AllowedCast['upkeep'] {
  if (!sustain) return null;
  const charged = ({ hp, taken }: Loss): Charge => {
    const charge = chargeOf(magic, taken);
    if (tidy(hp) > 0) charge.cost.hp = tidy(hp);
    return charge;
  };
  return {
    round: charged(attempt.upkeep(sustain, magic.roundEnded)),
    hour: charged(attempt.upkeep(sustain, magic.timePassed[Activity.Travel], 60)),
  };
}

type Verdict = Omit<AllowedCast, 'basis' | 'options' | 'affordable'> | string;

function judge(attempt: Attempt, { magic }: Kit, cast: Cast, terms: SpellTerms): Verdict {
  const { resources, loadout } = magic;
  const means = attempt.means();
  const unmet = attempt.unmetRequirement();
  if (unmet !== undefined) return unmet;
  const purchase = terms.purchases.find(({ costs }) =>
    costs.every(({ resource, amount }) => amount <= loadout.full[resource]),
  );
  if (magic.purchases.length > 0 && cast.spellLevel > 0 && !purchase) return 'the caster cannot afford to prepare it';
  const { works, hp, hpCost, taken, ...outcome } = attempt.outcome(means !== Means.Enough);
  const casting = chargeOf(
    magic,
    taken,
    cast.costs.map(({ resource }) => resource),
  );
  const preparing = (purchase?.costs ?? []).map(({ resource, amount }) => [resources[resource].name, amount / ONE]);
  const cost: Charge['cost'] = { ...Object.fromEntries(preparing), ...casting.cost };
  if (means === Means.Lacking) {
    const listed = Object.entries(cost).map(([name, amount]) => `${amount} ${name}`);
    return `the caster cannot pay for it${listed.length > 0 ? ` (${listed.join(' and ')})` : ''}`;
  }
  if (cast.hpCost) cost.hp = tidy(hpCost);
  const castingLevel = tidy(outcome.castingLevel);
  const spell = cast.byCastingLevel[Math.round(castingLevel) - 1] ?? cast.spell;
  return {
    allowed: true,
    cost,
    changes: casting.changes,
    castingLevel,
    spellLevel: cast.spellLevel,
    potency: tidy(outcome.potency),
    range: spell.range,
    sustained: cast.sustain !== null,
    upkeep: upkeepOf(attempt, magic, cast),
    conditions: Object.fromEntries(outcome.conditions.map(([name, chance]) => [name, tidy(chance)])),
    failure: tidy(1 - works),
    harm: tidy(hp),
    short: means === Means.Short,
    spell,
  };
}

/** Compiles the caster once, and returns a function that quotes its casts. */
export function castQuoter(query: CasterQuery): (cast: CastQuery) => CastQuote {
  const { world, kit } = compileCaster(query);
  const attempt = kit && new Attempt(world, kit);
  const quote = ({ spell, options = {}, have = {} }: CastQuery): AllowedCast | string => {
    const left = amountsLeft(kit, have);
    if (!query.system.cast) return `nobody casts under ${query.system.name}`;
    const terms = kit?.terms.get(spell);
    if (!kit || !attempt || !terms) return `it is not on the ${query.class}'s list`;
    const offer = terms.refusal ?? chooseOffer(terms, options);
    if (typeof offer === 'string') return offer;
    if ('refusal' in offer) return offer.refusal;
    const affordable = attempt.prepare(offer.cast, left);
    const verdict = judge(attempt, kit, offer.cast, terms);
    if (typeof verdict === 'string') return verdict;
    return { ...verdict, affordable, basis: offer.basis, options: offer.options };
  };
  return (cast) => {
    const verdict = quote(cast);
    if (typeof verdict !== 'string') return verdict;
    return { allowed: false, reason: verdict, spellLevel: kit?.terms.get(cast.spell)?.spellLevel };
  };
}
