import type { Expr } from '../definitions/common.ts';
import type { Reader } from './field.ts';
import type { Problems } from './problems.ts';
import { ANY_SCALAR, readFormula, scalar } from './scalars.ts';

export const lengthOfTime: Reader<Expr> = scalar(ANY_SCALAR, (field) => {
  const length = readFormula(field);
  if (length.text === field.text) checkUnit(length, field.problems);
  return length;
});

/** `8` could mean minutes or hours. So could `1d4` or `2 * 4`: they hold neither a unit nor a name. */
export function checkUnit({ at, text }: Expr, problems: Problems): void {
  const isBare = /^[\d\s.+*/()-]*$/.test(text.replace(/d(?=[\d%])/gi, ''));
  if (!isBare || Number(text) === 0) return;
  const examples = Number(text) ? `${text}m or ${text}h` : `(${text}) * 1m or (${text}) * 1h`;
  problems.add(at, `"${text}" is ambiguous as a length of time; write ${examples}`);
}
