import { sql } from 'kysely';
import { isAmong } from '../../database/dialect';
import type { Db } from '../../database/tables';
import { LEDGERS } from '../../ledger/ledgers';
import type { Identity } from '../../privacy/identity';
import { CUT, cutText, termsOf } from '../../privacy/terms';
import { wordsOf } from '../matching/words';

/** Forgets the person where they are remembered as paying for someone else. */
export async function forgetAsPayer(db: Db, { teamIds, namings }: Identity): Promise<void> {
  const terms = termsOf(namings);
  const all = await db
    .selectFrom('rememberedPayers')
    .select(['id', 'payer'])
    .where('teamId', 'in', [0, ...teamIds])
    .execute();
  const ids = all.filter(({ payer }) => cutText(payer, terms) !== payer).map(({ id }) => id);
  await db
    .deleteFrom('rememberedPayers')
    .where(isAmong(db, 'id', ids))
    .execute();
}

/** A payment that was assigned to the person names them in a way that no search finds, such as `A. Lunde`. */
export async function blankAssigned(db: Db, { person }: Identity): Promise<void> {
  const surname = wordsOf(person.lastName);
  for (const { entries } of LEDGERS) {
    const booked = db.selectFrom(entries).select(['importId', 'importLine']).where('personId', '=', person.id);
    const isTheirs = sql<boolean>`("importId", line) in ${booked}`;
    const assigned = await db
      .selectFrom('unmatchedPayments')
      .select(['teamId', 'payer'])
      .distinct()
      .where(isTheirs)
      .execute();
    const blank = { payer: null, description: null, reference: null, searchText: '' };
    await db.updateTable('unmatchedPayments').set(blank).where(isTheirs).execute();
    await db.updateTable('importRows').set({ cells: '[]' }).where(isTheirs).execute();

    // Overlapping statements hold the same rows again, as duplicates that are linked to nobody.
    for (const { teamId, payer } of assigned) {
      if (!payer || !wordsOf(payer).some((word) => surname.includes(word))) continue;
      const written = JSON.stringify(payer).slice(1, -1);
      const cut = sql<string>`replace(cells, ${written}, ${CUT})`;
      await db
        .updateTable('importRows')
        .set({ cells: cut })
        .where('teamId', '=', teamId)
        .where('personId', 'is', null)
        .where('fingerprint', 'is', null)
        .where('cells', '!=', cut)
        .execute();
    }
  }
}
