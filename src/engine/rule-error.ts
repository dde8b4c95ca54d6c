/** A rule went wrong in play, in a way that compiling could not foresee. */
export class RuleError extends Error {
  override name = 'RuleError';
  readonly at: string;

  constructor(at: string, message: string) {
    super(message);
    this.at = at;
  }
}
