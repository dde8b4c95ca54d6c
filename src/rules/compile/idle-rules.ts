import { distance } from 'fastest-levenshtein';
import type { Expr } from '../definitions/common.ts';
import type { Catalogue } from '../definitions/scenario.ts';
import type { StepDef, SystemDef } from '../definitions/system.ts';
import { plainWord } from '../formula/functions.ts';
import type { Problem } from '../input-error.ts';
import { flagIn } from '../schema/words.ts';
import { nearestName, unknownName } from '../suggest.ts';
import { PAUSES } from './magic.ts';
import { formulasIn, mentionsOf } from './mentions.ts';

function withInnerSteps(steps: StepDef[]): StepDef[] {
  return steps.flatMap((step) => {
    const bodies = step.kind === 'roll' ? step.bands : 'steps' in step ? [step] : [];
    const otherwise = 'otherwise' in step ? step.otherwise : [];
    return [step, ...withInnerSteps([...bodies.flatMap((body) => body.steps), ...otherwise])];
  });
}

/** `outcome` steps in places where no cast is being decided. */
export function idleOutcomes({ on, signals, actions }: SystemDef): Problem[] {
  const { castReleased: _released, castDisrupted: _disrupted, ...others } = on;
  const lists = [
    ...Object.values({ ...others }),
    ...Object.values(signals),
    ...Object.values(actions).map(({ steps }) => steps),
  ];
  const message = '"outcome" decides nothing here; it belongs under castReleased, castDisrupted, short or emptied';
  return withInnerSteps(lists.flatMap((steps) => steps ?? [])).flatMap((step) =>
    step.kind === 'outcome' ? [{ at: step.at, message }] : [],
  );
}

/** Each word that a formula compares with a name, as `[name, word]`. */
function comparedWords(expr: Expr): [string, string][] {
  return mentionsOf(expr).flatMap((node) => {
    if (node.kind !== 'call' || !['==', '!=', 'oneOf'].includes(node.name)) return [];
    const name = (node.name === 'oneOf' ? node.args.slice(0, 1) : node.args).find((arg) => arg.kind === 'name')?.name;
    return node.args.flatMap((arg): [string, string][] =>
      name && arg.kind === 'literal' && typeof arg.value === 'string' ? [[name, plainWord(arg.value)]] : [],
    );
  });
}

/** A system may name schools, spells and classes that the catalogue lacks, so only a near miss counts as a slip. */
function isSlipFor(word: string, known: string[]): boolean {
  const nearest = nearestName(word, known);
  return nearest !== undefined && word.length > 4 && distance(word, nearest) === 1;
}

/** Comparisons that can never hold, because the word is misspelt. */
export function misspeltWords(system: SystemDef, catalogue: Catalogue): Problem[] {
  const spells = { ...catalogue.spells, ...system.spells };
  const wordsFor = new Map<string, string[]>([
    ...Object.entries(system.rulings).map(([name, { value, alternatives }]): [string, string[]] => [
      name,
      [value, ...alternatives].map((each) => plainWord(String(each))),
    ]),
    ['activity', [...PAUSES]],
    ['spell.name', Object.keys(spells)],
    ['spell.school', [...new Set(Object.values(spells).map(({ school }) => school))]],
    ['caster.class', Object.keys(catalogue.classes)],
    ['caster.list', [...new Set(Object.values(catalogue.classes).flatMap(({ casting }) => casting?.list ?? []))]],
  ]);
  return formulasIn(system).flatMap((expr) =>
    comparedWords(expr).flatMap(([name, word]) => {
      if (flagIn(word) !== undefined)
        return [{ at: expr.at, message: `'${word}' in quotes is a word; test "${name}" or "not ${name}"` }];
      const known = wordsFor.get(name);
      if (!known || known.includes(word) || (name !== 'activity' && !isSlipFor(word, known))) return [];
      return [{ at: expr.at, message: unknownName(name, word, known) }];
    }),
  );
}
