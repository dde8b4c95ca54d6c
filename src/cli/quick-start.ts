import type { Script } from 'node:vm';

// Importing one of Node's modules would load everything that it exports lazily.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const vm = process.getBuiltinModule('node:vm');

/** The quick commands as one script. Unlike a module, a script can be stored already compiled. */
export const QUICK_SCRIPT = 'quick.cjs';
/** Compiled code suits only the Node that made it. Any other compiles the script afresh. */
export const QUICK_CACHE = `quick-${process.version}-${process.platform}-${process.arch}.bin`;

/** Runs the script that lies in a folder. It finds its arguments in `process.argv`. */
export function runQuickScript(folder: URL | string): Script {
  const [file, cache] = [new URL(QUICK_SCRIPT, folder), new URL(QUICK_CACHE, folder)];
  const script = new vm.Script(`(function (require, moduleUrl) {${readFileSync(file, 'utf8')}\n})`, {
    filename: file.href,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  script.runInThisContext()(createRequire(file), file.href);
  return script;
}
