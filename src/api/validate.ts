import type { Inputs } from '../rules/definitions/scenario.ts';
import type { Location, Problem } from '../rules/input-error.ts';
import { checkInputs } from '../rules/lint/check.ts';
import { idleSettings } from '../rules/lint/idle-settings.ts';
import { unmatchedRows } from '../rules/lint/unmatched-rows.ts';
import { type Candidate, candidatesFor, readCandidate } from '../rules/load/documents/candidates.ts';
import type { Project } from '../rules/load/project.ts';
import { fileOf, Problems, problemsOf } from '../rules/schema/problems.ts';
import { sweepPoints } from '../sim/playing/sweep.ts';
import { idleExpectations } from './expectations.ts';

export interface ValidateOptions {
  /** Systems and catalogues are checked as parts of this one, and so with its classes and spells. */
  scenario?: string;
  /** Accepted from older programs. It has no effect: every check is thorough. */
  thorough?: boolean;
}

export interface Validation {
  files: (Candidate & { isValid: boolean })[];
  /** Empty when all is well. */
  problems: Problem[];
  /** Rows of tables that name nothing in the catalogue. They do not make a file invalid. */
  notes: Problem[];
}

/** Checks files, folders and bundled names without playing a trial. With no paths, it checks the working folder. */
export function validate(project: Project, paths: string[] = [], { scenario }: ValidateOptions = {}): Validation {
  const files: Validation['files'] = [];
  const notes = new Problems();
  const problems = problemsOf((all) => {
    const found = (paths.length > 0 ? paths : ['.']).flatMap(
      (path) => all.attempt(() => candidatesFor(project, path)) ?? [],
    );
    const candidates = [...new Map(found.map((each) => [each.path, each])).values()];
    // What a scenario uses is checked with that scenario's party and catalogue, and needs no second look.
    const verdicts = new Map<string, boolean>();
    for (const candidate of candidates.sort((a, b) => Number(b.kind === 'scenario') - Number(a.kind === 'scenario'))) {
      const { covers, problems } = verdicts.has(candidate.path)
        ? { covers: [], problems: [] }
        : check(project, candidate, notes, scenario);
      for (const path of covers) verdicts.set(path, problems.length === 0 && verdicts.get(path) !== false);
      for (const { at, message } of problems) all.add(at, message);
      files.push({ ...candidate, isValid: verdicts.get(candidate.path) === true });
    }
  });
  return { files, problems, notes: notes.list() };
}

function check(
  project: Project,
  candidate: Candidate,
  notes: Problems,
  scenario?: string,
): { covers: string[]; problems: Problem[] } {
  let inputs: Inputs | undefined;
  const inFiles = problemsOf((problems) => {
    inputs = readCandidate(project, candidate, problems, scenario);
  });
  if (!inputs) return { covers: [candidate.path], problems: inFiles };

  const loaded = inputs;
  for (const system of inFiles.length === 0 ? Object.values(loaded.systems) : [])
    for (const { at, message } of unmatchedRows(system, loaded.catalogue)) notes.add(at, message);
  const compile = (): Problem[] => [...checkInputs(loaded), ...idleExpectations(loaded), ...idleSweep(loaded)];
  const inFormulas = inFiles.length === 0 ? compile() : despiteStandIns(compile);
  const isNew = (problem: Problem): boolean => !inFiles.some(({ at }) => at === problem.at);
  // A file of the user's may have the path of a bundled one, and has not been checked just because that one has.
  const covers = [candidate.path, ...filesUsed(inputs).filter((path) => !(path in project.bundledTexts))];
  return { covers, problems: [...inFiles, ...inFormulas.filter(isNew)] };
}

function idleSweep(inputs: Inputs): Problem[] {
  const { at, vary } = inputs.scenario;
  const places = Object.fromEntries(Object.keys(vary).map((key) => [key, at]));
  return problemsOf((problems) => {
    const points = sweepPoints(inputs, Object.entries(vary)).map((point) => point.inputs);
    for (const { message } of idleSettings(points, places)) problems.add(at, message);
  });
}

function filesUsed({ systems, catalogue }: Inputs): string[] {
  const sections: Record<string, { at: Location }>[] = [systems, ...Object.values(catalogue)];
  return sections.flatMap((section) => Object.values(section).map(({ at }) => fileOf(at)));
}

/** Formulas are checked even when the files have other problems, so that one pass finds both kinds. */
function despiteStandIns(compile: () => Problem[]): Problem[] {
  try {
    return compile();
  } catch {
    // What stands in for a bad value need not make sense to the compiler, and the bad value has been reported.
    return [];
  }
}
