import type { Printout } from '../report/formats/printout.ts';
import { formatTable } from '../report/formats/terminal.ts';
import { plainText } from '../report/plain-text.ts';
import { linesOf } from './lines.ts';

/** `written` are the closing lines, which say where files went. */
export function formatPrintout({ title, tables, findings }: Printout, written: string[]): string {
  return [
    plainText(title),
    ...tables.map(({ headings, rows }) => formatTable(headings, rows)),
    findings.flatMap((finding) => linesOf(finding)).join('\n'),
    written.map(plainText).join('\n'),
  ].join('\n\n');
}
