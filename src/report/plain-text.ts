import { stripVTControlCharacters } from 'node:util';

/** One line of text that cannot steer a terminal: escape sequences go, and other control codes become spaces. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, ' ');
}
