import { RECIPIENT_STATUSES } from '@ajour/shared-domain/messages';
import type { Holdings, Identity } from '#core/directory';
import type { Context } from '#platform/calls';
import { insertAll } from '#platform/database';
import { STATUS_RANK } from './status';

/** A copy that was still on its way will reach nobody. */
async function keepCounts({ db }: Context, { person }: Identity): Promise<void> {
  const copies = await db
    .selectFrom('messageRecipients')
    .select(['messageId', STATUS_RANK.as('rank')])
    .where((where) => where.or({ personId: person.id, aboutId: person.id }))
    .execute();
  const counted = copies.map(({ messageId, rank }) => {
    const status = RECIPIENT_STATUSES[rank] ?? 'unreachable';
    return { messageId, status: status === 'queued' || status === 'retrying' ? ('unreachable' as const) : status };
  });
  await insertAll(db, 'erasedRecipients', counted);
}

export const messageHoldings: Holdings = {
  erasedRecipients: { plain: ['status'], beforeForget: keepCounts },
};
