import type { EntryRules } from '#core/ledger';
import { type Db, insertAll, isAmong } from '#platform/database';
import { conflict } from '#platform/refusals';

/** The number of the receipt that each of a team's gifts is on, or each of these. */
export async function receiptNumbersOf(db: Db, teamId: number, ids?: readonly number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('receiptedGifts')
    .select(['contributionId', 'receiptNumber'])
    .where('teamId', '=', teamId)
    .$if(ids !== undefined, (query) => query.where(isAmong(db, 'contributionId', ids ?? [])))
    .execute();
  return new Map(rows.map(({ contributionId, receiptNumber }) => [contributionId, receiptNumber]));
}

/** A gift that is on a tax receipt is neither changed nor removed. */
export async function loadReceiptLocks(db: Db, teamId: number): Promise<EntryRules['admit']> {
  const numbers = await receiptNumbersOf(db, teamId);
  return ({ before }) => {
    // Other income has no person, and its ids are another table's.
    const number = before?.personId ? numbers.get(before.id) : undefined;
    return number ? { code: 'giftOnReceipt', params: { number } } : undefined;
  };
}

export async function assertOnNoReceipt(db: Db, teamId: number, ids: readonly number[]): Promise<void> {
  const [number] = (await receiptNumbersOf(db, teamId, ids)).values();
  if (number) throw conflict({ code: 'giftOnReceipt', params: { number } });
}

/** The table's key refuses a gift that is on another receipt. */
export function lockGifts(
  db: Db,
  teamId: number,
  receiptNumber: string,
  gifts: readonly { id: number }[],
): Promise<void> {
  return insertAll(
    db,
    'receiptedGifts',
    gifts.map(({ id }) => ({ contributionId: id, teamId, receiptNumber })),
  );
}

export async function unlockGifts(db: Db, teamId: number, receiptNumber: string): Promise<void> {
  await db
    .deleteFrom('receiptedGifts')
    .where((where) => where.and({ teamId, receiptNumber }))
    .execute();
}
