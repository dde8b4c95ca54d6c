import type { Catalogue } from '../../definitions/scenario.ts';
import { catalogueFile, SECTION_KINDS, SECTIONS, type Section } from '../../schema/catalogue.ts';
import type { KnownNames } from '../../schema/field.ts';
import { type Problems, unlessProblems } from '../../schema/problems.ts';
import { child, type Entry, type Source } from '../../schema/source.ts';
import { flagIn } from '../../schema/words.ts';
import { readDocument } from '../documents/documents.ts';
import type { FileRef } from '../documents/files.ts';
import type { Project } from '../project.ts';
import { readSystemSource } from '../systems/system-sources.ts';
import { type Declared, declaredByCatalogue, declaredBySystem, vocabularyOf } from '../vocabulary.ts';
import { entriesIn, withEntriesExtended } from './catalogue-sources.ts';

/** A section is one file under rules/, or a folder of them. */
function filesOf(project: Project, section: Section): FileRef[] {
  return section === 'spells' ? project.bundledIn('rules/spells') : [{ shown: `rules/${section}.yaml`, bundled: true }];
}

/** The bundled entries of one section, with `extends` applied. */
export function bundledEntries(project: Project, section: Section): Entry[] {
  return project.fromBundled(`entries-${section}`, () => {
    const documents = filesOf(project, section).map((file) => readDocument(project, file, file.shown));
    const together = catalogueOf((each) => entriesIn(documents, each));
    return unlessProblems((problems) => entriesIn([withEntriesExtended(together, () => [], problems)], section));
  });
}

function catalogueOf(entries: (section: Section) => Entry[]): Source {
  const at = 'rules';
  return { at, entries: SECTIONS.map((section) => [section, { at, entries: entries(section) }]) };
}

function bundledCatalogue(project: Project): Source {
  return catalogueOf((section) => bundledEntries(project, section));
}

/** Every name in the bundled systems. A scenario may use a system's names without comparing it. */
export function bundledSystemNames(project: Project): Declared[] {
  return project.fromBundled('names-in-systems', () =>
    unlessProblems((problems) => {
      const systems = [...project.bundled('system').values()].map((file) =>
        readSystemSource(project, file, file.shown, problems),
      );
      return [{ system: [...project.bundled('system').keys()] }, ...systems.map(declaredBySystem)];
    }),
  );
}

/** The same, with every name in the bundled catalogue. */
export function bundledNames(project: Project): Declared[] {
  const inCatalogue = project.fromBundled('catalogue-names', () => declaredByCatalogue(bundledCatalogue(project)));
  return [inCatalogue, ...bundledSystemNames(project)];
}

/** Whether any of a scenario's catalogue files leaves out the bundled entries. */
export function standsAlone(documents: Source[]): boolean {
  return documents.some((document) => flagIn(child(document, 'standalone')?.text ?? '') === true);
}

/** The bundled spells, monsters, classes and tables. */
export function loadCatalogue(project: Project): Catalogue {
  return project.fromBundled('catalogue', () => {
    const known = vocabularyOf(bundledNames(project));
    const document = bundledCatalogue(project);
    return unlessProblems(
      (problems) => catalogueFile.read({ ...document, key: 'the file', known, problems }) as Catalogue,
    );
  });
}

/** Applies `extends` in users' files. Each may build on the bundled entries, and on the files before it. */
export function extendCatalogues(project: Project, documents: Source[], problems: Problems): Source[] {
  const done: Source[] = [];
  const earlier = (section: Section): Entry[] => [...bundledEntries(project, section), ...entriesIn(done, section)];
  for (const document of documents) done.push(withEntriesExtended(document, earlier, problems));
  return done;
}

/** The bundled catalogue with users' files on top, unless they stand alone. An entry replaces any earlier one of its name. */
export function readCatalogue(project: Project, documents: Source[], known: KnownNames, problems: Problems): Catalogue {
  const empty = { spells: {}, monsters: {}, classes: {}, encounters: {}, obstacles: {} };
  const catalogue: Catalogue = standsAlone(documents) ? empty : loadCatalogue(project);
  for (const document of documents) {
    const additions = catalogueFile.read({ ...document, key: 'the file', known, problems });
    for (const section of SECTIONS) {
      const names = known[SECTION_KINDS[section]];
      const entries = Object.entries(additions[section] ?? {}).map(([name, entry]) => [
        names?.find(name) ?? name,
        entry,
      ]);
      Object.assign(catalogue[section], Object.fromEntries(entries));
    }
  }
  return catalogue;
}
