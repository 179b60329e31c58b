import type { Channel, DeliveryFailure } from '@ajour/shared-domain/messages';
import type { Expression, ExpressionBuilder, SqlBool, Updateable } from 'kysely';
import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import type { Row, Tables } from '#platform/database';
import type { Outcome } from './outcome';
import { isPaused, pause, resume, takeTurn } from './pauses';

export type Delivery = Row<'outbox'>;
type Changes = Updateable<Tables['outbox']>;
type Condition = (where: ExpressionBuilder<Tables, 'outbox'>) => Expression<SqlBool>;

/** The wait after each failed attempt. The one after the last of these is final, about 11 hours on. */
const BACK_OFF_SECONDS = [30, 120, 600, 1800, 3600, 10_800, 21_600];

/** Longer than an attempt can take, so a lease runs out only when its server has died. */
const LEASE_SECONDS = 900;

export function isUnleased(now: Date): Condition {
  return (where) => where('leasedUntil', 'is', null).or('leasedUntil', '<=', now.toISOString());
}

function isDue(channel: Channel, now: Date): Condition {
  return (where) =>
    where.and([
      where('settledAt', 'is', null),
      where('channel', '=', channel),
      where('dueAt', '<=', now.toISOString()),
      isUnleased(now)(where),
    ]);
}

/** A read, so that an idle server never writes. */
export async function hasDue({ db, now }: Context, channel: Channel): Promise<boolean> {
  const next = await db.selectFrom('outbox').select('id').where(isDue(channel, now)).limit(1).executeTakeFirst();
  return next !== undefined && !(await isPaused(db, channel, now));
}

/** Leases the next delivery to this server alone. */
export async function claimNext({ db, now, services }: Context, channel: Channel): Promise<Delivery | undefined> {
  if (await isPaused(db, channel, now)) return undefined;
  const next = await db
    .selectFrom('outbox')
    .select('id')
    .where(isDue(channel, now))
    .orderBy('priority')
    .orderBy('id')
    .limit(1)
    .$if(services.store.dialect === 'postgres', (query) => query.forUpdate().skipLocked())
    .executeTakeFirst();
  if (!next) return undefined;
  const perMinute = channel === 'mail' && services.settings.mail?.perMinute;
  if (perMinute && !(await takeTurn(db, channel, now, perMinute))) return undefined;
  return db
    .updateTable('outbox')
    .set({ leasedUntil: secondsAfter(now, LEASE_SECONDS) })
    .where('id', '=', next.id)
    .returningAll()
    .executeTakeFirst();
}

function afterFailure(attemptsBefore: number, failure: DeliveryFailure, now: Date): Changes {
  const wait = BACK_OFF_SECONDS[attemptsBefore];
  const attempt = { failure, attempts: attemptsBefore + 1 };
  return wait === undefined
    ? { ...attempt, status: 'failed', settledAt: now.toISOString() }
    : { ...attempt, status: 'retrying', dueAt: secondsAfter(now, wait) };
}

function changesOf({ attempts }: Delivery, outcome: Outcome, now: Date): Changes {
  const settled = { attempts: attempts + 1, settledAt: now.toISOString() };
  switch (outcome.result) {
    case 'sent':
      return { ...settled, status: 'sent', failure: null };
    case 'refused':
      return { ...settled, status: 'failed', failure: outcome.failure };
    case 'throttled':
    case 'held':
      return { dueAt: secondsAfter(now, Math.max(outcome.seconds, outcome.ownSeconds ?? 0)) };
    default:
      return afterFailure(attempts, outcome.failure, now);
  }
}

/** Records how the attempt ended, and gives up the lease. */
export async function recordAttempt({ db, now }: Context, delivery: Delivery, outcome: Outcome): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ ...changesOf(delivery, outcome, now), partsSent: outcome.partsSent, leasedUntil: null })
    .where('id', '=', delivery.id)
    .where('leasedUntil', '=', delivery.leasedUntil)
    .execute();

  if ('seconds' in outcome) await pause(db, delivery.channel, secondsAfter(now, outcome.seconds));
  if (outcome.result === 'held')
    await db
      .updateTable('outbox')
      .set({ status: 'retrying', failure: outcome.failure })
      .where('settledAt', 'is', null)
      .where('channel', '=', delivery.channel)
      .where(isUnleased(now))
      .execute();
  if (outcome.result !== 'outage') return;
  // Thousands may be waiting, and each would take a time-out to learn the same.
  for (let attempts = 0; attempts <= BACK_OFF_SECONDS.length; attempts += 1) {
    await db
      .updateTable('outbox')
      .set(afterFailure(attempts, outcome.failure, now))
      .where(isDue(delivery.channel, now))
      .where('attempts', '=', attempts)
      .execute();
  }
}

/** Ends the wait of all that is queued. A restart often brings the setting that was wrong. */
export async function hurry({ db, now }: Context): Promise<void> {
  await db.updateTable('outbox').set({ dueAt: now.toISOString() }).where('settledAt', 'is', null).execute();
  await resume(db, 'mail');
}
