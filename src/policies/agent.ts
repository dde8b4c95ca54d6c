import type { Combatant } from '../engine/combat/combatant.ts';
import { ONE } from '../engine/formula.ts';
import { Means, meansFor } from '../engine/magic/payment.ts';
import type { Loadout } from '../engine/tables/magic.ts';
import type { Obstacle } from '../engine/tables/obstacle.ts';
import type { Creature } from '../engine/tables/world.ts';
import { type Choice, PausePhase, type Policy } from '../engine/trial/policy.ts';
import { sturdiestFirst, type Trial } from '../engine/trial/trial.ts';
import { ActionPlanner } from './choosing/actions.ts';
import type { AvailableMoves } from './choosing/available-moves.ts';
import { BestMove } from './choosing/best-move.ts';
import { Dispels, isAnyoneSidelined } from './choosing/dispels.ts';
import { DowntimePlanner, isAnyoneWounded } from './choosing/downtime-planner.ts';
import { Dials, Preferences } from './choosing/preferences.ts';
import { Rescues } from './choosing/rescues.ts';
import { END_OF_LIST, HEADER_WORDS, Header } from './choosing/shortlists.ts';
import { allyFor, foeFor, isSupported } from './choosing/targets.ts';
import { TURNS_IN_A_FIGHT } from './measuring/aftermath.ts';
import type { PausesAhead } from './measuring/pauses.ts';
import type { AgentSettings, Style } from './settings.ts';
import { Situation, WHOLE } from './valuing/appraiser.ts';
import { SPARE_COPY } from './valuing/constants.ts';
import { GREATEST_FACTOR } from './valuing/corrections.ts';
import { Standing } from './valuing/features.ts';
import { FightSummary } from './valuing/fight-summary.ts';
import { Role } from './valuing/roles.ts';
import type { WorldModel } from './world-model.ts';

/** Even `nova` takes the cheaper of two equals. */
const LEAST_PRICE = 1e-4;
/** The rounds that an aftermath is measured over, and the most that it is stretched to. */
const [MEASURED_ROUNDS, MOST_ROUNDS] = [3, 7];
/** A ward that is cast early must last this long into the fighting. */
const SPARE_MINUTES = 120;

/** One kind of caster as an agent plays it. */
interface Seat {
  available: AvailableMoves;
  preferences: Preferences;
}

function isSpent(trial: Trial, caster: Combatant, { model, lastResorts }: AvailableMoves): boolean {
  if (caster.dry === false && model.magic.isSpellcaster === true) return false;
  for (let index = 0; index < lastResorts.length; index++) {
    if (meansFor(trial, caster, lastResorts[index]) !== Means.Lacking) return false;
  }
  return true;
}

/**
 * Values every cast in hit points, and weighs that against what the cast is measured to cost. It knows no system by
 * name, and reads no rule.
 */
export class Agent implements Policy {
  readonly loadouts: readonly (Loadout | null)[];
  readonly dials = new Dials();
  readonly best = new BestMove();
  /** Of the latest choice: the `Standing`, and the fight as so many of its strongest kind of foe. */
  standing = 0;
  readonly situation = new Situation();
  /** The same fight, as so many of the next kind. */
  private readonly sideshow = new Situation();
  private readonly style: Style;
  private readonly model: WorldModel;
  /** By `Creature.index`. Null for one who has nothing to cast. */
  private readonly seats: (Seat | null | undefined)[];
  private readonly pauses: PausesAhead;
  private readonly fight: FightSummary;
  private readonly rescues: Rescues;
  private readonly dispels: Dispels;
  private readonly downtime: DowntimePlanner;
  private readonly actions = new ActionPlanner(this.best);

  constructor(model: WorldModel, { style, usualThreat, loadouts }: AgentSettings, playsParty: boolean) {
    const { world } = model;
    const { creatures, party } = world;
    this.style = style;
    this.loadouts = loadouts;
    this.pauses = model.pauses;
    this.model = model;
    this.seats = creatures.map(() => undefined);
    // Foes may never be met, so their seats wait until they are.
    for (const creature of playsParty ? party.toSorted(sturdiestFirst) : []) this.seatOf(creature);
    this.fight = new FightSummary(world, usualThreat);
    this.rescues = new Rescues(this.best, this.fight);
    this.dispels = new Dispels(this.best, this.fight);
    this.downtime = new DowntimePlanner(this.best, style === 'paced');
  }

  private seatOf(creature: Creature): Seat | null {
    const seat = this.seats[creature.index];
    return seat === undefined ? this.addSeat(creature) : seat;
  }

  private addSeat(creature: Creature): Seat | null {
    const loadout = this.loadouts[this.model.world.party.indexOf(creature)] ?? undefined;
    const available = creature.magic?.menu.length ? this.model.availableMoves(creature, loadout) : null;
    const seat = available && { available, preferences: new Preferences(available, creature.name, this.dials) };
    this.seats[creature.index] = seat;
    return seat;
  }

  /** Takes the dials' settings, in the order of their names. Call between trials. */
  setDials(settings: Float64Array): void {
    for (const seat of this.seats) seat?.preferences.follow(settings);
  }

  chooseInFight(trial: Trial, caster: Combatant, choice: Choice): void {
    const seat = this.seatOf(caster.creature);
    if (seat === null) return;
    const { available } = seat;
    const { team, magic } = available.model;
    const mayAct = magic.actions.length > 0 && this.actions.canActNow(trial, caster, magic.actions);
    if (!mayAct && isSpent(trial, caster, available)) return;
    const { fight } = this;
    fight.read(trial, caster, team);
    this.openChoice(trial, caster, seat, this.style === 'thrifty');
    if (isSupported(trial, caster)) this.standing |= Standing.Supported;
    const row = available.corrections.rowOf(this.standing);
    const list = this.weighAgainst(trial, caster, 0, row, choice);
    if (fight.kindCount > 1) this.weighAgainst(trial, caster, 1, row, choice);
    if (available.hasRescues === true) this.rescues.weigh(trial, caster, available, list, row, choice);
    if (available.hasDispels === true) this.dispels.weighInFight(trial, caster, choice);
    if (mayAct) this.weighActions(trial, caster, seat, choice);
  }

  chooseInPause(trial: Trial, caster: Combatant, choice: Choice): void {
    const seat = this.seatOf(caster.creature);
    const { stage, phase } = trial;
    if (seat === null || this.pauses.fightsLeft[stage] === 0) return;
    const { cures, precautions, dispels, warmUp, model, worths } = seat.available;
    if (phase === PausePhase.During) {
      if (!this.actions.canActNow(trial, caster, model.magic.actions)) return;
      this.openChoice(trial, caster, seat, false);
      this.weighActions(trial, caster, seat, choice);
      return;
    }
    const isEnding = phase === PausePhase.Ending;
    if (isEnding && this.pauses.minutesLeft[stage + 1] > 0) return;
    const mayCure = cures.length > 0 && isAnyoneWounded(caster.side);
    // What a full recovery would give back anyway is best spent before it.
    const isOnTheEve = worths.pools.length > 0 && worths.pools[0].fights[stage] === 0;
    const mayWard = precautions.length > 0 && (isEnding || isOnTheEve);
    const mayFree = isEnding && dispels.length > 0 && isAnyoneSidelined(caster.side);
    const mayWarmUp = isEnding && warmUp !== null;
    if (!mayCure && !mayWard && !mayFree && !mayWarmUp) return;

    this.fight.readPause(caster.side, model.team);
    // With time to spare, many cheap casts beat one dear one.
    this.openChoice(trial, caster, seat, this.style !== 'nova');
    const row = seat.available.corrections.rowOf(this.standing);
    if (mayCure) this.downtime.weighCures(trial, caster, row, choice);
    const minutes = isEnding ? 0 : this.pauses.minutesLeft[stage] + SPARE_MINUTES;
    if (mayWard) this.downtime.weighPrecautions(trial, caster, minutes, row, choice);
    this.dispels.stake = this.model.usualHarm;
    if (mayFree) this.dispels.weighFreeing(trial, caster, choice);
    if (mayWarmUp) this.best.weighSideEffects(trial, caster, warmUp, choice);
  }

  /** Any spell that passes it is worth what failing would cost, so the cheapest wins if it earns its price. */
  chooseAtObstacle(trial: Trial, caster: Combatant, choice: Choice): void {
    const seat = this.seatOf(caster.creature);
    if (seat === null) return;
    const { best } = this;
    const { moves, model } = seat.available;
    const obstacle = trial.obstacle as Obstacle;
    this.fight.readPause(caster.side, model.team);
    this.openChoice(trial, caster, seat, false);
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      if (!obstacle.spells.has(move.cast.spell.name)) continue;
      best.value = this.model.obstacles.prices.get(obstacle) as number;
      if (best.couldWin(caster, move)) best.weigh(trial, caster, move, caster, choice);
    }
  }

  private openChoice(trial: Trial, caster: Combatant, { available, preferences }: Seat, byEfficiency: boolean): void {
    const { best, fight } = this;
    const { prices, worths, model } = available;
    const laterFights = Math.min(2, this.pauses.fightsLeft[trial.stage + 1]);
    best.open(available, preferences, byEfficiency);
    best.perWound = preferences.caution * model.team.hpWeights[caster.creature.index];
    best.perTurn = preferences.foresight * worths.bestValue;
    best.perLaterTurn = best.perTurn * TURNS_IN_A_FIGHT * laterFights;
    if (this.style === 'paced' && worths.casts < Infinity) {
      prices.update(trial, caster, preferences);
      best.glut = SPARE_COPY / ONE / (prices.fightsAhead + 1);
      this.standing = fight.standing | prices.standing;
    } else {
      const isOpening = trial.fighting === true && trial.distance > 0;
      prices.byAccount.fill(LEAST_PRICE);
      best.glut = 0;
      this.standing = fight.standing | Standing.LastFight | (isOpening ? Standing.Opening : 0);
    }
    const dayGoesOn = laterFights > (trial.fighting === true ? 0 : 1);
    if (dayGoesOn && (this.standing & Standing.LastFight) !== 0) this.standing |= Standing.DayGoesOn;
  }

  /** Whatever its style, a caster needs true prices to tell what an action is worth. */
  private weighActions(trial: Trial, caster: Combatant, { available, preferences }: Seat, choice: Choice): void {
    const { best, actions } = this;
    if (this.style !== 'paced') available.prices.update(trial, caster, preferences);
    if (trial.fighting === false) {
      actions.weighInPause(trial, caster, choice);
      return;
    }
    // Setting up is worth no more than the spells that the caster has the stock for.
    const gain = available.prices.isExhausted === true ? best.gain : Math.max(best.gain, best.gainDenied);
    best.perTurn = preferences.foresight * (gain + best.weapon) * (actions.roundsLeft / MEASURED_ROUNDS);
    actions.weighInFight(trial, caster, choice);
  }

  /**
   * Treats the fight as so many of one kind of foe, and goes down that situation's shortlist. Returns where that
   * begins.
   */
  private weighAgainst(trial: Trial, caster: Combatant, kind: number, row: number, choice: Choice): number {
    const { fight, best } = this;
    const { model, shortlists, corrections } = best.available;
    const foes = fight.byCreature[fight.kinds[kind]];
    const situation = kind === 0 ? this.situation : this.sideshow;
    fight.describe(trial, caster, model.team, foes, situation);
    const list = shortlists.find(situation);
    const { entries } = shortlists;
    const { byStanding } = corrections;
    const part =
      fight.kindCount === 1 ? 1 : Math.min(1, (situation.count * situation.matchup.strength) / fight.strength);
    const weaponsPart = entries[list + Header.WeaponsPart] * (1 / ONE);
    const stake = fight.harm * Math.sqrt(weaponsPart) * part * (1 / WHOLE);
    const first = list + HEADER_WORDS;
    if (kind === 0) {
      const roundsLeft = Math.max(0.2, Math.min(MOST_ROUNDS, 2 * fight.rounds * weaponsPart - 1));
      best.weapon = entries[list + Header.WeaponShare] * stake * byStanding[row + Role.Weapon];
      const isEmpty = entries[first] === END_OF_LIST;
      const turn = isEmpty
        ? best.weapon
        : entries[first + 1] * stake * byStanding[row + model.moves[entries[first]].role];
      // Wounds matter more the more the fight threatens.
      best.perWound *= 1 + Math.min(2, (stake * WHOLE) / model.team.hp);
      best.perTurn = best.preferences.foresight * turn * (roundsLeft / MEASURED_ROUNDS);
      this.actions.roundsLeft = roundsLeft;
      this.dispels.stake = fight.harm * Math.sqrt(weaponsPart);
    }
    for (let place = first; entries[place] !== END_OF_LIST; place += 2) {
      const move = model.moves[entries[place]];
      // Only damage is of use against foes who are out of the fight.
      if (fight.isAllSidelined === true && move.role >= Role.Disable) continue;
      const worth = entries[place + 1] * stake;
      best.value = worth * byStanding[row + GREATEST_FACTOR];
      if (!best.isOpen()) break;
      best.value = worth * byStanding[row + move.role];
      if (!best.couldWin(caster, move)) continue;
      const target = move.isHostile === true ? foeFor(trial, move, foes) : allyFor(move, caster, model.team);
      if (target !== null) best.weigh(trial, caster, move, target, choice);
    }
    return list;
  }
}
