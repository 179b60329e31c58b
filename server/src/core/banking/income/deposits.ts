import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { type Money, toAmount } from '@ajour/shared-domain/money';
import { type Context, records } from '#platform/calls';
import type { Row } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { serves } from '../accounts/served';
import type { OpenedLine } from '../lines/lines';

type Batch = Row<'countedBatches'>;

export const batchRecords = records('countedBatches', {
  visibleTo: ({ ledger }) => LEDGER_PERMISSION[ledger],
  audited: ['name', 'date', 'ledger', 'clubId', 'total'],
});

export function undepositedBatches({ db }: Context, teamId: number): Promise<Batch[]> {
  return db
    .selectFrom('countedBatches')
    .selectAll()
    .where('teamId', '=', teamId)
    .where((where) =>
      where.not(
        where.exists(
          where.selectFrom('bankLines').select('bankLines.id').whereRef('countedBatchId', '=', 'countedBatches.id'),
        ),
      ),
    )
    .orderBy('date')
    .execute();
}

/** A batch is deposited once, whole, into an account that serves its ledger. */
export async function assertDeposit(
  ctx: Context,
  { line, served }: OpenedLine,
  batchId: number,
  amount: Money,
): Promise<void> {
  const batch = await batchRecords.getIn(ctx, line.teamId, batchId, 'countedBatchId');
  if (!serves(served, batch)) throw notFound('countedBatchId');
  if (batch.total !== amount)
    throw conflict({ code: 'depositDiffers', params: { total: toAmount(batch.total), amount: toAmount(amount) } });
  const isOpen =
    line.countedBatchId === batchId || (await undepositedBatches(ctx, line.teamId)).some(({ id }) => id === batchId);
  if (!isOpen) throw conflict({ code: 'batchDeposited' });
}
