import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { distinct } from '../../analysis/collections.ts';
import type { OutputFiles } from '../../report/output/names.ts';
import { InputError, refuse } from '../../rules/input-error.ts';
import { cannotWrite, NOTHING_CHANGED } from './failure.ts';
import {
  fingerprint,
  fingerprintOf,
  MANIFEST,
  type Manifest,
  manifestText,
  readManifest,
  staysInside,
} from './manifest.ts';
import { discardStaging, openStaging, type Rename, renameAll } from './staging.ts';

/** Refuses, before any work is done, a folder that could not take files of these names. */
export function prepareOutput(dir: string, names: readonly string[]): void {
  // An unset variable in a script would otherwise fill the working folder.
  if (dir === '') refuse('options.out', 'the folder name is empty');
  try {
    discardStaging(openStaging(dir));
    if (existsSync(join(dir, 'charts'))) accessSync(`${join(dir, 'charts')}/`, constants.W_OK);
  } catch (error) {
    refuse(dir, `cannot write a report here (${(error as Error).message}). Choose another options.out.`);
  }
  refuseToOverwrite(dir, foreignFiles(dir, names, readManifest(dir)));
}

export interface Output {
  dir: string;
  files: OutputFiles;
  /** The subfolders that hold outputs of their own. */
  folders?: string[];
}

/**
 * Makes each set of files its folder's output, and gives their paths. Either every folder is replaced or none is.
 * What an earlier call wrote, and this one does not, is removed; everything else is left alone.
 */
export async function writeOutputs(
  outputs: Iterable<Output> | AsyncIterable<Output>,
  signal?: AbortSignal,
): Promise<string[]> {
  const stagings: string[] = [];
  const swaps: Swap[] = [];
  try {
    for await (const output of outputs) {
      try {
        const staging = openStaging(output.dir);
        stagings.push(staging);
        swaps.push(await prepareSwap(output, staging));
      } catch (error) {
        cannotWrite(output.dir, error, NOTHING_CHANGED);
      }
      // Lets a Ctrl-C that came while the files were made be heard before anything is replaced.
      await setImmediate();
      signal?.throwIfAborted();
    }
    renameAll(swaps.flatMap(({ renames }) => renames));
  } finally {
    stagings.forEach(discardStaging);
  }
  removeEmptyFolders(swaps.flatMap(({ stale }) => stale.map(dirname)));
  return swaps.flatMap(({ paths }) => paths);
}

interface Swap {
  renames: Rename[];
  paths: string[];
  stale: string[];
}

/** Does all that needs room on the disk. The renames put the old files in the staging folder, and the new in place. */
async function prepareSwap({ dir, files, folders = [] }: Output, staging: string): Promise<Swap> {
  const next = { files: await stage(staging, files), folders };
  const earlier = readManifest(dir);
  await protectForeignFiles(dir, earlier, next);
  const stale = await staleFiles(dir, earlier, next);
  const [names, manifest] = [Object.keys(files), join(dir, MANIFEST)];
  for (const name of names) mkdirSync(dirname(join(dir, name)), { recursive: true });
  // After a kill among the renames, this list covers the files of both reports.
  const both = { files: new Map([...earlier.files, ...next.files]), folders: earlier.folders };
  writeFileSync(join(staging, '.both'), manifestText(both));
  writeFileSync(join(staging, '.next'), manifestText(next));

  let removed = 0;
  const remove = (path: string): Rename => ({ from: path, to: join(staging, `.old-${removed++}`), shown: path });
  const put = (name: string, path: string): Rename => ({ from: join(staging, name), to: path, shown: path });
  const replace = (name: string, path: string): Rename[] => [
    ...(existsSync(path) ? [remove(path)] : []),
    put(name, path),
  ];
  const renames = [
    ...replace('.both', manifest),
    ...names.flatMap((name) => replace(name, join(dir, name))),
    ...stale.map(remove),
    remove(manifest),
    put('.next', manifest),
  ];
  return { renames, paths: names.map((name) => join(dir, name)), stale };
}

async function stage(staging: string, files: OutputFiles): Promise<Manifest['files']> {
  const staged: Manifest['files'] = new Map();
  for (const [file, content] of Object.entries(files)) {
    if (!staysInside(file)) throw new Error(`"${file}" is not a path inside the output folder.`);
    const path = join(staging, file);
    mkdirSync(dirname(path), { recursive: true });
    staged.set(file, await write(path, content));
  }
  return staged;
}

/** Gives the file's fingerprint. */
async function write(path: string, content: OutputFiles[string]): Promise<string> {
  if (typeof content === 'string' || content instanceof Uint8Array) {
    writeFileSync(path, content);
    return fingerprintOf(content);
  }
  await writeFile(path, content);
  return (await fingerprint(path)) as string;
}

function foreignFiles(dir: string, files: readonly string[], ours: Manifest): string[] {
  return files.filter((file) => {
    const found = lstatSync(join(dir, file), { throwIfNoEntry: false });
    return found !== undefined && !(found.isFile() && ours.files.has(file));
  });
}

/** A file that already holds the very bytes to be written loses nothing. */
async function protectForeignFiles(dir: string, earlier: Manifest, next: Manifest): Promise<void> {
  const threatened: string[] = [];
  for (const file of foreignFiles(dir, [...next.files.keys()], earlier)) {
    if ((await fingerprint(join(dir, file))) !== next.files.get(file)) threatened.push(file);
  }
  refuseToOverwrite(dir, threatened);
}

function refuseToOverwrite(dir: string, files: string[]): void {
  const message = `a report needs this name, and ${MANIFEST} does not list the file as manabench's. Move it, or choose another options.out.`;
  if (files.length > 0) throw new InputError(files.map((file) => ({ at: join(dir, file), message })));
}

/** A file that someone has edited since we wrote it is theirs now. */
async function staleFiles(dir: string, earlier: Manifest, next?: Manifest): Promise<string[]> {
  const stale: string[] = [];
  for (const [file, hash] of earlier.files) {
    if (!next?.files.has(file) && (await fingerprint(join(dir, file))) === hash) stale.push(join(dir, file));
  }
  for (const folder of earlier.folders.filter((name) => !next?.folders.includes(name))) {
    const path = join(dir, folder);
    if (!existsSync(join(path, MANIFEST)) || !lstatSync(path).isDirectory()) continue;
    stale.push(...(await staleFiles(path, readManifest(path))), join(path, MANIFEST));
  }
  return stale;
}

/** Innermost first. */
function removeEmptyFolders(folders: string[]): void {
  for (const folder of distinct(folders).sort((a, b) => b.length - a.length)) {
    if (lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
