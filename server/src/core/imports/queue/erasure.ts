import { sql } from 'kysely';
import { CUT, cutText, type Identity, termsOf } from '#core/directory';
import { allLedgers } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { wordsOf } from '../matching/words';

/** Forgets the person where they are remembered as paying for someone else. */
export async function forgetAsPayer({ db }: Context, { teamIds, namings }: Identity): Promise<void> {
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
export async function blankAssigned(ctx: Context, { person }: Identity): Promise<void> {
  const { db } = ctx;
  const surname = wordsOf(person.lastName);
  for (const { entryTable: entries } of allLedgers(ctx)) {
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
