import type { Problem } from '../api';
import { overlap, type Period } from '../dates';

/** Names the other seasons that share a day with this one, on both date fields. A saved season has an `id`. */
export function overlappingSeasonProblems(
  season: Period & { id?: number | undefined },
  seasons: readonly (Period & { id: number; name: string })[],
  dateFields: readonly string[],
): Problem[] {
  const others = seasons.filter((other) => other.id !== season.id && overlap(season, other));
  if (others.length === 0) return [];
  const params = { seasons: others.map(({ name, id }) => `${name} (${id})`).join(', ') };
  return dateFields.map((field) => ({ code: 'seasonOverlaps', field, params }));
}
