import type { Checked } from '@ajour/shared-domain/api';
import type { transferToNextSeason, undoTransfer } from '@ajour/shared-domain/clubs';
import { toAmount } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { people } from '#core/directory';
import { relationshipTo } from '#core/ledger';
import { assertAsShown, type Context, records } from '#platform/calls';
import { conflict, forbidden, invalid } from '#platform/refusals';
import { type ClubSeason, getClubSeason } from '../seasons/club-season';
import { assertUnsettled } from '../transactions/locks';
import { moveCarryOvers } from './carry-overs';
import { type Household, hasMember, loadHouseholds, type Transfer } from './households';
import { assertNextSeasonPending, openSettlement } from './settlement';

const transfers = records('clubTransfers', {
  visibleTo: 'clubs.manage',
  audited: ['clubId', 'clubSeasonId', 'personId', 'partnerId', 'amount', 'mode', 'value', 'toClubId', 'toSeasonId'],
});

async function householdOf(ctx: Context, { club, season }: ClubSeason, personId: number): Promise<Household> {
  const household = (await loadHouseholds(ctx.db, club.id, season)).find((found) => hasMember(found, personId));
  if (!household) throw invalid({ code: 'notInClub', field: 'personId' });
  return household;
}

export async function transfer(
  ctx: Context,
  input: Checked<typeof transferToNextSeason>,
): Promise<z.output<typeof transferToNextSeason.output>> {
  const { personId, amount } = input;
  const scope = await getClubSeason(ctx, input);
  if (!ctx.can('clubs.manage', scope.team.id)) {
    await people.getIn(ctx, scope.team.id, personId, 'personId');
    const { isSelf, isGuardian } = await relationshipTo(ctx, scope.team, 'clubs.manage', personId);
    if (!isSelf && !isGuardian) throw forbidden();
  }
  const rowsOf = await openSettlement(ctx, scope, 0);
  const household = await householdOf(ctx, scope, personId);
  if (household.transfers.length > 0) throw conflict({ code: 'alreadyTransferred' });
  assertAsShown(household.available, input.shownAvailable);
  if (amount > household.available)
    throw invalid({ code: 'aboveAvailable', field: 'amount', params: { max: toAmount(household.available) } });

  const stored: Transfer[] = [];
  for (const row of await rowsOf(household, amount)) stored.push(await transfers.insert(ctx, row));
  // The reply keeps to the pooled amount: spouses do not see each other's parts.
  const { id, toSeasonId } = stored.find((row) => row.personId === personId) as Transfer;
  return { ...input, id, nextClubSeasonId: toSeasonId };
}

export async function takeBackTransfer(ctx: Context, input: Checked<typeof undoTransfer>): Promise<void> {
  const scope = await getClubSeason(ctx, input);
  await assertUnsettled(ctx, [scope.place]);
  const household = await householdOf(ctx, scope, input.personId);
  if (household.transfers.length === 0) throw conflict({ code: 'notTransferred' });
  assertAsShown(household.transferred, input.shownTransferred);
  await assertNextSeasonPending(ctx.db, [household]);
  for (const row of household.transfers) await transfers.remove(ctx, row);
  await moveCarryOvers(
    ctx.db,
    household.members.map(({ personId }) => personId),
  );
}
