import type { Channel } from '@ajour/shared-domain/messages';
import { secondsAfter } from '#platform/clock';
import type { Db, Instant } from '#platform/database';

/** A server looks at the outbox once a second, so a turn may be taken this late without putting off the next. */
const LATE_SECONDS = 1;

const pauseOf = (channel: Channel): string => `${channel}.pause`;

async function pausedUntil(db: Db, channel: Channel): Promise<Instant> {
  const query = db.selectFrom('deliveryLeases').select('until').where('name', '=', pauseOf(channel));
  return (await query.executeTakeFirst())?.until ?? '';
}

export async function isPaused(db: Db, channel: Channel, now: Date): Promise<boolean> {
  return (await pausedUntil(db, channel)) > now.toISOString();
}

/** Stops every server from sending on the channel. */
export async function pause(db: Db, channel: Channel, until: Instant): Promise<void> {
  await db
    .insertInto('deliveryLeases')
    .values({ name: pauseOf(channel), holder: '', until })
    .onConflict((existing) => existing.column('name').doUpdateSet({ until }).where('deliveryLeases.until', '<', until))
    .execute();
}

export async function resume(db: Db, channel: Channel): Promise<void> {
  await db.deleteFrom('deliveryLeases').where('name', '=', pauseOf(channel)).execute();
}

/** Pauses the channel for one message's share of a minute. Resolves to false if another server had this turn. */
export async function takeTurn(db: Db, channel: Channel, now: Date, perMinute: number): Promise<boolean> {
  const last = await pausedUntil(db, channel);
  if (last > now.toISOString()) return false;
  const began = Math.max(last ? Date.parse(last) : 0, now.getTime() - LATE_SECONDS * 1000);
  const until = secondsAfter(new Date(began), (60 + LATE_SECONDS) / perMinute);
  const taken = await db
    .insertInto('deliveryLeases')
    .values({ name: pauseOf(channel), holder: '', until })
    .onConflict((existing) => existing.column('name').doUpdateSet({ until }).where('deliveryLeases.until', '=', last))
    .returning('name')
    .executeTakeFirst();
  return taken !== undefined;
}
