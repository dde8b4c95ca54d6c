import { ONE } from '../../engine/formula.ts';
import { Variable } from '../../engine/tables/magic.ts';
import type { CombatRules, Creature, World } from '../../engine/tables/world.ts';
import { cached } from '../cached.ts';
import type { CreatureDef } from '../definitions/creature.ts';
import type { CombatDef, Inputs, ScenarioDef } from '../definitions/scenario.ts';
import type { Scope } from '../formula/scope.ts';
import { fixedNumber, wholeNumber } from '../formula/values.ts';
import { refuse } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { assertNamesKnown } from '../lint/names.ts';
import type { Kit } from './caster/magic.ts';
import { partyShares } from './caster/sharing.ts';
import { type CompiledCreature, type CreatureContext, compileCreature } from './creature.ts';
import { expectedFights, usualSpread } from './encounter.ts';
import { layOutTally } from './layout.ts';
import { createRegistry, entry, find, type Registry } from './registry.ts';
import { compileSchedule } from './schedule.ts';

function compileCombat(def: CombatDef, creatures: Creature[]): CombatRules {
  return {
    sidesTakeTurns: def.initiative === 'side-per-fight',
    partyFocuses: def.targeting === 'focused',
    maxAttackers: (def.maxAttackers ?? 0) | 0,
    leastHit: def.naturalOneMisses ? 2 : 1,
    maxRounds: def.maxRounds | 0,
    backRankShare: Math.round(def.backRankShare * ONE) | 0,
    closing: def.closing | 0,
    spread: usualSpread(def),
    meleeAreaShare: Math.round(def.meleeAreaShare * ONE) | 0,
    naturalHealing: def.naturalHealing | 0,
    roundSeconds: def.round ?? 60,
    morale: def.morale === true && creatures.some(({ morale, moraleOn2d6 }) => morale + moraleOn2d6 > 0),
  };
}

/** Numbers the members who share a name. */
function distinctNames(party: Creature[]): string[] {
  const seen = new Map<string, number>();
  const places = party.map(({ name }) => seen.set(name, (seen.get(name) ?? 0) + 1).get(name));
  return party.map(({ name }, index) => (seen.get(name) === 1 ? name : `${name} ${places[index]}`));
}

/** One definition for each member. */
function partyOf({ party, at }: ScenarioDef, scope: Scope): CreatureDef[] {
  const members = party.flatMap((def) => {
    const length = wholeNumber(def.count, scope, "a party member's count", { least: 0, most: LIMITS.partySize });
    return Array.from({ length }, () => def);
  });
  if (members.length === 0 || members.length > LIMITS.partySize)
    refuse(at, `a party has from 1 to ${LIMITS.partySize} members, not ${members.length}`);
  return members;
}

/** Adds what the party's casters share, which takes a first look at each of them alone. */
function withShares(creatureContext: CreatureContext, members: CreatureDef[]): CreatureContext {
  const { system } = creatureContext;
  if (!Object.values(system.resources).some(({ shared }) => shared)) return creatureContext;
  const sharers = members.filter((def) => (def.system ?? system.name) === system.name);
  const kits = sharers.flatMap((def) => compileCreature(def, 0, { ...creatureContext, quoted: [] }).kit ?? []);
  return { ...creatureContext, shares: partyShares(kits) };
}

export interface CompiledCell {
  world: World;
  /** The working behind each creature's magic, by `Creature.index`. */
  kits: (Kit | null)[];
  registry: Registry;
}

function compileCell(registry: Registry, systemName: string, level: number, quoted?: string[]): CompiledCell {
  const { inputs } = registry;
  const { scenario } = inputs;
  const system = find('system', inputs.systems, systemName, scenario.at);
  if (!registry.checked.has(system)) assertNamesKnown(system);
  registry.checked.add(system);
  const scope = registry.scope.with({ level });
  const compiled = new Map<unknown, CompiledCreature>();
  const members = partyOf(scenario, scope);
  const creatureContext = withShares({ system, scope, registry, quoted }, members);
  const creatureOf = (key: unknown, def: CreatureDef): Creature =>
    cached(compiled, key, () => compileCreature(def, compiled.size, creatureContext)).creature;
  const context = { inputs, level, scope, registry, creatureOf };
  const party = members.map((def) => creatureOf(def, def));
  const { stages, distinct } = compileSchedule(context, party);
  const informed = scenario.informedPreparation || entry(system.rulings, 'informedPreparation')?.value === true;
  const hasChoices = distinct.length > 0 && party.some(({ magic }) => magic?.menu.length);
  const expected = hasChoices ? expectedFights(context, distinct, informed) : [];
  const kits = [...compiled.values()].map(({ kit }) => kit);
  const mostRules = Math.max(0, ...Object.values(scenario.scripts).map(({ rules }) => rules.length));
  const creatures = [...compiled.values()].map(({ creature }) => creature);
  const world: World = {
    level,
    combat: compileCombat(scenario.combat, creatures),
    creatures,
    party,
    memberNames: distinctNames(party),
    schedule: stages,
    hasOpenings: creatures.some(({ aura, activeSpells }) => aura !== null || activeSpells.length > 0),
    threat: fixedNumber(scenario.threat, scope, 'threat', { least: 0.001, most: LIMITS.foes }),
    threatScalesStrength: scenario.scaling === 'strength',
    expected,
    castersAreInformed: informed,
    signals: registry.signals,
    conditionCount:
      registry.conditions.size + (Object.values(inputs.systems).some(({ sustain }) => sustain) ? LIMITS.sustained : 0),
    variableCount: Math.max(Variable.FirstRoll, ...kits.map((kit) => kit?.variableCount ?? 0)),
    layout: layOutTally(party, stages.filter(({ encounter }) => encounter).length, mostRules),
  };
  return { world, kits, registry };
}

/** Past this size, a registry makes way for a fresh one. */
const LARGEST = 100_000;

/** Compiles the cells of one set of inputs. They share most of the work, and none depends on those before it. */
export class Compiler {
  readonly inputs: Inputs;
  registry: Registry;

  constructor(inputs: Inputs) {
    this.inputs = inputs;
    this.registry = createRegistry(inputs);
  }

  /** Folds the scenario and one system at one level into the engine's tables: every spell, or only those `quoted`. */
  cell(systemName: string, level: number, quoted?: string[]): CompiledCell {
    if (this.registry.size > LARGEST) this.registry = createRegistry(this.inputs);
    return compileCell(this.registry, systemName, level, quoted);
  }
}

/** For a single cell. A `Compiler` is much quicker for several. */
export function compileWorld(inputs: Inputs, systemName: string, level: number): World {
  return new Compiler(inputs).cell(systemName, level).world;
}
