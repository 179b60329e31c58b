import { CALCULATION_MODE, type clubStatus, dueOn, score } from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Season } from '../seasons/seasons';
import type { ClubBook } from './club-books';
import { figureCache } from './figure-cache';

export type ClubSummary = Readonly<z.output<typeof clubStatus>>;

const cached = figureCache<ClubSummary>(2, () => 200);

function summarise({ on, milestones }: ClubBook, date: IsoDate): ClubSummary {
  const statuses = on(date);
  const counted = statuses.filter(({ isCounted }) => isCounted);
  const totalTarget = sum(statuses.map(({ target }) => target));
  return {
    status: score(statuses, CALCULATION_MODE.cutAt100),
    onTrackShare: score(statuses, CALCULATION_MODE.shareOnTrack),
    counted: counted.length,
    onTrack: counted.filter(({ isOnTrack }) => isOnTrack).length,
    members: statuses.length,
    totalTarget,
    totalPaid: sum(statuses.map(({ paid }) => paid)),
    totalCarriedIn: sum(statuses.map(({ carriedIn }) => carriedIn)),
    totalDue: dueOn(date, totalTarget, milestones),
  };
}

/** Adds to each club where it stands on its date. */
export async function withSummaries<Club extends { clubId: number; date: IsoDate }>(
  ctx: Context,
  season: Season,
  clubs: readonly Club[],
): Promise<(Club & ClubSummary)[]> {
  const summaries = await cached(
    ctx,
    season,
    clubs.map(({ clubId, date }) => ({
      clubIds: [clubId],
      dates: [date],
      from: (bookOf) => summarise(bookOf(clubId), date),
    })),
  );
  return clubs.map((club, index) => ({ ...club, ...(summaries[index] as ClubSummary) }));
}
