import type { Checked } from '@ajour/shared-domain/api';
import type { contribution } from '@ajour/shared-domain/church';
import type * as calls from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import {
  contributions,
  createContribution,
  deleteContribution,
  listContributions,
  updateContribution,
} from '#features/church';
import type { Context } from '#platform/calls';
import { conflict, forbidden } from '#platform/refusals';
import { memberOf, ownTeam } from './member';

type Contribution = z.output<typeof contribution>;

export async function ownContributions(
  ctx: Context,
  { personId, ...paging }: Checked<typeof calls.listOwnContributions>,
): Promise<z.output<typeof calls.listOwnContributions.output>> {
  const { person, team } = await memberOf(ctx, personId);
  return listContributions(ctx, { ...paging, teamId: team.id, memberId: person.id });
}

export async function addGift(
  ctx: Context,
  { personId, ...gift }: Checked<typeof calls.reportGift>,
): Promise<Contribution> {
  const { person, team } = await memberOf(ctx, personId);
  return createContribution(ctx, { ...gift, teamId: team.id, memberId: person.id, isSelfReported: 1 });
}

/** An import does not book a payment that confirms a gift, so that gift is the only record of the money. */
async function assertOwnGift(ctx: Context, id: number): Promise<void> {
  const gift = await contributions.getIn(ctx, (await ownTeam(ctx)).id, id, 'id');
  await memberOf(ctx, gift.personId, 'id');
  if (!gift.isSelfReported) throw forbidden({ code: 'onlyOwnGifts' });
  if (gift.confirmedByImportId !== null) throw conflict({ code: 'giftConfirmed' });
}

export async function changeGift(ctx: Context, input: Checked<typeof calls.updateGift>): Promise<Contribution> {
  await assertOwnGift(ctx, input.id);
  return updateContribution(ctx, input);
}

export async function removeGift(
  ctx: Context,
  { id, version }: { id: number; version?: number | undefined },
): Promise<void> {
  await assertOwnGift(ctx, id);
  await deleteContribution(ctx, { id, version });
}
