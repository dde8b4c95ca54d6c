import { lookahead } from './lookahead.ts';
import { rivals } from './rivals.ts';
import { scaling, startUp } from './scaling.ts';
import { speed } from './speed.ts';
import { waits } from './waits.ts';

const BENCHMARKS = new Map<string, (names: string[]) => unknown>([
  ['speed', speed],
  ['scaling', scaling],
  ['start-up', startUp],
  ['waits', waits],
  ['rivals', rivals],
  ['lookahead', lookahead],
]);

const [name = 'speed', ...names] = process.argv.slice(2);
const benchmark = BENCHMARKS.get(name);
if (!benchmark) throw new Error(`Choose a benchmark from ${[...BENCHMARKS.keys()].join(', ')}.`);
await benchmark(names);
