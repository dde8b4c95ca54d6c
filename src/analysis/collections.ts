export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function ascending(numbers: Iterable<number>): number[] {
  return distinct(numbers).sort((a, b) => a - b);
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

export function middle<Item>(items: readonly Item[]): Item {
  return items[Math.floor((items.length - 1) / 2)];
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
