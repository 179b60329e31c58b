import { groupBy } from '../group-by';

export function byPerson<Item extends { personId: number }>(items: readonly Item[]): Map<number, Item[]> {
  return groupBy(items, ({ personId }) => personId);
}
