import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scenarioText } from '../api/small.ts';
import { contents, folderWith } from '../report/folders.ts';
import { CLI, manabench } from './command.ts';

const RUN = ['run', 'skirmish.yaml', '--workers', '1'];
const ENDLESS = ['--trials', '100000000'];

const project = (more, files) => folderWith({ 'skirmish.yaml': scenarioText(more), ...files });

describe('run', () => {
  it('exits 1 on a failed expectation, and names the cell and its numbers, as report does', () => {
    const cwd = project('expect: [{ metric: casts, system: slots, levels: 4, atLeast: 500 }]');
    for (const words of [
      [...RUN, '--levels', '4', '--quiet'],
      ['report', 'reports/skirmish', '--out', 'again'],
    ]) {
      const { status, stdout } = manabench(cwd, ...words);
      expect(status).toBe(1);
      expect(stdout).toMatch(/^Failed: slots, level 4.*casts is \d.*500/m);
    }
    expect(contents(cwd)['reports/skirmish/junit.xml']).toContain('<failure');
  });

  it.each([
    ['--trials', 'many'],
    ['--shard', '0/2'],
    ['--vary', 'threat'],
    ['--out', ''],
    ['--set', 'threat=1/0'],
  ])('exits 2 on %s %s', (...words) => {
    expect(manabench(project(), ...RUN, ...words).status).toBe(2);
  });

  it('fails on an unwritable --out before it plays', () => {
    const { status, stderr } = manabench(project(), ...RUN, ...ENDLESS, '--out', 'skirmish.yaml/report');
    expect(status).toBe(2);
    expect(stderr).toContain('cannot write');
  });

  it.each(['process.exit(7)', 'throw new Error("oops")'])('exits 3 when a worker does %s', (crash) => {
    const cwd = project('', { 'crash.mjs': `export default () => ({ chooseInFight() { ${crash}; } })` });
    const { status, stderr } = manabench(cwd, ...RUN, '--policy-module', 'crash=crash.mjs');
    expect(status).toBe(3);
    expect(stderr).toContain('A worker crashed playing slots under crash');
    expect(existsSync(join(cwd, 'reports/skirmish/results.json'))).toBe(false);
  });

  it('logs plain lines, then exits 130 on Ctrl-C and leaves that output whole', async () => {
    const cwd = project('', {
      'stuck.mjs': 'import { writeSync } from "node:fs"; export default () => { writeSync(1, "stuck"); for (;;); }',
    });
    const { status, stdout, stderr } = manabench(cwd, ...RUN);
    expect(status).toBe(0);
    expect(stderr).toContain('100% of 4 cells');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    const before = contents(cwd);
    const child = spawn(process.execPath, [CLI, ...RUN, '--policy-module', 'stuck=stuck.mjs'], { cwd });
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
    expect(contents(cwd)).toEqual(before);
  });
});

it('diff passes another seed, and exits 1 on a rule change', () => {
  const cwd = project();
  // A lone shard is a whole run without the charts.
  const variants = { old: [], reseeded: ['--seed', '2'], changed: ['--set', 'magic-points.poolScale=0.1'] };
  for (const [out, words] of Object.entries(variants))
    manabench(cwd, ...RUN, '--levels', '3', '--shard', '1/1', '--out', out, ...words);
  expect(manabench(cwd, 'diff', 'old', 'reseeded').status).toBe(0);
  const { status, stdout } = manabench(cwd, 'diff', 'old', 'changed');
  expect(status).toBe(1);
  expect(stdout).toMatch(/skirmish: magic-points under paced.*3 +Casts.*Failed: 1 of 2 cells/s);
  expect(manabench(cwd, 'diff', 'old', 'nowhere').status).toBe(2);
});
