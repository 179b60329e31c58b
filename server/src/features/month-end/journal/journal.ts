import type { Checked, Download } from '@ajour/shared-domain/api';
import { ZERO } from '@ajour/shared-domain/money';
import type { downloadJournal, getJournal } from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { assertForwards, fieldsOf, pageOfRows } from '#platform/lists';
import { openBooks } from './books';
import { unexported, wholeJournal } from './entries';
import { journalFile } from './files';
import { missingIn, rowsOf } from './rows';

export async function journalOf(
  ctx: Context,
  input: Checked<typeof getJournal>,
): Promise<z.output<typeof getJournal.output>> {
  assertForwards(input);
  const { fromDate: from, toDate: to, heading, sinceExport } = input;
  const books = await openBooks(ctx, await ctx.currentTeam());
  const entries = await (sinceExport ? unexported : wholeJournal)(ctx, books, { from, to });
  const wanted = entries.filter(
    ({ debit, credit, departmentOf }) => !heading || [debit, credit, departmentOf].includes(heading),
  );
  const all = rowsOf(books, ctx.caller.locale, wanted, input);
  const missing = missingIn(all);

  const { rows, page } = pageOfRows(all, input, {
    texts: fieldsOf(
      'voucher',
      'date',
      'text',
      'debitAccount',
      'debitName',
      'creditAccount',
      'creditName',
      'department',
    ),
    amounts: fieldsOf('amount'),
    numbers: fieldsOf('position'),
  });
  const corrections = all.filter(({ isCorrection }) => isCorrection).length;
  return { rows, page: { total: page.total, sum: page.totals.amount ?? ZERO, corrections, missing } };
}

export async function copyOfJournal(ctx: Context, input: Checked<typeof downloadJournal>): Promise<Download> {
  assertForwards(input);
  const books = await openBooks(ctx, await ctx.currentTeam());
  const entries = await wholeJournal(ctx, books, { from: input.fromDate, to: input.toDate });
  return journalFile(ctx, rowsOf(books, ctx.caller.locale, entries, input), {
    ...input,
    currency: books.team.currency,
  });
}
