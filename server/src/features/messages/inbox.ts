import type { Checked, Download } from '@ajour/shared-domain/api';
import type { listInbox } from '@ajour/shared-domain/messages';
import type * as z from 'zod';
import { attachmentMaker, childOf, copies, isStillTheirs, linkOf, todayOf, wordingOf } from '#core/notify';
import type { Context } from '#platform/calls';
import { COUNT, counted } from '#platform/database';
import { notFound } from '#platform/refusals';

type Copies = ReturnType<typeof copies>;

// In an object, since awaiting a query builder is an error.
async function ownCopies(ctx: Context): Promise<{ all: Copies; unread: Copies }> {
  const personId = ctx.actor.personId ?? 0;
  const all = copies(ctx.db)
    .where('messageRecipients.personId', '=', personId)
    .where('isInInbox', '=', 1)
    .where(isStillTheirs(await todayOf(ctx, personId)));
  return { all, unread: all.where('readAt', 'is', null) };
}

const countOf = (query: Copies): Promise<number> => counted(query.clearSelect().select(COUNT));

export async function unreadCount(ctx: Context): Promise<number> {
  return countOf((await ownCopies(ctx)).unread);
}

export async function inboxOf(
  ctx: Context,
  { limit = Number.MAX_SAFE_INTEGER, offset = 0 }: Checked<typeof listInbox>,
): Promise<z.output<typeof listInbox.output>> {
  const { all, unread } = await ownCopies(ctx);
  const rows = await all.orderBy('messageRecipients.id', 'desc').limit(limit).offset(offset).execute();
  return {
    page: { total: await countOf(all), unread: await countOf(unread) },
    rows: rows.map((copy) => ({
      ...copy,
      ...wordingOf(copy, ctx.caller.locale),
      senderName: copy.kind === 'written' ? copy.senderName : null,
      aboutName: childOf(copy),
      link: linkOf(copy),
      isRead: copy.readAt !== null,
      hasAttachment: attachmentMaker(ctx, copy.kind) !== undefined,
    })),
  };
}

export async function attachmentOf(ctx: Context, { id }: { id: number }): Promise<Download> {
  const copy = await (await ownCopies(ctx)).all.where('messageRecipients.id', '=', id).executeTakeFirst();
  const make = copy && attachmentMaker(ctx, copy.kind);
  if (!copy || !make) throw notFound();
  return make(ctx, copy);
}

export async function markRead({ db, actor, now }: Context, { ids }: { ids?: number[] | undefined }): Promise<void> {
  let own = db
    .updateTable('messageRecipients')
    .set(({ fn, val }) => ({ readAt: fn.coalesce('readAt', val(now.toISOString())) }))
    .where('personId', '=', actor.personId ?? 0)
    .where('isInInbox', '=', 1);
  if (ids) own = own.where('id', 'in', ids);
  const { numUpdatedRows } = await own.executeTakeFirstOrThrow();
  if (Number(numUpdatedRows) < new Set(ids).size) throw notFound('ids');
}
