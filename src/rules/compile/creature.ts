import type { Dice } from '../../engine/dice.ts';
import { ONE, Op } from '../../engine/formula.ts';
import { type Creature, WEAPON_HARM } from '../../engine/tables/world.ts';
import { CREATURE_KINDS, type Expr, HARM_TYPES } from '../definitions/common.ts';
import type { ClassDef, CreatureDef, StatsDef } from '../definitions/creature.ts';
import type { SystemDef } from '../definitions/system.ts';
import { toDice } from '../formula/dice.ts';
import type { Bindings, Scope } from '../formula/scope.ts';
import { apply, diceTerm } from '../formula/term.ts';
import { diceOf, wholeNumber } from '../formula/values.ts';
import { refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { compileKit, type Kit } from './caster/magic.ts';
import { resolveTraits } from './caster/traits.ts';
import { bitsOf, entry, find, type Registry } from './registry.ts';
import { savesOf, USUAL_SAVES_CLASS } from './saves.ts';
import { compileEffect, fieldsOf, MODIFIER, saveDcIn, withSaveDc } from './spell.ts';

const MEAN_HIT_DIE = 4.5;

function hitPoints({ hp, hd }: StatsDef, scope: Scope, { at, name }: CreatureDef): Dice {
  if (hp) return diceOf(hp, scope);
  if (!hd) refuse(at, `${name} needs hp or hd`);
  const dice = hd.dice < 1 ? diceTerm(1, Math.max(1, Math.round(8 * hd.dice)), at) : diceTerm(hd.dice, 8, at);
  return toDice(apply(Op.Add, [dice, hd.bonus], at), at);
}

/** In tenths. With nothing else to go by, they follow from hit points. */
function hitDice({ hd }: StatsDef, classLevel: number | undefined, hp: Dice): number {
  if (hd) return Math.round(hd.dice * 10 + Math.max(-1, Math.min(8, hd.bonus))) | 0;
  return (10 * (classLevel ?? Math.max(1, Math.round(hp.mean / MEAN_HIT_DIE)))) | 0;
}

/** A creature and, if it has any magic, the working behind it. */
export interface CompiledCreature {
  creature: Creature;
  kit: Kit | null;
}

/** The parts of a creature that take working out. Every world shares them, at each level that they fit. */
interface Physique
  extends Pick<Creature, 'hp' | 'hd' | 'attacks' | 'missiles' | 'saves' | 'onHit' | 'aura' | 'skills'> {
  stats: StatsDef;
  gear: number;
}

/** What `combat.gear` adds for a member of the party. */
function gearOf(def: CreatureDef, scope: Scope, { inputs: { scenario } }: Registry): number {
  const { gear } = scenario.combat;
  return gear && scenario.party.includes(def) ? wholeNumber(gear, scope, 'gear', MODIFIER) : 0;
}

function physiqueOf(def: CreatureDef, classDef: ClassDef | undefined, scope: Scope, registry: Registry): Physique {
  const { monsters, classes } = registry.inputs.catalogue;
  const { at, name } = def;
  const stats: StatsDef = {
    ...classDef?.stats,
    ...(def.monster && find('monster', monsters, def.monster, at)),
    ...def.stats,
  };
  if (!stats.ac || !(stats.thac0 || classDef?.thac0))
    refuse(at, `${name} needs ${stats.ac ? 'thac0 or attackBonus' : 'ac or aac'}`);
  const gear = gearOf(def, scope, registry);
  const geared = (expr: Expr): Expr => (gear === 0 ? expr : { ...expr, text: `(${expr.text}) + (${gear})` });
  const weapons = (exprs: Expr[] = []): Dice[] => exprs.map((expr) => diceOf(geared(expr), scope));
  const attacks = weapons(stats.attacks?.length ? stats.attacks : stats.missiles);
  const missiles = weapons(stats.missiles);
  const hp = hitPoints(stats, scope, def);
  const hd = hitDice(stats, classDef && (scope.read('level') as number), hp);
  const saveBonus = fieldsOf(stats, scope).whole('saveBonus', 0, MODIFIER) + gear;
  const saves = savesOf(stats, classDef?.saves ?? entry(classes, USUAL_SAVES_CLASS)?.saves, Math.floor(hd / 10), scope);
  const ownEffects = withSaveDc(scope, stats.saveDc);
  const onHit = stats.onHit ? compileEffect(stats.onHit, ownEffects, registry) : null;
  const aura = stats.aura ? compileEffect(stats.aura, ownEffects, registry) : null;
  const percentages = fieldsOf(stats.skills ?? {}, scope);
  const skills = new Map(Object.keys(stats.skills ?? {}).map((skill) => [skill, percentages.percent(skill)]));
  return {
    stats,
    gear,
    aura,
    skills,
    hp,
    hd,
    attacks,
    missiles,
    saves: saves.map((needed) => needed - saveBonus),
    onHit,
  };
}

/** What the creatures of one world are compiled under. */
export interface CreatureContext {
  system: SystemDef;
  /** Reads the party's `level`. */
  scope: Scope;
  registry: Registry;
  /** For a quote: the only spells that are compiled. */
  quoted?: string[];
  /** What the party's casters share. See `partyShares`. */
  shares?: Bindings;
}

export function compileCreature(def: CreatureDef, index: number, creatureContext: CreatureContext): CompiledCreature {
  const { scope: partyScope, registry, quoted } = creatureContext;
  const { catalogue, systems } = registry.inputs;
  const { at, name } = def;
  const monster = def.monster === undefined ? undefined : find('monster', catalogue.monsters, def.monster, at);
  const className = def.class ?? monster?.class;
  const classDef = className === undefined ? undefined : find('class', catalogue.classes, className, at);
  const level = def.level
    ? wholeNumber(def.level, partyScope, 'level', { least: 1, most: LIMITS.level })
    : (partyScope.read('level') as number);
  const scope = def.level ? partyScope.with({ level }) : partyScope;
  const { stats, gear, aura, skills, hp, hd, attacks, missiles, saves, onHit } = scope.remember(def, () =>
    physiqueOf(def, classDef, scope, registry),
  );
  const { whole, scaled, percent } = fieldsOf(stats, scope);

  const system = def.system === undefined ? creatureContext.system : find('system', systems, def.system, at);
  const ownEffects = withSaveDc(scope, stats.saveDc);
  const casting = monster ? undefined : classDef?.casting;
  const caster = casting && {
    at,
    name,
    className: def.class as string,
    casting,
    level,
    maxHp: Math.max(1, Math.round(hp.mean)),
    saves,
    saveDc: saveDcIn(ownEffects),
    roundSeconds: scope.vocabulary.roundSeconds,
    traits: resolveTraits(system, def.traits, scope),
  };
  const { party, allowances = {}, without = [] } = registry.inputs.scenario;
  const isMember = party.includes(def);
  const banned = isMember ? without : [];
  const powers = (stats.powers ?? []).filter(({ spell }) => !banned.includes(spell));
  const bearer = {
    caster,
    level: Math.max(1, Math.min(LIMITS.castingLevel, Math.floor(hd / 10))),
    scope: ownEffects,
    spells: def.spells,
    quoted,
    prepared: def.prepared,
    powers,
    memorises: monster?.memorises,
    allowances: isMember ? allowances : {},
    banned,
    shares: (isMember && system === creatureContext.system && creatureContext.shares) || {},
  };
  const kitOf = (): Kit | null =>
    caster || powers.length > 0 || bearer.memorises ? compileKit(system, bearer, registry) : null;
  // Such a foe's magic is the same under every system, so it is compiled once for all of them.
  const isSystemless = !caster && !isMember && powers.every(({ spell }) => entry(catalogue.spells, spell));
  const kit = isSystemless ? ownEffects.remember(stats, kitOf) : kitOf();

  const morale = whole('morale', 0, { least: 0, most: 100 });
  const creature: Creature = {
    index,
    name,
    ascends: stats.ascends === true,
    inBackRank: def.rank === 'back',
    hd,
    hp,
    ac: whole('ac', 0, MODIFIER) - gear,
    thac0:
      whole('thac0', classDef?.thac0?.[Math.min(level, classDef.thac0.length) - 1] ?? 0, MODIFIER) -
      whole('toHit', 0, MODIFIER) -
      gear,
    attacks,
    pace: scaled('attacksPerRound', ONE, ONE, { least: 0, most: 100 }),
    speed: whole('speed', 0, MODIFIER),
    missiles,
    missileRange: whole('missileRange', LIMITS.value, { least: 0 }),
    weaponPlus: whole('weaponPlus', 0, { least: 0 }),
    needsPlus: whole('needsPlus', 0, MODIFIER),
    saves,
    magicResistance: percent('magicResistance'),
    regenerates: whole('regenerates', 0, { least: 0 }),
    scarredBy: bitsOf(HARM_TYPES, stats.scarredBy ?? []),
    immune: bitsOf(HARM_TYPES, stats.immune ?? []),
    halves: bitsOf(HARM_TYPES, stats.halves ?? []),
    kinds: bitsOf(CREATURE_KINDS, stats.kinds ?? ['person', 'living']),
    onHit,
    onHitAttacks: attacks.slice(stats.onHit?.everyAttack ? 0 : -1),
    oddWounds: 0,
    magic: kit && (kit.magic.isSpellcaster || kit.magic.menu.length > 0) ? kit.magic : null,
    morale: stats.moraleOn2d6 ? 0 : morale,
    moraleOn2d6: stats.moraleOn2d6 ? morale : 0,
    skills,
    aura,
    activeSpells: kit?.activeSpells ?? [],
    aimsAtRandom: !caster && !isMember,
  };
  const resistsWeapons = ((creature.immune | creature.halves | creature.scarredBy) & WEAPON_HARM) !== 0;
  creature.oddWounds = Number(resistsWeapons || creature.needsPlus > 0 || Boolean(creature.magic?.wounded.length));
  return { creature, kit };
}
