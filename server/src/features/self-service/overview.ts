import type { Checked } from '@ajour/shared-domain/api';

import type { getOwnOverview } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { memberOf } from './member';
import { ownPeriods } from './progress';
import { isHiddenBy, waitingProposals } from './proposals';
import { ownTransfers } from './transfers';

export async function ownOverview(
  ctx: Context,
  { personId }: Checked<typeof getOwnOverview>,
): Promise<z.output<typeof getOwnOverview.output>> {
  const member = await memberOf(ctx, personId);
  const { person } = member;
  const proposals = await waitingProposals(ctx, member);

  const periods = await ownPeriods(ctx, member);

  return {
    personId: person.id,
    hasClub: person.clubId !== null,
    // A statement's number counts where it is labelled, whatever else the payer writes.
    paymentReference: person.externalId ? `nr ${person.externalId}` : person.displayName,
    accounts: periods.map((period) =>
      isHiddenBy(proposals, period) ? { ...period, progress: null, trackRecord: null } : period,
    ),
    proposals,
    transfers: await ownTransfers(ctx, member),
  };
}
