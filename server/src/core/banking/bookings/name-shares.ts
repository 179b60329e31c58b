import type { namedShare } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { fundsOf } from '../accounts/access';
import type { Share } from '../tables';

type Named = z.output<typeof namedShare>;

/** Loads the names that these shares need, and returns the function that adds them. */
export async function shareNamer(
  ctx: Context,
  teamId: number,
  shares: readonly Share[],
): Promise<<Given extends Share>(share: Given) => Given & Named> {
  const { db } = ctx;
  const byId = <Item extends { id: number }>(items: Item[]): Map<number | null, Item> =>
    new Map(items.map((item) => [item.id, item]));
  const personIds = new Set(shares.flatMap(({ personId }) => personId ?? []));
  const names = db.selectFrom('people').select(['id', 'displayName', 'externalId']);
  const [people, clubs, funds] = await Promise.all([
    names
      .where(isAmong(db, 'id', personIds))
      .execute()
      .then(byId),
    db.selectFrom('clubs').select(['id', 'name']).where('teamId', '=', teamId).execute().then(byId),
    fundsOf(ctx, teamId).then(byId),
  ]);
  return (share) => ({
    ...share,
    displayName: people.get(share.personId)?.displayName ?? null,
    externalId: people.get(share.personId)?.externalId ?? null,
    clubName: clubs.get(share.clubId)?.name ?? null,
    fundName: funds.get(share.fundId)?.name ?? null,
  });
}
