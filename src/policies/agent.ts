import type { Combatant } from '../engine/combatant.ts';
import { ONE } from '../engine/formula.ts';
import { canAct } from '../engine/legality.ts';
import { type Choice, PausePhase, type Policy } from '../engine/policy.ts';
import { reserveShare } from '../engine/resources.ts';
import type { Action, Loadout } from '../engine/tables/magic.ts';
import { Aim, Guard } from '../engine/tables/spell.ts';
import type { World } from '../engine/tables/world.ts';
import type { Trial } from '../engine/trial.ts';
import { allyFor, foeFor } from './aim.ts';
import { Exposure, WHOLE } from './appraiser.ts';
import { Ballot } from './ballot.ts';
import { CLEAR_MARGIN } from './fitted.ts';
import { type Hand, handOf } from './hand.ts';
import { Medic } from './medic.ts';
import { type Mind, mindOf } from './mind.ts';
import { Outlook, type Pack } from './outlook.ts';
import { coarse, END_OF_LIST, HEADER_WORDS } from './shortlists.ts';
import { fightsLeftByStage, type SupplyLine, supplyLinesOf } from './supply-line.ts';
import type { Temper } from './temper.ts';

/** Even `nova` takes the cheaper of two equals. */
const LEAST_PRICE = 1e-4;
const KINDS_WEIGHED = 2;

function exposureOf(caster: Combatant): Exposure {
  for (let index = 0; index < caster.afflictionCount; index++) {
    const { condition, charge } = caster.afflictions[index];
    if (charge > 1 && (condition.guard === Guard.Wards || condition.guard === Guard.Images)) return Exposure.Warded;
  }
  return caster.creature.inBackRank && caster.side.front.able === 0 ? Exposure.Unscreened : Exposure.Usual;
}

/** Values every cast in hit points and weighs that against a price on what it spends. It knows no system by name. */
export class Agent implements Policy {
  readonly loadouts: readonly (Loadout | null)[];
  readonly ballot = new Ballot();
  private readonly temper: Temper;
  /** By `Creature.index`, for the side that it plays. */
  private readonly hands: (Hand | null)[];
  /** Empty unless it paces itself. */
  private readonly lines: SupplyLine[];
  private readonly fightsLeft: Int32Array;
  private readonly outlook: Outlook;
  private readonly medic: Medic;
  /** Whether the caster in hand has later fights to save for. */
  private holdsBack = false;

  constructor(world: World, temper: Temper, playsParty: boolean, loadouts: readonly (Loadout | null)[] = []) {
    const { creatures, party } = world;
    this.temper = temper;
    this.loadouts = loadouts;
    this.hands = creatures.map((creature) => {
      const { magic } = creature;
      if (!magic?.menu.length || party.includes(creature) !== playsParty) return null;
      return handOf(mindOf(world, creature), loadouts[party.indexOf(creature)] ?? magic.loadout);
    });
    this.lines = temper.style === 'paced' && this.hands.some(Boolean) ? supplyLinesOf(world) : [];
    this.fightsLeft = fightsLeftByStage(world);
    this.outlook = new Outlook(world);
    this.medic = new Medic(this.ballot, this.outlook);
  }

  chooseInFight(trial: Trial, caster: Combatant, choice: Choice): void {
    const hand = this.hands[caster.creature.index];
    if (hand === null) return;
    const { mind } = hand;
    if (caster.dry && hand.needsFullPayment) {
      choice.action = this.usefulAction(trial, caster, mind, ONE / 2);
      return;
    }
    const { outlook, ballot } = this;
    this.openBallot(trial, caster, hand, trial.stage + 1);
    outlook.read(trial, caster, mind);
    for (let kind = 0; kind < outlook.kindCount && kind < KINDS_WEIGHED; kind++) {
      this.weighAgainst(trial, caster, hand, outlook.packs[outlook.kinds[kind]], choice);
    }
    if (hand.hasRescues === true) this.medic.weighInFight(trial, caster, hand, choice);
    if (mind.magic.actions.length === 0 || ballot.bestDenied <= 3 * ballot.best) return;
    choice.action = this.usefulAction(trial, caster, mind, ONE / 2);
    if (choice.action !== null) choice.cast = null;
  }

  chooseInPause(trial: Trial, caster: Combatant, choice: Choice): void {
    const hand = this.hands[caster.creature.index];
    if (hand === null || this.fightsLeft[trial.stage] === 0) return;
    if (trial.phase === PausePhase.During) {
      choice.action = this.usefulAction(trial, caster, hand.mind, ONE);
      return;
    }
    const isEnding = trial.phase === PausePhase.Ending;
    const fightIsNext = trial.world.schedule[trial.stage + 1].encounter !== null;
    if (isEnding ? !fightIsNext : hand.cures.length === 0) return;
    this.openBallot(trial, caster, hand, isEnding ? trial.stage + 1 : trial.stage);
    // With time to spare, many cheap casts beat one dear one.
    this.ballot.byEfficiency = this.temper.style !== 'nova';
    if (hand.cures.length > 0) this.medic.weighAtLeisure(trial, caster, hand, this.lines.length > 0, choice);
    if (isEnding) this.weighPrecautions(trial, caster, hand, choice);
  }

  private openBallot(trial: Trial, caster: Combatant, { purse }: Hand, stageAhead: number): void {
    const { ballot, temper } = this;
    ballot.open();
    ballot.byEfficiency = temper.style === 'thrifty';
    ballot.price = LEAST_PRICE;
    this.holdsBack = this.lines.length > 0 && this.lines[caster.index].fights[stageAhead] > 0;
    purse.glut = 0;
    if (this.lines.length === 0) return;
    purse.priceFor(caster, this.lines[caster.index], stageAhead, trial.fighting);
    ballot.price = temper.price * purse.price;
  }

  /** Treats the fight as so many of one kind of foe, and goes down that situation's shortlist. */
  private weighAgainst(trial: Trial, caster: Combatant, hand: Hand, pack: Pack, choice: Choice): void {
    const { mind, shortlists } = hand;
    const { outlook, ballot } = this;
    const { moves } = mind;
    const matchup = mind.matchups[pack.creature];
    const count =
      outlook.kindCount === 1
        ? pack.count
        : Math.min(outlook.count, Math.round(outlook.strength / matchup.strength) | 0);
    const hp = (pack.hp / pack.count) | 0;
    const list = shortlists.find(
      matchup,
      coarse(count, 3),
      coarse(hp, 3),
      trial.distance,
      caster.enemy.spread,
      exposureOf(caster),
    );
    const { entries } = shortlists;
    const weaponsPart = entries[list + 1] / ONE;
    const stake =
      (outlook.harm * Math.sqrt(weaponsPart) * Math.min(1, (count * matchup.strength) / outlook.strength)) / WHOLE;
    if (pack.creature === outlook.kinds[0]) {
      outlook.weaponValue = entries[list] * stake;
      outlook.weaponsPart = weaponsPart;
      // With fights to come, a spell that is only a little better than a weapon is not worth its slot.
      if (this.holdsBack) ballot.best = outlook.weaponValue * CLEAR_MARGIN * Math.min(1, this.temper.price);
    }
    for (let place = list + HEADER_WORDS; entries[place] !== END_OF_LIST; place += 2) {
      const move = moves[entries[place]];
      ballot.value = entries[place + 1] * stake;
      if (!ballot.isOpen()) return;
      if (!ballot.couldWin(caster, hand, move)) continue;
      const target = move.cast.spell.aim === Aim.Foe ? foeFor(trial, move, pack) : allyFor(move, caster, mind);
      if (target !== null) ballot.weigh(trial, caster, hand, move, target, choice);
    }
  }

  private weighPrecautions(trial: Trial, caster: Combatant, hand: Hand, choice: Choice): void {
    const { mind } = hand;
    const { ballot } = this;
    for (let index = 0; index < hand.precautions.length; index++) {
      const move = hand.precautions[index];
      ballot.value = mind.usualValues[move.index];
      const ally = ballot.couldWin(caster, hand, move) ? allyFor(move, caster, mind) : null;
      if (ally !== null) ballot.weigh(trial, caster, hand, move, ally, choice);
    }
  }

  /** One that lifts a hindrance comes first. A refill waits until the reserve is under `low` thousandths. */
  private usefulAction(trial: Trial, caster: Combatant, { magic, refills }: Mind, low: number): Action | null {
    let refill: Action | null = null;
    for (let index = 0; index < magic.actions.length; index++) {
      const action = magic.actions[index];
      if (!canAct(trial, caster, action)) continue;
      if (!refills[index]) return action;
      if (refill === null && reserveShare(caster) < (action.minutes > 1 ? low : (low * 3) >> 2)) refill = action;
    }
    return refill;
  }
}
