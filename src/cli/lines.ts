import { plainText } from '../report/plain-text.ts';
import { wrap } from '../report/words/wrap.ts';

export const COLUMNS = 100;

/** Text that is safe for a terminal, in lines of at most `width` characters. */
export function linesOf(text: string, width = COLUMNS): string[] {
  return wrap(plainText(text), width, ({ length }) => length);
}
