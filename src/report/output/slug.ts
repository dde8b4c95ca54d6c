const LONGEST = 60;
/** Windows keeps these for devices, and a report keeps `charts` for itself. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|charts)$/;

/** One path segment of letters, digits and hyphens. Every name that becomes part of a path passes through here. */
export function slug(name: string): string {
  const words = name
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['unnamed'];
  const joined = [...words.join('-')].slice(0, LONGEST).join('').replace(/-$/, '');
  return RESERVED.test(joined) ? `${joined}-1` : joined;
}

/** A different slug for each name, in order. */
export function folderNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map(slug).map((stem) => {
    let folder = stem;
    for (let copy = 2; taken.has(folder); copy++) folder = `${stem}-${copy}`;
    taken.add(folder);
    return folder;
  });
}
