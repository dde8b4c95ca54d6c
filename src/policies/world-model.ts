import { ONE } from '../engine/formula.ts';
import { DRAW_BITS } from '../engine/random.ts';
import type { Loadout, Magic } from '../engine/tables/magic.ts';
import type { Creature, Encounter, ExpectedFight, Lineup, World } from '../engine/tables/world.ts';
import { AvailableMoves } from './choosing/available-moves.ts';
import { Measurers } from './measuring/measurer.ts';
import { PausesAhead } from './measuring/pauses.ts';
import { buildLists } from './prepared-lists.ts';
import { CasterModel, type Surroundings } from './valuing/caster-model.ts';
import { FIGHT_PRICE } from './valuing/constants.ts';
import { NO_WEIGHTS, type Weights } from './valuing/corrections.ts';
import { FITTED_WEIGHTS } from './valuing/fitted-weights.ts';
import { harmOfCrowd } from './valuing/matchups.ts';
import { ObstacleProspects } from './valuing/obstacles.ts';
import { foesAlongside, Team } from './valuing/team.ts';

/** A usual fight is taken to cost a party that casts nothing between these shares of its hit points. */
const [LEAST_HARM, MOST_HARM] = [0.2, 2];

const USUAL_WEIGHTS = Float64Array.from(
  Object.values(FITTED_WEIGHTS).flatMap(Object.values).flat(),
  (each) => each / 100,
);

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** All that agents work out about one world before play. They share it, and it lives as long as its cell does. */
export class WorldModel implements Surroundings {
  readonly world: World;
  readonly pauses: PausesAhead;
  readonly measurers: Measurers;
  /** The world's, with their numbers scaled if they are far too many or too few for this party. */
  readonly expected: ExpectedFight[];
  /** The threat at which the schedule's fights are, on average, as big as the expected ones. */
  readonly usualThreat: number;
  /** Hit points that a usual fight costs, in wounds and spells. */
  readonly usualHarm: number;
  readonly obstacles: ObstacleProspects;
  readonly shunned: readonly string[];
  private readonly variants = new Map<string, WorldModel>();
  private readonly weights: Weights;
  private readonly party: Team;
  private readonly casters = new Map<Creature, CasterModel>();
  private readonly moves = new Map<Loadout, AvailableMoves>();
  private readonly lists = new Map<number | null, (Loadout | null)[]>();

  constructor(world: World, weights: Weights = USUAL_WEIGHTS, shunned: readonly string[] = []) {
    this.shunned = shunned;
    this.world = world;
    this.weights = weights;
    this.pauses = new PausesAhead(world.schedule);
    this.measurers = new Measurers(world);
    this.party = new Team(world, world.party);
    const harm = this.sizeOfFights(world.expected) ** 2 / this.party.hp;
    const factor = harm > 0 ? Math.sqrt(Math.max(LEAST_HARM, Math.min(MOST_HARM, harm)) / harm) : 1;
    this.expected = world.expected.map((fight) => ({ ...fight, count: fight.count * factor }));
    this.usualThreat = this.findUsualThreat();
    this.usualHarm = FIGHT_PRICE * this.sizeOfFights(this.expected) ** 2;
    const harmOf = ({ lineups }: Encounter): number =>
      FIGHT_PRICE * (this.usualThreat * this.sizeOfEncounter(lineups)) ** 2;
    this.obstacles = new ObstacleProspects(world, harmOf, this.usualHarm);
  }

  /** The root of the harm that they would do, which grows in step with the threat. */
  private sizeOf(creature: Creature, count: number, scale: number): number {
    const strength = scale / ONE;
    return Math.sqrt(strength * harmOfCrowd(this.party.matchups[creature.index], count, creature.hp.mean * strength));
  }

  private sizeOfFights(fights: ExpectedFight[]): number {
    return fights.reduce(
      (sum, { creature, count, scale, share }) => sum + share * this.sizeOf(creature, count, scale),
      0,
    );
  }

  private sizeOfEncounter(lineups: Lineup[]): number {
    return lineups.reduce((sum, { groups, drawnBelow }, index) => {
      const share = (drawnBelow - (lineups[index - 1]?.drawnBelow ?? 0)) / 2 ** DRAW_BITS;
      return (
        sum + share * groups.reduce((size, { creature, mean, scale }) => size + this.sizeOf(creature, mean, scale), 0)
      );
    }, 0);
  }

  private findUsualThreat(): number {
    const sizes = new Map<Lineup[], number>();
    const fights = this.world.schedule.flatMap(({ encounter }) =>
      encounter ? kept(sizes, encounter.lineups, () => this.sizeOfEncounter(encounter.lineups)) : [],
    );
    const threat = (this.sizeOfFights(this.expected) * fights.length) / fights.reduce((sum, size) => sum + size, 0);
    return threat > 0 && Number.isFinite(threat) ? threat : 1;
  }

  /** The model of a world in which these options were never offered, so that they do not even colour its prices. */
  without(options: readonly string[]): WorldModel {
    if (options.length === 0) return this;
    return kept(this.variants, JSON.stringify(options), () => new WorldModel(this.world, this.weights, options));
  }

  caster(creature: Creature): CasterModel {
    return kept(this.casters, creature, () => {
      const isFoe = !this.world.party.includes(creature);
      return new CasterModel(
        this,
        creature,
        isFoe ? new Team(this.world, foesAlongside(this.world, creature)) : this.party,
      );
    });
  }

  availableMoves(creature: Creature, loadout: Loadout = (creature.magic as Magic).loadout): AvailableMoves {
    // Foes keep the plain model, so that no fit changes what a party is up against.
    const weights = this.world.party.includes(creature) ? this.weights : NO_WEIGHTS;
    return kept(this.moves, loadout, () => new AvailableMoves(this.caster(creature), loadout, weights));
  }

  /** See `buildLists`. */
  preparedLists(support: number | null): (Loadout | null)[] {
    return kept(this.lists, support, () => buildLists(this, support));
  }
}
