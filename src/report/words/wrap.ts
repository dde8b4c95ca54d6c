/** Breaks at spaces, and inside a word that is too long for a line of its own. */
export function wrap(text: string, limit: number, widthOf: (text: string) => number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (lines[last] !== '' && widthOf(`${lines[last]} ${word}`) <= limit) {
      lines[last] += ` ${word}`;
      continue;
    }
    if (lines[last] !== '') lines.push('');
    for (const letter of word) {
      if (lines.at(-1) !== '' && widthOf(lines.at(-1) + letter) > limit) lines.push('');
      lines[lines.length - 1] += letter;
    }
  }
  return lines;
}
