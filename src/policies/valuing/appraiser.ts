import { weaponsOf } from '../../engine/combat/attack.ts';
import { budgetCost, spellThac0 } from '../../engine/combat/effects.ts';
import { areaCatch } from '../../engine/combat/targets.ts';
import { ONE } from '../../engine/formula.ts';
import { Aim, AttackRoll, type Condition, type Effect, Guard, Save, type Spell } from '../../engine/tables/spell.ts';
import type { CombatRules, Creature } from '../../engine/tables/world.ts';
import { BLAST_SHARE, BOON_SCALE, EARLY_BLESSING, FIGHT_HASTE, HINDRANCE_SCALE, WEAPON_SCALE } from './constants.ts';
import { type AllyOdds, affects, D20, failedSaves, hittingRolls, type Matchup } from './matchups.ts';
import type { Move } from './moves.ts';

/** Shares are whole numbers out of this. */
export const WHOLE = 1 << 20;
/** In place of an ally's index, for a spell that is not aimed at one. */
export const NO_ALLY = -1;

export enum Exposure {
  /** Nothing can strike the caster this round. */
  Warded,
  Usual,
  /** The caster is in the back rank, and the front has fallen. */
  Unscreened,
}

/** A fight, reduced to what decides which spell is best in it. */
export class Situation {
  matchup = null as unknown as Matchup;
  count = 0;
  /** Of each foe. */
  hp = 0;
  distance = 0;
  spread = 0;
  exposure = Exposure.Usual;
  /** How many such fights a lasting spell will see. */
  fights = 1;
}

/** By how much one d10 must beat another: the chance that it does, counting half of the ties. */
const CHANCE_TO_LEAD = Float64Array.from({ length: 21 }, (_, index) => {
  const lead = index - 10;
  const behind = (10 - Math.abs(lead)) ** 2 / 200;
  return lead < 0 ? behind : 1 - behind;
});

/**
 * Rates a spell by the share of the fight's remaining harm that it averts. The yardstick is a team that fells `count`
 * foes one after another, so that the first to fall is worth the most and harm grows with the square of the crowd.
 * Fractions stay in fields and whole numbers cross calls, so that nothing is boxed.
 */
export class Appraiser {
  situation = new Situation();
  /** Rounds that the fight has left. */
  rounds = 0.5;
  /** Of the attack last appraised: its targets, the chance that it takes full hold of each, and its damage to each. */
  caught = 0.5;
  odds = 0.5;
  damage = 0.5;
  readonly rules: CombatRules;
  private readonly caster: Creature;
  /** Where the caster stands in its team. */
  private readonly place: number;
  /** Hit points a round that weapons and spells take off the foes. */
  private killRate = 0.5;
  /** Rounds before the foes can strike. */
  private approach = 0.5;
  /** Of the spell in hand: the chance that it reaches each target, and its total so far. */
  private reach = 0.5;
  private share = 0.5;
  private potency = ONE;
  /** Hit points that it takes off all its targets. */
  private dealt = 0.5;

  constructor(rules: CombatRules, caster: Creature, place: number) {
    this.rules = rules;
    this.caster = caster;
    this.place = place;
  }

  /**
   * Call after changing `situation`. `blasts` are the caster's damaging spells, which it keeps up `stamina` thousandths
   * of the time.
   */
  settle(blasts: Spell[], stamina: number): void {
    const { matchup, count, hp, distance } = this.situation;
    const isOutOfReach = weaponsOf(matchup.foe, distance, false).length === 0 && matchup.foe.magic === null;
    this.approach = isOutOfReach && distance > 0 ? Math.ceil(distance / Math.max(1, this.rules.closing)) : 0;
    this.rounds = 2;
    this.potency = ONE;
    let spellRate = 0;
    for (let index = 0; index < blasts.length; index++) {
      this.dealt = 0;
      this.addAttack(blasts[index], true, 0);
      spellRate = Math.max(spellRate, this.dealt);
    }
    this.killRate = matchup.killRate * FIGHT_HASTE + (BLAST_SHARE * spellRate * stamina) / ONE;
    this.rounds = Math.max(1, (count * (hp + matchup.overhead)) / this.killRate);
  }

  /** Thousandths of the killing that weapons do. */
  weaponsPart(): number {
    return ((ONE * this.situation.matchup.killRate) / this.killRate) | 0;
  }

  /** The share that the caster averts with a weapon instead. */
  weaponShare(): number {
    const { matchup, count, hp, distance } = this.situation;
    if (weaponsOf(this.caster, distance, this.caster.inBackRank).length === 0) return 0;
    const felled = Math.min(0.6, matchup.allies[this.place].dealt.damage / (hp + matchup.overhead));
    return ((WHOLE * felled * 2 * WEAPON_SCALE) / (count + 1)) | 0;
  }

  /** For a cast that works. It is taken at its usual casting level and potency unless others are given. */
  appraise({ cast, ally, usual }: Move, spell: Spell = usual.spell, potency: number = usual.potency): number {
    this.potency = potency;
    this.share = 0;
    if (spell.aim !== Aim.Foe) this.addBlessing(spell, ally);
    else if (spell.range >= this.situation.distance)
      this.addAttack(spell, cast.spellLevel > 0, this.situation.distance);
    if (this.share <= 0) return 0;
    if (this.situation.fights === 1) this.discountForDelay(spell, usual.holds);
    return (WHOLE * this.share) | 0;
  }

  /** Foes who act first still strike this round, and may break the cast. */
  private discountForDelay(spell: Spell, holdsAfter: Float64Array): void {
    const { matchup, count, exposure } = this.situation;
    const slowness = Math.max(-10, Math.min(10, spell.castingTime - matchup.foe.speed));
    const exposedRounds = Math.max(
      0,
      (spell.castingRounds > 0 ? spell.castingRounds : CHANCE_TO_LEAD[slowness + 10]) - this.approach,
    );
    this.share *= Math.max(0, 1 - exposedRounds / (this.rounds / 2 + 1)) / Math.max(1, spell.castingRounds);
    if (exposure === Exposure.Warded || exposedRounds === 0) return;
    const self = matchup.allies[this.place];
    const drawn = exposure === Exposure.Unscreened ? 0.8 : self.exposure;
    const hits = count * drawn * self.taken.attacks * self.taken.hitChance * Math.min(1, exposedRounds);
    let chance = Math.exp(-hits);
    let holds = 0;
    for (let taken = 0; taken < holdsAfter.length; taken++) {
      holds += chance * holdsAfter[taken];
      chance *= hits / (taken + 1);
    }
    this.share *= exposedRounds > 1 ? holds ** exposedRounds : holds;
  }

  private addAttack(spell: Spell, isSpell: boolean, distance: number): void {
    const { matchup, count, spread } = this.situation;
    const { foe } = matchup;
    const inArea = spell.area > 0 ? areaCatch(this.rules, spell.area, spread, distance === 0) : count;
    this.caught = Math.min(count, inArea, spell.targets === null ? count : spell.targets.mean);
    this.reach = isSpell ? 1 - foe.magicResistance / 100 : 1;
    if (spell.attackRoll !== AttackRoll.None)
      this.reach *= hittingRolls(this.rules, spellThac0(spell, this.caster.thac0), foe.ac) / D20;
    this.damage = 0;
    for (let index = 0; index < spell.effects.length; index++) {
      if (affects(spell.effects[index], foe)) this.addHarm(spell, spell.effects[index]);
    }
    if (this.damage * this.potency > 0) this.addDamage(spell);
    this.share = Math.min(this.share, 1);
  }

  private addHarm(spell: Spell, effect: Effect): void {
    const { matchup, count, hp } = this.situation;
    const { foe } = matchup;
    if (hp < effect.minHp || hp > effect.maxHp) return;
    if (spell.budget !== null) {
      const cost = Math.max(1, budgetCost(effect, foe, hp));
      this.caught = Math.max(0, Math.min(this.caught, (spell.budget.mean * 10 + 5) / cost - 0.5));
    }
    const fails = failedSaves(effect, foe, this.caught <= 1) / D20;
    const halved = (foe.halves & effect.type) !== 0 ? 0.5 : 1;
    if (effect.damage !== null) {
      const faded = (spell.fade * (this.caught - 1) * (effect.damage.sides + 1)) / 4;
      this.damage +=
        halved * Math.max(0, effect.damage.mean - faded) * (effect.save === Save.Half ? (1 + fails) / 2 : fails);
    }
    if (effect.damageOnSave !== null) this.damage += halved * effect.damageOnSave.mean * (1 - fails) * (1 - fails);
    this.odds = this.reach * fails;
    const struck = this.caught * this.odds;
    // Taking `struck` foes out of the fight, given that at least one is struck or none.
    const lot = Math.max(1, struck);
    const removed = (struck * (2 * count - lot + 1)) / (count * (count + 1));
    if (effect.slay) this.share += removed;
    if (effect.signal >= 0 && foe.magic !== null && foe.magic.signals[effect.signal].length > 0) {
      this.share += removed * Math.min(1, effect.signalWorth / this.rounds);
    }
    const { condition } = effect;
    if (condition === null || effect.slay) return;
    const lasts = Math.min(1, Math.max(0, condition.rounds.mean - this.approach) / this.rounds);
    const covered = lasts + (lasts * (1 - lasts) * lot) / count;
    if (condition.loseTurn >= 100) this.share += removed * covered;
    else this.share += ((this.weakening(condition) / WHOLE) * HINDRANCE_SCALE * covered * struck) / count;
    if (condition.damagePerRound === null) return;
    this.damage += halved * fails * condition.damagePerRound.mean * Math.min(condition.rounds.mean, this.rounds / 2);
  }

  /** The share of one foe's harm that a hindrance averts while it lasts. */
  private weakening(condition: Condition): number {
    const { foe, sturdiest } = this.situation.matchup;
    const { creature, dealt, taken } = sturdiest;
    const aim = hittingRolls(this.rules, foe.thac0 - condition.attack, creature.ac) / D20 / taken.hitChance;
    const force = Math.max(0.1, 1 + condition.damage / Math.max(1, taken.blow));
    const life = dealt.hitChance / (hittingRolls(this.rules, creature.thac0, foe.ac - condition.ac) / D20);
    const spells = foe.magic?.isSpellcaster ? 1 - condition.spellFailure / 100 : 1;
    return (WHOLE * (1 - (1 - condition.loseTurn / 100) * (condition.pace / ONE) * aim * force * life * spells)) | 0;
  }

  private addDamage(spell: Spell): void {
    const { matchup, count, hp } = this.situation;
    let { caught } = this;
    let damage = (this.damage * this.potency) / ONE;
    if (spell.bolts > 0) {
      const perFoe = Math.min(spell.bolts, Math.ceil(hp / damage + 0.2));
      caught = Math.min(count, spell.bolts / perFoe);
      damage *= perFoe;
    }
    // Hit points and dice both vary, so the cap at a foe's hit points and the chance of a kill are soft.
    const ratio = (damage / hp) * (damage / hp) * (damage / hp) * (damage / hp);
    const dealt = damage / Math.sqrt(Math.sqrt(1 + ratio));
    const felled = (dealt + (matchup.overhead * ratio) / (1 + ratio)) / (hp + matchup.overhead);
    this.dealt = this.reach * dealt * caught;
    this.share += (this.reach * felled * caught * (2 * count - caught + 1)) / (count * (count + 1));
  }

  private addBlessing(spell: Spell, ally: number): void {
    const { allies } = this.situation.matchup;
    const { killRate } = this;
    const reached = ally !== NO_ALLY || spell.targets === null ? 1 : Math.min(1, spell.targets.mean / allies.length);
    for (let index = 0; index < spell.effects.length; index++) {
      const effect = spell.effects[index];
      const { condition } = effect;
      if (condition === null) continue;
      this.damage = 0;
      this.reach = 0;
      for (let place = 0; place < allies.length; place++) {
        if ((ally === NO_ALLY || place === ally) && affects(effect, allies[place].creature))
          this.addBoon(condition, allies[place]);
      }
      const lasts = Math.min(1, Math.max(0, condition.rounds.mean - 0.5 - this.approach) / this.rounds);
      const averted =
        1 -
        ((1 - Math.min(1, reached * this.reach)) * killRate) /
          (killRate + Math.max(-killRate / 2, reached * this.damage));
      const { distance, fights } = this.situation;
      this.share += averted * lasts * (2 - lasts) * (fights > 1 ? fights : distance > 0 ? EARLY_BLESSING : 1);
    }
  }

  /** Adds the ally's extra damage a round to `damage`, and the share of all harm kept off it to `reach`. */
  private addBoon(condition: Condition, { creature, dealt, taken, exposure, harmShare, wardShare }: AllyOdds): void {
    const { matchup, count, fights } = this.situation;
    const { foe } = matchup;
    const aim = hittingRolls(this.rules, creature.thac0 - condition.attack, foe.ac) / D20 / dealt.hitChance;
    const force = 1 + condition.damage / Math.max(1, dealt.blow);
    const swinging = BOON_SCALE * (creature.magic?.isSpellcaster ? 0.6 : 1);
    this.damage +=
      swinging * dealt.damage * ((condition.pace / ONE) * aim * force * (1 - condition.loseTurn / 100) - 1);

    const attacks = Math.max(0.01, (fights * exposure * taken.attacks * count * (this.rounds + 1)) / 2);
    const charge =
      condition.charge === null ? 0 : condition.charge.mean * (condition.guard === Guard.Wards ? wardShare : 1);
    const blows = charge / Math.max(1, taken.blow);
    let through =
      hittingRolls(this.rules, foe.thac0, Math.min(creature.ac, condition.baseAc) - condition.ac) /
      D20 /
      taken.hitChance;
    if (condition.guard === Guard.Wards) through *= 1 - charge / Math.sqrt(attacks * attacks + charge * charge);
    else if (condition.guard === Guard.Images)
      through *= 1 - Math.min(charge / (charge + 1.5), charge / (attacks * taken.hitChance));
    else if (condition.guard === Guard.TempHp)
      through *= 1 - Math.min(0.7, (0.7 * blows) / (attacks * taken.hitChance));
    else if (condition.guard === Guard.Wear)
      through = 1 - (1 - through) * Math.min(1, (blows + 1) / (attacks * taken.hitChance));
    this.reach += harmShare * (1 - through);
  }
}
