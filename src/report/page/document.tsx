import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { packageFile } from '../../rules/package-files.ts';
import { MODEL_ELEMENT, type PageModel } from './model.ts';

function built(file: string): string {
  return readFileSync(packageFile('dist', file), 'utf8');
}

/** The browser enforces what the page promises: it fetches nothing, and runs no script but its own. */
function securityPolicy(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
}

/** One self-contained file. The script comes last, so the page is drawn before it is read. */
export function htmlDocument(title: string, body: ComponentChildren, model?: PageModel): string {
  const script = model ? built('page.js') : '';
  const data = JSON.stringify(model ?? null).replaceAll('<', '\\u003c');
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={securityPolicy(script)} />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: built('page.css') }} />
      </head>
      <body>
        <main>{body}</main>
        {model && <script type="application/json" id={MODEL_ELEMENT} dangerouslySetInnerHTML={{ __html: data }} />}
        {model && <script dangerouslySetInnerHTML={{ __html: script }} />}
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
