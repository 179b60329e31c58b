import { dateIn, lastDayOfMonth } from '@ajour/shared-domain/dates';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import type { accountMonth } from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { COUNT, counted, type Db } from '#platform/database';
import type { Account } from '../accounts/access';
import { placesOf } from '../accounts/served';
import { uncoveredEnds } from '../reconciliation/gaps';
import { reconcile } from '../reconciliation/reconcile';
import { closedMonthFinder } from './closed-months';

/** Counts a month's lines. Those that wait and were stored after `lastLineId`, when it was closed, came late. */
export async function lineCounts(
  db: Db,
  accountId: number,
  month: string,
  lastLineId?: number,
): Promise<{ lineCount: number; waitingCount: number; lateCount: number }> {
  const lines = db
    .selectFrom('bankLines')
    .select(COUNT)
    .where('accountId', '=', accountId)
    .where((where) => where.between('date', `${month}-01`, lastDayOfMonth(`${month}-01`)))
    .where('reason', '<>', 'lumpSum');
  const waiting = lines.where('state', '=', 'waiting');
  return {
    lineCount: await counted(lines),
    waitingCount: await counted(waiting),
    lateCount: lastLineId === undefined ? 0 : await counted(waiting.where('id', '>', lastLineId)),
  };
}

/** What is left to do in one month of an account. */
export async function monthState(
  ctx: Context,
  account: Account,
  month: string,
): Promise<z.output<typeof accountMonth>> {
  const { db } = ctx;
  const { id: accountId, name, kind } = account;
  const { timeZone } = await ctx.team(account.teamId);
  const [from, to] = [`${month}-01`, lastDayOfMonth(`${month}-01`)];
  const proof = await reconcile(ctx, { id: accountId, fromDate: from, toDate: to });
  const closing = (await closedMonthFinder(db, [accountId]))({ accountId, date: from });
  const files = await db
    .selectFrom('bankStatements')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['fromDate as from', 'toDate as to', 'completedAt'])
    .where('bankStatements.accountId', '=', accountId)
    .execute();
  const dated = files.map((file) => ({ ...file, importedOn: dateIn(timeZone, new Date(file.completedAt ?? ctx.now)) }));
  return {
    ...proof,
    accountId,
    name,
    // A cash box has no bank that gives statements.
    gaps: [...proof.gaps, ...(kind === 'cash' ? [] : uncoveredEnds(dated, { from, to }))],
    mayClose: placesOf(account).every(({ ledger }) => ctx.can(LEDGER_PERMISSION[ledger], account.teamId)),
    closedAt: closing?.closedAt ?? null,
    ...(await lineCounts(db, accountId, month, closing?.lastLineId)),
  };
}
