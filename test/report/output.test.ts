import { spawnSync } from 'node:child_process';
import fs, { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { prepareOutput, writeOutputs } from '../../src/node/output/folder.ts';
import { folderNames, slug } from '../../src/report/output/slug.ts';
import { InputError } from '../../src/rules/input-error.ts';
import { contents, folderWith } from './folders.ts';
import { writeOutput } from './writers.ts';

describe('slug', () => {
  it.each([
    ['dungeon-day', 'dungeon-day'],
    ['../x', 'x'],
    ['<b>Ann</b>', 'b-ann-b'],
    ["Hunter's Moon", 'hunter-s-moon'],
    ['..', 'unnamed'],
    ['Höhle', 'höhle'],
    ['CON', 'con-1'],
    ['charts', 'charts-1'],
  ])('makes %s into %s', (name, expected) => expect(slug(name)).toBe(expected));

  it('gives any names distinct single segments that a file system can hold', () => {
    const names = fc.array(
      fc.oneof(fc.string({ unit: 'binary', size: 'large' }), fc.constantFrom('a', 'A', 'a-2', '𠀀'.repeat(99))),
    );
    const property = fc.property(names, (given) => {
      const folders = folderNames(given);
      expect(new Set(folders).size).toBe(given.length);
      for (const folder of folders) {
        expect(folder).toMatch(/^[\p{L}\p{N}][\p{L}\p{N}-]*$/u);
        expect(Buffer.byteLength(folder)).toBeLessThan(255);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('prepareOutput', () => {
  it('creates the folder and leaves it empty', () => {
    const dir = join(folderWith(), 'a', 'b');
    prepareOutput(dir, []);
    expect(readdirSync(dir)).toEqual([]);
  });

  it('refuses a folder that cannot be written', () => {
    const dir = folderWith({ file: '', charts: '' });
    expect(() => prepareOutput(join(dir, 'file', 'out'), [])).toThrow(InputError);
    expect(() => prepareOutput(join(dir, 'file'), [])).toThrow(/cannot write a report here/);
    expect(() => prepareOutput(dir, [])).toThrow(/cannot write a report here/);
  });

  it("refuses to go on toward overwriting someone else's page", () => {
    expect(() => prepareOutput(folderWith({ 'index.html': 'my site' }), ['index.html'])).toThrow(
      /index\.html: a report needs this name/,
    );
  });

  it('clears what a killed run left half written, but not what a live one is writing', () => {
    const ended = spawnSync(process.execPath, ['-e', '0']).pid;
    const live = `.manabench-staging-${process.pid}-b/trials.csv`;
    const dir = folderWith({ [`.manabench-staging-${ended}-a/trials.csv`]: '', [live]: '' });
    prepareOutput(dir, []);
    expect(contents(dir)).toEqual({ [live]: '' });
  });
});

describe('writeOutput', () => {
  it('replaces its own files, removes its stale ones and keeps all others', async () => {
    const dir = folderWith({ 'notes.txt': 'mine', 'charts/mine.svg': 'mine' });
    await writeOutput(dir, { 'index.html': 'old', 'charts/old.svg': 'old', 'more/old.csv': 'old' });
    await writeOutput(dir, { 'index.html': 'new' });
    expect(contents(dir)).toEqual({ 'charts/mine.svg': 'mine', 'index.html': 'new', 'notes.txt': 'mine' });
    expect(existsSync(join(dir, 'more'))).toBe(false);
  });

  it('keeps a stale file that someone has edited', async () => {
    const dir = folderWith();
    await writeOutput(dir, { 'charts/old.svg': 'old' });
    writeFileSync(join(dir, 'charts/old.svg'), 'touched up');
    await writeOutput(dir, {});
    expect(contents(dir)).toEqual({ 'charts/old.svg': 'touched up' });
  });

  it('changes nothing when it would overwrite a file that is not its own', async () => {
    const dir = folderWith({ 'charts/power.svg': 'mine' });
    await writeOutput(dir, { 'index.html': 'old' });
    await expect(writeOutput(dir, { 'index.html': 'new', 'charts/power.svg': 'new' })).rejects.toThrow(InputError);
    expect(contents(dir)).toEqual({ 'charts/power.svg': 'mine', 'index.html': 'old' });
  });

  it('adopts a file that already holds the same bytes', async () => {
    const dir = folderWith({ 'results.json': 'same' });
    await writeOutput(dir, { 'results.json': 'same' });
    await writeOutput(dir, { 'results.json': 'next' });
    expect(contents(dir)).toEqual({ 'results.json': 'next' });
  });

  it('leaves earlier output whole when a streamed file fails part way', async () => {
    const dir = folderWith();
    await writeOutput(dir, { 'index.html': 'old' });
    async function* failing() {
      yield 'a row\n';
      throw new Error('worker crashed');
    }
    await expect(writeOutput(dir, { 'trials.csv': failing(), 'index.html': 'new' })).rejects.toThrow('worker crashed');
    expect(contents(dir)).toEqual({ 'index.html': 'old' });
  });

  it('removes the report of a scenario that has left the index', async () => {
    const dir = folderWith({ 'noted/notes.txt': 'mine' });
    for (const folder of ['kept', 'gone', 'noted']) await writeOutput(join(dir, folder), { 'charts/a.svg': folder });
    await writeOutput(dir, {}, ['kept', 'gone', 'noted']);
    await writeOutput(dir, {}, ['kept']);
    expect(contents(dir)).toEqual({ 'kept/charts/a.svg': 'kept', 'noted/notes.txt': 'mine' });
    expect(existsSync(join(dir, 'gone'))).toBe(false);
  });

  it('never follows a manifest or a file name out of the folder', async () => {
    const other = folderWith();
    await writeOutput(other, { empty: '' });
    const emptyHash = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';
    const path = `../${basename(other)}`;
    const manifest = { files: { [`${path}/empty`]: emptyHash }, folders: [path, 'link'] };
    const dir = folderWith({ 'manabench-files.json': JSON.stringify(manifest) });
    symlinkSync(other, join(dir, 'link'));
    await writeOutput(dir, {});
    await expect(writeOutput(dir, { [`${path}/new`]: '' })).rejects.toThrow(/not a path inside/);
    expect(contents(other)).toEqual({ empty: '' });
  });

  it('refuses a damaged manifest', async () => {
    await expect(writeOutput(folderWith({ 'manabench-files.json': '{' }), {})).rejects.toThrow(/damaged/);
  });
});

describe('when the system refuses', () => {
  const refusal = (code) => Object.assign(new Error(code), { code, syscall: 'write' });
  const twoFolders = (dir, text, more) => [
    { dir, files: { 'index.html': text, [`${text}.csv`]: text }, folders: ['a'] },
    { dir: join(dir, 'a'), files: { 'summary.csv': text, 'charts/power.svg': text, ...more } },
  ];

  it('a full disk leaves every folder of the earlier report whole', async () => {
    const dir = folderWith();
    await writeOutputs(twoFolders(dir, 'old'));
    const before = contents(dir);
    async function* rows() {
      yield 'one row';
      throw refusal('ENOSPC');
    }
    await expect(writeOutputs(twoFolders(dir, 'new', { 'trials.csv': rows() }))).rejects.toMatchObject({
      problems: [{ at: join(dir, 'a'), message: expect.stringContaining('the disk is full') }],
    });
    expect(contents(dir)).toEqual(before);
  });

  it.each(['index.html', 'old.csv', 'a/summary.csv', 'a/charts/power.svg', 'a/manabench-files.json'])(
    'a locked %s is named, and the earlier report is put back',
    async (name) => {
      const dir = folderWith();
      await writeOutputs(twoFolders(dir, 'old'));
      const before = contents(dir);
      const { renameSync } = fs;
      const renameWith = (rename) => {
        fs.renameSync = rename;
        syncBuiltinESMExports();
      };
      onTestFinished(() => renameWith(renameSync));
      renameWith((...paths) => {
        if (paths.includes(join(dir, name))) throw refusal('EBUSY');
        renameSync(...paths);
      });
      await expect(writeOutputs(twoFolders(dir, 'new'))).rejects.toMatchObject({
        problems: [{ at: join(dir, name), message: expect.stringContaining('open in another program') }],
      });
      expect(contents(dir)).toEqual(before);
    },
  );
});
