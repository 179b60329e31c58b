import type { Checked, Page } from '@ajour/shared-domain/api';
import { type listMessageRecipients, type MessageRecipient, RECIPIENT_STATUSES } from '@ajour/shared-domain/messages';
import { reachedAmong } from '#core/directory';
import { copies, wordingOf } from '#core/notify';
import type { Context } from '#platform/calls';
import { COUNT, counted, isAmong, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { groupBy } from '#platform/lists';
import { openMessage } from './history';
import { STATUS_RANK } from './status';

const SORTING: Sorting = {
  columns: { displayName: 'reader.sortKey', status: 'rank' },
  byDefault: 'status',
  tieBreaker: 'messageRecipients.id',
};

export async function listRecipients(
  ctx: Context,
  { messageId, status, ...paging }: Checked<typeof listMessageRecipients>,
): Promise<Page<MessageRecipient>> {
  const { team } = await openMessage(ctx, messageId);
  let matching = copies(ctx.db)
    .where('messageId', '=', messageId)
    .where(matchesSearch(paging.search, ['reader.searchText', 'about.searchText']));
  if (status) matching = matching.where(STATUS_RANK, '=', RECIPIENT_STATUSES.indexOf(status));
  const rows = await sortedPage(matching.select(STATUS_RANK.as('rank')), paging, SORTING).execute();

  const ids = rows.map(({ id }) => id);
  const deliveries = await ctx.db
    .selectFrom('outbox')
    .selectAll()
    .where(isAmong(ctx.db, 'recipientId', ids))
    .orderBy('channel')
    .execute();
  const deliveriesOf = groupBy(deliveries, ({ recipientId }) => recipientId);
  const phones = await reachedAmong(
    ctx,
    team.id,
    rows.map(({ personId }) => personId),
  );

  return {
    page: { total: await counted(matching.clearSelect().select(COUNT)) },
    rows: rows.map((copy) => ({
      ...copy,
      ...wordingOf(copy, ctx.caller.locale),
      displayName: copy.readerName,
      aboutName: copy.aboutId === copy.personId ? null : copy.aboutName,
      cellPhone: phones.get(copy.personId) ?? null,
      status: RECIPIENT_STATUSES[copy.rank] ?? 'unreachable',
      isInInbox: copy.isInInbox === 1,
      deliveries: (deliveriesOf.get(copy.id) ?? []).map((delivery) => ({
        ...delivery,
        at: delivery.settledAt ?? delivery.dueAt,
      })),
    })),
  };
}
