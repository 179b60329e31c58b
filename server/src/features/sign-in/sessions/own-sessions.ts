import type { getOwnSignIn } from '@ajour/shared-domain/accounts';
import type * as z from 'zod';
import { endSession, traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { notFound } from '#platform/refusals';
import { findSession } from './lifetime';

export type OwnSignIn = z.output<typeof getOwnSignIn.output>;

export async function ownSignIn({ db, actor }: Context): Promise<OwnSignIn> {
  const rows = await db
    .selectFrom('loginSessions')
    .selectAll()
    .where('loginId', '=', actor.loginId)
    .where('expiresAt', '>', new Date().toISOString())
    .execute();
  const sessions = rows
    .map((row) => ({ ...row, isKept: row.isKept === 1, isCurrent: row.id === actor.sessionId }))
    .sort(
      (one, other) =>
        Number(other.isCurrent) - Number(one.isCurrent) || (other.lastSeenAt ?? '').localeCompare(one.lastSeenAt ?? ''),
    );
  const passkeys = await db
    .selectFrom('passkeys')
    .selectAll()
    .where('loginId', '=', actor.loginId)
    .orderBy('id')
    .execute();
  return { sessions, passkeys };
}

export async function endOwnSession(ctx: Context, { id }: { id: string }): Promise<void> {
  if ((await findSession(ctx.db, id))?.loginId !== ctx.actor.loginId) throw notFound();
  await endSession(ctx.db, id);
  await traceAccount(ctx, 'endSession', ctx.actor.personId);
}
