import type { Combatant } from '../../src/engine/combat/combatant.ts';
import type { Loadout } from '../../src/engine/tables/magic.ts';
import { Choice, type Policy } from '../../src/engine/trial/policy.ts';
import type { Trial } from '../../src/engine/trial/trial.ts';
import type { Agent } from '../../src/policies/agent.ts';
import type { Option } from '../../src/policies/choosing/best-move.ts';
import { type Corrections, WEIGHTS_FOR_A_TRAIT } from '../../src/policies/valuing/corrections.ts';
import { FEATURE_COUNT, Feature, readStanding } from '../../src/policies/valuing/features.ts';
import { Role } from '../../src/policies/valuing/roles.ts';
import { sum } from '../../src/sim/playing/tally.ts';

/**
 * A move is tried often if it trails by these shares of the side's hit points, the best move's value and a usual cost.
 */
const NEAR_IN_HP = 0.002;
const NEAR_IN_VALUE = 0.05;
const NEAR_IN_COST = 0.04;
/** One wrong stop between fights forgoes every cure that would have followed. */
const NEARER_IN_PAUSE = 0.7;
const NUDGE = 0.01;
const NEGLIGIBLE = 1e-3;

/** How raising one caster's weights for a role would raise the log of the chance of a choice that was made. */
export interface Pull {
  /** Of the first of those weights, counting through each caster's in turn. */
  place: number;
  byFeature: number[];
}

const isRescue = ({ move }: Option): boolean => move.shelter > 0 || move.role === Role.Cure;

/** Plays as an agent does, but sometimes takes a move that it rates nearly as good as its best. */
export class Explorer implements Policy {
  readonly loadouts: readonly (Loadout | null)[];
  /** Each choice adds to these. */
  pulls: Pull[] = [];
  /** In the order that they are met. */
  readonly casters: Corrections[] = [];
  private readonly agent: Agent;
  private readonly random: () => number;

  constructor(agent: Agent, random: () => number) {
    this.agent = agent;
    this.loadouts = agent.loadouts;
    this.random = random;
  }

  chooseAtObstacle(trial: Trial, caster: Combatant, choice: Choice): void {
    this.agent.chooseAtObstacle(trial, caster, choice);
  }

  chooseInFight(trial: Trial, caster: Combatant, choice: Choice): void {
    const options = this.agent.best.optionsIn(() => this.agent.chooseInFight(trial, caster, choice));
    if (choice.action === null) this.explore(trial, caster, options, choice);
  }

  /** Between fights, the only question is whether to cast once more. */
  chooseInPause(trial: Trial, caster: Combatant, choice: Choice): void {
    const options = this.agent.best.optionsIn(() => this.agent.chooseInPause(trial, caster, choice));
    if (choice.action !== null) return;
    const chosen = options.find(({ move, target }) => move.cast === choice.cast && target === choice.target);
    const [nearest] = options.sort((a, b) => b.value - b.cost - (a.value - a.cost));
    if (nearest) this.explore(trial, caster, [chosen ?? nearest], choice);
  }

  /** The same options, with a little more weight on a role whose effect on them is not a plain product. */
  private optionsIfNudged(trial: Trial, caster: Combatant, role: Role): Option[] {
    const { corrections } = this.agent.best.available;
    const at = corrections.rowOf(this.agent.standing) + role;
    const usual = corrections.byStanding[at];
    corrections.byStanding[at] *= 1 + NUDGE;
    const options = this.agent.best.optionsIn(() => this.agent.chooseInFight(trial, caster, new Choice()));
    corrections.byStanding[at] = usual;
    return options;
  }

  private explore(trial: Trial, caster: Combatant, options: Option[], choice: Choice): void {
    if (options.length === 0) return;
    const { weapon } = this.agent.best;
    let [best, bestValue] = [weapon, weapon];
    for (const { value, cost } of options) if (value - cost > best) [best, bestValue] = [value - cost, value];
    const usualCost = sum(options.map(({ cost }) => cost)) / options.length;
    const { hp } = this.agent.best.available.model.team;
    const near =
      (NEAR_IN_HP * hp + NEAR_IN_VALUE * bestValue + NEAR_IN_COST * usualCost) * (trial.fighting ? 1 : NEARER_IN_PAUSE);
    const oddsOf = (net: number): number => Math.exp((net - best) / near);
    const likely = options.filter(({ value, cost }) => value - cost > best + near * Math.log(NEGLIGIBLE));
    const odds = likely.map(({ value, cost }) => oddsOf(value - cost));
    const total = sum(odds) + oddsOf(weapon);
    if (total < 1 + NEGLIGIBLE) return;
    let drawn = this.random() * total;
    const taken = likely.find((_, index) => {
      drawn -= odds[index];
      return drawn < 0;
    });
    choice.cast = taken?.move.cast ?? null;
    choice.target = taken?.target ?? null;
    const surprises = new Map(
      likely.map((option, at) => [option, (Number(option === taken) - odds[at] / total) / near]),
    );
    this.record(trial, caster, options, surprises);
  }

  /** `surprises` say how a hit point more of each likely option's value would raise the log of the choice's chance. */
  private record(trial: Trial, caster: Combatant, options: Option[], surprises: Map<Option, number>): void {
    const { agent } = this;
    const { fighting } = trial;
    const subtleRoles = fighting && [...surprises.keys()].some(isRescue) ? [Role.Life, Role.RearLife, Role.Peril] : [];
    const nudges = subtleRoles.map((role) => [role, this.optionsIfNudged(trial, caster, role)] as const);
    const { shortlists } = agent.best.available;
    const { features } = shortlists;
    features.fill(0);
    if (fighting) shortlists.settle(agent.situation);
    readStanding(features, agent.standing);
    // Chances sum to 1, so the weapon's surprise is the opposite of all the rest.
    this.addPull(Role.Weapon, -sum([...surprises.values()]) * agent.best.weapon, features);
    for (const [option, surprise] of surprises) {
      const { move, value } = option;
      // No weight bears on a dispel.
      if (move.usual.spell.dispels) continue;
      features.fill(0, Feature.Share);
      if (fighting && !isRescue(option)) shortlists.shareOf(move, 0);
      this.addPull(fighting ? move.role : move.roleInPause, surprise * Math.max(0, value), features);
      for (const [role, nudged] of isRescue(option) ? nudges : [])
        this.addPull(role, (surprise * (nudged[options.indexOf(option)].value - value)) / NUDGE, features);
    }
  }

  private addPull(role: Role, amount: number, features: Float64Array): void {
    const { corrections } = this.agent.best.available;
    if (!this.casters.includes(corrections)) this.casters.push(corrections);
    const byFeature = new Array<number>(FEATURE_COUNT);
    for (let feature = 0; feature < FEATURE_COUNT; feature++) byFeature[feature] = amount * features[feature];
    const place = this.casters.indexOf(corrections) * WEIGHTS_FOR_A_TRAIT + role * FEATURE_COUNT;
    this.pulls.push({ place, byFeature });
  }
}
