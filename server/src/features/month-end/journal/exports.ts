import type { Checked, Download } from '@ajour/shared-domain/api';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { sum } from '@ajour/shared-domain/money';
import type { createJournalExport, JournalExport, JournalOptions } from '@ajour/shared-domain/month-end';
import { sql } from 'kysely';
import { assertAsShown, audit, type Context, type Team } from '#platform/calls';
import { insertAll, isAmong, type Row } from '#platform/database';
import { assertForwards } from '#platform/lists';
import { conflict, invalid, notFound, refuseAny } from '#platform/refusals';
import { covers, openBooks, scopeKept, scopeNeeded } from './books';
import { datevProblems } from './datev';
import { unexported } from './entries';
import { journalFile } from './files';
import { keyOf, postingsIn } from './postings';
import { missingIn, rowsOf } from './rows';

type Export = Row<'journalExports'>;

const optionsOf = ({ options, fromDate, toDate }: Export): JournalOptions & Pick<Export, 'fromDate' | 'toDate'> => ({
  ...(JSON.parse(options) as JournalOptions),
  fromDate,
  toDate,
});

function trace(
  ctx: Context,
  action: 'export' | 'delete',
  { id, teamId, scope, fromDate, toDate }: Export,
): Promise<void> {
  const visibleTo = scope === 'both' ? 'team.oversee' : LEDGER_PERMISSION[scope];
  const period = { [action === 'export' ? 'after' : 'before']: { startDate: fromDate, endDate: toDate } };
  return audit(ctx, { record: 'journalExports', recordId: id, action, visibleTo, teamId, ...period });
}

export async function listExports(ctx: Context): Promise<JournalExport[]> {
  const team = await ctx.currentTeam();
  const scope = scopeKept(ctx, team);
  const stored = await ctx.db
    .selectFrom('journalExports')
    .innerJoin('journalRows', 'exportId', 'journalExports.id')
    .selectAll('journalExports')
    .select([sql<number>`count(*)`.as('rowCount'), sql<number>`count(nullif("isCorrection", 0))`.as('corrections')])
    .where('teamId', '=', team.id)
    .groupBy('journalExports.id')
    .orderBy('journalExports.id', 'desc')
    .execute();
  return stored.filter((one) => covers(scope, one.scope)).map((one) => ({ ...one, ...optionsOf(one) }));
}

export async function createExport(ctx: Context, input: Checked<typeof createJournalExport>): Promise<{ id: number }> {
  assertForwards(input);
  const { fromDate, toDate, shownSum, ...options } = input;
  const books = await openBooks(ctx, await ctx.currentTeam());
  const entries = await unexported(ctx, books, { from: fromDate, to: toDate });
  const rows = rowsOf(books, ctx.caller.locale, entries, input);
  if (rows.length === 0) throw conflict({ code: 'nothingToExport' });
  assertAsShown(sum(rows.map(({ amount }) => amount)), shownSum);
  const missing = missingIn(rows);
  if (missing.length > 0) throw invalid({ code: 'numbersMissing', params: { names: missing.join(', ') } });
  if (options.format === 'datev') refuseAny(datevProblems(rows, { ...input, currency: books.team.currency }));

  const made = { teamId: books.team.id, scope: books.scope, fromDate, toDate, createdAt: ctx.now.toISOString() };
  const stored = await ctx.db
    .insertInto('journalExports')
    .values({ ...made, options: JSON.stringify(options) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertAll(
    ctx.db,
    'journalRows',
    entries.map(({ text: _text, personId: _person, ...entry }) => ({ ...entry, id: undefined, exportId: stored.id })),
  );
  await trace(ctx, 'export', stored);
  return stored;
}

async function getExport(ctx: Context, id: number): Promise<{ stored: Export; team: Team }> {
  const query = ctx.db.selectFrom('journalExports').selectAll().where('id', '=', id);
  const found = await query.executeTakeFirst();
  const team = found && (await ctx.team(found.teamId));
  // Read again under the team's lock, so that a second deletion finds nothing.
  const stored = team && (await query.executeTakeFirst());
  if (!team || !stored || !covers(scopeKept(ctx, team), stored.scope)) throw notFound();
  return { stored, team };
}

export async function fileOfExport(ctx: Context, { id }: { id: number }): Promise<Download> {
  const { stored, team } = await getExport(ctx, id);
  const books = await openBooks(ctx, team);
  const all = await ctx.db.selectFrom('journalRows').selectAll().where('exportId', '=', id).orderBy('id').execute();
  const rows = all.filter((row) => covers(books.scope, scopeNeeded(books, row)));
  const [from = stored.fromDate] = [stored.fromDate, ...new Set(rows.map(({ date }) => date))].sort();
  const present = await postingsIn(ctx, stored.teamId, books.accounts, { from, to: stored.toDate });
  const texts = new Map(present.map((posting) => [keyOf(posting), posting.text]));
  const entries = rows.map((row) => ({ ...row, text: texts.get(keyOf(row)) ?? '' }));
  const options = { ...optionsOf(stored), currency: books.team.currency };
  return journalFile(ctx, rowsOf(books, ctx.caller.locale, entries, options), options, `_${id}`);
}

export async function deleteExport(ctx: Context, { id }: { id: number }): Promise<void> {
  const { stored } = await getExport(ctx, id);
  // A later export holds only what this one left over.
  const later = await ctx.db
    .selectFrom('journalExports')
    .select('id')
    .where('teamId', '=', stored.teamId)
    .where('id', '>', id)
    .$if(stored.scope !== 'both', (query) => query.where(isAmong(ctx.db, 'scope', ['both', stored.scope])))
    .executeTakeFirst();
  if (later) throw conflict({ code: 'exportNotLatest' });
  await ctx.db.deleteFrom('journalExports').where('id', '=', id).execute();
  await trace(ctx, 'delete', stored);
}
