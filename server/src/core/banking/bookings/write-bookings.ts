import type { AccountKind } from '@ajour/shared-domain/banking';
import type { IsoDate } from '@ajour/shared-domain/dates';
import type { PaymentMethod } from '@ajour/shared-domain/ledger';
import { fold } from '@ajour/shared-domain/text';
import type { Expression, SqlBool } from 'kysely';
import { allLedgers, confirmEntry, entrySearchText, type HandEntered } from '#core/ledger';
import type { Context } from '#platform/calls';
import { insertAll, isAmong, type Row, rowsOf } from '#platform/database';
import type { Share } from '../tables';
import { type Booking, isHandEntry } from './bookings';

/** Where a share's money came from: a line, or a counted batch. */
export interface Origin {
  teamId: number;
  date: IsoDate;
  method: PaymentMethod;
  description: string | null;
  reference?: string | null;
  bankLineId?: number;
  importId?: number;
  importLine?: number;
  countedBatchId?: number;
}

export interface Posting {
  origin: Origin;
  share: Share;
  /** The hand entry that the share confirms, in place of being booked. */
  confirms?: HandEntered | undefined;
}

const METHODS: Record<AccountKind, PaymentMethod> = { bank: 'bank', vipps: 'vipps', cash: 'cash', stripe: 'card' };

type BookedLine = Pick<Row<'bankLines'>, 'id' | 'teamId' | 'importId' | 'line' | 'date' | 'amount' | 'text' | 'bankId'>;

/** A share of a split carries neither the line's text nor its id, which would tell its owner about the others. */
export function originOf(line: BookedLine, kind: AccountKind | undefined, { amount }: Share): Origin {
  const isWhole = amount === line.amount;
  return {
    teamId: line.teamId,
    date: line.date,
    method: kind ? METHODS[kind] : 'unknown',
    description: isWhole ? line.text : null,
    reference: isWhole ? line.bankId : null,
    bankLineId: line.id,
    importId: line.importId,
    importLine: line.line,
  };
}

export function otherIncomeSearchText({
  giver,
  description,
}: Pick<Row<'otherIncome'>, 'giver' | 'description'>): string {
  return fold(`${giver ?? ''} ${description ?? ''}`);
}

/** The one function that books. A gate has admitted the shares, and the caller audits them. */
export async function writeBookings(ctx: Context, postings: readonly Posting[]): Promise<void> {
  const fresh = postings.filter(({ confirms }) => !confirms);
  for (const ledger of allLedgers(ctx)) {
    const own = fresh.filter(({ share }) => share.personId !== null && share.ledger === ledger.name);
    await ledger.addEntries(
      ctx,
      rowsOf(own, ({ origin, share: { personId, clubId, fundId, amount } }) => ({
        ...origin,
        personId: personId as number,
        clubId,
        fundId,
        amount,
        kind: amount < 0 ? 'refund' : 'payment',
        searchText: entrySearchText(origin.description, origin.reference),
      })),
    );
  }
  const other = fresh
    .filter(({ share }) => share.personId === null)
    .map(({ origin, share: { ledger, clubId, fundId, amount, giver } }) => {
      const { teamId, date, method, description, bankLineId, countedBatchId } = origin;
      const searchText = otherIncomeSearchText({ giver, description });
      return {
        teamId,
        date,
        method,
        description,
        bankLineId,
        countedBatchId,
        ledger,
        clubId,
        fundId,
        amount,
        giver,
        searchText,
      };
    });
  await insertAll(ctx.db, 'otherIncome', other);
  for (const {
    origin: { teamId, importId, bankLineId, method },
    confirms,
  } of postings) {
    if (confirms && importId && bankLineId)
      await confirmEntry(ctx, teamId, confirms, {
        confirmedByImportId: importId,
        bankLineId,
        ...(method === 'unknown' ? {} : { method }),
      });
  }
}

/** Removes bookings that a gate has admitted. A hand entry that a line confirmed stays, without its confirmation. */
export async function removeBookings(ctx: Context, bookings: readonly Booking[]): Promise<void> {
  const { db } = ctx;
  const among = (test: (booking: Booking) => boolean): Expression<SqlBool> =>
    isAmong(
      db,
      'id',
      bookings.filter(test).map(({ id }) => id),
    );
  const stays = (booking: Booking): boolean => isHandEntry(booking) && booking.countedBatchId === null;
  for (const { name, entryTable, assertMayUnconfirm } of allLedgers(ctx)) {
    const isEntry = ({ personId, ledger }: Booking): boolean => personId !== null && ledger === name;
    const confirmed = bookings.filter((one) => isEntry(one) && stays(one));
    if (confirmed[0])
      await assertMayUnconfirm?.(
        db,
        confirmed[0].teamId,
        confirmed.map(({ id }) => id),
      );
    await db
      .deleteFrom(entryTable)
      .where(among((one) => isEntry(one) && !stays(one)))
      .execute();
    await db
      .updateTable(entryTable)
      .set({ bankLineId: null, confirmedByImportId: null })
      .where(among((one) => isEntry(one) && stays(one)))
      .execute();
  }
  await db
    .deleteFrom('otherIncome')
    .where(among(({ personId }) => personId === null))
    .execute();
}

/** Takes a line's text off the bookings that were made from it. Versions stay, since this is no edit. */
export async function blankBookings(ctx: Context, lineIds: readonly number[]): Promise<void> {
  const { db } = ctx;
  const isOfLines = isAmong(db, 'bankLineId', lineIds);
  for (const { entryTable } of allLedgers(ctx))
    await db
      .updateTable(entryTable)
      .set({ description: null, reference: null, searchText: '' })
      .where(isOfLines)
      .where('importId', 'is not', null)
      .where('version', '=', 1)
      .execute();
  await db.updateTable('otherIncome').set({ description: null }).where(isOfLines).where('version', '=', 1).execute();
}
