import { groupBy } from '../analysis/collections.ts';
import { levelsInWords, spelledOut } from '../analysis/prose.ts';
import { plainText } from '../report/plain-text.ts';
import type { CreatureDef } from '../rules/definitions/creature.ts';
import type { Catalogue, Inputs, ScenarioDef, ScheduleStepDef } from '../rules/definitions/scenario.ts';
import type { SpellDef } from '../rules/definitions/spell.ts';
import type { SystemDef, TableDef, TableValues } from '../rules/definitions/system.ts';
import { withoutLocations } from '../sim/playing/cell-memory.ts';
import { changeLines, Roster } from './change-lines.ts';

// Each part of a project is laid out as the forms show it, under their words, and the two layouts are compared.
// An empty key adds nothing to a change's name.

type Layout = Record<string, unknown>;

const MOST_LINES = 12;
const STEP_WORDS: Partial<Record<ScheduleStepDef['kind'], string>> = { encounter: 'fight', sleep: 'night' };

function laidOut<Item>(items: Record<string, Item>, layoutOf: (item: Item) => unknown): Layout {
  return Object.fromEntries(Object.entries(items).map(([name, item]) => [name, layoutOf(item)]));
}

const names = (list: readonly string[] = []): Roster => Roster.ofNames(list.map(spelledOut));

/** A number alone would not say what it counts. */
function cellsOf(values: TableValues, [key, ...inner]: string[]): Layout {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      Number.isNaN(Number(name)) || key === 'n' ? name : `${spelledOut(key ?? 'row')} ${name}`,
      typeof value === 'object' ? cellsOf(value, inner) : value,
    ]),
  );
}

function tableLayout({ keys, values = {}, formula, scale = 1 }: TableDef): Layout {
  return { [keys.length > 0 ? 'formula' : '']: formula, ...cellsOf(values, keys), 'multiplied by': scale };
}

function spellLayout({ lists, effects, aliases, omits, assumed, ...figures }: SpellDef): Layout {
  const levels = Object.entries(lists).map(([list, level]) => [`${spelledOut(list)} level`, level]);
  return { ...Object.fromEntries(levels), ...figures, ...(effects.length === 1 ? effects[0] : { effects }) };
}

/** In sections, since a ruling and a resource, say, may share a name. */
function systemLayout({ title, about, credit, caveat, ...system }: SystemDef): Layout[] {
  const { rulings, tables, define, traits, resources, spells, on, signals, actions, ...casting } = system;
  const { cast, prepare, sustain, options, checks, ...rest } = casting;
  const headed = (heading: string, section: object): Layout =>
    Object.fromEntries(Object.entries(section).map(([name, part]) => [`${heading} ${spelledOut(name)}`, part]));
  return [
    laidOut(rulings, ({ value }) => value),
    laidOut(tables, tableLayout),
    laidOut(define, ({ formula }) => formula),
    laidOut(traits, (trait) => trait.default),
    laidOut(resources, ({ basis, label, ...rules }) => rules),
    laidOut(spells, spellLayout),
    { casting: cast && { ...cast, basis: undefined }, preparing: prepare, sustaining: sustain },
    { 'choices in casting': options, 'rules for building a caster': checks, ...rest },
    headed('what happens on', { ...on, ...signals }),
    headed('the action', actions),
  ];
}

function creatures(list: readonly CreatureDef[] = []): Roster {
  return new Roster(
    list.map(({ name, traits, stats, spells, ...rest }) => ({
      kind: name,
      name: spelledOut(name),
      data: { ...rest, ...traits, ...stats, 'spells known': names(spells), prepared: names(rest.prepared) },
    })),
  );
}

function stepLayout(step: ScheduleStepDef): Layout {
  if (step.kind === 'repeat') return { times: step.times, '': steps(step.steps) };
  if (step.kind === 'obstacle') return { '': step.draw };
  if (step.kind === 'signal') return { '': step.signal };
  if (step.kind !== 'encounter') return { '': step.length, ...step, length: undefined };
  const { draw, foes, distance, ...rest } = step;
  return { 'foes from': draw, foes: creatures(foes), 'yards apart': distance, ...rest };
}

/** "rest" if it is the only one, or else "rest 2". */
function steps(list: readonly ScheduleStepDef[]): Roster {
  const byKind = groupBy(list, ({ kind }) => kind);
  return new Roster(
    list.map((step) => {
      const [kind, alike = []] = [STEP_WORDS[step.kind] ?? step.kind, byKind.get(step.kind)];
      return { kind, name: alike.length > 1 ? `${kind} ${alike.indexOf(step) + 1}` : kind, data: stepLayout(step) };
    }),
  );
}

/** Both states take their titles from the same `systems`, so that a new title is no change. */
function scenarioLayout(scenario: ScenarioDef, systems: Inputs['systems']): Layout {
  const { name, title, about, policies, power, without, schedule, values, vary, expect, ...rest } = scenario;
  return {
    ...rest,
    systems: new Roster(scenario.systems.map((kind) => ({ kind, name: systems[kind].title }))),
    baseline: systems[scenario.baseline].title,
    levels: levelsInWords(scenario.levels).replace(/^\S+ /, ''),
    'how the casters play': names(policies),
    'measure power': power,
    'banned spells': names(without),
    allowances: scenario.allowances ?? {},
    party: creatures(scenario.party),
    day: steps(schedule),
    '': values,
    sweep: vary,
    'balance checks': expect,
  };
}

function catalogueLayout({ spells, monsters, classes, encounters, obstacles }: Catalogue): Layout {
  return {
    spells: laidOut(spells, spellLayout),
    monsters: laidOut(monsters, ({ omits, ...stats }) => stats),
    classes: laidOut(classes, ({ stats, ...rules }) => ({ ...rules, '': stats })),
    'encounter tables': encounters,
    'obstacle tables': obstacles,
  };
}

/** What differs between two states of a project, as far as play can tell. */
export function changesBetween(pinned: Inputs, now: Inputs): string[] {
  const [before, after] = [pinned, now].map((inputs): Inputs => JSON.parse(withoutLocations(inputs)));
  const systems = { ...after.systems, ...before.systems };
  const ofSystem = ({ name, title }: SystemDef): string[] => {
    const [old, changed] = [before, after].map((inputs) => systemLayout(inputs.systems[name]));
    return old.flatMap((section, at) => changeLines([title], section, changed[at]));
  };
  const changes = [
    ...Object.values(before.systems)
      .filter(({ name }) => Object.hasOwn(after.systems, name))
      .flatMap(ofSystem),
    ...changeLines([], scenarioLayout(before.scenario, systems), scenarioLayout(after.scenario, systems)),
    ...changeLines([], catalogueLayout(before.catalogue), catalogueLayout(after.catalogue)),
  ];
  if (changes.length === 0) return ['Nothing that bears on play'];
  const shown = changes.slice(0, MOST_LINES).map(plainText);
  return changes.length > MOST_LINES ? [...shown, `And ${changes.length - MOST_LINES} more`] : shown;
}
