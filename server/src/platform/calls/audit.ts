import type { Permission } from '@ajour/shared-domain/access';
import type { Context } from './context';

export interface AuditEntry {
  record: string;
  recordId: number | null;
  action: string;
  visibleTo: Permission;
  teamId: number | null;
  personId?: number | null | undefined;
  before?: object | undefined;
  after?: object | undefined;
}

/** Writes the entry in the caller's transaction, so that a change and its trace stand or fall together. */
export async function audit(ctx: Context, { before, after, personId, ...entry }: AuditEntry): Promise<void> {
  await ctx.db
    .insertInto('auditEntries')
    .values({
      ...entry,
      at: ctx.now.toISOString(),
      loginId: ctx.actor.loginId,
      personId: personId ?? null,
      before: before ? JSON.stringify(before) : null,
      after: after ? JSON.stringify(after) : null,
    })
    .execute();
}
