import { Command } from 'commander';
import { VERSION } from '../rules/package-files.ts';
import { reportFailure } from './failure.ts';

/** Runs whichever of these commands the arguments name, and sets the exit code. */
export async function runProgram(commands: ((program: Command) => void)[]): Promise<void> {
  const program = new Command('manabench')
    .description('Monte Carlo balance analysis for tabletop magic systems')
    .version(VERSION)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  for (const register of commands) register(program);

  // A reader such as `head` may leave early. The work still finishes and keeps its exit code.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  // Node would exit 1, which here means that a balance check failed.
  process.on('uncaughtException', (error) => process.exit(reportFailure(error)));

  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}
