import type { ClubSeason } from '@ajour/shared-domain/clubs';
import { addDays, daysBetween, type IsoDate } from '@ajour/shared-domain/dates';

export interface LastSeason {
  season: ClubSeason;
  /** A day of that season as the day that lies as far into this one. */
  forward(date: IsoDate): IsoDate;
  /** A day of this season as the day that lay as far into that one. */
  back(date: IsoDate): IsoDate;
}

/** The season before this one, to compare with. `seasons` are newest first. */
export function seasonBefore(current: ClubSeason, seasons: readonly ClubSeason[] = []): LastSeason | undefined {
  const season = seasons.find(({ startDateLocal }) => startDateLocal < current.startDateLocal);
  if (!season) return undefined;
  const days = daysBetween(season.startDateLocal, current.startDateLocal);
  return { season, forward: (date) => addDays(date, days), back: (date) => addDays(date, -days) };
}
