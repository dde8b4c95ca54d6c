import { ONE } from '../../engine/formula.ts';
import type { Loadout } from '../../engine/tables/magic.ts';
import { Agent } from '../../policies/agent.ts';
import { kindOf, NEVER, nameOf } from '../../policies/choosing/preferences.ts';
import { STYLES, type Style } from '../../policies/settings.ts';
import type { WorldModel } from '../../policies/world-model.ts';
import type { Tactic } from '../stored/results.ts';

/** How much each way of building a prepared list makes of cures and blessings. The class's own list is not built. */
export const LISTS = { balanced: 0.7, default: null, offensive: 0.4, defensive: 1.4 } as const;
export type List = keyof typeof LISTS;

/** One way for agents to play a cell. */
export interface Plan {
  style: Style;
  /** Played instead, and with no dial turned, at the scenario's own threat. */
  reportedStyle?: Style;
  list: List;
  /** By name, those that are not at 0. See `Dials`. */
  dials: Readonly<Record<string, number>>;
}

export function plainPlan(style: Style): Plan {
  return { style, list: 'default', dials: {} };
}

function modelFor(model: WorldModel, { dials }: Plan): WorldModel {
  const banned = Object.keys(dials).filter((dial) => kindOf(dial) === 'option' && dials[dial] <= NEVER);
  return model.without(banned.map(nameOf).sort());
}

function loadoutsFor(model: WorldModel, plan: Plan): (Loadout | null)[] {
  return modelFor(model, plan).preparedLists(LISTS[plan.list]);
}

/** A plan's settings, in the order of an agent's dials. */
function dialsOf({ dials }: Agent, plan: Plan): Float64Array {
  return Float64Array.from(dials.names, (name) => plan.dials[name] ?? 0);
}

export function agentFor(model: WorldModel, plan: Plan): Agent {
  const settings = { style: plan.style, usualThreat: model.usualThreat, loadouts: loadoutsFor(model, plan) };
  const agent = new Agent(modelFor(model, plan), settings, true);
  agent.setDials(dialsOf(agent, plan));
  return agent;
}

/** Foes live for one fight, so they hold nothing back. */
export function foeAgentFor(model: WorldModel): Agent {
  return new Agent(model, { style: 'nova', usualThreat: model.usualThreat, loadouts: [] }, false);
}

export function preparedBy(model: WorldModel, plan: Plan): Tactic['prepared'] {
  const { party, memberNames } = model.world;
  const loadouts = loadoutsFor(model, plan);
  const lists = party.flatMap(({ magic }, member) => {
    if (!magic?.stocks.length) return [];
    const { full } = loadouts[member] ?? magic.loadout;
    const copies = magic.stocks
      .filter((stock) => full[stock] > 0)
      .map((stock) => [magic.resources[stock].label.replace('prepared ', ''), full[stock] / ONE]);
    return [[memberNames[member], Object.fromEntries(copies)]];
  });
  return Object.fromEntries(lists);
}

export function settingsOf({ style, reportedStyle, list, dials }: Plan): Tactic['settings'] {
  return { style, ...(reportedStyle && { reportedStyle }), list, ...dials };
}

export function planOf({ settings: { style, reportedStyle, list, ...dials } }: Tactic): Plan {
  return {
    style: STYLES.find((each) => each === style) ?? 'paced',
    reportedStyle: STYLES.find((each) => each === reportedStyle),
    list: Object.hasOwn(LISTS, list) ? (list as List) : 'default',
    dials: Object.fromEntries(Object.entries(dials).map(([name, value]) => [name, Number(value)])),
  };
}
