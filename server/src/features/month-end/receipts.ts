import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import type { EntryKind, LedgerName, PaymentMethod } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { type SelectQueryBuilder, sql } from 'kysely';
import { otherIncomeIn } from '#core/banking';
import { ledgerNamed, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';

/** A ledger's entry, or other income. */
export interface Receipt {
  id: number;
  /** The bank's day where there is a line, so that every report agrees with the account's statement. */
  date: IsoDate;
  kind: EntryKind | 'otherIncome';
  amount: Money;
  clubId: number | null;
  fundId: number | null;
  method: PaymentMethod;
  personId: number | null;
  giver: string | null;
  description: string | null;
  bankLineId: number | null;
  accountId: number | null;
  countedBatchId: number | null;
}

interface Receipts {
  ledger: LedgerName;
  query: SelectQueryBuilder<{ receipt: Receipt }, 'receipt', object>;
}

/** What the caller's ledgers got in the period. The board's report and the journal both read this, and so agree. */
export function receiptsIn(ctx: Context, teamId: number, { from, to }: Period): Receipts[] {
  const { db } = ctx;
  const common = [
    'id',
    'date',
    'amount',
    'clubId',
    'fundId',
    'method',
    'description',
    'bankLineId',
    'countedBatchId',
  ] as const;
  const giver = sql`(select "displayName" from people where people.id = entry."personId")`.as('giver');
  return ledgersOf(ctx, teamId).flatMap((ledger) =>
    [
      ledgerNamed(ctx, ledger)
        .entriesOf(db, teamId)
        .select([...common, 'kind', 'personId', giver]),
      otherIncomeIn(db, { teamId, ledger }).select([
        ...common,
        sql`cast('otherIncome' as text)`.as('kind'),
        sql`cast(null as integer)`.as('personId'),
        'giver',
      ]),
    ].map((own) => {
      const dated = sql`(
        select own.id, coalesce(line.date, own.date) as date, own.kind, own.amount, own."clubId", own."fundId", own.method,
          own."personId", own.giver, own.description, own."bankLineId", line."accountId", own."countedBatchId"
        from ${own} as own left join "bankLines" as line on line.id = own."bankLineId")`;
      const query = db.selectFrom(dated.as('receipt')) as unknown as Receipts['query'];
      return { ledger, query: query.where((where) => where.between('date', from, to)) };
    }),
  );
}

/** The heading of the club, the fund or the church that a receipt is for. */
export function placeHeading({ clubId, fundId }: Pick<Receipt, 'clubId' | 'fundId'>): string {
  if (clubId) return `club:${clubId}`;
  return fundId ? `fund:${fundId}` : 'church';
}
