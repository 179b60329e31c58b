import { sortKey } from '../text';

interface Scored {
  name: string;
  score: number | null;
}

/** Best first. Equal scores share a rank (1, 1, 3) and stand by name, and those with no score come last, unranked. */
export function ranked<Row extends Scored>(rows: readonly Row[]): (Row & { rank: number | null })[] {
  const ordered = rows.toSorted(byScoreThenName);
  const scores = ordered.map(({ score }) => score);
  return ordered.map((row) => ({ ...row, rank: row.score === null ? null : scores.indexOf(row.score) + 1 }));
}

function byScoreThenName(one: Scored, other: Scored): number {
  if (one.score === other.score) return sortKey(one.name) < sortKey(other.name) ? -1 : 1;
  // Refunds can take a score below 0.
  return (other.score ?? Number.NEGATIVE_INFINITY) - (one.score ?? Number.NEGATIVE_INFINITY);
}
