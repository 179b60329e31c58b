import { fold } from './fold';

export function searchWords(search = ''): string[] {
  return fold(search).split(' ').filter(Boolean);
}

/** A new list of the rows whose text holds every word of the search. */
export function foundBy<Row>(search: string | undefined, rows: readonly Row[], textOf: (row: Row) => string): Row[] {
  const words = searchWords(search);
  if (words.length === 0) return [...rows];
  return rows.filter((row) => {
    const text = fold(textOf(row));
    return words.every((word) => text.includes(word));
  });
}
