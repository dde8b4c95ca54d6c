import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { PAGE_LIMITS } from '../../workbench/page-limits.ts';
import type { ProjectText } from '../../workbench/project-text.ts';

/** Saved projects and links carry this. Every later release must open version 1. */
const VERSION = 1;

/** A project with the state of it that is pinned for comparison. */
export interface Work {
  project: ProjectText;
  pinned: ProjectText;
}

/** Stays inside the project's folder when it is unzipped. */
function isProjectPath(path: string): boolean {
  return path.split('/').every((part) => /^(?!\.+$)[^\\:\p{Cc}]{1,200}$/u.test(part));
}

const projectText = z
  .object({ scenario: z.string(), files: z.record(z.string().check(z.refine(isProjectPath)), z.string()) })
  .check(z.refine(({ scenario, files }) => Object.hasOwn(files, scenario)));

const stored = z.object({ version: z.literal(VERSION), project: projectText, pinned: z.optional(projectText) });

export function workToJson({ project, pinned }: Work): string {
  return JSON.stringify({ version: VERSION, project, pinned: pinned === project ? undefined : pinned });
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** `source` names what held it, for the message. */
export function workFromJson(json: string | undefined, source: string): Work {
  const data = attempt(() => JSON.parse(json ?? ''));
  if (data?.version > VERSION) throw new Error(`${source} was made by a newer manabench. Open it in a newer page.`);
  const work = stored.safeParse(data).data;
  if (!work) throw new Error(`${source} is damaged or cut short, so it cannot be opened.`);
  return { project: work.project, pinned: work.pinned ?? work.project };
}

/** Deflated JSON in base64url. */
export function workToLink(work: Work): string {
  const binary = strFromU8(deflateSync(strToU8(workToJson(work)), { level: 9 }), true);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function workFromLink(link: string): Work {
  const tooLarge = new Error('This link holds more than a project may, so it was not opened.');
  if (link.length > PAGE_LIMITS.linkLength) throw tooLarge;
  // The library fills this and no more, however far the link would inflate.
  const out = new Uint8Array(2 * PAGE_LIMITS.projectBytes);
  const bytes = attempt(() =>
    inflateSync(strToU8(atob(link.replaceAll('-', '+').replaceAll('_', '/')), true), { out }),
  );
  if (bytes?.length === out.length) throw tooLarge;
  return workFromJson(bytes && strFromU8(bytes), 'This link');
}

export function isProjectFile(path: string): boolean {
  return isProjectPath(path) && /\.(ya?ml|json|[ct]sv|txt|md)$/i.test(path);
}
