import { contains, type Period } from '@ajour/shared-domain/dates';
import { subtract, sum, ZERO } from '@ajour/shared-domain/money';
import type { Context } from '#platform/calls';
import { groupBy } from '#platform/lists';
import type { NumberedPosting } from '../tables';
import { type Books, covers, scopeNeeded } from './books';
import { keyOf, postingsIn, type WordedPosting, type Wording } from './postings';

export type JournalEntry = NumberedPosting & Wording;

function numbered({ headings }: Books, posting: WordedPosting): JournalEntry {
  return {
    ...posting,
    debitAccount: headings.get(posting.debit)?.number ?? null,
    creditAccount: headings.get(posting.credit)?.number ?? null,
    department: headings.get(posting.departmentOf ?? '')?.department ?? null,
    isCorrection: 0,
  };
}

/** The period's whole journal, as it is now. */
export async function wholeJournal(ctx: Context, books: Books, period: Period): Promise<JournalEntry[]> {
  return (await postingsIn(ctx, books.team.id, books.accounts, period)).map((posting) => numbered(books, posting));
}

/**
 * What the bookkeeper lacks: the books as they are, less all that has been exported. That takes in the period, and the
 * earlier days that an export has covered. So any series of exports adds up to the books.
 */
export async function unexported(ctx: Context, books: Books, period: Period): Promise<JournalEntry[]> {
  const { db } = ctx;
  const teamId = books.team.id;
  const earlier = await db
    .selectFrom('journalExports')
    .select(['scope', 'fromDate as from', 'toDate as to'])
    .where('teamId', '=', teamId)
    .execute();
  const stored = await db
    .selectFrom('journalRows')
    .innerJoin('journalExports', 'journalExports.id', 'exportId')
    .selectAll('journalRows')
    .where('teamId', '=', teamId)
    .where('date', '<=', period.to)
    .orderBy('journalRows.id')
    .execute();
  const exported = groupBy(
    stored.filter((row) => covers(books.scope, scopeNeeded(books, row))),
    keyOf,
  );
  const wasCovered = (posting: WordedPosting): boolean =>
    exported.has(keyOf(posting)) ||
    earlier.some((one) => contains(one, posting.date) && covers(one.scope, scopeNeeded(books, posting)));

  const [from = period.from] = [period, ...earlier].map((days) => days.from).sort();
  const present = (await wholeJournal(ctx, books, { from, to: period.to })).filter(
    (entry) => entry.date >= period.from || wasCovered(entry),
  );
  const kept = new Set(present.map(keyOf));
  const gone = [...exported].flatMap(([key, [row]]) =>
    row && !kept.has(key) ? { ...row, amount: ZERO, text: '' } : [],
  );
  return present.concat(gone).flatMap((entry): JournalEntry[] => {
    const rows = exported.get(keyOf(entry)) ?? [];
    const given = sum(rows.map(({ amount }) => amount));
    if (entry.amount === given) return [];
    // A correction goes to the accounts that got the row, although their numbers may have changed since.
    const { debitAccount, creditAccount, department } = (given !== 0 && rows.at(-1)) || entry;
    return [
      {
        ...entry,
        debitAccount,
        creditAccount,
        department,
        amount: subtract(entry.amount, given),
        isCorrection: wasCovered(entry) ? 1 : 0,
      },
    ];
  });
}
