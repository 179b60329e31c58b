export function byPerson<Item extends { personId: number }>(items: readonly Item[]): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) groups.get(item.personId)?.push(item) ?? groups.set(item.personId, [item]);
  return groups;
}
