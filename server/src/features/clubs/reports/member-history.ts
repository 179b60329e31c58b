import type { Checked } from '@ajour/shared-domain/api';
import type { getMemberHistory } from '@ajour/shared-domain/clubs';
import { sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { clubs } from '#core/directory';
import type { Context } from '#platform/calls';
import { loadClubBook } from '../figures/club-books';
import { allSeasons } from '../seasons/seasons';

/** The seasons in which the person had a target or money in the club, newest first. */
export async function memberHistory(
  ctx: Context,
  { clubId, personId }: Checked<typeof getMemberHistory>,
): Promise<z.output<typeof getMemberHistory.output>> {
  const { today } = await ctx.team((await clubs.get(ctx, clubId, 'clubId')).teamId);
  const transfers = await ctx.db
    .selectFrom('clubTransfers')
    .select(['clubSeasonId', 'amount'])
    .where((where) => where.and({ clubId, personId }))
    .execute();

  const history = [];
  for (const season of await allSeasons(ctx.db)) {
    const book = await loadClubBook(ctx.db, clubId, season, [today]);
    const own = book.on(today).find((one) => one.personId === personId);
    if (!own || (own.target === 0 && own.paid === 0)) continue;
    history.push({
      clubSeasonId: season.id,
      seasonName: season.name,
      status: own.status,
      targetAmount: own.target,
      transactionAmount: own.paid,
      carriedInAmount: own.carriedIn,
      carriedOutAmount: sum(transfers.filter((row) => row.clubSeasonId === season.id).map(({ amount }) => amount)),
    });
  }
  return history;
}
