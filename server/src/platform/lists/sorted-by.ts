import { sortKey } from '@ajour/shared-domain/text';

/** Texts come in the order that the database gives people, and rows without a value come last. */
export function sortedBy<Row>(
  rows: readonly Row[],
  column: (row: Row) => string | number | null | undefined,
  isDescending = false,
): Row[] {
  const direction = isDescending ? -1 : 1;
  return rows
    .map((row) => {
      const value = column(row) ?? null;
      return { row, key: typeof value === 'string' ? sortKey(value) : value };
    })
    .sort(({ key: one }, { key: other }) => {
      if (one === null || other === null) return Number(one === null) - Number(other === null);
      return direction * (one < other ? -1 : Number(one > other));
    })
    .map(({ row }) => row);
}

export function byName<Named extends { name: string }>(rows: readonly Named[]): Named[] {
  return sortedBy(rows, ({ name }) => name);
}
