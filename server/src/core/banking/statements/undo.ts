import type { importContents } from '@ajour/shared-domain/imports';
import { subtract } from '@ajour/shared-domain/money';
import { type RawBuilder, sql } from 'kysely';
import type * as z from 'zod';
import type { Obstacle, Undo } from '#core/imports';
import { allLedgers, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { openAccounts } from '../accounts/access';
import { amountOf, type Booking, bookingsWhere, isHandEntry } from '../bookings/bookings';
import { restateLines } from '../bookings/entry-changes';
import { openGate } from '../bookings/gate';
import { shareNamer } from '../bookings/name-shares';
import { removeBookings } from '../bookings/write-bookings';
import type { StoredLine } from '../lines/lines';
import { restoreLumpSums } from '../lines/lump-sums';
import { assertMonthsOpen, closedMonthFinder } from '../months/closed-months';

type Imported = Pick<Row<'imports'>, 'id' | 'teamId'>;

/** What keeps each of these bookings from being removed, if anything does. Only a tax receipt keeps a confirmation, and `removeBookings` says so. */
export async function obstaclesTo(
  ctx: Context,
  teamId: number,
  bookings: readonly Booking[],
): Promise<Map<Booking, Obstacle>> {
  const made = bookings.filter((booking) => !isHandEntry(booking));
  const gate = await openGate(ctx, teamId, made);
  const ledgers = ledgersOf(ctx, teamId);
  const obstacles = new Map<Booking, Obstacle>();
  // Refunds first, since removing one makes room for removing a payment.
  for (const booking of made.toSorted((one, other) => one.amount - other.amount)) {
    const isSeen = ledgers.includes(booking.ledger);
    const lock = isSeen && gate.admit([booking]);
    if (!isSeen) obstacles.set(booking, 'importRowsElsewhere');
    else if (lock) obstacles.set(booking, lock.code === 'giftOnReceipt' ? 'importRowsReceipted' : 'importRowsLocked');
    else if (booking.version > 1) obstacles.set(booking, 'importRowsEdited');
  }
  return obstacles;
}

interface Held {
  /** The lines that only this import holds. */
  sole: Pick<StoredLine, 'id' | 'line' | 'date' | 'state' | 'amount' | 'accountId'>[];
  /** The lines that it was the first to hold, each with the next row that holds it. */
  handedOn: Map<number, { importId: number; line: number }>;
  sharedCount: number;
  /** What goes with the import. */
  bookings: Booking[];
}

async function heldBy(ctx: Context, { id: importId }: Imported): Promise<Held> {
  const { db } = ctx;
  const others = await db
    .selectFrom('importRows as own')
    .innerJoin('importRows as other', 'other.bankLineId', 'own.bankLineId')
    .select(['other.bankLineId', 'other.importId', 'other.line'])
    .where('own.importId', '=', importId)
    .where('other.importId', '<>', importId)
    .orderBy('other.importId', 'desc')
    .execute();
  const heirs = new Map(others.map(({ bankLineId, ...heir }) => [bankLineId ?? 0, heir]));
  const first = await db
    .selectFrom('bankLines')
    .select(['id', 'line', 'date', 'state', 'amount', 'accountId'])
    .where('importId', '=', importId)
    .execute();
  const sole = first.filter(({ id }) => !heirs.has(id));
  const firstIds = new Set(first.map(({ id }) => id));
  // A file of member numbers has no lines, and a statement sent to a ledger can book a line that an earlier one left waiting.
  const withoutOwnLine = (await bookingsWhere(ctx, 'importId', [importId])).filter(
    ({ bankLineId }) => !firstIds.has(bankLineId ?? 0),
  );
  return {
    sole,
    handedOn: new Map([...heirs].filter(([id]) => firstIds.has(id))),
    sharedCount: heirs.size,
    bookings: [
      ...(await bookingsWhere(
        ctx,
        'bankLineId',
        sole.map(({ id }) => id),
      )),
      ...withoutOwnLine,
    ],
  };
}

/** What an import of payments holds now, which is also what deleting it removes. */
export async function contentsOf(ctx: Context, stored: Imported): Promise<z.output<typeof importContents>> {
  const { sole, sharedCount, bookings } = await heldBy(ctx, stored);
  const ledgers = ledgersOf(ctx, stored.teamId);
  const named = await shareNamer(ctx, stored.teamId, []);
  const seen = bookings.filter((booking) => !isHandEntry(booking) && ledgers.includes(booking.ledger));
  const open = new Set([null, ...(await openAccounts(ctx, stored.teamId)).map(({ id }) => id)]);
  const waiting = sole.filter(({ state, accountId }) => state === 'waiting' && open.has(accountId));
  const waitingIds = new Set(waiting.map(({ id }) => id));
  return {
    booked: [...groupBy(seen, ({ clubId }) => clubId).values()].map((alike) => ({
      ...named(alike[0] as Booking),
      count: alike.length,
      amount: amountOf(alike),
    })),
    waiting: {
      count: waiting.length,
      amount: subtract(
        amountOf(waiting),
        amountOf(bookings.filter(({ bankLineId }) => waitingIds.has(bankLineId ?? 0))),
      ),
    },
    sharedLines: sharedCount,
  };
}

/** Takes back an import of payments. A line that another import holds too stays, with its bookings. */
export async function undoPayments(ctx: Context, stored: Imported): Promise<Undo> {
  const { db } = ctx;
  const { sole, handedOn, bookings } = await heldBy(ctx, stored);
  const numbers = new Map<number | null, number>(sole.map(({ id, line }) => [id, line]));
  const obstacles = await obstaclesTo(ctx, stored.teamId, bookings);
  const closingOf = await closedMonthFinder(
    db,
    sole.map(({ accountId }) => accountId),
  );
  // A line that came after its month was closed is no part of what was closed.
  const closed = sole.filter((line) => line.id <= (closingOf(line)?.lastLineId ?? 0));
  return {
    blocked: [
      ...[...obstacles].map(([{ importLine, bankLineId }, obstacle]) => ({
        line: numbers.get(bankLineId) ?? importLine ?? 0,
        obstacle,
      })),
      ...closed.map(({ line }) => ({ line, obstacle: 'importRowsClosed' as const })),
    ],
    async remove() {
      await removeBookings(ctx, bookings);
      await handOn(ctx, stored.id, handedOn);
      await assertConfirmationsMayGo(ctx, stored);
      await db.deleteFrom('bankLines').where('importId', '=', stored.id).execute();
      const emptied = bookings.flatMap(({ bankLineId }) => (bankLineId && !numbers.has(bankLineId) ? bankLineId : []));
      await restateLines(ctx, emptied);
      await db
        .updateTable('bankLines')
        .set({ reason: 'reopened' })
        .where(isAmong(db, 'id', emptied))
        .where('state', '=', 'waiting')
        .execute();
      await giveBack(db, stored.id);
      await restoreLumpSums(db, stored.teamId);
    },
  };
}

/** A file without lines confirms entries too, and deleting it takes that back. */
async function assertConfirmationsMayGo(ctx: Context, { id, teamId }: Imported): Promise<void> {
  for (const { entries, assertMayUnconfirm } of allLedgers(ctx)) {
    if (!assertMayUnconfirm) continue;
    const confirmed = await entries(ctx.db).select('id').where('confirmedByImportId', '=', id).execute();
    await assertMayUnconfirm(
      ctx.db,
      teamId,
      confirmed.map((entry) => entry.id),
    );
  }
}

async function handOn(ctx: Context, from: number, heirs: Held['handedOn']): Promise<void> {
  const { db } = ctx;
  for (const [id, heir] of heirs) await db.updateTable('bankLines').set(heir).where('id', '=', id).execute();
  for (const { entryTable } of allLedgers(ctx)) {
    const ofLine = (column: 'importId' | 'line'): RawBuilder<number> =>
      sql<number>`(select ${sql.ref(column)} from "bankLines" where "bankLines".id = "bankLineId")`;
    const entries = db.updateTable(entryTable).where(isAmong(db, 'bankLineId', heirs.keys()));
    await entries
      .set({ importId: ofLine('importId'), importLine: ofLine('line') })
      .where('importId', '=', from)
      .execute();
    await entries
      .set({ confirmedByImportId: ofLine('importId') })
      .where('confirmedByImportId', '=', from)
      .execute();
  }
}

/** Returns to the unnamed account the lines that only this import had taken over, so that the right account can take them. */
async function giveBack(db: Db, importId: number): Promise<void> {
  const holders = db
    .selectFrom('importRows')
    .innerJoin('imports', 'imports.id', 'importRows.importId')
    .select('bankLineId')
    .where('imports.accountId', 'is not', null);
  const taken = await db
    .selectFrom('bankLines')
    .select(['id', 'accountId', 'date'])
    .where('ledger', 'is not', null)
    .where('id', 'in', holders.where('imports.id', '=', importId))
    .where((where) =>
      where.not(
        where.exists(holders.where('imports.id', '<>', importId).where(sql<boolean>`"bankLineId" = "bankLines".id`)),
      ),
    )
    .execute();
  await assertMonthsOpen(db, taken);
  await db
    .updateTable('bankLines')
    .set({ accountId: null })
    .where(
      isAmong(
        db,
        'id',
        taken.map(({ id }) => id),
      ),
    )
    .execute();
}
