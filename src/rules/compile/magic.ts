import { Op } from '../../engine/formula.ts';
import { type Action, Activity, type Cast, type Magic, type Purchase, Variable } from '../../engine/tables/magic.ts';
import type { PowerDef } from '../definitions/creature.ts';
import type { SpellDef } from '../definitions/spell.ts';
import type { ActionDef, SystemDef } from '../definitions/system.ts';
import { emit } from '../formula/emit.ts';
import type { Binding, Scope } from '../formula/scope.ts';
import { pending } from '../formula/term.ts';
import { fixedNumber, formulaOf, wholeNumber } from '../formula/values.ts';
import { refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { unknownName } from '../suggest.ts';
import { type CastContext, compileOffer, type Offer, oneUse, optionChoices, plainCast, spellRefusal } from './cast.ts';
import { type Caster, casterScope, type KnownSpell, maxSpellLevel, spellBindings, variable } from './caster-scope.ts';
import { defaultLoadout, purchasesOf } from './preparation.ts';
import { entry, type Registry } from './registry.ts';
import { ResourceBook } from './resources.ts';
import { compileSpell } from './spell.ts';
import { NO_STEPS, StepCompiler } from './steps.ts';

/** Who a kit is for. `caster` is absent for a creature with powers alone. */
export interface Bearer {
  caster?: Caster;
  level: number;
  /** Reads `level`. */
  scope: Scope;
  spells?: string[];
  prepared?: string[];
  powers: PowerDef[];
}

/** What a system makes of one spell: a refusal, or an offer for each choice of options. */
export interface SpellTerms {
  spellLevel: number;
  refusal?: string;
  offers: Offer[];
  purchases: Purchase[];
}

/** A creature's magic, with the working that quotes show. */
export interface Kit {
  magic: Magic;
  book: ResourceBook;
  terms: Map<string, SpellTerms>;
  variableCount: number;
}

const ACTIVITIES = { travel: Activity.Travel, rest: Activity.Rest, sleep: Activity.Sleep, fight: Activity.Fight };
/** What `activity` can be, in the engine's order. */
export const PAUSES = ['travel', 'rest', 'sleep'];
const hours = (minutes: Variable): Binding => pending(Op.Divide, [variable(minutes), 60]);
const RESTED = { restHours: hours(Variable.RestMinutes), sleepHours: hours(Variable.SleepMinutes) };

/** What each event's steps can read beyond a caster's own names. */
export const EVENT_NAMES = {
  wounded: { damage: variable(Variable.Damage) },
  healed: { healing: variable(Variable.Healing) },
  timePassed: { minutes: variable(Variable.Minutes), hours: hours(Variable.Minutes), ...RESTED },
  morning: { study: variable(Variable.Study), prayer: variable(Variable.Prayer), ...RESTED },
};

function knownSpells(all: Record<string, SpellDef>, { caster, spells }: Bearer): KnownSpell[] {
  return Object.entries(all).flatMap(([name, def]) => {
    const level = caster && entry(def.lists, caster.casting.list);
    return level !== undefined && (!spells || spells.includes(name)) ? [{ name, def, level }] : [];
  });
}

/** The same spells, at the levels that the system gives them. */
function relevelled(system: SystemDef, caster: Caster | undefined, spells: KnownSpell[]): KnownSpell[] {
  const formula = system.cast?.spellLevel;
  if (!caster || !formula) return spells;
  const scope = casterScope(system, caster, spells, {});
  const bounds = { least: 1, most: LIMITS.spellLevel };
  return spells.map((known) => ({
    ...known,
    level: wholeNumber(formula, scope.with(spellBindings(known)), 'spellLevel', bounds),
  }));
}

function emptyMagic(book: ResourceBook, bearer: Bearer, { signals }: Registry): Magic {
  return {
    isSpellcaster: bearer.caster !== undefined && maxSpellLevel(bearer.caster) > 0,
    resources: book.resources,
    loadout: book.loadout(),
    menu: [],
    cheapest: [],
    actions: [],
    purchases: [],
    stocks: [],
    choosesList: bearer.prepared === undefined,
    powers: [],
    wounded: NO_STEPS,
    healed: NO_STEPS,
    roundEnded: NO_STEPS,
    fightEnded: NO_STEPS,
    timePassed: [NO_STEPS, NO_STEPS, NO_STEPS],
    morning: NO_STEPS,
    signals: signals.map(() => NO_STEPS),
  };
}

function termsFor(context: CastContext, known: KnownSpell, casterNames: Scope): SpellTerms {
  const scope = casterNames.with(spellBindings(known));
  const refusal = spellRefusal(context, known, scope);
  if (refusal) return { spellLevel: known.level, refusal, offers: [], purchases: [] };
  const offers = optionChoices(context, scope).map((options) => compileOffer(context, known, options, scope));
  const purchases = offers.some((offer) => 'cast' in offer) ? purchasesOf(context, known, scope) : [];
  return { spellLevel: known.level, offers, purchases };
}

/** Copied onto a fresh cast, since a spread would give it a shape of its own and slow the engine. */
function fromStock(cast: Cast, stock: number): Cast {
  return Object.assign(plainCast(cast.spell, cast.spellLevel, false), cast, { costs: [oneUse(stock), ...cast.costs] });
}

/** Under a system that prepares, a spell is cast once from each stock that can hold it. */
function addToMenu(magic: Magic, { system }: CastContext, { offers, purchases }: SpellTerms): void {
  const casts = offers.flatMap((offer) => ('cast' in offer ? [offer.cast] : []));
  const stocks = [...new Set(purchases.map(({ stock }) => stock))];
  const prepares = Object.keys(system.prepare).length > 0;
  magic.menu.push(...(prepares ? stocks.flatMap((stock) => casts.map((cast) => fromStock(cast, stock))) : casts));
  magic.purchases.push(...purchases);
  if (magic.menu.length > LIMITS.menuSize)
    refuse(system.at, `a caster's spells and options may give at most ${LIMITS.menuSize} ways to cast`);
}

function compileAction({ steps }: CastContext, name: string, def: ActionDef, scope: Scope): Action[] {
  const when = def.when ? formulaOf(def.when, scope) : emit(1, def.at);
  if (when.code === null && when.constant === 0) return [];
  const minutes = wholeNumber(def.takes, scope, 'takes');
  if (minutes < 1) refuse(def.takes.at, `"${name}" must take at least a minute, or it could repeat forever`);
  const during = def.during.reduce((bits, activity) => bits | (1 << ACTIVITIES[activity]), 0);
  return [{ name, minutes, during, when, steps: steps.compile(def.steps, scope) }];
}

function addEvents(magic: Magic, context: CastContext, scope: Scope): void {
  const { system, steps, book, registry } = context;
  const { on } = system;
  for (const { index, def, bindings } of book.members)
    book.resources[index].emptied = steps.compile(def.emptied, scope.apart(bindings));
  magic.wounded = steps.compile(on.wounded, scope.with(EVENT_NAMES.wounded));
  magic.healed = steps.compile(on.healed, scope.with(EVENT_NAMES.healed));
  magic.roundEnded = steps.compile(on.roundEnded, scope);
  magic.fightEnded = steps.compile(on.fightEnded, scope);
  magic.timePassed = PAUSES.map((activity) =>
    steps.compile(on.timePassed, scope.with({ activity, ...EVENT_NAMES.timePassed })),
  );
  magic.morning = steps.compile(on.morning, scope.with(EVENT_NAMES.morning));
  magic.signals = registry.signals.map((name) => steps.compile(entry(system.signals, name), scope));
  magic.actions = Object.entries(system.actions).flatMap(([name, def]) => compileAction(context, name, def, scope));
}

function addSystem(kit: Kit, context: CastContext, spells: KnownSpell[]): void {
  const { system, caster, book } = context;
  const scope = casterScope(system, caster, spells, book.bindings());
  for (const { require, otherwise } of Object.values(system.checks)) {
    if (fixedNumber(require, scope, 'a check') === 0)
      refuse(caster.at, `${caster.name} at level ${caster.level}, under ${system.name}: ${otherwise}`);
  }
  book.settle(scope, caster.maxHp);
  for (const known of spells) {
    const terms = termsFor(context, known, scope);
    kit.terms.set(known.name, terms);
    addToMenu(kit.magic, context, terms);
  }
  addEvents(kit.magic, context, scope);
  kit.variableCount = context.steps.variableCount;
}

function addPowers(
  { magic, book }: Kit,
  all: Record<string, SpellDef>,
  { powers, level, scope }: Bearer,
  registry: Registry,
): void {
  for (const [index, { spell: name, perDay, at }] of powers.entries()) {
    const def = entry(all, name) ?? refuse(at, unknownName('spell', name, Object.keys(all)));
    const uses = wholeNumber(perDay, scope, 'perDay', { least: 0 });
    if (uses === 0) continue;
    const [list, spellLevel] = Object.entries(def.lists)[0] ?? ['none', 0];
    const cast = plainCast(compileSpell(name, def, { list, castingLevel: level }, registry), spellLevel, true);
    const resource = book.add(`power.${index}.${name}`, `uses of ${name}`, 0, uses);
    cast.costs.push(oneUse(resource));
    magic.menu.push(cast);
    magic.powers.push(resource);
  }
}

/** Whether being able to pay for `dearer` means being able to pay for `cheaper`. */
function costsNoMore(cheaper: Cast, dearer: Cast): boolean {
  const isCovered = cheaper.costs.every(({ resource, amount }) =>
    dearer.costs.some(
      (cost) => cost.resource === resource && amount.code === null && amount.constant <= cost.amount.constant,
    ),
  );
  return isCovered && cheaper.hpCost === null;
}

function cheapestOf({ menu, purchases }: Magic): Cast[] | null {
  if (purchases.length > 0 && menu.every(({ costs, hpCost }) => costs.length === 1 && hpCost === null)) return null;
  let cheapest: Cast[] = [];
  for (const cast of menu) {
    if (cast.innate || cheapest.some((kept) => costsNoMore(kept, cast))) continue;
    cheapest = [...cheapest.filter((kept) => !costsNoMore(cast, kept)), cast];
  }
  return cheapest;
}

/** Folds a system, a class and a creature's powers into the engine's tables. */
export function compileKit(system: SystemDef, bearer: Bearer, registry: Registry): Kit {
  const { caster } = bearer;
  const all = { ...registry.inputs.catalogue.spells, ...system.spells };
  const spells = relevelled(system, caster, knownSpells(all, bearer));
  const book = new ResourceBook(system, spells, caster && system.cast ? system.resources : {});
  const magic = emptyMagic(book, bearer, registry);
  const kit: Kit = { magic, book, terms: new Map(), variableCount: Variable.FirstRoll };
  if (caster && system.cast) {
    addSystem(
      kit,
      { system, rules: system.cast, caster, book, steps: new StepCompiler(book, registry, system.at), registry },
      spells,
    );
  }
  magic.isSpellcaster ||= magic.menu.length > 0;
  addPowers(kit, all, bearer, registry);
  for (const [index, cast] of magic.menu.entries()) cast.index = index;
  magic.cheapest = cheapestOf(magic);
  magic.stocks = [...new Set(magic.purchases.map(({ stock }) => stock))].sort(
    (a, b) => book.resources[b].weight - book.resources[a].weight,
  );
  magic.loadout = book.loadout();
  if (caster && magic.stocks.length > 0) magic.loadout = defaultLoadout(magic, caster, bearer.prepared);
  return kit;
}
