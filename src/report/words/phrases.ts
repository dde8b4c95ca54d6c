import type { Value } from '../../rules/definitions/common.ts';
import { plainText } from '../plain-text.ts';

const IDENTIFIER = /^[a-z][a-zA-Z0-9]*([-_.][a-zA-Z0-9]+)*$/;

/** `magic-missile` and `maxReduction` as a reader would write them. Anything but an identifier stays as it is. */
export function inWords(name: string): string {
  if (!IDENTIFIER.test(name)) return plainText(name);
  const words = name.replace(/([a-z0-9])([A-Z])/g, '$1 $2').replace(/[-_.]/g, ' ');
  return capitalised(words.toLowerCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function valueInWords(value: Value): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return plainText(String(value));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
