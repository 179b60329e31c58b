import type { ClubInSeason } from '@ajour/shared-domain/clubs';
import { assertSumWithinBound } from '#core/ledger';
import { type Db, sumOf } from '#platform/database';

/** Call it after the write. Nobody accepts more than is proposed, so this bounds the club's target too. */
export async function assertProposalsWithinBound(db: Db, { clubId, clubSeasonId }: ClubInSeason): Promise<void> {
  const { total } = await db
    .selectFrom('clubProposals')
    .select(sumOf('proposedAmount').as('total'))
    .where((where) => where.and({ clubId, clubSeasonId }))
    .executeTakeFirstOrThrow();
  assertSumWithinBound(total);
}
