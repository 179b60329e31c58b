import type { ownTransfer } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { findClosing, getClubSeason, hasMember, loadHouseholds, transitionReadiness } from '#features/clubs';
import type { Context } from '#platform/calls';
import type { Member } from './member';

type Transfer = z.output<typeof ownTransfer>;

/** Balances that can be carried into a season that is not over, and the choices made in a season that still runs. */
export async function ownTransfers(ctx: Context, { person, team }: Member): Promise<Transfer[]> {
  const paidTo = ctx.db.selectFrom('clubTransactions').select('clubId').where('personId', '=', person.id);
  const carriedTo = ctx.db.selectFrom('clubTransfers').select('toClubId').where('personId', '=', person.id);
  const prepared = await ctx.db
    .selectFrom('clubSettings')
    .select(['clubId', 'clubSeasonId'])
    .where('teamId', '=', team.id)
    .where((where) =>
      where('clubId', '=', person.clubId ?? 0)
        .or('clubId', 'in', paidTo)
        .or('clubId', 'in', carriedTo),
    )
    .orderBy('id')
    .execute();

  const transfers: Transfer[] = [];
  for (const place of prepared) {
    if (await findClosing(ctx.db, place.clubId, place.clubSeasonId)) continue;
    const scope = await getClubSeason(ctx, place);
    const { club, season } = scope;
    const { next, missing } = await transitionReadiness(ctx.db, scope);
    if (!next || missing.length > 0 || next.endDateLocal < team.today) continue;
    const household = (await loadHouseholds(ctx.db, club.id, season)).find((one) => hasMember(one, person.id));
    if (!household) continue;
    const isDone = household.transfers.length > 0;
    if (isDone ? season.endDateLocal < team.today : household.available === 0) continue;
    transfers.push({
      ...place,
      clubName: club.name,
      seasonName: season.name,
      nextSeasonName: next.name,
      isShared: household.members.length > 1,
      available: household.available,
      transferred: isDone ? household.transferred : null,
    });
  }
  return transfers;
}
