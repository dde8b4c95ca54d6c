import { CommanderError } from 'commander';
import { plainText } from '../report/plain-text.ts';
import { InputError } from '../rules/input-error.ts';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, crashed: 3, interrupted: 130 } as const;

/** Says what went wrong, and gives the exit code for it. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    printErrors(error.problems.map(({ at, message }) => `${at}: ${message}`));
    return EXIT.badInput;
  }
  if (error instanceof Error && error.name === 'AbortError') {
    printErrors(['Interrupted.']);
    return EXIT.interrupted;
  }
  printErrors(String(error instanceof Error ? error.stack : error).split('\n'));
  return EXIT.crashed;
}

function printErrors(lines: string[]): void {
  console.error(lines.map(plainText).join('\n'));
}
