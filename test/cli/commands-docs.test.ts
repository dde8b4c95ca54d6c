import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { manabench } from './command.ts';

const help = (...words) => manabench('.', ...words, '--help').stdout;
const flagsIn = (text) => new Set(text.match(/--[a-z-]*[a-z]/g).filter((flag) => flag !== '--help'));

it('documents every flag, and no other', () => {
  const commands = help()
    .split('Commands:')[1]
    .match(/(?<=^ {2})[a-z]+/gm)
    .filter((name) => name !== 'help');
  expect(flagsIn(readFileSync('docs/commands.md', 'utf8').replaceAll(/\(#.*?\)/g, ''))).toEqual(
    flagsIn(commands.map((name) => help(name)).join()),
  );
});
