import type { Combatant } from '../engine/combatant.ts';
import { ONE } from '../engine/formula.ts';
import type { Choice } from '../engine/policy.ts';
import { Aim, type Condition, Guard } from '../engine/tables/spell.ts';
import type { Trial } from '../engine/trial.ts';
import { hasItAlready } from './aim.ts';
import type { Ballot } from './ballot.ts';
import { BLOWS_TO_COME, CURE_AT_LEISURE, CURE_IN_FIGHT, CURE_WHEN_GRAVE, LIFE, WARD_IN_FIGHT } from './fitted.ts';
import type { Hand } from './hand.ts';
import type { AllyOdds } from './matchups.ts';
import type { Outlook } from './outlook.ts';

/** With one left in front, the back rank must reckon on its falling. */
const THIN_FRONT = 0.3;
/** Wards and images are not trusted to stop more than the rest. */
const LEAST_THROUGH = 0.15;
/** Damage comes in blows, so even a short fight may bring this share of one more. */
const LUMPINESS = 0.38;
const IMAGE_TAKES_THE_BLOW = 0.8;

/** Weighs cures and shields, whose worth depends on who is hurt and who is in danger. */
export class Medic {
  private readonly ballot: Ballot;
  private readonly outlook: Outlook;
  /** Rounds of one foe's attacks still to come, and what a life is worth. */
  private foeRounds = 0.5;
  private life = 0.5;
  /** Of the ally in hand: the damage that it can expect, and the hit points that a move would add. */
  private incoming = 0.5;
  private added = 0.5;
  /** Its chance of dying is taken as `danger / (danger + hp ** 3)`, which is `peril` as things stand. */
  private danger = 0.5;
  private peril = 0.5;

  constructor(ballot: Ballot, outlook: Outlook) {
    this.ballot = ballot;
    this.outlook = outlook;
  }

  /** In a fight, hit points are worth most to one who may not last it out. */
  weighInFight(trial: Trial, caster: Combatant, hand: Hand, choice: Choice): void {
    const { outlook } = this;
    const { members, count } = caster.side;
    const pack = outlook.packs[outlook.kinds[0]];
    const { allies } = hand.mind.matchups[pack.creature];
    const foes = (pack.vigour / ONE) * (outlook.strength / pack.strength);
    this.foeRounds = BLOWS_TO_COME * foes * Math.max(0.5, outlook.rounds * outlook.weaponsPart);
    this.life = LIFE * hand.mind.teamHp;
    for (let index = 0; index < count; index++) {
      const ally = members[index];
      const place = hand.mind.places[ally.creature.index];
      const isCurable = ally.hp < ally.maxHp && hand.cures.length > 0;
      const shields = hand.shields[place];
      if (ally.hp === 0 || !(isCurable || shields.length > 0)) continue;
      this.foresee(ally, allies[place]);
      if (isCurable) this.weighCures(trial, caster, hand, ally, allies[place], choice);
      if (shields.length > 0) this.weighShields(trial, caster, hand, ally, allies[place], choice);
    }
  }

  private foresee(ally: Combatant, { taken }: AllyOdds): void {
    const { front, back, backRankShare } = ally.side;
    const behind = back.size === 0 ? 0 : front.size === 0 ? 1 : backRankShare / ONE;
    const drawn = ally.creature.inBackRank
      ? Math.max(behind, front.size === 1 ? THIN_FRONT : 0) / back.size
      : (1 - behind) / front.size;
    const aimed = this.foeRounds * drawn * taken.attacks;
    let attacks = aimed;
    for (let index = 0; index < ally.afflictionCount; index++) {
      const { condition, charge } = ally.afflictions[index];
      if (condition.guard === Guard.Wards) attacks -= charge;
      else if (condition.guard === Guard.Images) attacks -= charge / taken.hitChance;
    }
    attacks = Math.max(attacks, aimed * LEAST_THROUGH);
    this.incoming = taken.blow * (attacks * taken.hitChance + LUMPINESS * Math.min(1, attacks));
    this.danger = this.incoming * this.incoming * this.incoming;
    this.peril = this.danger / (this.danger + ally.hp * ally.hp * ally.hp);
  }

  /** Adds to the ballot's value what `added` hit points take off the chance of dying, less the attack forgone. */
  private addLifeSaved({ hp }: Combatant): void {
    const raised = hp + this.added;
    const saved = this.peril - this.danger / (this.danger + raised * raised * raised);
    this.ballot.value += this.life * saved - this.outlook.weaponValue;
  }

  private weighCures(
    trial: Trial,
    caster: Combatant,
    hand: Hand,
    ally: Combatant,
    { weight }: AllyOdds,
    choice: Choice,
  ): void {
    const { ballot } = this;
    for (let index = 0; index < hand.cures.length; index++) {
      const move = hand.cures[index];
      if (move.cast.spell.aim === Aim.Self && ally !== caster) continue;
      this.added = Math.min(move.healing, ally.maxHp - ally.hp);
      ballot.value = CURE_IN_FIGHT * this.added * weight;
      this.addLifeSaved(ally);
      if (ballot.couldWin(caster, hand, move)) ballot.weigh(trial, caster, hand, move, ally, choice);
    }
  }

  private weighShields(
    trial: Trial,
    caster: Combatant,
    hand: Hand,
    ally: Combatant,
    { weight, taken }: AllyOdds,
    choice: Choice,
  ): void {
    const { ballot } = this;
    const shields = hand.shields[hand.mind.places[ally.creature.index]];
    let spent = -1;
    for (let index = 0; index < shields.length; index++) {
      const move = shields[index];
      const { spell } = move.cast;
      const id = (move.condition as Condition).id;
      // The strengths of one spell stand together, so one look at the ally serves them all.
      if (id === spent || (spell.aim === Aim.Self && ally !== caster)) continue;
      if (hasItAlready(spell, ally)) {
        spent = id;
        continue;
      }
      this.added = taken.blow * (move.wards * taken.hitChance + move.images * IMAGE_TAKES_THE_BLOW);
      const used = Math.min(this.added, this.incoming);
      // Wards that this fight leaves over serve in the next.
      ballot.value = WARD_IN_FIGHT * weight * (move.wards > 0 ? (used + this.added) / 2 : used);
      this.addLifeSaved(ally);
      if (ballot.couldWin(caster, hand, move)) ballot.weigh(trial, caster, hand, move, ally, choice);
    }
  }

  /** Between fights, the worst hurt comes first. Without `hasPrices`, only a cure that is mostly wasted is held back. */
  weighAtLeisure(trial: Trial, caster: Combatant, hand: Hand, hasPrices: boolean, choice: Choice): void {
    const { ballot } = this;
    const { members, count } = caster.side;
    let patient = caster;
    let need = 0;
    let worth = 0;
    for (let index = 0; index < count; index++) {
      const ally = members[index];
      const wound = ally.maxHp - ally.hp;
      const each =
        (CURE_AT_LEISURE + (CURE_WHEN_GRAVE * wound) / ally.maxHp) * hand.mind.hpWeights[ally.creature.index];
      if (ally.hp === 0 || each * each * wound <= need) continue;
      need = each * each * wound;
      worth = each;
      patient = ally;
    }
    const wound = patient.maxHp - patient.hp;
    for (let index = 0; index < hand.cures.length && need > 0; index++) {
      const move = hand.cures[index];
      const isWasteful = !hasPrices && wound < Math.min(move.healing, patient.maxHp) / 2;
      if (isWasteful || (move.cast.spell.aim === Aim.Self && patient !== caster)) continue;
      ballot.value = Math.min(move.healing, wound) * worth;
      if (ballot.couldWin(caster, hand, move)) ballot.weigh(trial, caster, hand, move, patient, choice);
    }
  }
}
