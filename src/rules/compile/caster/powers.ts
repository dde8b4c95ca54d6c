import { type Cast, type Cost, Verb } from '../../../engine/tables/magic.ts';
import type { CastingDef, MemorisedDef, PowerDef } from '../../definitions/creature.ts';
import type { Catalogue } from '../../definitions/scenario.ts';
import type { SpellDef } from '../../definitions/spell.ts';
import { emit } from '../../formula/emit.ts';
import type { Scope } from '../../formula/scope.ts';
import { wholeNumber } from '../../formula/values.ts';
import { refuse } from '../../input-error.ts';
import { LIMITS } from '../../limits.ts';
import { entry, find, type Registry } from '../registry.ts';
import { saveDcIn, versionsOf } from '../spell.ts';
import { oneUse, plainCast } from './cast.ts';
import { castingLevelAt, classSlots } from './caster-scope.ts';
import type { Bearer, Kit } from './magic.ts';
import { step } from './steps.ts';
import { ALWAYS } from './ways.ts';

// Magic that is the same under every system.

/** A cost that comes back with a night's sleep. */
function dailyUses({ magic, book }: Kit, name: string, uses: number, label: string, one = label): Cost {
  const resource = book.add(name, label, 0, uses, one);
  magic.powers.push(resource);
  return oneUse(resource);
}

/** A cost that empties a store, which then fills by one as each round ends, and wholly after the fight. It has no label. */
function recharging({ magic, book }: Kit, name: string, { at }: PowerDef, rounds: number): Cost {
  const target = book.add(name, '', 0, rounds);
  const amount = emit(rounds, at);
  magic.roundEnded = [...magic.roundEnded, step(Verb.Add, ALWAYS, { target })];
  magic.fightEnded = [...magic.fightEnded, step(Verb.Add, amount, { target })];
  return { ...oneUse(target), amount, mean: amount.constant, disrupted: amount };
}

/** Holds spells to so many casts a day, whatever else they cost, and whether they come from a system or a power. */
export function addAllowances(kit: Kit, { allowances, scope }: Bearer): void {
  const { magic, book } = kit;
  for (const [name, allowance] of Object.entries(allowances)) {
    const casts = magic.menu.filter(({ spell }) => spell.name === name);
    if (casts.length === 0) continue;
    const uses = wholeNumber(allowance, scope, 'an allowance', { least: 0 });
    const cost = dailyUses(kit, `allowance.${name}`, uses, `allowed casts of ${name}`, `allowed cast of ${name}`);
    // A broken cast does not count.
    cost.disrupted = emit(0, allowance.at);
    for (const cast of casts) cast.costs.push(cost);
    for (const purchase of magic.purchases) {
      if (book.resources[purchase.stock].name.endsWith(`.${name}`)) purchase.most = uses;
    }
  }
}

export function addPowers(kit: Kit, spells: Record<string, SpellDef>, bearer: Bearer, registry: Registry): void {
  const { scope } = bearer;
  for (const [index, power] of bearer.powers.entries()) {
    const { spell: name, perDay, every, castingLevel, at } = power;
    const def = find('spell', spells, name, at);
    const uses = perDay && wholeNumber(perDay, scope, 'perDay', { least: 0 });
    if (uses === 0) continue;
    const level = castingLevel
      ? wholeNumber(castingLevel, scope, 'castingLevel', { least: 1, most: LIMITS.castingLevel })
      : bearer.level;
    const [list, spellLevel] = Object.entries(def.lists)[0] ?? ['none', 0];
    const cast = plainCast(
      versionsOf(name, def, { list, saveDc: saveDcIn(scope) }, registry).at(level),
      spellLevel,
      true,
    );
    if (uses) cast.costs.push(dailyUses(kit, `power.${index}.${name}`, uses, `uses of ${name}`, `use of ${name}`));
    if (every)
      cast.costs.push(
        recharging(kit, `power.${index}.readiness`, power, wholeNumber(every, scope.inRounds(), 'every', { least: 1 })),
      );
    kit.magic.menu.push(cast);
  }
}

/** How many of each spell fill a class's standard slots, when each spell level's names are taken in turn. */
function copiesOf(casts: Cast[], casting: CastingDef, level: number): Map<Cast, number> {
  const copies = new Map<Cast, number>();
  for (const spellLevel of new Set(casts.map((cast) => cast.spellLevel))) {
    const peers = casts.filter((cast) => cast.spellLevel === spellLevel);
    for (let slot = 0; slot < classSlots(casting, level, spellLevel); slot++) {
      const cast = peers[slot % peers.length];
      copies.set(cast, (copies.get(cast) ?? 0) + 1);
    }
  }
  return copies;
}

/** A user's own spell or class may have taken the name of one that a bundled monster relies on. It goes without those. */
function stillCastable(def: MemorisedDef, { classes, spells }: Catalogue): MemorisedDef | undefined {
  if (!def.at.startsWith('rules/monsters.yaml:')) return def;
  const list = entry(classes, def.class)?.casting?.list;
  if (list === undefined) return undefined;
  const isListed = (name: string): boolean => entry(entry(spells, name)?.lists ?? {}, list) !== undefined;
  const active = def.active.filter((name) => isListed(name) && spells[name].aim !== 'foe');
  return { ...def, spells: def.spells.filter(isListed), active };
}

/** Gives a monster its spells by standard memorisation. Returns those that it has cast already. */
export function addMemorised(kit: Kit, written: MemorisedDef, scope: Scope, registry: Registry): Cast[] {
  const def = stillCastable(written, registry.inputs.catalogue);
  if (!def) return [];
  const { classes, spells } = registry.inputs.catalogue;
  const { at } = def;
  const casting = find('class', classes, def.class, at).casting ?? refuse(at, `a ${def.class} casts no spells`);
  const level = def.level
    ? wholeNumber(def.level, scope, 'level', { least: 1, most: LIMITS.castingLevel })
    : (scope.read('level') as number);
  const castOf = (name: string): Cast => {
    const spell = find('spell', spells, name, at);
    const spellLevel = entry(spell.lists, casting.list) ?? refuse(at, `${name} is not on the ${casting.list} list`);
    const castingLevel = Math.max(1, castingLevelAt(casting, level));
    return plainCast(
      versionsOf(name, spell, { list: casting.list, saveDc: saveDcIn(scope) }, registry).at(castingLevel),
      spellLevel,
      false,
    );
  };
  const byName = new Map([...def.active, ...def.spells].map((name) => [name, castOf(name)]));
  const [active, unused] = [def.active, def.spells].map((names) => names.map((name) => byName.get(name) as Cast));
  const hostile = active.find(({ spell }) => spells[spell.name].aim === 'foe');
  if (hostile) refuse(at, `${hostile.spell.name} is aimed at foes, so it cannot be active on its caster`);
  const copies = copiesOf([...active, ...unused], casting, level);
  for (const [cast, count] of copies) {
    const { name } = cast.spell;
    const left = count - Number(active.includes(cast));
    if (left === 0) continue;
    cast.costs.push(dailyUses(kit, `memorised.${name}`, left, name));
    kit.magic.menu.push(cast);
  }
  return active.filter((cast) => copies.has(cast));
}
