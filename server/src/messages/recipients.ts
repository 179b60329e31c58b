import type { Checked, Page } from '@ajour/shared-domain/api';
import { type listMessageRecipients, type MessageRecipient, RECIPIENT_STATUSES } from '@ajour/shared-domain/messages';
import type { Context } from '../calls/context';
import { COUNT, counted } from '../database/counting';
import { isAmong } from '../database/dialect';
import { matchesSearch, type Sorting, sortedPage } from '../database/paging';
import { groupBy } from '../lists/group-by';
import { reachedAmong } from './audiences';
import { copies } from './copies';
import { openMessage } from './history';
import { STATUS_RANK } from './status';
import { wordingOf } from './wording';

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
