import { join } from 'node:path';
import type { Sensitivity } from '../analysis/tables.ts';
import { type WeighingOptions, sensitivity as weigh } from '../api/sensitivity.ts';
import { sensitivityNames } from '../report/output/names.ts';
import { slug } from '../report/output/slug.ts';
import { prepareOutput } from './output/folder.ts';
import { type OutputOptions, publishPage, type Written } from './publish.ts';
import { type ThreadOptions, withHost } from './threads.ts';

export interface SensitivityOptions extends WeighingOptions, ThreadOptions, OutputOptions {}

export interface SensitivityOutcome extends Sensitivity, Written {}

/** Moves each assumption in turn, and measures what that does to power and to the ranking. */
export async function sensitivity(options: SensitivityOptions = {}): Promise<SensitivityOutcome> {
  let out: string | undefined;
  const found = await withHost(options, (host) =>
    weigh(host, options, ({ scenario }) => {
      out = options.out === true ? join('reports', `${slug(scenario.name)}-sensitivity`) : options.out;
      if (out !== undefined) prepareOutput(out, sensitivityNames(options.png));
    }),
  );
  return { ...found, ...(await publishPage(out, ({ sensitivityFiles }) => sensitivityFiles(found, options), options)) };
}
