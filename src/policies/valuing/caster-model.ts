import { ONE } from '../../engine/formula.ts';
import type { Magic } from '../../engine/tables/magic.ts';
import type { Spell } from '../../engine/tables/spell.ts';
import {
  type CombatRules,
  type Creature,
  type ExpectedFight,
  minutesIn,
  type Stage,
  type World,
} from '../../engine/tables/world.ts';
import { TURNS_IN_A_FIGHT } from '../measuring/aftermath.ts';
import type { Measurers } from '../measuring/measurer.ts';
import type { PausesAhead } from '../measuring/pauses.ts';
import { findStocks, type Stock } from '../measuring/stocks.ts';
import { type UsualCast, UsualOutcomes } from '../measuring/usual-outcomes.ts';
import { Appraiser, Exposure, WHOLE } from './appraiser.ts';
import { usualDispelShare } from './dispelling.ts';
import { harmOfCrowd } from './matchups.ts';
import { blastsAmong, type Move, movesOf } from './moves.ts';
import type { Team } from './team.ts';

/** A spell is cast ahead of a fight only if it lasts this long, since nobody knows when the fight will come. */
const LASTING_MINUTES = 240;
const FIGHTS_A_LASTING_SPELL_SEES = 2;

/** Whether a move is worth making ahead of a fight. */
export function isLasting({ isHostile, condition }: Move, rules: CombatRules): boolean {
  return !isHostile && minutesIn(rules, condition?.rounds.mean ?? 0) >= LASTING_MINUTES;
}

/** A moment in an expected fight, and what each move is worth in it, in hit points. */
export interface Occasion {
  share: number;
  values: Float64Array;
}

/** What all of a world's casters are modelled with. */
export interface Surroundings {
  world: World;
  expected: ExpectedFight[];
  pauses: PausesAhead;
  measurers: Measurers;
  /** Options that casters leave at 0, and so give no thought to. */
  shunned: readonly string[];
}

/** What one caster knows before play. Agents of all settings share it. */
export class CasterModel {
  readonly creature: Creature;
  readonly magic: Magic;
  readonly team: Team;
  readonly schedule: Stage[];
  readonly pauses: PausesAhead;
  readonly measurers: Measurers;
  readonly tests: UsualOutcomes;
  readonly moves: Move[];
  readonly appraiser: Appraiser;
  readonly occasions: Occasion[];
  /** By move: its worth in a usual fight, or ahead of one for a precaution, if it works. */
  readonly fullValues: Float64Array;
  /** The same, allowing for failure and for what it does to its caster. */
  readonly netValues: Float64Array;
  readonly stocks: Map<number, Stock>;
  /** By move whose strength varies: its appraisals summed as usual, at twice the potency, and at a higher level. */
  private readonly growth = new Map<Move, Float64Array>();

  constructor({ world, expected, pauses, measurers, shunned }: Surroundings, caster: Creature, team: Team) {
    const magic = caster.magic as Magic;
    const { members } = team;
    this.creature = caster;
    this.magic = magic;
    this.team = team;
    this.schedule = world.schedule;
    this.pauses = pauses;
    this.measurers = measurers;
    this.tests = new UsualOutcomes(caster, measurers.outer, pauses.usual);
    this.moves = movesOf(
      caster,
      magic.menu.filter(({ options }) => !shunned.some((name) => options[name])).map((cast) => this.tests.ofCast(cast)),
      members,
    );
    this.appraiser = new Appraiser(world.combat, caster, members.indexOf(caster));

    const blasts = blastsAmong(this.moves);
    this.occasions = expected.flatMap((fight) => this.occasionsIn(fight, blasts));
    this.fitPowers();
    const usualWound = members.reduce((most, { hp }) => Math.max(most, hp.mean), 0) / 2;
    this.fullValues = Float64Array.from(this.moves, ({ index, healing }) =>
      this.occasions.reduce((sum, { share, values }) => sum + share * values[index], Math.min(healing, usualWound)),
    );
    this.netValues = this.fullValues.map((value, index) => {
      const { works, harm, turns, later } = this.moves[index].usual;
      const aftermath = Math.max(-0.5, turns + TURNS_IN_A_FIGHT * later);
      return Math.max(0.1 * value * works, value * (works + aftermath) - harm * team.hpWeights[caster.index]);
    });
    const byValue = this.moves.map(({ usual, index }): [UsualCast, number] => [usual, this.netValues[index]]);
    this.stocks = findStocks(
      magic,
      byValue.sort((a, b) => b[1] - a[1]),
      this.tests,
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
        if (move.usual.spell.dispels) return usualDispelShare(move.usual.spell, matchup, foes) * harm;
        const isPrecaution = isLasting(move, appraiser.rules);
        appraiser.situation.fights = isPrecaution ? FIGHTS_A_LASTING_SPELL_SEES : 1;
        if (move.potencyPower + move.levelPower > 0) this.addGrowth(move);
        const gain = appraiser.appraise(move) - (isPrecaution ? 0 : appraiser.weaponShare());
        return (Math.max(0, gain) / WHOLE) * harm;
      });
      return { share: share / 2, values };
    });
  }

  private addGrowth(move: Move): void {
    const { spell, potency } = move.usual;
    const sums = this.growth.get(move) ?? new Float64Array(3);
    sums[0] += this.appraiser.appraise(move);
    sums[1] += this.appraiser.appraise(move, spell, 2 * potency);
    sums[2] += this.appraiser.appraise(move, higherVersion(move));
    this.growth.set(move, sums);
  }

  private fitPowers(): void {
    for (const [move, [usual, potent, higher]] of this.growth) {
      const rise = higherVersion(move).castingLevel / move.usual.spell.castingLevel;
      if (usual === 0) continue;
      // Kept above 0, which marks a strength that never varies.
      if (move.potencyPower > 0) move.potencyPower = Math.max(1e-3, Math.log2(potent / usual));
      if (move.levelPower > 0 && rise > 1) move.levelPower = Math.max(1e-3, Math.log(higher / usual) / Math.log(rise));
    }
  }
}

function higherVersion({ cast: { byCastingLevel }, usual: { spell } }: Move): Spell {
  return byCastingLevel[Math.min(byCastingLevel.length, Math.ceil(1.5 * spell.castingLevel)) - 1] ?? spell;
}
