import { WEIGHTS_FOR_A_TRAIT, type Weights } from '../../src/policies/valuing/corrections.ts';
import { FEATURE_COUNT } from '../../src/policies/valuing/features.ts';
import { ROLE_COUNT, Role } from '../../src/policies/valuing/roles.ts';
import { TRAIT_COUNT, Trait } from '../../src/policies/valuing/traits.ts';

/** The text of src/policies/valuing/fitted-weights.ts. */
export function tableOf(weights: Weights): string {
  const rowOf = (trait: Trait, role: Role): string => {
    const first = trait * WEIGHTS_FOR_A_TRAIT + role * FEATURE_COUNT;
    const cells = Array.from(weights.subarray(first, first + FEATURE_COUNT), (each) => Math.round(100 * each) + 0);
    return `    ${`${Role[role]}:`.padEnd(15)} [${cells.map((cell) => String(cell).padStart(3)).join(',')}],`;
  };
  const blocks = Array.from({ length: TRAIT_COUNT }, (_, trait) => [
    `  ${Trait[trait]}: {`,
    ...Array.from({ length: ROLE_COUNT }, (_, role) => rowOf(trait, role)),
    '  },',
  ]);
  return [
    '/**',
    ' * Written by `npm run fit`, in hundredths: a block for each `Trait`, a row for each `Role`, and a column for each',
    ' * `Feature`. None of them changes a rule.',
    ' */',
    '// biome-ignore format: a table',
    'export const FITTED_WEIGHTS = {',
    ...blocks.flat(),
    '};\n',
  ].join('\n');
}
