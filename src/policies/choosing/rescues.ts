import type { Combatant } from '../../engine/combat/combatant.ts';
import { ONE } from '../../engine/formula.ts';
import type { Choice } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import { BLOWS_TO_COME, CURE_IN_FIGHT, LIFE, WARD_IN_FIGHT } from '../valuing/constants.ts';
import type { FightSummary } from '../valuing/fight-summary.ts';
import type { AllyOdds } from '../valuing/matchups.ts';
import { ROLE_COUNT, Role } from '../valuing/roles.ts';
import type { AvailableMoves } from './available-moves.ts';
import type { BestMove } from './best-move.ts';
import { Header } from './shortlists.ts';
import { lacks, shelterGained } from './targets.ts';

/** With one left in front, the back rank must reckon on its falling. */
const THIN_FRONT = 0.3;
/** Wards and images are not counted on to stop more than the rest. */
const LEAST_THROUGH = 0.15;
/** Damage comes in blows, so even a short fight may bring this share of one more. */
const LUMPINESS = 0.38;
const IMAGE_TAKES_THE_BLOW = 0.8;

/** Weighs cures and shields in a fight. Their worth depends on who is hurt and who is in danger. */
export class Rescues {
  private readonly best: BestMove;
  private readonly fight: FightSummary;
  /** By role: its correction, for the choice in hand. */
  private readonly factors = new Float64Array(ROLE_COUNT);
  /** Rounds of one foe's attacks still to come at each ally in a rank. */
  private atFront = 0.5;
  private atBack = 0.5;
  /** Of the ally in hand: its life's worth, the damage that it can expect, and the hit points that a move would add. */
  private life = 0.5;
  private incoming = 0.5;
  private added = 0.5;
  /** Its chance of dying is taken as `danger / (danger + hp ** 3)`, which is `peril` as things stand. */
  private danger = 0.5;
  private peril = 0.5;

  constructor(best: BestMove, fight: FightSummary) {
    this.best = best;
    this.fight = fight;
  }

  /**
   * Hit points are worth most to one who may not last it out. `list` is the strongest foes' shortlist, and
   * `row` the standing's place in the table of corrections.
   */
  weigh(trial: Trial, caster: Combatant, available: AvailableMoves, list: number, row: number, choice: Choice): void {
    const { members, count } = caster.side;
    const { team } = available.model;
    const { allies } = team.matchups[this.fight.kinds[0]];
    const { entries } = available.shortlists;
    for (let role = Role.Ward; role <= Role.Peril; role++)
      this.factors[role] =
        entries[list + Header.Rescues + role - Role.Ward] * (1 / ONE) * available.corrections.byStanding[row + role];
    this.shareOutBlows(caster, entries[list + Header.WeaponsPart]);
    for (let index = 0; index < count; index++) {
      const ally = members[index];
      const place = team.places[ally.creature.index];
      const isCurable = available.cures.length > 0 && ally.hp < ally.maxHp;
      const isExposed = ally.wards + ally.images < available.shelteredAt[place];
      if (ally.hp === 0 || !(isCurable || isExposed)) continue;
      this.life =
        LIFE *
        team.hp *
        allies[place].importance *
        this.factors[ally.creature.inBackRank === true ? Role.RearLife : Role.Life];
      this.foresee(ally, allies[place]);
      if (isCurable) this.weighCures(trial, caster, available, ally, allies[place], choice);
      if (isExposed) this.weighShields(trial, caster, available, ally, allies[place], choice);
    }
  }

  private shareOutBlows({ side: { front, back, backRankShare } }: Combatant, weaponsPart: number): void {
    const { fight } = this;
    const kind = fight.byCreature[fight.kinds[0]];
    const foes = (kind.vigour * fight.strength) / (ONE * kind.strength);
    const foeRounds = BLOWS_TO_COME * foes * Math.max(0.5, fight.rounds * weaponsPart * (1 / ONE));
    const behind = back.size === 0 ? 0 : front.size === 0 ? 1 : backRankShare * (1 / ONE);
    this.atFront = (foeRounds * (1 - behind)) / Math.max(1, front.size);
    this.atBack = (foeRounds * Math.max(behind, front.size === 1 ? THIN_FRONT : 0)) / Math.max(1, back.size);
  }

  private foresee({ creature, hp, wards, images }: Combatant, { taken }: AllyOdds): void {
    const { hitChance } = taken;
    const aimed = (creature.inBackRank === true ? this.atBack : this.atFront) * taken.attacks;
    const hits = Math.max((aimed - wards) * hitChance - images, aimed * hitChance * LEAST_THROUGH);
    const incoming = this.factors[Role.Peril] * taken.blow * (hits + LUMPINESS * Math.min(1, hits / hitChance));
    const danger = incoming * incoming * incoming;
    this.incoming = incoming;
    this.danger = danger;
    this.peril = danger / (danger + hp * hp * hp);
  }

  /** Adds to the best's value what `added` hit points take off the chance of dying. */
  private addLifeSaved({ hp }: Combatant): void {
    const raised = hp + this.added;
    this.best.value += this.life * (this.peril - this.danger / (this.danger + raised * raised * raised));
  }

  private weighCures(
    trial: Trial,
    caster: Combatant,
    available: AvailableMoves,
    ally: Combatant,
    odds: AllyOdds,
    choice: Choice,
  ): void {
    const { best } = this;
    for (let index = 0; index < available.cures.length; index++) {
      const move = available.cures[index];
      if (move.isSelfish === true && ally !== caster) continue;
      this.added = Math.min(move.healing, ally.maxHp - ally.hp);
      best.value = CURE_IN_FIGHT * this.added * odds.weight;
      this.addLifeSaved(ally);
      best.value *= this.factors[Role.Cure];
      if (!best.isOpen()) return;
      if (best.couldWin(caster, move)) best.weigh(trial, caster, move, ally, choice);
    }
  }

  private weighShields(
    trial: Trial,
    caster: Combatant,
    available: AvailableMoves,
    ally: Combatant,
    odds: AllyOdds,
    choice: Choice,
  ): void {
    const { best } = this;
    const { weight, taken, wardShare } = odds;
    const shields = available.shields[available.model.team.places[ally.creature.index]];
    for (let index = 0; index < shields.length; index++) {
      const move = shields[index];
      const isWard = move.role !== Role.Image;
      if (!lacks(move, ally) || (move.isSelfish === true && ally !== caster)) continue;
      const gained = shelterGained(move, ally);
      this.added = taken.blow * (isWard ? gained * wardShare * taken.hitChance : gained * IMAGE_TAKES_THE_BLOW);
      const used = Math.min(this.added, this.incoming);
      // Wards that this fight leaves over serve in the next.
      best.value = WARD_IN_FIGHT * weight * (isWard ? (used + this.added) / 2 : used);
      this.addLifeSaved(ally);
      best.value *= this.factors[move.role];
      if (best.couldWin(caster, move)) best.weigh(trial, caster, move, ally, choice);
    }
  }
}
