// Importing one of Node's modules would load everything that it exports lazily, which `--help` can do without.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { dirname, join } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');

/** The code lies at one depth in src/ and at another in dist/. */
function packageAround(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAround(folder);
}

export const PACKAGE_ROOT: string = packageAround(fileURLToPath(import.meta.url));
export const VERSION: string = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;

/** The full path of a file that ships with the package, such as `dist/worker.js`. */
export function packageFile(...segments: string[]): string {
  return join(PACKAGE_ROOT, ...segments);
}
