import type { Context } from '../calls/context';
import { insertAll, rowsOf } from '../database/batches';
import type { PaymentDestination } from '../imports/destination';
import { createdBy } from './created';

/** Anyone in the team may give to the church, on any day. */
export function churchDestination(ctx: Context): PaymentDestination {
  const created = createdBy(ctx);
  return {
    ledger: 'church',
    clubId: null,
    takes: () => true,
    admit: () => undefined,
    isOutsideSeasons: () => false,
    book: (entries) =>
      insertAll(
        ctx.db,
        'contributions',
        rowsOf(entries, (entry) => ({ ...entry, ...created })),
      ),
  };
}
