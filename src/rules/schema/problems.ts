import { InputError, type Location, type Problem } from '../input-error.ts';
import { LIMITS } from '../limits.ts';

const LINE = /:(\d+)$/;

/** Gathers problems, so that the user hears of them all at once. */
export class Problems {
  readonly #found = new Map<string, Problem>();

  add(at: Location, message: string): void {
    if (this.#found.size >= LIMITS.problems) {
      throw new InputError([...this.list(), { at, message: `stopped after ${LIMITS.problems} problems` }]);
    }
    this.#found.set(`${at}: ${message}`, { at, message });
  }

  /** Runs work that may refuse its input, and keeps the reasons if it does. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { at, message } of error.problems) this.add(at, message);
      return undefined;
    }
  }

  /** Each problem once, by file and then by line. */
  list(): Problem[] {
    const problems = [...this.#found.values()];
    const files = problems.map(({ at }) => fileOf(at));
    const rank = ({ at }: Problem): number => files.indexOf(fileOf(at));
    return problems.sort((a, b) => rank(a) - rank(b) || lineOf(a.at) - lineOf(b.at));
  }
}

/** The result of work that met no problem. Otherwise throws them all. */
export function unlessProblems<Result>(work: (problems: Problems) => Result | undefined): Result {
  const problems = new Problems();
  const result = problems.attempt(() => work(problems));
  if (result === undefined || problems.list().length > 0) throw new InputError(problems.list());
  return result;
}

export function fileOf(at: Location): string {
  return at.replace(LINE, '');
}

function lineOf(at: Location): number {
  return Number(LINE.exec(at)?.[1] ?? 0);
}
