import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { WorkOptions } from '../api/options.ts';
import { slug } from '../report/output/slug.ts';
import { refuse } from '../rules/input-error.ts';
import { findScenarios, loadInputs } from '../rules/load/index.ts';
import { playOpening } from '../workbench/opening.ts';
import { GENERATOR, workbenchPage } from '../workbench/page.tsx';
import { cannotWrite } from './output/failure.ts';
import { packageFile } from './package.ts';
import { type ThreadOptions, withHost } from './threads.ts';

export interface WorkbenchOptions extends WorkOptions, ThreadOptions {
  /** A bundled name, a file, or a folder whose first scenario is played and whose others come along. Defaults to `dungeon-day`. */
  scenario?: string;
  /** The page to write. Defaults to `reports/NAME-workbench.html`. */
  out?: string;
}

function preparePage(out: string): void {
  if (!/\.html?$/i.test(out)) refuse(out, 'the workbench is one page, so its name must end in .html');
  try {
    const isOurs = (): boolean =>
      statSync(out).isFile() && readFileSync(out, 'utf8').includes(`content="${GENERATOR}"`);
    if (existsSync(out) && !isOurs()) refuse(out, 'this exists and is not a workbench page; choose another name');
    mkdirSync(dirname(out), { recursive: true });
  } catch (error) {
    cannotWrite(out, error);
  }
}

/** Plays a scenario, and writes the page that opens on its answer. Gives the page's path. */
export function workbench(options: WorkbenchOptions = {}): Promise<string> {
  return withHost(options, async (host) => {
    const scenarios = findScenarios(host.project, options.scenario === undefined ? [] : [options.scenario]);
    const { name } = loadInputs(host.project, scenarios[0]).scenario;
    const out = options.out ?? join('reports', `${slug(name)}-workbench.html`);
    preparePage(out);
    const { opening, remembered } = await playOpening(host, scenarios, options);
    const page = workbenchPage(opening, remembered, (file) =>
      readFileSync(packageFile('dist', 'workbench', file), 'utf8'),
    );
    await writeFileAtomic(out, page).catch((error) => cannotWrite(out, error));
    return out;
  });
}
