import { plainText } from '../plain-text.ts';

/** Safe as an element's text or inside a quoted attribute. */
export function escapeXml(text: string): string {
  return plainText(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
