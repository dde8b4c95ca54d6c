import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { QUICK_CACHE, runQuickScript } from '../src/cli/quick-start.ts';

// V8 stores only the functions that have run, so this runs the command in its arguments first.
const script = runQuickScript(pathToFileURL('dist/'));
process.on('exit', () => writeFileSync(`dist/${QUICK_CACHE}`, script.createCachedData()));
