import type { Money } from '@ajour/shared-domain/money';
import type { Db } from '#platform/database';
import { assertWithinBound } from './bound';
import type { Ledger } from './ledger';

/** A record as it is to be. Undoing sets its version back too, so that it counts as unedited again. */
export interface Restated {
  id: number;
  version: number;
  amount: Money;
}

/** Gives accepted targets the amounts that a newer list has. The caller checks the locks and the bound. */
export async function restateTargets(db: Db, { targets }: Ledger, changes: readonly Restated[]): Promise<void> {
  for (const { id, version, amount } of changes)
    await db
      .updateTable(targets.table)
      .set({ proposedAmount: amount, acceptedAmount: amount, version })
      .where('id', '=', id)
      .execute();
}

/** The same for opening balances. The caller checks the locks. */
export async function restateEntries(
  db: Db,
  { entryTable }: Ledger,
  teamId: number,
  changes: readonly Restated[],
): Promise<void> {
  for (const { id, version, amount } of changes)
    await db.updateTable(entryTable).set({ amount, version }).where('id', '=', id).execute();
  const amount = changes.reduce((largest, change) => Math.max(largest, change.amount), 0);
  await assertWithinBound(db, entryTable, { teamId, amount });
}

/** Removes the targets and entries that an import made. The caller checks that nothing stands in the way. */
export async function removeImported(db: Db, { entryTable, targets }: Ledger, importId: number): Promise<void> {
  await db.deleteFrom(entryTable).where('importId', '=', importId).execute();
  await db.deleteFrom(targets.table).where('importId', '=', importId).execute();
}
