import { isAccepted, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Selectable } from 'kysely';
import type { Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import type { TargetColumns } from './tables';

type Target = Selectable<TargetColumns>;

/** The records of either ledger's targets, as far as they are used here. */
interface Targets<Stored extends Target> {
  get(ctx: Context, id: number): Promise<Stored>;
  update(ctx: Context, before: Stored, changes: Pick<Target, 'status'>, action: string): Promise<Stored>;
}

export function assertReplaceable({ status }: Target): void {
  if (!isAccepted(status)) throw conflict({ code: 'onlyAcceptedReplaced' });
}

/** A target counts until its replacement is accepted in full, which for a child takes a guardian too. */
export async function archiveReplaced<Stored extends Target>(
  ctx: Context,
  targets: Targets<Stored>,
  { status, replacesId }: Stored,
): Promise<void> {
  if (!isAccepted(status) || replacesId === null) return;
  const replaced = await targets.get(ctx, replacesId);
  if (isAccepted(replaced.status)) await targets.update(ctx, replaced, { status: TARGET_STATUS.Archived }, 'archive');
}
