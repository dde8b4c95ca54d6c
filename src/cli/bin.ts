#!/usr/bin/env node
import { runQuickScript } from './quick-start.ts';

/** The commands in quick.ts. They play no trials, so starting up is most of their time. */
const QUICK = ['list', 'cost', 'tables', 'validate'];

if (QUICK.includes(process.argv[2] ?? '')) {
  runQuickScript(import.meta.url);
  // They end before optimised code could repay its making. This comes second, as V8 drops stored code if a flag differs.
  process.getBuiltinModule('node:v8').setFlagsFromString('--no-opt');
} else await import('./main.ts');
