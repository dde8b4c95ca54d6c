import type { Combatant } from '../../engine/combat/combatant.ts';
import { canAct } from '../../engine/magic/legality.ts';
import type { Action, Cast, Magic } from '../../engine/tables/magic.ts';
import type { Choice, Policy } from '../../engine/trial/policy.ts';
import type { Trial } from '../../engine/trial/trial.ts';
import type { Agent } from '../../policies/agent.ts';
import { subjectOf } from '../../policies/choosing/preferences.ts';
import type { UsualCast } from '../../policies/measuring/usual-outcomes.ts';
import type { WorldModel } from '../../policies/world-model.ts';
import { sum } from '../playing/tally.ts';

/** Plays as an agent does, and counts what it chooses. */
export class Watched implements Policy {
  readonly loadouts: Policy['loadouts'];
  readonly chooseAtObstacle: Policy['chooseAtObstacle'];
  private readonly agent: Agent;
  private readonly counts = new Map<Cast | Action, number>();
  private readonly allowed?: Set<Action>;

  /** `allowed` collects the actions that were open to it. */
  constructor(agent: Agent, allowed?: Set<Action>) {
    this.allowed = allowed;
    this.agent = agent;
    this.loadouts = agent.loadouts;
    this.chooseAtObstacle = (agent as Policy).chooseAtObstacle?.bind(agent);
  }

  chooseInFight(trial: Trial, caster: Combatant, choice: Choice): void {
    this.agent.chooseInFight(trial, caster, choice);
    this.count(trial, caster, choice);
  }

  chooseInPause(trial: Trial, caster: Combatant, choice: Choice): void {
    this.agent.chooseInPause(trial, caster, choice);
    this.count(trial, caster, choice);
  }

  private count(trial: Trial, caster: Combatant, { cast, action }: Choice): void {
    if (this.allowed)
      for (const each of (caster.magic as Magic).actions) if (canAct(trial, caster, each)) this.allowed.add(each);
    const chosen = cast ?? action;
    if (chosen !== null) this.counts.set(chosen, (this.counts.get(chosen) ?? 0) + 1);
  }

  /** The share of its choices that were unusual casts, or quick actions. */
  unusualShare(model: WorldModel): number {
    const casters = model.world.party.filter(({ magic }) => magic?.menu.length);
    const moves = casters.flatMap((caster) => model.caster(caster).moves);
    const unusual = new Set<Cast | Action>(moves.filter(({ usual }) => isUnusual(usual)).map(({ cast }) => cast));
    const counts = [...this.counts];
    const isOdd = (chosen: Cast | Action): boolean =>
      unusual.has(chosen) || ('during' in chosen && chosen.minutes <= 1);
    return (
      sum(counts.filter(([chosen]) => isOdd(chosen)).map(([, count]) => count)) /
      Math.max(1, sum([...this.counts.values()]))
    );
  }

  /** By the name of each spell's, option's and action's dial, since the last call. */
  takeUses(): Map<string, number> {
    const uses = new Map<string, number>();
    for (const [chosen, count] of this.counts) {
      const options = 'spell' in chosen ? Object.keys(chosen.options).filter((name) => chosen.options[name] !== 0) : [];
      const own = 'spell' in chosen ? `spell/${chosen.spell.name}` : `action/${subjectOf(chosen)}`;
      const sorts = 'spell' in chosen && chosen.sustain ? ['spells/sustained'] : [];
      for (const dial of [own, ...sorts, ...options.map((name) => `option/${name}`)])
        uses.set(dial, (uses.get(dial) ?? 0) + count);
    }
    this.counts.clear();
    return uses;
  }
}

/** Whether a cast is seen to do more to its caster than take its price. */
function isUnusual({ works, harm, turns, later, readsState }: UsualCast): boolean {
  return works < 1 || harm > 0 || turns < 0 || later < 0 || readsState;
}
