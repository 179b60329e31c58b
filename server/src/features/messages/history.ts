import { permissionsOf } from '@ajour/shared-domain/access';
import type { Page, Paging } from '@ajour/shared-domain/api';
import { type Message, RECIPIENT_STATUSES } from '@ajour/shared-domain/messages';
import type { SelectQueryBuilder } from 'kysely';
import { summaryOf } from '#core/notify';
import { type Context, rolesIn, type Team } from '#platform/calls';
import {
  COUNT,
  counted,
  isAmong,
  matchesSearch,
  type Row,
  type Sorting,
  sortedPage,
  type Tables,
} from '#platform/database';
import { groupBy } from '#platform/lists';
import { notFound } from '#platform/refusals';
import { STATUS_RANK } from './status';

type Listed = Row<'messages'> & { senderName: string | null; senderTeamId: number | null };

const SORTING: Sorting = {
  columns: { createdAt: 'messages.id', topic: 'messages.searchText' },
  byDefault: '-createdAt',
  tieBreaker: 'messages.id',
};

/** A message about money is hidden whole from other roles, since even its list of recipients says who is behind. */
export function readable(ctx: Context, teamId: number): SelectQueryBuilder<Tables, 'messages', Listed> {
  return ctx.db
    .selectFrom('messages')
    .selectAll('messages')
    .select((select) => {
      const sender = select.selectFrom('people').whereRef('people.id', '=', 'senderId');
      return [sender.select('displayName').as('senderName'), sender.select('people.teamId').as('senderTeamId')];
    })
    .where('teamId', '=', teamId)
    .where((where) =>
      where.or([
        where('visibleTo', 'in', permissionsOf(rolesIn(ctx.actor, teamId))),
        where('visibleTo', '=', 'people.all').and('senderId', '=', ctx.actor.personId),
      ]),
    );
}

export async function openMessage(ctx: Context, id: number): Promise<{ message: Listed; team: Team }> {
  const owner = await ctx.db.selectFrom('messages').select('teamId').where('id', '=', id).executeTakeFirst();
  if (!owner?.teamId) throw notFound();
  const team = await ctx.team(owner.teamId);
  const message = await readable(ctx, team.id).where('id', '=', id).executeTakeFirst();
  if (!message) throw notFound();
  return { message, team };
}

async function describe(ctx: Context, rows: readonly Listed[]): Promise<Message[]> {
  const ids = rows.map(({ id }) => id);
  const ranked = ctx.db
    .selectFrom('messageRecipients')
    .select(['messageId', STATUS_RANK.as('rank')])
    .where(isAmong(ctx.db, 'messageId', ids));
  const counts = await ctx.db
    .selectFrom(ranked.as('ranked'))
    .select(['messageId', 'rank', COUNT])
    .groupBy(['messageId', 'rank'])
    .execute();
  const countsOf = groupBy(counts, ({ messageId }) => messageId);
  const erased = await ctx.db
    .selectFrom('erasedRecipients')
    .select(['messageId', 'status'])
    .where(isAmong(ctx.db, 'messageId', ids))
    .execute();
  const erasedOf = groupBy(erased, ({ messageId }) => messageId);

  return rows.map((row) => {
    const own = countsOf.get(row.id) ?? [];
    const gone = erasedOf.get(row.id) ?? [];
    const statuses = RECIPIENT_STATUSES.map((status, index) => [
      status,
      (own.find(({ rank }) => rank === index)?.count ?? 0) + gone.filter((copy) => copy.status === status).length,
    ]);
    const namesSender = row.kind !== 'approvalRequest' && row.kind !== 'promotion';
    const seesSender = row.senderTeamId ? ctx.can('people.read', row.senderTeamId) : ctx.actor.isGlobalAdmin;
    return {
      ...row,
      ...summaryOf(row, ctx.caller.locale),
      senderName: namesSender ? row.senderName : null,
      senderId: namesSender && seesSender ? row.senderId : null,
      recipients: own.reduce((total, { count }) => total + count, gone.length),
      erasedRecipients: gone.length,
      statuses: Object.fromEntries(statuses) as Message['statuses'],
    };
  });
}

export async function describeMessage(ctx: Context, { messageId }: { messageId: number }): Promise<Message> {
  return (await describe(ctx, [(await openMessage(ctx, messageId)).message]))[0] as Message;
}

export async function listHistory(ctx: Context, paging: Paging): Promise<Page<Message>> {
  const matching = readable(ctx, (await ctx.currentTeam()).id).where(
    matchesSearch(paging.search, ['messages.searchText']),
  );
  return {
    rows: await describe(ctx, await sortedPage(matching, paging, SORTING).execute()),
    page: { total: await counted(matching.clearSelect().select(COUNT)) },
  };
}
