import { sql } from 'kysely';
import { CUT, type Identity, type Naming, termsOf } from '#core/directory';
import { changeRowsOfLines } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong, type Row } from '#platform/database';
import { accountKey } from '../accounts/account-numbers';
import { bookingQueries } from '../bookings/bookings';
import { blankBookings } from '../bookings/write-bookings';
import { Directory } from '../routing/directory';
import { PayerReader } from '../routing/payer';
import { dropRulesFor } from '../rules/rules';
import type { LineFacts } from '../sources/source';

/** The lines that were booked for the person, and those that they paid or may have paid. */
async function linesAbout(ctx: Context, { person, teamIds, namings }: Identity): Promise<number[]> {
  const { db } = ctx;
  const ids = new Set<number>();
  for (const bookings of bookingQueries(ctx))
    for (const { bankLineId } of await bookings.select('bankLineId').where('personId', '=', person.id).execute())
      if (bankLineId) ids.add(bankLineId);

  const isPayer = payerTest(person, namings);
  const ofTeams = db.selectFrom('bankLines').where('teamId', 'in', [0, ...teamIds]);
  const likes = termsOf(namings).map(
    ({ like }) => sql<boolean>`lower(coalesce(payer, '') || ' ' || coalesce(text, '')) like ${like}`,
  );
  const alike = await ofTeams
    .select(['id', 'payer', 'isPayerStated', 'text', 'payerAccount'])
    .where((where) => where.or(likes))
    .execute();
  const paid = alike.filter(isPayer);
  const phone = accountKey(person.cellPhone)?.slice(-8);
  const fromAccounts = await ofTeams
    .select('id')
    .where((where) =>
      where.or([
        isAmong(
          db,
          'payerAccount',
          paid.flatMap(({ payerAccount }) => payerAccount ?? []),
        ),
        where('payerAccount', 'like', phone ? `%${phone}` : ''),
      ]),
    )
    .execute();
  return [...ids, ...[...paid, ...fromAccounts].map(({ id }) => id)];
}

/** Reads a payer as routing does, so that `A. Lunde` and `Anna Marie Lunde` are found too. */
function payerTest(
  person: Row<'people'>,
  namings: readonly Naming[],
): (line: Pick<LineFacts, 'payer' | 'isPayerStated' | 'text'>) => boolean {
  const reader = new PayerReader(new Directory(namings.map((naming) => ({ ...person, ...naming }))));
  return (line) => reader.read(line).couldBe.length > 0;
}

/** It passes every lock. The hashes stay, so an old file that is imported again adds nothing. */
export async function eraseFromLines(ctx: Context, identity: Identity): Promise<void> {
  const ids = await linesAbout(ctx, identity);
  await ctx.db
    .updateTable('bankLines')
    .set({ payer: null, payerAccount: null, text: null, reference: null, bankId: null, note: null, searchText: '' })
    .where(isAmong(ctx.db, 'id', ids))
    .execute();
  await changeRowsOfLines(ctx.db, ids, { personId: null, cells: '[]' });
  await blankBookings(ctx, ids);
}

/** Removes the rules that book for the person, whole, and those in which they are the payer. */
export async function eraseRules({ db }: Context, { person, teamIds, namings }: Identity): Promise<void> {
  const isPayer = payerTest(person, namings);
  const all = await db
    .selectFrom('paymentRules')
    .select(['id', 'payer'])
    .where('teamId', 'in', [0, ...teamIds])
    .execute();
  const theirs = all.filter(({ payer }) => isPayer({ payer, isPayerStated: 1, text: null }));
  await db
    .deleteFrom('paymentRules')
    .where(
      isAmong(
        db,
        'id',
        theirs.map(({ id }) => id),
      ),
    )
    .execute();
  await dropRulesFor(db, person.id);
}

export function isErased({
  payer,
  payerHash,
  text,
  textHash,
}: Pick<Row<'bankLines'>, 'payer' | 'payerHash' | 'text' | 'textHash'>): boolean {
  return (
    (payerHash !== null && payer === null) || (textHash !== null && text === null) || `${payer} ${text}`.includes(CUT)
  );
}
