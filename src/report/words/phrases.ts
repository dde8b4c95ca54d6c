import { spelledOut } from '../../analysis/prose.ts';
import type { Value } from '../../rules/definitions/common.ts';
import { plainText } from '../plain-text.ts';

/** `magic-missile` and `maxReduction` as labels: "Magic missile" and "Max reduction". */
export function inWords(name: string): string {
  return capitalised(plainText(spelledOut(name)));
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

export function scenarioTitle({ name, title }: { name: string; title?: string }): string {
  return title ? plainText(title) : inWords(name);
}
