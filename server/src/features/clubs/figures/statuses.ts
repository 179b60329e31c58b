import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Context } from '#platform/calls';
import type { Season } from '../seasons/seasons';
import type { ClubBook } from './club-books';
import { figureCache } from './figure-cache';

type Statuses = Readonly<ReturnType<ClubBook['on']>>;

const BYTES_PER_PERSON = 200;
const cached = figureCache<Statuses>(12, ({ length }) => length * BYTES_PER_PERSON);

/** Where each person in a club stands, on each of the dates. It holds no names, so a new name changes no figure. */
export function statusesOn(
  ctx: Context,
  clubId: number,
  season: Season,
  dates: readonly IsoDate[],
): Promise<Statuses[]> {
  return cached(
    ctx,
    season,
    dates.map((date) => ({ clubIds: [clubId], dates: [date], from: (bookOf) => bookOf(clubId).on(date) })),
  );
}
