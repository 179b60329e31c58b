import type { Checked } from '@ajour/shared-domain/api';
import type { getTelegramStatus, listTelegramUsers } from '@ajour/shared-domain/messages';
import type * as z from 'zod';
import { inReach, traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT, counted, type Db, matchesSearch, type Row, type Sorting, sortedPage } from '#platform/database';
import { warnOfConflict } from './conflict';

export function findChat(db: Db, personId: number | null): Promise<Row<'telegramChats'> | undefined> {
  return db.selectFrom('telegramChats').selectAll().where('personId', '=', personId).executeTakeFirst();
}

export async function setBlocked(db: Db, chatId: number, isBlocked: boolean): Promise<void> {
  await db
    .updateTable('telegramChats')
    .set({ isBlocked: isBlocked ? 1 : 0 })
    .where('chatId', '=', chatId)
    .execute();
}

export async function ownStatus({ db, actor, services }: Context): Promise<z.output<typeof getTelegramStatus.output>> {
  const chat = await findChat(db, actor.personId);
  return {
    isAvailable: services.settings.telegram !== undefined && actor.personId !== null,
    isConnected: chat !== undefined,
    isBlocked: chat?.isBlocked === 1,
    username: chat?.username ?? null,
  };
}

export async function forgetChats(ctx: Context, column: 'personId' | 'chatId', id: number | null): Promise<void> {
  const gone = await ctx.db.deleteFrom('telegramChats').where(column, '=', id).returning('personId').execute();
  for (const { personId } of gone) await traceAccount(ctx, 'disconnectTelegram', personId);
}

export async function disconnectOwn(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('telegramLinks').where('personId', '=', ctx.actor.personId).execute();
  await forgetChats(ctx, 'personId', ctx.actor.personId);
}

const SORTING: Sorting = {
  columns: { displayName: 'people.sortKey', connectedAt: 'connectedAt', isBlocked: 'isBlocked' },
  byDefault: 'displayName',
  tieBreaker: 'people.id',
};

export async function listUsers(
  ctx: Context,
  { teamId, ...paging }: Checked<typeof listTelegramUsers>,
): Promise<z.output<typeof listTelegramUsers.output>> {
  const team = await (teamId ? ctx.team(teamId, 'teamId') : ctx.currentTeam());
  await warnOfConflict(ctx);
  const matching = ctx.db
    .selectFrom('people')
    .where(inReach(ctx, [team.id]))
    .where(matchesSearch(paging.search, ['people.searchText']))
    .innerJoin('telegramChats', 'telegramChats.personId', 'people.id');
  const shown = matching.select(['personId', 'displayName', 'cellPhone', 'username', 'connectedAt', 'isBlocked']);
  return {
    rows: await sortedPage(shown, paging, SORTING).execute(),
    page: { total: await counted(matching.select(COUNT)) },
  };
}
