import type { Checked } from '@ajour/shared-domain/api';
import type {
  addClubTransaction,
  clubTransaction,
  deleteClubTransaction,
  listClubTransactions,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type * as z from 'zod';
import { afterEntryChange, sumOfOtherIncome, warnOfBookedTwin } from '#core/banking';
import { clubs, personInBooks } from '#core/directory';
import {
  AUDITED_ENTRY_COLUMNS,
  assertChangeableByHand,
  assertWithinBound,
  entryValues,
  linksAfter,
  pageOfEntries,
  warnOfDoubts,
} from '#core/ledger';
import { type Context, records } from '#platform/calls';
import type { Row } from '#platform/database';
import { invalid } from '#platform/refusals';
import { allSeasons, seasonOn } from '../seasons/seasons';
import { assertEntryChangeAllowed } from './locks';
import { loadClubMembership } from './membership';

type Transaction = z.output<typeof clubTransaction>;

export const transactions = records('clubTransactions', {
  visibleTo: 'clubs.manage',
  audited: ['clubId', ...AUDITED_ENTRY_COLUMNS],
});

function describe(row: Row<'clubTransactions'> & Pick<Row<'people'>, 'displayName' | 'externalId'>): Transaction {
  return { ...row, userId: row.personId, userDisplayName: row.displayName, transactionDate: row.date };
}

export async function listTransactions(
  ctx: Context,
  filter: Checked<typeof listClubTransactions>,
): Promise<z.output<typeof listClubTransactions.output>> {
  const { clubId, userId, kind } = filter;
  const { teamId } = await clubs.get(ctx, clubId, 'clubId');
  const { rows, page } = await pageOfEntries(ctx.db, 'clubTransactions', filter, {
    where: { clubId, personId: userId, kind },
    fields: { date: 'transactionDate', name: 'userDisplayName' },
  });
  const otherIncome =
    userId || kind || filter.entryId || filter.search ? null : await sumOfOtherIncome(ctx.db, { ...filter, teamId });
  return { rows: rows.map(describe), page: { ...page, otherIncome } };
}

/** Checks whom and when an entry is for, and returns the person. */
async function checkPlace(
  ctx: Context,
  entry: { teamId: number; clubId: number; personId: number; date: IsoDate },
  isSamePerson = false,
): Promise<Row<'people'>> {
  const person = await personInBooks(ctx, entry.teamId, entry.personId, 'userId');
  if (!isSamePerson && person.clubId !== entry.clubId) {
    const isInside = await loadClubMembership(ctx.db, entry.clubId);
    if (!isInside(person, entry.date)) throw invalid({ code: 'notInClub', field: 'userId' });
  }
  if (!seasonOn(entry.date, await allSeasons(ctx.db)))
    ctx.warn({ code: 'outsideSeasons', params: { date: entry.date } });
  return person;
}

async function getEditable(ctx: Context, id: number): Promise<Row<'clubTransactions'>> {
  const entry = await transactions.get(ctx, id);
  assertChangeableByHand(entry);
  return entry;
}

export async function addTransaction(ctx: Context, input: Checked<typeof addClubTransaction>): Promise<Transaction> {
  const team = await ctx.team((await clubs.get(ctx, input.clubId, 'clubId')).teamId);
  const values = entryValues(team, 'transactionDate', { ...input, date: input.transactionDate });
  const entry = { ...values, teamId: team.id, clubId: input.clubId, personId: input.userId };
  const person = await checkPlace(ctx, entry);
  await assertEntryChangeAllowed(ctx, { after: entry });
  await warnOfBookedTwin(ctx, team.id, { ...entry, ledger: 'club' });
  const row = await transactions.insert(ctx, entry);
  await assertWithinBound(ctx.db, 'clubTransactions', row);
  await warnOfDoubts(ctx, team, row);
  return describe({ ...person, ...row });
}

export async function updateTransaction(
  ctx: Context,
  input: Checked<typeof updateClubTransaction>,
): Promise<Transaction> {
  const before = await getEditable(ctx, input.id);
  const team = await ctx.team(before.teamId);
  const values = entryValues(team, 'transactionDate', { ...input, date: input.transactionDate }, before);
  const changes = { ...values, personId: input.userId ?? before.personId };
  const after = { ...before, ...changes };
  const person = await checkPlace(ctx, after, after.personId === before.personId);
  await assertEntryChangeAllowed(ctx, { before, after });
  const row = await transactions.update(ctx, before, {
    ...changes,
    ...linksAfter(before, after),
    version: input.version,
  });
  await assertWithinBound(ctx.db, 'clubTransactions', row);
  await afterEntryChange(ctx, before, row);
  await warnOfDoubts(ctx, team, row, before);
  return describe({ ...person, ...row });
}

export async function deleteTransaction(
  ctx: Context,
  { clubTransactionId, version }: Checked<typeof deleteClubTransaction>,
): Promise<void> {
  const before = await getEditable(ctx, clubTransactionId);
  await assertEntryChangeAllowed(ctx, { before });
  await transactions.remove(ctx, before, version);
  await afterEntryChange(ctx, before);
}
