#!/usr/bin/env node
import { runQuickScript } from './quick-start.ts';

/** The commands in quick.ts. They play no trials, so starting up is most of their time. */
const QUICK = ['list', 'cost', 'tables', 'validate'];

if (QUICK.includes(process.argv[2] ?? '')) runQuickScript(import.meta.url);
else await import('./main.ts');
