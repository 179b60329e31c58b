import type { Checked } from '@ajour/shared-domain/api';
import type { ClubInSeason, closeSeason, getClosingPreview, reopenSeason } from '@ajour/shared-domain/clubs';
import { type Money, sum, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { assertAsShown, audit, type Context } from '#platform/calls';
import { insertAll } from '#platform/database';
import { conflict } from '#platform/refusals';
import { clubStatuses } from '../figures/member-balances';
import { findClosing, seasonMilestones } from '../seasons/closed-seasons';
import { getClubSeason } from '../seasons/club-season';
import { moveCarryOvers } from './carry-overs';
import { type Household, loadHouseholds } from './households';
import { openItems } from './open-items';
import { assertNextSeasonPending, openSettlement } from './settlement';

const TRACE = { record: 'clubClosings', visibleTo: 'clubs.manage' } as const;

const availableIn = (households: readonly Household[]): Money => sum(households.map(({ unsettled }) => unsettled));

export async function closingPreview(
  ctx: Context,
  input: ClubInSeason,
): Promise<z.output<typeof getClosingPreview.output>> {
  const scope = await getClubSeason(ctx, input);
  const households = await loadHouseholds(ctx.db, input.clubId, scope.season);
  return {
    open: await openItems(ctx, scope, households),
    available: availableIn(households),
  };
}

export async function close(
  ctx: Context,
  { shownAvailable, ...input }: Checked<typeof closeSeason>,
): Promise<z.output<typeof closeSeason.output>> {
  const scope = await getClubSeason(ctx, input);
  const { club, season, place } = scope;
  const rowsOf = await openSettlement(ctx, scope, 1);
  const statuses = (await clubStatuses(ctx.db, [club.id], season, season.endDateLocal)).get(club.id) ?? [];

  const households = await loadHouseholds(ctx.db, club.id, season);
  assertAsShown(availableIn(households), shownAvailable);
  let carried = ZERO;
  const rows = [];
  for (const household of households) {
    const amount = input.carry === 'available' ? household.unsettled : ZERO;
    if (amount > 0 || household.transfers.length === 0) rows.push(...(await rowsOf(household, amount)));
    carried = sum([carried, amount]);
  }
  await insertAll(ctx.db, 'clubTransfers', rows);

  const { id } = await ctx.db
    .insertInto('clubClosings')
    .values({ ...place, milestones: JSON.stringify(seasonMilestones(season)), closedAt: ctx.now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertAll(
    ctx.db,
    'clubClosedAccounts',
    statuses.map(({ personId, partnerId, mayCount }) => ({
      closingId: id,
      personId,
      partnerId,
      mayCount: mayCount ? 1 : 0,
    })),
  );
  await audit(ctx, { ...TRACE, recordId: id, action: 'close', teamId: place.teamId, after: { ...input, carried } });
  return { id, carried };
}

/** Transfers that were made before the closing stay. */
export async function reopen(ctx: Context, input: Checked<typeof reopenSeason>): Promise<void> {
  const { club, season, place } = await getClubSeason(ctx, input);
  const closing = await findClosing(ctx.db, club.id, season.id);
  if (!closing) throw conflict({ code: 'seasonNotClosed' });
  await assertNextSeasonPending(ctx.db, await loadHouseholds(ctx.db, club.id, season));

  const takenBack = await ctx.db
    .deleteFrom('clubTransfers')
    .where((where) => where.and({ ...place, isByClosing: 1 }))
    .returning(['personId', 'amount'])
    .execute();
  await ctx.db.deleteFrom('clubClosings').where('id', '=', closing.id).execute();
  await moveCarryOvers(
    ctx.db,
    takenBack.map(({ personId }) => personId),
  );
  const before = { closedAt: closing.closedAt, carried: sum(takenBack.map(({ amount }) => amount)) };
  await audit(ctx, { ...TRACE, recordId: closing.id, action: 'reopen', teamId: place.teamId, before, after: input });
}
