import type { Checked } from '@ajour/shared-domain/api';
import type { createCountedBatch, deleteCountedBatch, listCountedBatches } from '@ajour/shared-domain/banking';
import { futureDateProblems } from '@ajour/shared-domain/ledger';
import { toAmount, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { people } from '#core/directory';
import { ledgersOf } from '#core/ledger';
import { assertAsShown, type Context } from '#platform/calls';
import { COUNT, counted, isAmong, type Sorting, sortedPage } from '#platform/database';
import { conflict, invalid, notFound, refuseAny } from '#platform/refusals';
import { keptLedgers } from '../accounts/access';
import { shareOf } from '../accounts/served';
import { amountOf, bookingsWhere } from '../bookings/bookings';
import { checkShare } from '../bookings/check-shares';
import { openGate } from '../bookings/gate';
import { shareNamer } from '../bookings/name-shares';
import { removeBookings, writeBookings } from '../bookings/write-bookings';
import { changeState } from '../lines/lines';
import { waits } from '../routing/verdict';
import { batchRecords } from './deposits';

const SORTING: Sorting = {
  columns: { date: 'date', name: 'name', total: 'total' },
  byDefault: '-date',
  tieBreaker: 'id',
};

export async function listBatches(
  ctx: Context,
  paging: Checked<typeof listCountedBatches>,
): Promise<z.output<typeof listCountedBatches.output>> {
  const { db } = ctx;
  const { id: teamId } = await ctx.currentTeam();
  const matching = db
    .selectFrom('countedBatches')
    .where('teamId', '=', teamId)
    .where(isAmong(db, 'ledger', ledgersOf(ctx, teamId)));
  const batches = await sortedPage(matching.selectAll(), paging, SORTING).execute();
  const ids = batches.map(({ id }) => id);
  const bookings = await bookingsWhere(ctx, 'countedBatchId', ids);
  const named = await shareNamer(ctx, teamId, bookings);
  const deposits = await db
    .selectFrom('bankLines')
    .select(['id as lineId', 'date', 'countedBatchId'])
    .where(isAmong(db, 'countedBatchId', ids))
    .execute();
  const rows = batches.map((batch) => {
    const shares = bookings.filter(({ countedBatchId }) => countedBatchId === batch.id).map(named);
    const deposit = deposits.find(({ countedBatchId }) => countedBatchId === batch.id) ?? null;
    return {
      ...batch,
      clubName: named(shareOf(null, batch, ZERO)).clubName,
      entered: amountOf(shares),
      shares,
      deposit,
    };
  });
  return { rows, page: { total: await counted(matching.select(COUNT)) } };
}

export async function createBatch(ctx: Context, input: Checked<typeof createCountedBatch>): Promise<{ id: number }> {
  const { id: teamId, today } = await ctx.currentTeam();
  const { name, date, total, gifts, looseCash = ZERO } = input;
  refuseAny(futureDateProblems('date', date, today));
  for (const { personId } of gifts) await people.getIn(ctx, teamId, personId, 'personId');
  const served = await keptLedgers(ctx, teamId);
  const loose = await checkShare(ctx, teamId, served, { ...input, amount: looseCash }, date);
  const shares = looseCash > 0 ? [loose] : [];
  for (const gift of gifts) shares.push(await checkShare(ctx, teamId, served, { ...loose, ...gift }, date));
  if (amountOf(shares) !== total)
    throw invalid({
      code: 'batchDoesNotAddUp',
      field: 'total',
      params: { total: toAmount(total), amount: toAmount(amountOf(shares)) },
    });
  const lock = (await openGate(ctx, teamId, [loose])).admit(shares.map((share) => ({ ...share, date })));
  if (lock) throw conflict(lock);

  const batch = await batchRecords.insert(ctx, {
    teamId,
    name,
    date,
    total,
    ledger: loose.ledger,
    clubId: loose.clubId,
  });
  const origin = { teamId, date, method: 'cash', description: name, countedBatchId: batch.id } as const;
  await writeBookings(
    ctx,
    shares.map((share) => ({ origin, share })),
  );
  return batch;
}

export async function deleteBatch(
  ctx: Context,
  { id, shownEntered }: Checked<typeof deleteCountedBatch>,
): Promise<void> {
  const batch = await batchRecords.get(ctx, id);
  if (!ledgersOf(ctx, batch.teamId).includes(batch.ledger)) throw notFound();
  const bookings = await bookingsWhere(ctx, 'countedBatchId', [id]);
  assertAsShown(amountOf(bookings), shownEntered);
  const lock = (await openGate(ctx, batch.teamId, bookings)).admit(bookings);
  if (lock) throw conflict(lock);
  await removeBookings(ctx, bookings);
  for (const deposit of await ctx.db.selectFrom('bankLines').selectAll().where('countedBatchId', '=', id).execute())
    await changeState(ctx.db, deposit, waits('reopened'));
  await batchRecords.remove(ctx, batch);
}
