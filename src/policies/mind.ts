import { ONE } from '../engine/formula.ts';
import { type Magic, Verb } from '../engine/tables/magic.ts';
import type { Spell } from '../engine/tables/spell.ts';
import type { Creature, ExpectedFight, World } from '../engine/tables/world.ts';
import { Appraiser, Exposure, WHOLE } from './appraiser.ts';
import type { Matchup } from './matchups.ts';
import { anyStep, blastsAmong, type Move, movesOf } from './repertoire.ts';
import { type Team, teamOf } from './team.ts';

/** A spell is cast ahead of a fight only if it lasts this long, since nobody knows when the fight will come. */
const LASTING_MINUTES = 240;
const FIGHTS_A_LASTING_SPELL_SEES = 2;

/** Whether a move is worth making ahead of a fight. */
export function isLasting({ isHostile, condition }: Move): boolean {
  return !isHostile && (condition?.rounds.mean ?? 0) >= LASTING_MINUTES;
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
  readonly team: Team;
  readonly moves: Move[];
  readonly appraiser: Appraiser;
  readonly occasions: Occasion[];
  /** By move: its worth in a usual fight, or ahead of one for a precaution. */
  readonly usualValues: Float64Array;
  /** By action: whether it refills the caster's stock of magic. */
  readonly refills: boolean[];

  constructor(world: World, caster: Creature, team: Team) {
    const magic = caster.magic as Magic;
    const { members } = team;
    this.magic = magic;
    this.team = team;
    this.moves = movesOf(world, caster, members);
    this.appraiser = new Appraiser(world.combat, caster, members.indexOf(caster));
    const blasts = blastsAmong(this.moves);
    this.occasions = world.expected.flatMap((fight) => this.occasionsIn(fight, blasts));
    const usualWound = members.reduce((most, { hp }) => Math.max(most, hp.mean), 0) / 2;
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
  private occasionsIn({ creature, count, scale, distance, spread, share }: ExpectedFight, blasts: Spell[]): Occasion[] {
    const { appraiser } = this;
    const matchup = this.team.matchups[creature.index];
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
      appraiser.settle(blasts, ONE / 2);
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

const minds = new WeakMap<Creature, Mind>();

export function mindOf(world: World, caster: Creature): Mind {
  const mind = minds.get(caster) ?? new Mind(world, caster, teamOf(world, caster));
  minds.set(caster, mind);
  return mind;
}
