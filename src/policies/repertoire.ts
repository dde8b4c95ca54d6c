import { evaluate, Luck, ONE } from '../engine/formula.ts';
import { Random } from '../engine/random.ts';
import { type Cast, type Magic, type Step, Verb } from '../engine/tables/magic.ts';
import { Aim, type Condition, Guard, type Spell } from '../engine/tables/spell.ts';
import type { Creature, World } from '../engine/tables/world.ts';
import { NO_ALLY } from './appraiser.ts';
import { Role, roleOf } from './roles.ts';

/** A cast and whom it is for, with what an agent wants to know about it at a glance. Its numbers are all whole. */
export interface Move {
  /** Its place among the caster's moves. */
  index: number;
  cast: Cast;
  role: Role;
  roleInPause: Role;
  isHostile: boolean;
  /** Only its caster can receive it. */
  isSelfish: boolean;
  /** A place in the caster's team, or `NO_ALLY`. */
  ally: number;
  /** Casting it on one who has this already is a waste. */
  condition: Condition | null;
  /** Mean hit points restored to one ally. */
  healing: number;
  /** Mean damage to one foe. */
  damage: number;
  /** The turns that its signal should cost a foe, or 0. */
  signalWorth: number;
  /** The first resource that it spends, and the thousandths of that without which it cannot be tried. */
  resource: number;
  leastCost: number;
  /** That resource is a prepared spell. */
  isPrepared: boolean;
  /** For a ward or images: the attacks, or the blows, that it takes in one ally's place. */
  shelter: number;
  hitsToBreak: number;
  /** It can fail or hurt the caster even when paid for in full. */
  isRisky: boolean;
  /** It spends a resource whose running out has rules of its own. */
  mayEmpty: boolean;
  /** Best spent on a foe who is nearly down. */
  finishes: boolean;
}

const MOST_HITS = 4;
/** One of each kind is enough to aim a blessing at. */
const MOST_ALLIES = 8;
const FULL_HEALING = 100_000;

function hitsToBreak({ holds }: Cast, { hp }: Creature, magic: Magic, world: World): number {
  const subject = { hp: hp.most, maxHp: hp.most, hits: 1, resources: magic.loadout.start };
  const frame = { random: new Random(), variables: new Int32Array(holds.code === null ? 0 : world.variableCount) };
  while (subject.hits < MOST_HITS && evaluate(holds, subject, frame, Luck.Mean) !== 0) subject.hits++;
  return subject.hits;
}

export function anyStep(steps: Step[], test: (step: Step) => boolean): boolean {
  return steps.some(
    (step) =>
      test(step) ||
      anyStep(step.steps, test) ||
      anyStep(step.otherwise, test) ||
      step.roll?.bands.some((band) => anyStep(band.steps, test)),
  );
}

const endangers = ({ verb }: Step): boolean =>
  verb === Verb.Fails || verb === Verb.Hurt || verb === Verb.AddHp || verb === Verb.Apply;

function isRisky(cast: Cast): boolean {
  const isRolled = cast.costs.some(({ amount }) => amount.code !== null);
  return (
    isRolled ||
    cast.hpCost !== null ||
    [cast.begun, cast.released, cast.finished].some((steps) => anyStep(steps, endangers))
  );
}

function healingOf({ effects, aim }: Spell): number {
  return aim === Aim.Foe
    ? 0
    : effects.reduce((sum, { heal, healsAll }) => sum + (healsAll ? FULL_HEALING : (heal?.mean ?? 0)), 0);
}

function shelterOf({ effects }: Spell, role: Role): number {
  if (role < Role.Ward || role > Role.Image) return 0;
  const guard = role === Role.Image ? Guard.Images : Guard.Wards;
  return (
    Math.max(1, Math.round(effects.find(({ condition }) => condition?.guard === guard)?.condition?.charge?.mean ?? 0)) |
    0
  );
}

function alliesFor(spell: Spell, place: number, team: Creature[]): number[] {
  if (spell.aim === Aim.Self) return [place];
  const isForOne = spell.aim === Aim.Ally && spell.targets?.most === 1 && healingOf(spell) === 0;
  return isForOne
    ? team.flatMap((creature, index) => (team.indexOf(creature) === index ? [index] : [])).slice(0, MOST_ALLIES)
    : [NO_ALLY];
}

/** Whether `cast` is open to a caster whenever `other` is, at no more cost or risk. */
export function isAsCheap({ cast, isRisky, hitsToBreak }: Move, other: Move): boolean {
  const { costs, requirements, spellLevel, released } = other.cast;
  if (hitsToBreak < other.hitsToBreak || cast.innate !== other.cast.innate) return false;
  // A lower spell is taken to be no riskier, and no harder to qualify for. An option may buy safety, though.
  const isNoHarder =
    cast.spell.name === other.cast.spell.name ? cast.released === released : cast.spellLevel <= spellLevel;
  if (isRisky && !(other.isRisky && isNoHarder && cast.hpCost === null && cast.released.length <= released.length))
    return false;
  if (cast.requirements.length > 0 && (cast.spellLevel > spellLevel || cast.requirements.length > requirements.length))
    return false;
  for (let index = 0; index < cast.costs.length; index++) {
    const { resource, mean } = cast.costs[index];
    let match = 0;
    while (match < costs.length && costs[match].resource !== resource) match++;
    if (match === costs.length || costs[match].mean < mean) return false;
  }
  return true;
}

/** Yards. An agent does not pay for more range than this. */
const FAR_ENOUGH = 120;
const fingerprints = new WeakMap<Spell, string>();

/** Equal for two casting levels of a spell that no fight could tell apart. */
function fingerprint(spell: Spell): string {
  const hides = (key: string, value: unknown): unknown =>
    key === 'castingLevel' || key === 'range' || key === 'rounds' ? undefined : value;
  const shape = fingerprints.get(spell) ?? JSON.stringify(spell, hides);
  fingerprints.set(spell, shape);
  const lengths = spell.effects.map(
    ({ condition }) => condition && (condition.rounds.mean < 240 ? Math.min(10, condition.rounds.mean) : 240),
  );
  return `${shape} ${Math.min(spell.range, FAR_ENOUGH)} ${lengths} ${spell.attackRoll && spell.castingLevel}`;
}

function moveOf(world: World, caster: Creature, cast: Cast, ally: number, index: number, isForRear = false): Move {
  const { effects, aim } = cast.spell;
  const role = roleOf(cast.spell, isForRear);
  const cost = cast.costs.at(0);
  const potent = (amount: number): number => Math.min(FULL_HEALING, Math.round((amount * cast.meanPotency) / ONE)) | 0;
  const onlyHurts = effects.every(({ damage, condition }) => damage !== null && condition === null);
  return {
    index,
    cast,
    role,
    roleInPause: role === Role.Cure ? Role.Mend : isForRear ? Role.RearPrecaution : Role.Precaution,
    isHostile: aim === Aim.Foe,
    isSelfish: aim === Aim.Self,
    ally,
    condition: effects.find(({ condition }) => condition)?.condition ?? null,
    healing: potent(healingOf(cast.spell)),
    resource: cost?.resource ?? 0,
    leastCost: cost?.short === null && cost.amount.code === null ? cost.amount.constant : 0,
    isPrepared: cost !== undefined && (caster.magic as Magic).stocks.includes(cost.resource),
    shelter: shelterOf(cast.spell, role),
    signalWorth: effects.find(({ signal }) => signal >= 0)?.signalWorth ?? 0,
    damage: potent(effects.reduce((sum, { damage }) => sum + (damage?.mean ?? 0), 0)),
    hitsToBreak: hitsToBreak(cast, caster, caster.magic as Magic, world),
    isRisky: isRisky(cast),
    mayEmpty: cast.costs.some(({ resource }) => caster.magic?.resources[resource].emptied.length),
    finishes: onlyHurts || effects.some(({ maxHp }) => maxHp < FULL_HEALING),
  };
}

/** Every move worth weighing. Paying more for the very same effect is not one. */
export function movesOf(world: World, caster: Creature, team: Creature[]): Move[] {
  const alike = new Map<string, Move[]>();
  for (const cast of (caster.magic as Magic).menu) {
    const move = moveOf(world, caster, cast, NO_ALLY, 0);
    const key = `${fingerprint(cast.spell)} ${cast.meanPotency}`;
    const rivals = alike.get(key) ?? [];
    if (!rivals.some((rival) => isAsCheap(rival, move)))
      alike.set(key, [...rivals.filter((rival) => !isAsCheap(move, rival)), move]);
  }
  const moves: Move[] = [];
  for (const { cast } of [...alike.values()].flat()) {
    for (const ally of alliesFor(cast.spell, team.indexOf(caster), team))
      moves.push(moveOf(world, caster, cast, ally, moves.length, team[ally]?.inBackRank));
  }
  return moves;
}

/** The spells that do nothing but damage, each at the strongest that the moves allow. */
export function blastsAmong(moves: Move[]): Spell[] {
  const spells = moves
    .filter(({ damage, condition, cast }) => damage > 0 && condition === null && !cast.innate)
    .map(({ cast }) => cast.spell);
  return [
    ...new Map(spells.toSorted((a, b) => a.castingLevel - b.castingLevel).map((spell) => [spell.name, spell])).values(),
  ];
}
