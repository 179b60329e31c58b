import { allLedgers } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import type { Line } from '../reader/line';

/** A duplicate of something in a ledger that the caller does not see. It reads the same however that came there. */
export const isHiddenDuplicate = ({ notes }: Line): boolean => notes.some(({ code }) => code === 'alreadyKnown');

/** Being told of a duplicate confirms a guess, so those who keep that ledger can see who was told, and of how many. */
export async function auditHiddenDuplicates(ctx: Context, teamId: number, itemCount: number): Promise<void> {
  if (itemCount === 0) return;
  const entry = { record: 'imports', recordId: null, action: 'overlap', teamId, after: { itemCount } };
  for (const { permission } of allLedgers(ctx))
    if (!ctx.can(permission, teamId)) await audit(ctx, { ...entry, visibleTo: permission });
}
