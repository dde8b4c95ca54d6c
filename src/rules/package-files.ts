import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// A package can name itself, which finds the same folder from src/, from dist/ and once installed.
const require = createRequire(import.meta.url);
const MANIFEST = 'manabench/package.json';

export const PACKAGE_ROOT: string = dirname(require.resolve(MANIFEST));
export const VERSION: string = require(MANIFEST).version;

/** The full path of a file that ships with the package, such as `dist/worker.js`. */
export function packageFile(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}
