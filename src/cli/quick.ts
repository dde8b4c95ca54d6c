import { registerCost } from './commands/cost.ts';
import { registerList } from './commands/list.ts';
import { registerTables } from './commands/tables.ts';
import { registerValidate } from './commands/validate.ts';
import { runProgram } from './program.ts';

// The entry point of the quick script: see quick-start.ts.
runProgram([registerList, registerTables, registerCost, registerValidate]);
