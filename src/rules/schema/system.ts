import type { Value } from '../definitions/common.ts';
import {
  type ActionDef,
  CASTER_EVENTS,
  type CastDef,
  type DefineDef,
  EVENTS,
  type OptionDef,
  type PreparationDef,
  type RequirementDef,
  type ResourceDef,
  type RulingDef,
  SPELL_FIGURES,
  type StepDef,
  type SustainDef,
  type SystemDef,
  type TraitDef,
} from '../definitions/system.ts';
import { titleOf } from '../names.ts';
import { CATALOGUE_KEYS } from './catalogue.ts';
import {
  either,
  identifierKey,
  isMap,
  type KeyRule,
  list,
  mapping,
  named,
  optional,
  plainMapping,
  wordKey,
} from './containers.ts';
import { type Reader, report } from './field.ts';
import { lengthOfTime } from './length.ts';
import { ANY_SCALAR, choice, flag, formula, readFormula, readValue, scalar, text, value } from './scalars.ts';
import { amounts, steps } from './steps.ts';
import { basis, table } from './table.ts';
import { shareMark } from './words.ts';

const ruling: Reader<RulingDef> = either(
  isMap,
  mapping(
    { value, alternatives: optional(list(value), 'What sensitivity tries instead.'), why: optional(text) },
    ({ value, alternatives = [], why = '' }, { at, given }) => ({
      at,
      value,
      alternatives: others(alternatives, value),
      why,
      ...shareMark(given.get('value'), given.get('alternatives')),
    }),
  ),
  scalar(ANY_SCALAR, (field) => ({
    at: field.at,
    value: readValue(field),
    alternatives: [],
    why: '',
    ...shareMark(field),
  })),
);

export function others(values: Value[], inForce: Value): Value[] {
  return [...new Set(values)].filter((each) => each !== inForce);
}

const trait: Reader<TraitDef> = either(
  isMap,
  mapping({ default: value, about: optional(text) }, (fields, { given }) => ({
    ...fields,
    ...shareMark(given.get('default')),
  })),
  scalar(ANY_SCALAR, (field) => ({ default: readValue(field), ...shareMark(field) })),
);

/** `price(n)` gives `price` and `n`. */
export function signatureOf(key: string): string[] {
  const [, name = key, parameters = ''] = /^([^(]*)\(([^()]*)\)$/.exec(key) ?? [];
  return [name, ...(parameters.trim() ? parameters.split(',') : [])].map((part) => part.trim());
}

const defineKey: KeyRule = (field) => {
  const [name = '', ...parameters] = signatureOf(field.key).map((key) => identifierKey({ ...field, key }));
  if (new Set(parameters).size < parameters.length) report(field, `"${name}" has two parameters of one name`);
  return name;
};

const define: Reader<DefineDef> = scalar(ANY_SCALAR, (field) => ({
  parameters: signatureOf(field.key).slice(1),
  formula: readFormula(field),
}));

const requirements: Reader<Record<string, RequirementDef>> = named(
  ({ key }) => key,
  mapping({ require: formula, else: optional(text, 'The reason given when it does not hold.') }, (fields) => ({
    require: fields.require,
    otherwise: fields.else ?? `needs ${fields.require.text}`,
  })),
);

const resource: Reader<ResourceDef> = mapping(
  {
    max: formula,
    label: optional(text, 'For replays and charts.'),
    basis: optional(basis, 'Where its maximum comes from. Defaults to assumed.'),
    start: optional(formula, 'Defaults to full, or to zero when it counts up.'),
    per: optional(choice(['spellLevel', 'spell', 'school']), 'Keeps one of it for each of these.'),
    counts: optional(choice(['down', 'up']), 'When it counts up, costs add to it and max is the threshold.'),
    pool: optional(flag, "No for gates and counters, which are not the caster's stock of magic."),
    short: optional(
      mapping({ when: optional(formula), do: optional(steps) }, (fields) => ({
        when: fields.when,
        steps: fields.do ?? [],
      })),
      'Allows a cast that it cannot pay for. Formulas read have and need.',
    ),
    shared: optional(
      choice(['sum', 'highest']),
      "The party has one between them, made of its casters' own in this way.",
    ),
    changed: optional(steps, 'Runs after each change to it.'),
    emptied: optional(steps, 'Runs when nothing is left of it.'),
  },
  (fields, { at }): ResourceDef => ({ at, basis: 'assumed', counts: 'down', pool: true, emptied: [], ...fields }),
);

const preparation: Reader<PreparationDef> = mapping(
  { cost: amounts, when: optional(formula), open: optional(flag, 'Buys a free choice among the spells of one level.') },
  (fields) => ({ open: false, ...fields }),
);

const spellFigures = plainMapping(Object.fromEntries(SPELL_FIGURES.map((figure) => [figure, optional(formula)])));

const cast: Reader<CastDef> = mapping(
  {
    cost: optional(amounts, 'By resource; hp is one. Paid when the spell goes off.'),
    basis: optional(basis, 'Where the costs come from. Defaults to assumed.'),
    maxSpellLevel: optional(formula, 'Defaults to caster.maxSpellLevel.'),
    spellLevel: optional(formula, "A spell's level under this system. Defaults to spell.level, the level on its list."),
    needsWisdom: optional(formula, "Whether the class's minWisdom applies. Defaults to yes."),
    liftsCaps: optional(formula, "Casting levels added to the spell's own cap. Defaults to 0."),
    cantrips: optional(choice(['free', 'ruled']), 'Whether these rules apply to spells of level 0. Defaults to free.'),
    upcast: optional(formula, 'Spell levels by which the cast is raised, most often an option. Defaults to 0.'),
    multiplies: optional(spellFigures, "Multiplies the spell's own figures."),
    adds: optional(spellFigures, "Adds to the spell's own figures."),
    requires: optional(requirements, 'What must hold for a cast to be allowed.'),
    rolls: optional(named(identifierKey, formula), 'Dice rolled as the cast is paid for, read by name.'),
    disruptedCost: optional(amounts, 'Paid instead when it is disrupted. Defaults to the whole cost.'),
    castingLevel: optional(formula, 'Defaults to caster.castingLevel.'),
    potency: optional(formula, 'Multiplies damage and healing.'),
    holds: optional(formula, 'Must stay true while casting. Defaults to hits == 0.'),
  },
  (fields): CastDef => ({ basis: 'assumed', requires: {}, rolls: {}, cost: {}, disruptedCost: {}, ...fields }),
);

function stepsByEvent(events: readonly string[]): Reader<Partial<Record<string, StepDef[]>>> {
  return plainMapping(Object.fromEntries(events.map((event) => [event, optional(steps)])));
}

const sustain: Reader<SustainDef> = mapping(
  {
    when: optional(formula, 'Which of the spells that leave a condition are sustained. Defaults to all.'),
    limit: optional(formula, 'How many at once. One more ends the oldest.'),
    atWill: optional(formula, 'Whether the caster may end one as a free action. Defaults to yes.'),
    on: optional(stepsByEvent([...CASTER_EVENTS, 'ended']), 'Steps by event, which run for each sustained spell.'),
  },
  (fields, { at }) => ({ at, on: {}, ...fields }),
);

const options: Reader<Record<string, OptionDef>> = named(identifierKey, plainMapping({ from: formula, to: formula }));

const action: Reader<ActionDef> = mapping(
  {
    options: optional(options, 'Whole numbers that the caster picks each time.'),
    takes: optional(lengthOfTime, 'A length of time such as 1h. Defaults to 1m; 0 leaves the turn free.'),
    during: list(choice(['fight', 'rest', 'travel']), { least: 1, commas: true }),
    when: optional(formula),
    do: steps,
  },
  ({ do: steps, ...fields }, { at }) => ({ at, takes: { at, text: '1m' }, ...fields, steps }),
);

const resourceKey: KeyRule = (field) => {
  if (field.key === 'hp') report(field, 'hit points are a resource already; use "hp" in a cost without declaring it');
  return identifierKey(field);
};

export const SYSTEM_KEYS = {
  name: optional(text, "Defaults to the file's name."),
  title: optional(text, 'For charts.'),
  extends: optional(text, 'A bundled system or a file. This one then holds only the differences.'),
  about: optional(text),
  credit: optional(text),
  caveat: optional(text, 'A warning that every report repeats.'),
  rulings: optional(
    named(identifierKey, ruling),
    'Named choices that a run can set or vary, and that sensitivity moves.',
  ),
  traits: optional(named(identifierKey, trait), 'Facts about a caster, read as caster.NAME.'),
  tables: optional(named(identifierKey, table), 'Read as name, name[a] or name[a][b].'),
  define: optional(named(defineKey, define), 'Named formulas, as name or name(a, b).'),
  checks: optional(requirements, 'Rules for building a caster.'),
  resources: optional(named(resourceKey, resource), 'Pools and counters.'),
  options: optional(options, 'Whole numbers that the caster picks for each cast.'),
  prepare: optional(
    named(({ key }) => key, preparation),
    'Ways to buy prepared spells. With any, only those are cast.',
  ),
  cast: optional(cast, 'What a cast costs and needs. Without it nobody casts.'),
  sustain: optional(sustain, 'Spells that last only while their caster keeps them up.'),
  on: optional(stepsByEvent(EVENTS), 'Steps by event.'),
  signals: optional(named(wordKey, steps), 'Steps that a spell or a schedule sets off by name.'),
  actions: optional(named(wordKey, action), 'Things to do other than cast.'),
  spells: optional(CATALOGUE_KEYS.spells.inside, 'Spells that exist only under this system.'),
};

export const system: Reader<SystemDef> = mapping(SYSTEM_KEYS, ({ extends: _, name = '', ...fields }, { at }) => ({
  at,
  name,
  title: titleOf(name),
  rulings: {},
  traits: {},
  tables: {},
  define: {},
  checks: {},
  resources: {},
  options: {},
  prepare: {},
  on: {},
  signals: {},
  actions: {},
  spells: {},
  ...fields,
}));
