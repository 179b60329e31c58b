import { type Db, insertAll } from '@ajour/server/platform/database';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Money, sum } from '@ajour/shared-domain/money';

export interface Account {
  accountId: number;
  teamId: number;
}

interface Payment {
  personId: number;
  date: IsoDate;
  amount: Money;
  description: string;
  searchText: string;
}

/** Stores a statement with a line for each payment, and returns the payments as the bookings of those lines. */
export async function throughBank<Entry extends Payment>(
  db: Db,
  { accountId, teamId }: Account,
  payments: readonly Entry[],
): Promise<Entry[]> {
  const now = new Date().toISOString();
  const { id: importId } = await db
    .insertInto('imports')
    .values({
      accountId,
      teamId,
      type: 'BankStatement',
      fileName: 'statement.csv',
      culture: 'no-NO',
      options: '{}',
      digest: '',
      headers: '[]',
      itemCount: payments.length,
      totalAmount: sum(payments.map(({ amount }) => amount)),
      verifiedAt: now,
      completedAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const booked = { accountId, teamId, importId, state: 'booked', reason: 'reference', nature: 'payment' } as const;
  await insertAll(
    db,
    'bankLines',
    payments.map(({ personId, date, amount, description, searchText }, index) => ({
      ...booked,
      line: index + 1,
      date,
      amount,
      payer: `Payer ${personId}`,
      isPayerStated: 1 as const,
      hasWaited: 0 as const,
      text: description,
      searchText: `payer ${personId} ${searchText}`,
    })),
  );
  const lines = await db
    .selectFrom('bankLines')
    .select('id')
    .where('importId', '=', importId)
    .orderBy('line')
    .execute();
  return payments.map((payment, index) => ({
    ...payment,
    importId,
    importLine: index + 1,
    bankLineId: lines[index]?.id,
  }));
}
