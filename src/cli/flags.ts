import type { Command } from 'commander';
import { collectPairs, joinLevels, parseList, parseNumber } from './parsers.ts';

/** The flags that `supervised` reads. */
export function addWorkFlags(command: Command): Command {
  return command
    .option('--workers <n>', 'threads (default: one for each core)', parseNumber)
    .option('--quiet', 'print only failures');
}

/** The flags that change a scenario's rules. */
export function addChangeFlags(command: Command): Command {
  return command
    .option('--without <spells>', 'spells that the party may not cast', parseList)
    .option('--set <key=value>', 'change a scenario key or a system.ruling (repeatable)', collectPairs(String));
}

/** The flags of a command that plays trials as its caller chooses. */
export function addPlayFlags(command: Command): Command {
  command
    .option('--levels <list>', 'party levels, such as 1-5,9', joinLevels)
    .option('--trials <n>', 'trials for each cell', parseNumber)
    .option('--seed <seed>', 'any text; the same seed gives the same results');
  return addWorkFlags(addChangeFlags(command));
}

/** The same for one that plays a single policy. */
export function addStudyFlags(command: Command): Command {
  return addPlayFlags(command.option('--policy <name>', "who plays (default: the scenario's first policy)"));
}

/** The flags of every command that draws charts. */
export function addChartFlags(command: Command): Command {
  return command
    .option('--png', 'also write each chart as PNG')
    .option('--title <text>', 'a title of your own for the first chart');
}

/** The flags that `tables` and `cost` share. */
export function addCasterFlags(command: Command): Command {
  return command
    .option('--scenario <name>', 'a scenario whose classes, spells and systems are known')
    .option('--with <trait=value>', 'a trait such as wisdom=18, or hp=7 (repeatable)', collectPairs(String))
    .option('--set <ruling=value>', "change one of the system's rulings (repeatable)", collectPairs(String))
    .option('--json', 'print JSON');
}
