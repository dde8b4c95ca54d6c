import { ONE } from '../engine/formula.ts';
import { type Magic, Verb } from '../engine/tables/magic.ts';
import { Aim } from '../engine/tables/spell.ts';
import type { Creature, ExpectedFight, World } from '../engine/tables/world.ts';
import { Appraiser, Exposure, WHOLE } from './appraiser.ts';
import { type Matchup, matchupOf, weightOf } from './matchups.ts';
import { anyStep, blastsAmong, type Move, movesOf } from './repertoire.ts';

/** A spell is cast ahead of a fight only if it lasts this long, since nobody knows when the fight will come. */
const LASTING_MINUTES = 240;
const FIGHTS_A_LASTING_SPELL_SEES = 2;

/** Whether a move is worth making ahead of a fight. */
export function isLasting({ cast, condition }: Move): boolean {
  return cast.spell.aim !== Aim.Foe && (condition?.rounds.mean ?? 0) >= LASTING_MINUTES;
}

/** Weighted hit points that a crowd takes off a team that fells them one by one. */
function harmOfCrowd({ harm, killRate, overhead }: Matchup, count: number, hp: number): number {
  return (harm * (hp + overhead) * count * (count + 1)) / 2 / killRate;
}

/** A moment in an expected fight, and what each move is worth in it, in hit points. */
export interface Occasion {
  share: number;
  values: Float64Array;
}

/** What one caster knows before play, whatever its temper. Agents of every setting share it. */
export class Mind {
  readonly magic: Magic;
  readonly team: Creature[];
  readonly teamHp: number;
  /** By `Creature.index`. */
  readonly matchups: Matchup[];
  readonly hpWeights: Float64Array;
  /** By `Creature.index`: its first place in `team`. */
  readonly places: Int32Array;
  readonly moves: Move[];

  readonly appraiser: Appraiser;
  readonly occasions: Occasion[];
  /** By move: its worth in a usual fight, or ahead of one for a precaution. */
  readonly usualValues: Float64Array;
  /** By action: whether it refills the caster's stock of magic. */
  readonly refills: boolean[];

  constructor(world: World, caster: Creature, team: Creature[]) {
    const magic = caster.magic as Magic;
    const appraiser = new Appraiser(world.combat, caster, team.indexOf(caster));
    this.magic = magic;
    this.team = team;
    this.teamHp = Math.ceil(team.reduce((sum, { hp }) => sum + hp.mean, 0)) | 0;
    this.matchups = world.creatures.map((foe) => matchupOf(world, team, foe));
    this.hpWeights = Float64Array.from(world.creatures, (creature) => weightOf(creature, team));
    this.places = Int32Array.from(world.creatures, (creature) => Math.max(0, team.indexOf(creature)));
    this.moves = movesOf(world, caster, team);

    this.appraiser = appraiser;
    this.occasions = world.expected.flatMap((fight) => this.occasionsIn(fight, appraiser));
    const usualWound = team.reduce((most, { hp }) => Math.max(most, hp.mean), 0) / 2;
    this.usualValues = Float64Array.from(this.moves, ({ index, healing }) =>
      this.occasions.reduce((sum, { share, values }) => sum + share * values[index], Math.min(healing, usualWound)),
    );
    this.refills = magic.actions.map(({ steps }) =>
      anyStep(
        steps,
        ({ verb, target }) =>
          verb === Verb.Prepare || ((verb === Verb.Add || verb === Verb.Set) && magic.resources[target].weight > 0),
      ),
    );
  }

  /** The opening, and the melee that follows it. */
  private occasionsIn(
    { creature, count, scale, distance, spread, share }: ExpectedFight,
    appraiser: Appraiser,
  ): Occasion[] {
    const matchup = this.matchups[creature.index];
    return [1, 0.75].map((left) => {
      const hp = Math.max(1, Math.round((creature.hp.mean * scale * left) / ONE)) | 0;
      const foes = Math.max(1, Math.round(count * left)) | 0;
      const yards = left === 1 ? Math.round(distance) | 0 : 0;
      Object.assign(appraiser.situation, {
        matchup,
        count: foes,
        hp,
        distance: yards,
        spread: Math.max(1, spread | 0),
        exposure: Exposure.Usual,
      });
      appraiser.settle(blastsAmong(this.moves), ONE / 2);
      const harm = (harmOfCrowd(matchup, foes, hp) * scale * Math.sqrt(appraiser.weaponsPart() / ONE)) / ONE;
      const values = Float64Array.from(this.moves, (move) => {
        const isPrecaution = isLasting(move);
        appraiser.situation.fights = isPrecaution ? FIGHTS_A_LASTING_SPELL_SEES : 1;
        const gain = appraiser.appraise(move) - (isPrecaution ? 0 : appraiser.weaponShare());
        return (Math.max(0, gain) / WHOLE) * harm;
      });
      return { share: share / 2, values };
    });
  }
}

/** A foe's team is the first lineup that it appears in. */
function teamOf(world: World, caster: Creature): Creature[] {
  if (world.party.includes(caster)) return world.party;
  const lineups = world.schedule.flatMap(({ encounter }) => encounter?.lineups ?? []);
  const groups = lineups.find((lineup) => lineup.groups.some(({ creature }) => creature === caster))?.groups;
  return (
    groups?.flatMap(({ creature, mean }) =>
      Array.from({ length: Math.max(1, Math.min(8, Math.round(mean))) }, () => creature),
    ) ?? [caster]
  );
}

const minds = new WeakMap<Creature, Mind>();

export function mindOf(world: World, caster: Creature): Mind {
  const mind = minds.get(caster) ?? new Mind(world, caster, teamOf(world, caster));
  minds.set(caster, mind);
  return mind;
}
