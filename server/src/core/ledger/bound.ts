import { money, toAmount } from '@ajour/shared-domain/money';
import { sql } from 'kysely';
import type { Db } from '#platform/database';
import { conflict } from '#platform/refusals';
import type { EntryTable } from './ledger';

/**
 * Every sum must stay below 2^53 minor units to be exact. A table holds at most 2^31 entries, so those
 * below `LARGE` cannot pass it together, and only the large ones are bounded. An index holds just these.
 */
const LARGE = 1_000_000;
const MOST = money(100_000_000_000_000);

interface Booked {
  teamId: number;
  amount: number;
}

const isLarge = ({ amount }: Booked): boolean => Math.abs(amount) >= LARGE;

/** For a sum of amounts that is known already. */
export function assertSumWithinBound(total: number): void {
  if (total > MOST) throw conflict({ code: 'ledgerTooLarge', params: { max: toAmount(MOST) } });
}

/** Call it after the write, which a refusal undoes. The bound is the team's, since carry-overs move between its clubs. */
export async function assertWithinBound(db: Db, table: EntryTable, entry: Booked): Promise<void> {
  if (!isLarge(entry)) return;
  const { total } = await db
    .selectFrom(table)
    .select(sql<number>`sum(cast(abs(amount) as double precision))`.as('total'))
    .where('teamId', '=', entry.teamId)
    .where(sql<boolean>`abs(amount) >= ${sql.lit(LARGE)}`)
    .executeTakeFirstOrThrow();
  assertSumWithinBound(total);
}

/** Hands many entries to `write`, reading them once, and then checks each team that got a large one. */
export async function writeWithinBound<Entry extends Booked>(
  db: Db,
  table: EntryTable,
  entries: Iterable<Entry>,
  write: (entries: Iterable<Entry>) => Promise<void>,
): Promise<void> {
  const large = new Map<number, Booked>();
  function* watched(): Iterable<Entry> {
    for (const entry of entries) {
      if (isLarge(entry)) large.set(entry.teamId, entry);
      yield entry;
    }
  }
  await write(watched());
  for (const entry of large.values()) await assertWithinBound(db, table, entry);
}
