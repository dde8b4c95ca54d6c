import { registerCost } from './commands/cost.ts';
import { registerDiff } from './commands/diff.ts';
import { registerInit } from './commands/init.ts';
import { registerList } from './commands/list.ts';
import { registerReplay } from './commands/replay.ts';
import { registerReport } from './commands/report.ts';
import { registerRun } from './commands/run.ts';
import { registerSensitivity } from './commands/sensitivity.ts';
import { registerSolve } from './commands/solve.ts';
import { registerTables } from './commands/tables.ts';
import { registerValidate } from './commands/validate.ts';
import { runProgram } from './program.ts';

await runProgram([
  registerRun,
  registerReport,
  registerDiff,
  registerReplay,
  registerSensitivity,
  registerSolve,
  registerList,
  registerTables,
  registerCost,
  registerInit,
  registerValidate,
]);
