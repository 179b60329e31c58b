import type { Checked } from '@ajour/shared-domain/api';
import type { listBankStatements } from '@ajour/shared-domain/banking';
import type * as z from 'zod';
import { dropImport, findCompleted, obstaclesOf } from '#core/imports';
import type { Context } from '#platform/calls';
import { COUNT, counted, matchesSearch, type Sorting, sortedPage } from '#platform/database';
import { conflict, notFound, refuseAny } from '#platform/refusals';
import { type Account, getAccount } from '../accounts/access';
import { readerOf } from '../accounts/served';
import { feedOf } from './feeds';
import { contentsOf, undoPayments } from './undo';

const SORTING: Sorting = {
  columns: { date: 'completedAt', fileName: 'fileName', fromDate: 'fromDate' },
  byDefault: '-date',
  tieBreaker: 'imports.id',
};

export async function listStatementsOf(
  ctx: Context,
  { accountId, ...paging }: Checked<typeof listBankStatements>,
): Promise<z.output<typeof listBankStatements.output>> {
  const { teamId } = await getAccount(ctx, accountId, 'accountId');
  const covered = ctx.db
    .selectFrom('bankStatements')
    .select(({ fn }) => ['importId', fn.min('fromDate').as('fromDate'), fn.max('toDate').as('toDate')])
    .where('accountId', '=', accountId)
    .groupBy('importId');
  const matching = ctx.db
    .selectFrom(covered.as('covered'))
    .innerJoin('imports', 'imports.id', 'importId')
    .leftJoin('logins', 'logins.id', 'imports.loginId')
    .leftJoin('people', 'people.id', 'logins.personId')

    .where(matchesSearch(paging.search, ['imports.searchText']));
  const shown = matching
    .select([
      'importId',
      'fileName',
      'completedAt as date',
      'displayName as importedByDisplayName',
      'fromDate',
      'toDate',
    ])
    .$narrowType<{ date: string }>();
  const rows = [];
  for (const row of await sortedPage(shown, paging, SORTING).execute())
    rows.push({ ...row, contents: await contentsOf(ctx, { id: row.importId, teamId }) });
  return { rows, page: { total: await counted(matching.select(COUNT)) } };
}

export async function deleteStatement(ctx: Context, { importId }: { importId: number }): Promise<void> {
  const held = await ctx.db
    .selectFrom('bankStatements')
    .select('accountId')
    .distinct()
    .where('importId', '=', importId)
    .execute();
  const accounts: Account[] = [];
  for (const { accountId } of held) accounts.push(await getAccount(ctx, accountId));
  if (accounts.length === 0) throw notFound();
  for (const account of accounts) if (await feedOf(ctx.db, account)) throw conflict({ code: 'accountIsConnected' });
  // Read again under the team's lock, so that a second deletion finds nothing.
  const stored = await findCompleted(ctx, importId);
  const undo = await undoPayments(ctx, stored);
  refuseAny(obstaclesOf(importId, undo), conflict);
  await undo.remove();
  await dropImport(ctx, stored, readerOf(...accounts));
}
