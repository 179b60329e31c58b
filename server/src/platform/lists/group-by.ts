/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key = number>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function byPerson<Item extends { personId: number }>(items: readonly Item[]): Map<number, Item[]> {
  return groupBy(items, ({ personId }) => personId);
}
