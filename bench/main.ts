import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../src/node/package.ts';
import { invariants } from './invariants.ts';
import { lookahead } from './lookahead.ts';
import { printTable } from './measure.ts';
import { type Benchmark, Release } from './release.ts';
import { rivals } from './rivals.ts';
import { seeds } from './seeds.ts';
import { defaultRun, fights, precision, scaling, tuning } from './speed.ts';
import { waits } from './waits.ts';
import { workbench } from './workbench.ts';

const TIMED: Record<string, Benchmark> = { precision, default: defaultRun, fights, tuning, scaling, waits };
/** These judge the agents' play or the page, and take their own arguments. */
const AUDITS: Record<string, (names: string[]) => unknown> = { rivals, lookahead, invariants, seeds, workbench };

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const shown = (value: number): string =>
  Number.isFinite(value) ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : '-';

/** Releases take turns, so that a machine's drift falls on both alike. */
function compare(name: string, folders: string[], repeats: number): void {
  const releases = folders.map((folder) => new Release(folder));
  try {
    const rounds = Array.from({ length: repeats }, (_, repeat) => releases.map((each) => TIMED[name](each, repeat)));
    const rows = Object.keys(rounds[0][0]).map((figure) => {
      const medians = releases.map((_, at) => median(rounds.map((round) => round[at][figure])));
      const ratios = folders.length > 1 ? [median(rounds.map(([ours, theirs]) => ours[figure] / theirs[figure]))] : [];
      return [figure, ...[...medians, ...ratios].map(shown)];
    });
    printTable([[name, 'This build', ...(folders.length > 1 ? ['The other', 'Ratio'] : [])], ...rows]);
  } finally {
    for (const release of releases) release.close();
  }
}

const { positionals: names, values } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string' }, repeats: { type: 'string', default: '3' } },
});

if (Object.hasOwn(AUDITS, names[0] ?? '')) await AUDITS[names[0]](names.slice(1));
else if (names.length > 0 && names.every((name) => Object.hasOwn(TIMED, name))) {
  const folders = values.against ? [PACKAGE_ROOT, values.against] : [PACKAGE_ROOT];
  for (const name of names) compare(name, folders, Number(values.repeats));
} else {
  console.error(`Name benchmarks from ${Object.keys(TIMED).join(', ')}; or ${Object.keys(AUDITS).join(' or ')}.`);
  process.exitCode = 2;
}
