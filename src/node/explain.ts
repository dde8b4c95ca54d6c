import { join } from 'node:path';
import type { Explanation } from '../analysis/explanation.ts';
import { type ExplainingOptions, explain as explainOn } from '../api/explain.ts';
import { explanationNames } from '../report/output/names.ts';
import { slug } from '../report/output/slug.ts';
import { prepareOutput } from './output/folder.ts';
import { type OutputOptions, publishPage, type Written } from './publish.ts';
import { type ThreadOptions, withHost } from './threads.ts';

export interface ExplainOptions extends ExplainingOptions, ThreadOptions, OutputOptions {}

export interface ExplainOutcome extends Explanation, Written {}

/** Takes away each spell, rule and member in turn, and measures what that does to a system's power. */
export async function explain(options: ExplainOptions): Promise<ExplainOutcome> {
  let out: string | undefined;
  const found = await withHost(options, (host) =>
    explainOn(host, options, ({ scenario }, system) => {
      out = options.out === true ? join('reports', `${slug(scenario.name)}-explain-${slug(system)}`) : options.out;
      if (out !== undefined) prepareOutput(out, explanationNames(options.png));
    }),
  );
  return { ...found, ...(await publishPage(out, ({ explanationFiles }) => explanationFiles(found, options), options)) };
}
