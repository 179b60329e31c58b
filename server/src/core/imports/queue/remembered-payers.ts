import type { Checked } from '@ajour/shared-domain/api';
import type { listRememberedPayers } from '@ajour/shared-domain/imports';
import { LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { audit, type Context } from '#platform/calls';
import { COUNT, counted, type Db, matchesSearch, type Row, type Sorting, sortedPage } from '#platform/database';
import { notFound } from '#platform/refusals';
import type { Memory } from '../matching/signs';
import { payerKey } from '../matching/words';
import { ledgersOf } from './waiting';

type Remembered = Row<'rememberedPayers'>;

const SORTING: Sorting = {
  columns: { payer: 'payerKey', displayName: 'sortKey', ledger: 'ledger' },
  byDefault: 'displayName',
  tieBreaker: 'rememberedPayers.id',
};

/** The team's remembered payers, or one of them. */
export async function loadMemory(
  db: Db,
  teamId: number,
  ledgers: readonly LedgerName[],
  payer?: string,
): Promise<Memory> {
  const rows = await db
    .selectFrom('rememberedPayers')
    .select(['payerKey', 'personId'])
    .where('teamId', '=', teamId)
    .where('ledger', 'in', ledgers)
    .$if(payer !== undefined, (query) => query.where('payerKey', '=', payerKey(payer ?? '')))
    .orderBy('id')
    .execute();
  return new Map(rows.map((row) => [row.payerKey, row.personId]));
}

function trace(ctx: Context, action: string, { id, teamId, ledger, personId }: Remembered): Promise<void> {
  return audit(ctx, {
    record: 'rememberedPayers',
    recordId: id,
    action,
    visibleTo: LEDGER_PERMISSION[ledger],
    teamId,
    personId,
  });
}

/** A new choice for a payer replaces the old one. */
export async function rememberPayer(ctx: Context, choice: Omit<Remembered, 'id' | 'payerKey'>): Promise<void> {
  const stored = await ctx.db
    .insertInto('rememberedPayers')
    .values({ ...choice, payerKey: payerKey(choice.payer) })
    .onConflict((conflict) => conflict.columns(['teamId', 'payerKey', 'ledger']).doUpdateSet(choice))
    .returningAll()
    .executeTakeFirstOrThrow();
  await trace(ctx, 'create', stored);
}

export async function listPayers(
  ctx: Context,
  paging: Checked<typeof listRememberedPayers>,
): Promise<z.output<typeof listRememberedPayers.output>> {
  const { id: teamId } = await ctx.currentTeam();
  const matching = ctx.db
    .selectFrom('rememberedPayers')
    .innerJoin('people', 'people.id', 'personId')
    .where('rememberedPayers.teamId', '=', teamId)
    .where('ledger', 'in', ledgersOf(ctx, teamId))
    .where(matchesSearch(paging.search, ['payerKey', 'searchText']));
  const shown = matching.select(['rememberedPayers.id', 'payer', 'ledger', 'personId', 'displayName', 'externalId']);
  return {
    rows: await sortedPage(shown, paging, SORTING).execute(),
    page: { total: await counted(matching.select(COUNT)) },
  };
}

export async function forget(ctx: Context, { id }: { id: number }): Promise<void> {
  const stored = await ctx.db.selectFrom('rememberedPayers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!stored) throw notFound();
  await ctx.team(stored.teamId);
  if (!ledgersOf(ctx, stored.teamId).includes(stored.ledger)) throw notFound();
  await ctx.db.deleteFrom('rememberedPayers').where('id', '=', id).execute();
  await trace(ctx, 'delete', stored);
}
