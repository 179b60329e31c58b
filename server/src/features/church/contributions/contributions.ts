import { AUDITED_ENTRY_COLUMNS } from '#core/ledger';
import { type Records, records } from '#platform/calls';
import { createdBy } from '../created';

const stored = records('contributions', {
  visibleTo: 'church.manage',
  audited: [...AUDITED_ENTRY_COLUMNS, 'isSelfReported', 'fundId'],
});

/** Also notes on the row who made it and who last changed it. */
export const contributions: Records<'contributions'> = {
  ...stored,
  insert: (ctx, values) => stored.insert(ctx, { ...createdBy(ctx), ...values }),
  update: (ctx, before, changes, action) =>
    stored.update(
      ctx,
      before,
      { ...changes, modifiedById: ctx.actor.personId, modifiedAt: ctx.now.toISOString() },
      action,
    ),
};
