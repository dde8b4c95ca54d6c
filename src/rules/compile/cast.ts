import { type Formula, ONE, Op } from '../../engine/formula.ts';
import {
  type Cast,
  type Cost,
  type NamedRoll,
  type Requirement,
  type ShortRule,
  Variable,
} from '../../engine/tables/magic.ts';
import type { Spell } from '../../engine/tables/spell.ts';
import type { Basis, Expr } from '../definitions/common.ts';
import type { CastDef, SystemDef } from '../definitions/system.ts';
import { emit } from '../formula/emit.ts';
import { fold } from '../formula/fold.ts';
import type { Scope } from '../formula/scope.ts';
import { apply, isPending, pending } from '../formula/term.ts';
import { fixedNumber, formulaOf, wholeNumber } from '../formula/values.ts';
import { refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { type Caster, castingLevelAt, type KnownSpell, maxSpellLevel, variable, wisdomNeeded } from './caster-scope.ts';
import { entry, type Registry } from './registry.ts';
import type { Member, ResourceBook } from './resources.ts';
import { compileSpell } from './spell.ts';
import { NO_STEPS, type StepCompiler } from './steps.ts';

/** All that compiling one caster's casts draws on. */
export interface CastContext {
  system: SystemDef;
  rules: CastDef;
  caster: Caster;
  book: ResourceBook;
  steps: StepCompiler;
  registry: Registry;
}

/** A spell with its options chosen: the cast that comes of it, or why there is none. */
export type Offer = { options: Record<string, number> } & ({ cast: Cast; basis: Basis } | { refusal: string });

const BUILT_IN = 'built-in';
const ALWAYS = emit(1, BUILT_IN);
const UNSTRUCK = emit(apply(Op.Equal, [pending(Op.Hits), 0], BUILT_IN), BUILT_IN);

/** A cast with no rule attached. Its `index` and `column` are set when it joins a menu. */
export function plainCast(spell: Spell, spellLevel: number, innate: boolean): Cast {
  return {
    index: 0,
    spell,
    spellLevel,
    options: {},
    column: 0,
    innate,
    costs: [],
    hpCost: null,
    disruptedHpCost: null,
    requirements: [],
    rolls: [],
    castingLevel: null,
    byCastingLevel: [],
    potency: ALWAYS,
    meanPotency: ONE,
    holds: innate ? ALWAYS : UNSTRUCK,
    begun: NO_STEPS,
    released: NO_STEPS,
    finished: NO_STEPS,
    failed: NO_STEPS,
    disrupted: NO_STEPS,
  };
}

/** One use of a prepared spell or a power. */
export function oneUse(resource: number): Cost {
  return { resource, amount: ALWAYS, mean: ONE, disrupted: ALWAYS, short: null };
}

/** Why no choice of options lets the caster use this spell, if none does. */
export function spellRefusal({ rules, caster }: CastContext, { level }: KnownSpell, scope: Scope): string | undefined {
  const highest = rules.maxSpellLevel
    ? wholeNumber(rules.maxSpellLevel, scope, 'maxSpellLevel')
    : maxSpellLevel(caster);
  if (level > highest) return `a level-${caster.level} ${caster.className} cannot cast spells of level ${level}`;
  if (rules.needsWisdom && fixedNumber(rules.needsWisdom, scope, 'needsWisdom') === 0) return undefined;
  const wisdom = wisdomNeeded(caster, level);
  return (caster.traits.wisdom as number) < wisdom ? `spells of level ${level} need Wisdom ${wisdom}` : undefined;
}

/** How far a choice of options is from the one wanted, in which an option left out is zero. */
export function straysFrom(wanted: Record<string, number>, options: Readonly<Record<string, number>>): number {
  return Object.entries(options).reduce(
    (total, [name, value]) => total + Math.abs(value - (entry(wanted, name) ?? 0)),
    0,
  );
}

/** Every combination of the system's options. */
export function optionChoices({ system }: CastContext, scope: Scope): Record<string, number>[] {
  let choices: Record<string, number>[] = [{}];
  for (const [name, { from, to }] of Object.entries(system.options)) {
    const first = wholeNumber(from, scope, `the least ${name}`);
    const length = Math.max(0, wholeNumber(to, scope, `the most ${name}`) - first + 1);
    if (length * choices.length > LIMITS.menuSize)
      refuse(to.at, `options may give at most ${LIMITS.menuSize} ways to cast`);
    choices = choices.flatMap((choice) =>
      Array.from({ length }, (_, offset) => ({ ...choice, [name]: first + offset })),
    );
  }
  return choices;
}

function shortRule({ steps }: CastContext, { def }: Member, scope: Scope): ShortRule | null {
  const { short } = def;
  if (!short) return null;
  return scope.remember(short, () => {
    const inner = scope.with({ have: variable(Variable.Have), need: variable(Variable.Need) });
    const when = short.when ? formulaOf(short.when, inner) : ALWAYS;
    return when.code === null && when.constant === 0 ? null : { when, steps: steps.compile(short.steps, inner) };
  });
}

function priceOf(expr: Expr, scope: Scope): Formula {
  const price = formulaOf(expr, scope);
  return price.constant < 0
    ? refuse(expr.at, `a cost cannot be negative, but this one comes to ${price.constant / ONE}`)
    : price;
}

const isFree = ({ code, constant }: Formula): boolean => code === null && constant === 0;

function addCosts(context: CastContext, cast: Cast, scope: Scope, whenFresh: (formula: Formula) => number): Basis {
  const { rules, book } = context;
  const named = Object.entries(rules.cost);
  for (const [name, { at }] of Object.entries(rules.disruptedCost))
    if (!entry(rules.cost, name)) named.push([name, { at, text: '0' }]);
  const [prices, basis] = scope.traced(() => {
    scope.restsOn(rules.basis);
    return named.map(([, expr]) => priceOf(expr, scope));
  });
  for (const [index, [name, { at }]] of named.entries()) {
    const amount = prices[index];
    const lost = entry(rules.disruptedCost, name);
    const disrupted = lost ? priceOf(lost, scope) : amount;
    if (isFree(amount) && isFree(disrupted)) continue;
    if (name === 'hp') [cast.hpCost, cast.disruptedHpCost] = [amount, disrupted];
    else {
      const member = book.memberIn(name, scope, at);
      cast.costs.push({
        resource: member.index,
        amount,
        mean: Math.max(0, whenFresh(amount)),
        disrupted,
        short: shortRule(context, member, scope),
      });
    }
  }
  return basis;
}

function castAtLevel(
  context: CastContext,
  known: KnownSpell,
  scope: Scope,
  whenFresh: (formula: Formula) => number,
): Cast {
  const { rules, caster, registry } = context;
  const { list } = caster.casting;
  const lift = rules.liftsCaps ? wholeNumber(rules.liftsCaps, scope, 'liftsCaps', { least: 0 }) : 0;
  const spellAt = (castingLevel: number): Spell =>
    compileSpell(known.name, known.def, { list, castingLevel, lift }, registry);
  const level = rules.castingLevel
    ? formulaOf(rules.castingLevel, scope)
    : emit(castingLevelAt(caster.casting, caster.level), caster.at);
  const usual = Math.floor(whenFresh(level) / ONE);
  if (usual > LIMITS.castingLevel)
    refuse(level.at, `a casting level may be at most ${LIMITS.castingLevel}, not ${usual}`);
  const cast = plainCast(spellAt(Math.max(1, usual)), known.level, false);
  if (level.code !== null) {
    cast.castingLevel = level;
    cast.byCastingLevel = Array.from({ length: LIMITS.castingLevel }, (_, index) => spellAt(index + 1));
  }
  return cast;
}

function addEvents({ system: { on }, steps }: CastContext, cast: Cast, declared: Scope, scope: Scope): void {
  cast.begun = steps.compile(on.castBegun, declared);
  cast.released = steps.compile(on.castReleased, scope);
  cast.finished = steps.compile(on.castFinished, scope);
  cast.failed = steps.compile(on.castFailed, scope);
  cast.disrupted = steps.compile(on.castDisrupted, scope);
}

/** The named rolls, and a scope that reads them. Each reads only those that are rolled before it. */
function compileRolls({ rules, steps }: CastContext, declared: Scope): [NamedRoll[], Scope] {
  let scope = declared;
  const rolls = Object.entries(rules.rolls).map(([name, expr]): NamedRoll => {
    const roll = { name, variable: steps.slotFor(expr), dice: formulaOf(expr, scope) };
    scope = scope.with({ [name]: variable(roll.variable) });
    return roll;
  });
  return [rolls, scope];
}

export function compileOffer(
  context: CastContext,
  known: KnownSpell,
  options: Record<string, number>,
  spellScope: Scope,
): Offer {
  const { rules, caster, book, steps } = context;
  const declared = spellScope.with(options);
  const requirements: Requirement[] = [];
  for (const { require, otherwise } of Object.values(rules.requires)) {
    const test = fold(require, declared);
    if (test === 0) return { options, refusal: otherwise };
    if (isPending(test) || typeof test === 'string')
      requirements.push({ test: emit(test, require.at), reason: otherwise });
  }
  const [rolls, scope] = compileRolls(context, declared);
  const variables = new Int32Array(steps.variableCount);
  const whenFresh = (formula: Formula): number => book.whenFresh(formula, caster.maxHp, variables);
  for (const roll of rolls) variables[roll.variable] = whenFresh(roll.dice);

  const cast = castAtLevel(context, known, scope, whenFresh);
  Object.assign(cast, { options, requirements, rolls });
  if (rules.potency) cast.potency = formulaOf(rules.potency, scope);
  cast.meanPotency = Math.max(0, whenFresh(cast.potency));
  if (cast.meanPotency > LIMITS.potency * ONE)
    refuse(cast.potency.at, `potency may be at most ${LIMITS.potency}, not ${cast.meanPotency / ONE}`);
  if (rules.holds) cast.holds = formulaOf(rules.holds, declared);
  const basis = addCosts(context, cast, scope, whenFresh);
  addEvents(context, cast, declared, scope);
  return { options, cast, basis };
}
