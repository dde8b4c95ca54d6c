import { METRICS } from '../../engine/trial/metrics.ts';
import {
  BUILT_IN_POLICIES,
  DEFAULT_COMBAT,
  type ExpectationDef,
  type ScenarioDef,
  type ScriptDef,
  type ScriptRuleDef,
} from '../definitions/scenario.ts';
import { dismissalOf } from '../definitions/system.ts';
import { LIMITS } from '../limits.ts';
import { CATALOGUE_FILE_KEYS } from './catalogue.ts';
import {
  identifierKey,
  type KeyRule,
  list,
  mapping,
  named,
  oneKeyOf,
  optional,
  plainMapping,
  referenceKey,
  wordKey,
} from './containers.ts';
import { party } from './creature.ts';
import { convert, type Reader, report } from './field.ts';
import { roundSeconds } from './length.ts';
import {
  ANY_SCALAR,
  choice,
  flag,
  formula,
  levels,
  number,
  readName,
  readText,
  reference,
  scalar,
  text,
  whole,
} from './scalars.ts';
import { schedule } from './schedule.ts';
import { spellNames } from './spell.ts';

const share = number(0, 1);

export const COMBAT_KEYS = {
  initiative: optional(
    choice(['individual', 'side-per-fight']),
    'Rolled by each creature every round, or by each side once a fight.',
  ),
  targeting: optional(choice(['focused', 'random']), 'With focused the party finishes one foe at a time.'),
  maxAttackers: optional(whole(1), 'Attacks that one creature can receive in a round.'),
  naturalOneMisses: optional(flag),
  round: optional(roundSeconds, 'How long a round lasts, such as 6s. Defaults to a minute.'),
  maxRounds: optional(whole(1, LIMITS.maxRounds), 'A fight that lasts this long is a stalemate.'),
  backRankShare: optional(share, 'Share of attacks that reach the back rank while the front stands.'),
  closing: optional(whole(1), 'Yards that the distance shrinks each round.'),
  spread: optional(whole(1), 'Feet between creatures, unless an encounter says otherwise.'),
  meleeAreaShare: optional(share, 'Share of its usual catch that an area takes once melee is joined.'),
  naturalHealing: optional(whole(0, LIMITS.hitPoints), 'Hit points regained for eight hours of sleep.'),
  morale: optional(flag, 'Foes that have a morale check it, and may flee.'),
  spreadScale: optional(number(0.1, 10), 'Multiplies the feet between creatures, wherever those are given.'),
  gear: optional(formula, "Added to the party's attack rolls, weapon damage, armour class and saves."),
};

const scriptRule: Reader<ScriptRuleDef> = mapping(
  {
    cast: optional(reference('spell')),
    action: optional(reference('action')),
    end: optional(reference('spell'), 'Stops sustaining this spell.'),
    caster: optional(text, 'The party member that it is for. Defaults to all.'),
    options: optional(
      named(referenceKey('option'), whole(-LIMITS.value)),
      'Options of the cast or the action, by name.',
    ),
    when: optional(formula),
    during: optional(choice(['fight', 'pause']), 'Defaults to fight.'),
  },
  ({ end, ...fields }, field): ScriptRuleDef => {
    oneKeyOf(field, ['cast', 'action', 'end']);
    return { at: field.at, options: {}, during: 'fight', ...fields, ...(end && { action: dismissalOf(end) }) };
  },
);

const script: Reader<ScriptDef> = mapping(
  {
    rules: list(scriptRule),
    otherwise: optional(choice(['weapon', 'nova', 'thrifty', 'paced']), 'Who decides when no rule does.'),
  },
  (fields): ScriptDef => ({ otherwise: 'weapon', ...fields }),
);

const scriptKey: KeyRule = (field) => {
  const name = wordKey(field);
  if (BUILT_IN_POLICIES.some((each) => each === name))
    report(field, `"${name}" is a built-in policy; choose another name`);
  return name;
};

const policy: Reader<string> = scalar({ type: 'string', examples: [...BUILT_IN_POLICIES] }, (field) => {
  const { text = '', known } = field;
  if (!/\.[cm]?[jt]s$/.test(text) || known.policy?.find(text)) return readName(field, 'policy', known.policy);
  report(field, `"${text}" is code, and a scenario never runs code; give it with options.policyModules`);
  return BUILT_IN_POLICIES[0];
});

const POWER_METRICS = ['power', 'powerRatio'] as const;
const bound = number(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

const expectation: Reader<ExpectationDef> = mapping(
  {
    metric: choice([...POWER_METRICS, ...METRICS]),
    system: optional(reference('system'), 'Defaults to every system.'),
    policy: optional(policy, 'Defaults to every policy.'),
    levels: optional(levels, 'Defaults to every level.'),
    between: optional(list(bound, { least: 2, most: 2 }), 'The least and the most that the mean may be.'),
    atLeast: optional(bound),
    atMost: optional(bound),
  },
  ({ between, atLeast, atMost, ...fields }, field) => {
    const [min, max] = between ?? [atLeast, atMost];
    if (!between && min === undefined && max === undefined) report(field, 'a check needs between, atLeast or atMost');
    for (const key of ['atLeast', 'atMost']) oneKeyOf(field, ['between', key], 'optional');
    if (min !== undefined && max !== undefined && min > max) report(field, `no value lies between ${min} and ${max}`);
    return { at: field.at, ...fields, min, max };
  },
);

const valueKey: KeyRule = (field) => {
  if (field.key === 'level' || Object.hasOwn(SETTABLE_KEYS, field.key)) {
    report(field, `"${field.key}" already means something in a scenario; choose another name`);
  }
  return identifierKey(field);
};

/** The keys that `options.set` can change. The bundled defaults supply each that a file leaves out. */
export const SETTABLE_KEYS = {
  levels: optional(levels, 'Party levels, as 1-5,9.'),
  trials: optional(whole(1, LIMITS.trials), 'Trials for each system, policy and level.'),
  seed: optional(text),
  threat: optional(formula, 'Multiplies the foes in every encounter.'),
  scaling: optional(
    choice(['numbers', 'strength']),
    "What threat multiplies: foes' numbers, or hit points and damage.",
  ),
  power: optional(flag, 'Finds the threat at which the party completes the schedule half the time.'),
  baseline: optional(reference('system'), 'The system that the others are measured against.'),
  preparesFor: optional(reference('encounter table'), 'The encounter table that casters prepare for.'),
  informedPreparation: optional(flag, "Casters prepare for the scenario's own foes instead."),
};

const unique = (names: string[]): string[] => [...new Set(names)];
const NAME_LIST = { least: 1, commas: true };

export const SCENARIO_KEYS = {
  party,
  schedule,
  name: optional(text, "Defaults to the file's name."),
  title: optional(text),
  about: optional(text, 'The question that it answers.'),
  extends: optional(text, 'A bundled scenario or a file. This one then holds only the differences.'),
  include: optional(list(text), 'Catalogue files, relative to this one.'),
  systems: optional(
    convert(list(reference('system'), NAME_LIST), unique),
    'Bundled names, or files relative to this one.',
  ),
  policies: optional(convert(list(policy, NAME_LIST), unique), 'Built-in policies, or names of scripts.'),
  ...SETTABLE_KEYS,
  values: optional(named(valueKey, formula), 'Named numbers and lengths of time that a run can set or vary.'),
  vary: optional(
    named(({ key }) => key, list(scalar(ANY_SCALAR, readText), NAME_LIST)),
    'A sweep that always runs.',
  ),
  combat: optional(plainMapping(COMBAT_KEYS)),
  allowances: optional(named(referenceKey('spell'), formula), 'By spell: casts a day for each of the party.'),
  without: optional(convert(spellNames, unique), 'Spells that the party may not cast.'),
  scripts: optional(named(scriptKey, script), 'Priority lists that can be named as policies.'),
  expect: optional(list(expectation), 'Balance checks.'),
  ...CATALOGUE_FILE_KEYS,
};

/** Reads a scenario that has been laid over the defaults, and whose catalogue has been taken out. */
export const scenario: Reader<ScenarioDef> = mapping(SCENARIO_KEYS, ({ combat, ...fields }, { at }) => {
  const defined = { at, systems: [], values: {}, vary: {}, scripts: {}, expect: [], ...fields };
  return { ...defined, combat: { ...DEFAULT_COMBAT, ...combat } } as ScenarioDef;
});
