import type { Checked } from '@ajour/shared-domain/api';
import type { changeStripeKeys, connectStripe, stripeConnection } from '@ajour/shared-domain/online-giving';
import type * as z from 'zod';
import { createAccount, dropFeed, getAccount, receiveLines } from '#core/banking';
import { clubs } from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { COUNT, counted, type Db } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { seal } from '#platform/secrets';
import { FINAL_STATES } from '../books/look-at-checkout';
import { poll } from '../books/poll';
import { pagesOf } from '../giving-page/giving-pages';
import { describePayments, drawingMonthly } from '../paying/describe';
import { findConnection } from '../stripe/link';
import type { Connection } from '../tables';
import { type CheckedKey, checkKey } from './check-key';

type Output = z.output<typeof stripeConnection>;
type OfAccount = { accountId: number };

const TEST_PAYMENTS_SHOWN = 20;

async function describe(ctx: Context, connection: Connection): Promise<Output> {
  const { accountId, isLive, sealedKey, sealedWebhookSecret } = connection;
  const payments = isLive ? drawingMonthly(ctx.db) : ctx.db.selectFrom('onlinePayments').limit(TEST_PAYMENTS_SHOWN);
  return {
    ...connection,
    isConnected: sealedKey !== null,
    hasWebhookSecret: sealedWebhookSecret !== null,
    webhookUrl: `${ctx.services.settings.publicUrl}/api/Stripe/${accountId}/Webhook`,
    payments: await describePayments(payments.where('accountId', '=', accountId)),
    givingPages: await pagesOf(ctx, accountId),
  };
}

export async function readConnection(ctx: Context, { accountId }: OfAccount): Promise<Output | null> {
  await getAccount(ctx, accountId, 'accountId');
  const connection = await findConnection(ctx.db, accountId);
  return connection ? describe(ctx, connection) : null;
}

async function getConnection(ctx: Context, accountId: number): Promise<Connection> {
  await getAccount(ctx, accountId, 'accountId');
  const connection = await findConnection(ctx.db, accountId);
  if (!connection) throw notFound('accountId');
  return connection;
}

function trace(ctx: Context, action: 'connectStripe' | 'disconnectStripe', connection: Connection): Promise<void> {
  const { accountId, teamId, stripeAccountId: number, isLive } = connection;
  const after = { accountId, number, isLive };
  return audit(ctx, { record: 'bankAccounts', recordId: accountId, action, visibleTo: 'team.oversee', teamId, after });
}

const hasLines = async (db: Db, accountId: number): Promise<boolean> =>
  (await counted(db.selectFrom('bankLines').select(COUNT).where('accountId', '=', accountId))) > 0;

/** Without its key, Ajour could neither book nor stop what Stripe goes on drawing. A key that is dead already is no loss. */
async function assertNothingUnderWay(db: Db, { accountId, isLive, fault }: Connection): Promise<void> {
  if (!isLive || fault === 'stripeKeyRefused' || fault === 'stripeKeyLost') return;
  const count = await counted(
    db
      .selectFrom('onlinePayments')
      .select(COUNT)
      .where('accountId', '=', accountId)
      .where('state', 'not in', FINAL_STATES)
      .where('sessionId', 'is not', null),
  );
  if (count > 0) throw conflict({ code: 'stripeHasPayments', params: { count } });
}

/** Ties the account to the key's Stripe account and mode, in place of any other. Its books start now. */
async function tie(ctx: Context, accountId: number, key: CheckedKey): Promise<void> {
  const { db } = ctx;
  const { teamId } = await getAccount(ctx, accountId);
  const before = await findConnection(db, accountId);
  const twin = await db
    .selectFrom('stripeConnections')
    .select('accountId')
    .where((where) => where.and({ stripeAccountId: key.stripeAccountId, isLive: 1 }))
    .where('accountId', '<>', accountId)
    .executeTakeFirst();
  // Two accounts would each book all of its payments.
  if (twin && key.isLive) throw conflict({ code: 'stripeAccountTaken', field: 'key' });
  if (await hasLines(db, accountId)) throw conflict({ code: 'stripeAccountDiffers', field: 'key' });
  if (before) await assertNothingUnderWay(db, before);

  await db.deleteFrom('onlinePayments').where('accountId', '=', accountId).execute();
  const blank = { sealedWebhookSecret: null, checkedAt: null, lastEventAt: null, fault: null };
  const values = { ...key, ...blank, connectedAt: ctx.now.toISOString() };
  await db
    .insertInto('stripeConnections')
    .values({ ...values, accountId, teamId })
    .onConflict((existing) => existing.column('accountId').doUpdateSet(values))
    .execute();
  await (key.isLive ? receiveLines(ctx, accountId, {}) : dropFeed(db, { id: accountId, teamId }));
}

export async function connect(outer: Context, { key, ...fields }: Checked<typeof connectStripe>): Promise<Output> {
  const team = await outer.currentTeam();
  for (const clubId of fields.clubIds ?? []) await clubs.getIn(outer, team.id, clubId, 'clubIds');
  const checked = await checkKey(outer, team, key);
  return outer.write(
    async (ctx) => {
      const { id } = await createAccount(ctx, { ...fields, kind: 'stripe' });
      await tie(ctx, id, checked);
      const connection = await getConnection(ctx, id);
      await trace(ctx, 'connectStripe', connection);
      return describe(ctx, connection);
    },
    { exclusive: true },
  );
}

export async function changeKeys(outer: Context, input: Checked<typeof changeStripeKeys>): Promise<Output> {
  const { accountId, key, webhookSecret } = input;
  const { teamId, kind } = await getAccount(outer, accountId, 'accountId');
  if (kind !== 'stripe') throw notFound('accountId');
  const checked = key ? await checkKey(outer, await outer.team(teamId), key) : undefined;
  const sealedWebhookSecret = webhookSecret ? await seal(outer.services.settings, webhookSecret) : undefined;
  return outer.write(
    async (ctx) => {
      const before = await findConnection(ctx.db, accountId);
      const isSame = before?.stripeAccountId === checked?.stripeAccountId && before?.isLive === checked?.isLive;
      if (checked && !isSame) await tie(ctx, accountId, checked);
      await ctx.db
        .updateTable('stripeConnections')
        .set({ sealedKey: checked?.sealedKey, sealedWebhookSecret, fault: null })
        .where('accountId', '=', accountId)
        .execute();
      const connection = await getConnection(ctx, accountId);
      await trace(ctx, 'connectStripe', connection);
      return describe(ctx, connection);
    },
    { exclusive: true },
  );
}

export async function disconnect(ctx: Context, { accountId }: OfAccount): Promise<void> {
  const { db } = ctx;
  const connection = await getConnection(ctx, accountId);
  await assertNothingUnderWay(db, connection);
  await trace(ctx, 'disconnectStripe', connection);
  // With lines, the rest is kept, so that a new key goes on where this one stopped.
  if (await hasLines(db, accountId)) {
    const forgotten = { sealedKey: null, sealedWebhookSecret: null, fault: null };
    await db.updateTable('stripeConnections').set(forgotten).where('accountId', '=', accountId).execute();
    return;
  }
  await db.deleteFrom('stripeConnections').where('accountId', '=', accountId).execute();
  await dropFeed(db, { id: accountId, teamId: connection.teamId });
}

export async function checkNow(ctx: Context, { accountId }: OfAccount): Promise<Output> {
  await getConnection(ctx, accountId);
  await poll(ctx.services, accountId, { isThorough: true });
  return describe(ctx, await getConnection(ctx, accountId));
}
