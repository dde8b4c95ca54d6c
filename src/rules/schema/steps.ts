import type { Expr } from '../definitions/common.ts';
import { resourceNamed, type StepDef } from '../definitions/system.ts';
import {
  type Fields,
  type KeyRule,
  list,
  type MapField,
  mapping,
  named,
  optional,
  referenceKey,
} from './containers.ts';
import { convert, type Reader, report, shared } from './field.ts';
import { choice, formula, percent, readFormula, reference, text, word } from './scalars.ts';
import { condition } from './spell.ts';
import { numberIn } from './words.ts';

export const steps: Reader<StepDef[]> = shared({ id: 'steps' }, () => stepList);

/** A resource, or one member of it: `slots[3]`. */
const resourceKey: KeyRule = (field) => {
  const name = resourceNamed(field.key);
  const key = field.key.slice(name.length).trim();
  if (key) readFormula({ ...field, text: key.slice(1, -1) });
  return referenceKey('resource')({ ...field, key: name }) + key;
};

export const amounts: Reader<Record<string, Expr>> = named(resourceKey, formula);

const VERB_KEYS = {
  if: optional(formula, 'The verbs beside it run only when this holds.'),
  chance: optional(percent, 'The verbs beside it run this percent of the time.'),
  each: optional(reference('resource'), 'The verbs beside it run once for each member of this resource.'),
  do: optional(steps),
  else: optional(steps, 'Runs when the if or the chance fails.'),
  add: optional(amounts, 'Adds to resources, or to hp.'),
  set: optional(amounts, 'Sets resources, or hp.'),
  hurt: optional(formula, 'Wounds the caster.'),
  apply: optional(condition, 'Puts a timed condition on the caster.'),
  end: optional(word, 'Ends a condition on the caster, or a sustained spell.'),
  outcome: optional(choice(['works', 'fails']), 'Decides whether the spell takes effect.'),
  prepare: optional(formula, 'Restores up to this many spell levels of prepared spells.'),
  say: optional(text, 'A line for replays.'),
};

type Band = Extract<StepDef, { kind: 'roll' }>['bands'][number];
type Verbs = Fields<typeof VERB_KEYS> & { roll?: Expr; bands?: Band[] };

const band: Reader<Band> = mapping(
  { upTo: optional(formula, 'The highest roll in this band. Leave it out of the last.'), ...VERB_KEYS },
  (fields, field) => ({ upTo: fields.upTo, steps: guarded(fields, field) }),
);

const step: Reader<StepDef[]> = mapping(
  {
    ...VERB_KEYS,
    roll: optional(formula, 'Dice whose result picks one of the bands.'),
    bands: optional(list(band, { least: 1 })),
  },
  (fields, field) => {
    if (field.given.has('roll') !== field.given.has('bands')) report(field, '"roll" and "bands" go together');
    if (fields.bands?.slice(0, -1).some(({ upTo }) => !upTo)) report(field, 'every band but the last needs "upTo"');
    checkBands(fields.bands ?? [], field);
    return guarded(fields, field);
  },
);

/** A band that no roll can reach is a slip. Bounds that are formulas may meet on purpose. */
function checkBands(bands: Band[], { problems }: MapField): void {
  let below = -Infinity;
  for (const { at, text } of bands.flatMap(({ upTo }) => upTo ?? [])) {
    const bound = numberIn(text);
    if (bound === undefined) continue;
    if (!Number.isInteger(bound) || text.endsWith('%'))
      problems.add(at, `upTo is a whole roll, such as 25, not ${text}`);
    else if (bound <= below) problems.add(at, `no roll reaches this band: an earlier one goes up to ${below}`);
    below = Math.max(below, bound);
  }
}

const stepList: Reader<StepDef[]> = convert(list(step), (groups) => groups.flat());

/** The verbs of one step, inside its `if`, `chance` and `each`, which nest in the order written. */
function guarded(verbs: Verbs, field: MapField): StepDef[] {
  const keys = [...field.given.keys()];
  const otherwise = verbs.else ?? [];
  const tests = keys.filter((key) => key === 'if' || key === 'chance');
  if (verbs.else && tests.length === 0) report(field, '"else" needs an "if" or a "chance" beside it');
  if (verbs.else && tests.length > 1) {
    report(field, '"else" is ambiguous beside both "if" and "chance"; move the "chance" into a "do" list');
  }
  const body = keys.flatMap((key) => stepsOfVerb(key, verbs, field));
  return keys.reduceRight((steps, key): StepDef[] => {
    if (key === 'if' && verbs.if) return [{ kind: 'if', test: verbs.if, steps, otherwise }];
    if (key === 'chance' && verbs.chance) return [{ kind: 'chance', percent: verbs.chance, steps, otherwise }];
    if (key === 'each' && verbs.each) return [{ kind: 'each', at: field.at, resource: verbs.each, steps }];
    return steps;
  }, body);
}

function stepsOfVerb(kind: string, verbs: Verbs, { at }: MapField): StepDef[] {
  switch (kind) {
    case 'do':
      return verbs.do ?? [];
    case 'add':
    case 'set':
      return Object.entries(verbs[kind] ?? {}).map(([resource, amount]) => ({ kind, resource, amount }));
    case 'hurt':
    case 'prepare':
      return verbs[kind] ? [{ kind, amount: verbs[kind] }] : [];
    case 'roll':
      return verbs.roll ? [{ kind, dice: verbs.roll, bands: verbs.bands ?? [] }] : [];
    case 'apply':
      return verbs.apply ? [{ kind, condition: verbs.apply }] : [];
    case 'end':
      return verbs.end ? [{ kind, at, name: verbs.end }] : [];
    case 'outcome':
      return [{ kind, at, works: verbs.outcome === 'works' }];
    case 'say':
      return verbs.say ? [{ kind, text: verbs.say }] : [];
    default:
      return [];
  }
}
