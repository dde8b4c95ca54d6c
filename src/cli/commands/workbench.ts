import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { plainText } from '../../report/plain-text.ts';
import { addWorkFlags } from '../flags.ts';
import { supervised, type WorkFlags } from '../supervised.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

function openInBrowser(path: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [resolve(path)], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be started. Open the page yourself.'))
    .unref();
}

export function registerWorkbench(program: Command): void {
  const command = program
    .command('workbench')
    .description('write one page in which to change the rules and watch the curve move, and open it')
    .argument('[scenario]', 'a bundled name, a file or a folder (default: dungeon-day)')
    .option('--out <file>', 'write the page here and do not open it (default: reports/NAME-workbench.html)');
  addWorkFlags(command).action(async (scenario: string | undefined, flags: WorkFlags & { out?: string }) => {
    const { workbench } = await import('../../node/workbench.ts');
    const page = await supervised(flags, 'cell', (work) => workbench({ ...work, scenario, out: flags.out }));
    if (!flags.quiet) console.log(`Workbench: ${plainText(page)}`);
    if (flags.out === undefined) openInBrowser(page);
  });
}
