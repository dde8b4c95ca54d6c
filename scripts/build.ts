import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { PREBUILT_FOLDER } from '../src/rules/load/bundled.ts';
import { prebuiltFiles } from '../src/rules/load/prebuild.ts';
import { jsonSchemas } from '../src/rules/schema/json-schema.ts';

/** What the quick commands need. One trimmed file loads several times faster than these packages' own many. */
const BUNDLED = ['commander', 'csv-parse', 'fastest-levenshtein', 'jsep', 'yaml', 'zod'];
const WORKER = 'src/sim/worker.ts';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts', ...(existsSync(WORKER) && { worker: WORKER }) },
  outdir: 'dist',
  chunkNames: 'part-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // Node's build of yaml is CommonJS, which cannot be trimmed.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

// What every report's page holds inline.
await build({
  entryPoints: ['src/report/browser/page.ts', 'src/report/browser/page.css'].map((file) => ({ in: file, out: 'page' })),
  outdir: 'dist',
  bundle: true,
  minify: true,
  target: 'es2022',
});

// Reading the bundled YAML would take most of a quick command's time.
writeFiles(`dist/${PREBUILT_FOLDER}`, prebuiltFiles());
writeFiles('schemas', Object.entries(jsonSchemas()));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });

function writeFiles(folder: string, files: Iterable<[name: string, text: string]>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(`${folder}/${name}`, text);
}
