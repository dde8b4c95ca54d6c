/** Ends the part of a label that is counted: in `room for spells` that is the room. */
const QUALIFIER = / (?:of|for|from|in|on|to|toward|with|without|per) /;
/** Not `stress`, `focus` or `chaos`. */
const PLURAL = /\b(?:dice|[a-z]+[^\Waiosu]s)\b/i;

function singularOf(noun: string): string {
  if (/^dice$/i.test(noun)) return noun.replace(/c/i, '');
  return noun.replace(/(?<=\w\w)ies$/, 'ys').replace(/(?<=ch|sh|ss|x)es$|s$/, '');
}

/** What one of a resource is called: `sorcery points` gives `sorcery point`, and `hours awake` gives `hour awake`. */
export function labelOfOne(label: string): string {
  const [counted] = label.split(QUALIFIER);
  return counted.replace(PLURAL, singularOf) + label.slice(counted.length);
}
