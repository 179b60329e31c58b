import type { Adapter, AdapterPayload } from 'oidc-provider';
import { endSession, type LoginSession, sessionHolds } from '#core/directory';
import { Context, type Services } from '#platform/calls';
import { daysAfter } from '#platform/clock';
import type { Db, Store } from '#platform/database';
import { oidcAdapter } from '../oidc-adapter';

export const SESSION_DAYS = 14;
export const KEPT_DAYS = 90;

/** How someone has shown who they are. */
export type Proof = Pick<LoginSession, 'method' | 'hasSecondFactor' | 'isKept' | 'guardianLoginId' | 'provenAt'>;

export function findSession(db: Db, id: string): Promise<LoginSession | undefined> {
  return db.selectFrom('loginSessions').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Signing in again in the same browser renews the session's proof, and leaves it kept if it was. */
export async function openSession(
  store: Store,
  session: Pick<LoginSession, 'id' | 'loginId' | 'device'>,
  proof: Proof,
): Promise<void> {
  await store.write((db) =>
    db
      .insertInto('loginSessions')
      .values({ ...session, ...proof, expiresAt: daysAfter(new Date(), SESSION_DAYS) })
      .onConflict((existing) => existing.column('id').doUpdateSet({ ...proof, isKept: proof.isKept || undefined }))
      .execute(),
  );
}

/** A kept session lasts from the last visit. Any other lasts from the last time that it passed the provider's page. */
export function noteVisit(store: Store, id: string, isAtProvider: boolean): Promise<LoginSession | undefined> {
  return store.write(async (db) => {
    const session = await findSession(db, id);
    if (!session) return undefined;
    const now = new Date();
    const days = session.isKept ? KEPT_DAYS : isAtProvider && SESSION_DAYS;
    const values = { lastSeenAt: now.toISOString(), expiresAt: days ? daysAfter(now, days) : session.expiresAt };
    await db.updateTable('loginSessions').set(values).where('id', '=', id).execute();
    return session;
  });
}

/** A release that keeps no row for a session also sets no `amr`. It may still run beside this one during an upgrade. */
async function adopt(
  store: Store,
  { uid = '', accountId, amr, exp = 0 }: AdapterPayload,
): Promise<LoginSession | undefined> {
  if (amr) return undefined;
  const values = { id: uid, loginId: Number(accountId), expiresAt: new Date(exp * 1000).toISOString() };
  await store.write((db) =>
    db
      .insertInto('loginSessions')
      .values(values)
      .onConflict((existing) => existing.doNothing())
      .execute(),
  );
  return findSession(store.read, uid);
}

/**
 * Hides from the provider every session that has ended, or that is no longer enough for its login. Its cookie, its
 * codes and its refresh tokens all lead here, so none of them gets past a factor or a role that came later.
 */
export function sessionAdapter(services: Services): Adapter {
  const { store } = services;
  const records = oidcAdapter(store, 'Session');

  async function ifItHolds(found: ReturnType<Adapter['find']>): Promise<AdapterPayload | undefined> {
    const payload = (await found) || undefined;
    if (!payload?.accountId) return payload;
    const session = (await findSession(store.read, payload.uid ?? '')) ?? (await adopt(store, payload));
    if (session && (await sessionHolds(Context.system(services), session))) return payload;
    await store.write((db) => endSession(db, payload.uid ?? ''));
    return undefined;
  }

  return {
    ...records,
    find: (id) => ifItHolds(records.find(id)),
    findByUid: (uid) => ifItHolds(records.findByUid(uid)),
  };
}

export async function sweepSignIns({ store, clock }: Services): Promise<void> {
  await store.write(async (db) => {
    await db.deleteFrom('signInCodes').where('expiresAt', '<', clock.now().toISOString()).execute();
    const expired = db.selectFrom('loginSessions').select('id').where('expiresAt', '<', new Date().toISOString());
    await db.deleteFrom('oidcRecords').where('uid', 'in', expired).execute();
    await db.deleteFrom('loginSessions').where('id', 'in', expired).execute();
  });
}
