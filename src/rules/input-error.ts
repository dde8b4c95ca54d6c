/** Where something was written, as `file:line`, or the flag that gave it. */
export type Location = string;

export interface Problem {
  at: Location;
  message: string;
}

/** The user's files or flags are at fault. The command exits 2. */
export class InputError extends Error {
  override name = 'InputError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ at, message }) => `${at}: ${message}`).join('\n'));
    this.problems = problems;
  }
}

export function refuse(at: Location, message: string): never {
  throw new InputError([{ at, message }]);
}
