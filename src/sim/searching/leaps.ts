import type { Action } from '../../engine/tables/magic.ts';
import { type DialKind, kindOf, NEVER, subjectOf } from '../../policies/choosing/preferences.ts';
import { scoreOf, type Track } from './race.ts';
import { agentFor, type Plan } from './tactics.ts';
import { Watched } from './watched.ts';

const LEAPS: [DialKind, number][] = [
  ['price', 1.5],
  ['price', -1],
  ['foresight', -2.5],
];
const USAGE_TRIALS = 64;

const withDials = (plan: Plan, dials: Plan['dials']): Plan => ({ ...plan, dials: { ...plan.dials, ...dials } });

/** The plan without each of these options and actions in turn. */
export function bansFrom(plan: Plan, used: string[]): Plan[] {
  return used.map((dial) => withDials(plan, { [dial]: NEVER }));
}

/**
 * Plans too far from this one for a slope to show the way: doing without each of the `used` options and actions, and a
 * leap of one kind of dial for every caster.
 */
export function leapsFrom({ model }: Track, plan: Plan, used: string[]): Plan[] {
  const { names } = agentFor(model, plan).dials;
  const leaps = LEAPS.flatMap(([kind, leap]) => {
    const dials = names.filter((name) => kindOf(name) === kind).map((name) => [name, (plan.dials[name] ?? 0) + leap]);
    return dials.length > 0 ? withDials(plan, Object.fromEntries(dials)) : [];
  });
  return [...bansFrom(plan, used), ...leaps];
}

/** The dials of the options and actions that a plan takes, and of those that it could take but never does. */
export function choicesOf(track: Track, plan: Plan): { used: string[]; unused: string[] } {
  const agent = agentFor(track.model, plan);
  const offered = agent.dials.names.filter((name) => ['spells', 'option', 'action'].includes(kindOf(name)));
  const allowed = new Set<Action>();
  const watched = new Watched(agent, allowed);
  track.trial.policy = watched;
  for (let number = 0; offered.length > 0 && number < USAGE_TRIALS * track.effort; number++) scoreOf(track, number);
  const uses = watched.takeUses();
  const actions = [...allowed].map((action) => `action/${subjectOf(action)}`);
  const open = offered.filter((name) => kindOf(name) !== 'action' || actions.includes(name));
  return { used: open.filter((name) => uses.has(name)), unused: open.filter((name) => !uses.has(name)) };
}
