import type { Value } from '../definitions/common.ts';
import type { ShareMark } from '../definitions/system.ts';
import { kebab } from '../names.ts';
import { plainSigns } from '../notation/signs.ts';
import type { Source } from './source.ts';

const NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s?(%?)$/i;
const WORD = /^[a-z\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff '’/.,&-]*$/i;
const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** `25%` is 0.25, as in formulas. */
export function numberIn(text: string): number | undefined {
  const [, digits, percent] = NUMBER.exec(plainSigns(text)) ?? [];
  const number = Number(digits) / (percent ? 100 : 1);
  return Number.isFinite(number) ? number : undefined;
}

/** Marks what holds these values, if any is written as a share. */
export function shareMark(...written: (Source | undefined)[]): ShareMark {
  const isShare = (source?: Source): boolean =>
    source?.text === undefined
      ? [...(source?.items ?? []), ...(source?.entries?.map(([, value]) => value) ?? [])].some(isShare)
      : Boolean(NUMBER.exec(source.text)?.[2]);
  return written.some(isShare) ? { isShare: true } : {};
}

export function flagIn(text: string): boolean | undefined {
  return FLAGS.get(text.toLowerCase());
}

export function wordIn(text: string): string | undefined {
  return WORD.test(text) ? kebab(text) : undefined;
}

export function valueIn(text: string): Value | undefined {
  return numberIn(text) ?? flagIn(text) ?? wordIn(text);
}

/** `1-3` gives its two ends, and `2` gives that number twice. */
export function rangeIn(text: string): [from: number, to: number] | undefined {
  const [, from, to = from] = /^(\d+)(?:\s*(?:-|—|\.\.|to)\s*(\d+))?$/i.exec(plainSigns(text)) ?? [];
  return Number(from) <= Number(to) ? [Number(from), Number(to)] : undefined;
}

export function numbersFrom([from, to]: [number, number]): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}
