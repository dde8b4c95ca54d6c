import { checkInputs } from '../rules/compile/check.ts';
import type { Inputs } from '../rules/definitions/scenario.ts';
import type { Problem } from '../rules/input-error.ts';
import { type Candidate, candidatesFor, filesReadFor, readCandidate } from '../rules/load/candidates.ts';
import { type Problems, problemsOf } from '../rules/schema/problems.ts';

export interface Validation {
  files: (Candidate & { isValid: boolean })[];
  /** Empty when all is well. */
  problems: Problem[];
}

/** Checks files, folders and bundled names without playing a trial. With no paths, it checks the working folder. */
export function validate(paths: string[] = []): Validation {
  const files: Validation['files'] = [];
  const problems = problemsOf((all) => {
    const found = (paths.length > 0 ? paths : ['.']).flatMap((path) => all.attempt(() => candidatesFor(path)) ?? []);
    const candidates = [...new Map(found.map((each) => [each.path, each])).values()];
    // What a scenario uses is checked with that scenario's party and catalogue, and needs no second look.
    const verdicts = new Map<string, boolean>();
    for (const candidate of candidates.sort((a, b) => Number(b.kind === 'scenario') - Number(a.kind === 'scenario'))) {
      if (!verdicts.has(candidate.path)) check(candidate, verdicts, all);
      files.push({ ...candidate, isValid: verdicts.get(candidate.path) === true });
    }
  });
  return { files, problems };
}

function check(candidate: Candidate, verdicts: Map<string, boolean>, all: Problems): void {
  let inputs: Inputs | undefined;
  const inFiles = problemsOf((problems) => {
    inputs = readCandidate(candidate, problems);
  });
  const found = [...inFiles, ...(inputs ? inFormulas(inputs, inFiles) : [])];
  for (const path of [candidate.path, ...(inputs ? filesReadFor(inputs) : [])]) {
    if (verdicts.get(path) !== false) verdicts.set(path, found.length === 0);
  }
  for (const { at, message } of found) all.add(at, message);
}

/** Formulas are checked even when the files have other problems, so that one pass finds both kinds. */
function inFormulas(inputs: Inputs, inFiles: Problem[]): Problem[] {
  if (inFiles.length === 0) return checkInputs(inputs);
  try {
    return checkInputs(inputs).filter(({ at }) => !inFiles.some((problem) => problem.at === at));
  } catch {
    // The stand-ins for what was wrong need not make sense to the compiler. What is wrong has been reported.
    return [];
  }
}
