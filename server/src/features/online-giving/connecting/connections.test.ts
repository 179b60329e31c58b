import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  deleteBankAccount,
  deleteBankStatement,
  listBankStatements,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import {
  changeStripeKeys,
  checkOnlinePayment,
  checkStripe,
  connectStripe,
  createGivingPage,
  disconnectStripe,
  getOnlineOffer,
  getStripeConnection,
  startOnlinePayment,
} from '@ajour/shared-domain/online-giving';
import { DEMO_MARK } from '#core/directory';
import { columnsHolding } from '../../../testing/search-database';
import { statement } from '../../../testing/statement-club';
import { sampleStripe } from '../../../testing/stripe/sample-stripe';

const church = { name: 'Online', servesChurch: true };

test('a key is checked, kept secret, and tied to its Stripe account once there are lines', async () => {
  const { server, admin, standIn, connect, withRole } = await sampleStripe();
  const refusal = (key: string, api = admin) => api.refusal(connectStripe, { ...church, key });
  const good = standIn.newAccount();
  expect([
    await refusal(good.key, await withRole(3, 4, 6)),
    await refusal('sk_live_everything'),
    await refusal('rk_live_unknown'),
    await refusal(standIn.newAccount({ currency: 'eur' }).key),
  ]).toEqual(['403 noAccess', '400 stripeKeyNotRestricted', '400 stripeKeyRefused', '400 stripeCurrencyDiffers']);
  standIn.trouble = { status: 403, path: /payouts|disputes/ };
  expect((await admin.reply(connectStripe, { ...church, key: good.key })).messages).toEqual([
    'key: The key also needs permission for: Disputes, Payouts.',
  ]);
  standIn.trouble = { status: 500 };
  expect(await refusal(good.key)).toBe('503 stripeDown');
  standIn.trouble = undefined;

  const online = await connect();
  const { accountId, stripe } = online;
  await admin.reply(changeStripeKeys, { accountId, key: stripe.key }, { 'idempotency-key': 'one' });
  expect(await refusal(stripe.key)).toBe('409 stripeAccountTaken');
  expect(await admin.refusal(deleteBankAccount, { id: accountId })).toBe('409 disconnectFirst');
  stripe.payOutside(10_000);
  expect(await online.check()).toMatchObject({ isLive: true, isConnected: true, hasWebhookSecret: true, fault: null });
  expect(await columnsHolding(server, /rk_live|whsec_/)).toEqual([]);
  expect(JSON.stringify(await admin(listAuditEntries))).toContain('connectStripe');

  const [feed] = (await admin(listBankStatements, { accountId })).rows;
  expect([
    await admin.refusal(changeStripeKeys, { accountId, key: good.key }),
    await admin.refusal(deleteBankStatement, { importId: feed.importId }),
    await admin.refusal(updateBankAccount, { id: accountId, kind: 'bank' }),
  ]).toEqual(['409 stripeAccountDiffers', '409 accountIsConnected', '409 accountIsConnected']);
  expect(JSON.stringify(await online.verify(statement('1;100;Anna Lunde;Gave')))).toContain('accountIsFed');

  server.services.settings.secretKey = 'another key than the one that sealed it';
  expect(await admin.refusal(checkStripe, { accountId })).toBe('409 stripeKeyLost');
  expect(await admin(getStripeConnection, { accountId })).toMatchObject({ fault: 'stripeKeyLost' });

  // What happens while it is disconnected comes in with the next key.
  await admin(disconnectStripe, { accountId });
  stripe.payOutside(20_000);
  server.setClock('2025-09-01');
  await admin(changeStripeKeys, { accountId, key: stripe.key });
  await online.check();
  expect(await online.proof()).toMatchObject({ total: stripe.balance / 100, waiting: 300, gaps: [] });
});

test('test mode is offered to administrators alone, and nothing of it reaches the books', async () => {
  const { server, admin, standIn, connect, withRole, ids, general, account } = await sampleStripe();
  const online = await connect({ isLive: false });
  const { accountId, stripe } = online;
  const [anna, treasurer] = [await server.as(ids.Anna), await withRole(4)];
  const order = { ledger: 'church', amount: 100 } as const;
  expect(await anna(getOnlineOffer, order)).toBeNull();
  expect(await anna.refusal(startOnlinePayment, order)).toBe('409 onlineNotOffered');
  expect(await treasurer(getOnlineOffer, order)).toMatchObject({ isTest: true });

  const { id, url } = await treasurer(startOnlinePayment, order);
  stripe.pay(url);
  stripe.payOut();
  await online.deliverAll();
  expect(await treasurer(checkOnlinePayment, { id })).toMatchObject({ state: 'paid', isTest: true });
  expect(await online.check()).toMatchObject({
    isLive: false,
    payments: [{ amount: 100, state: 'paid', isTest: true }],
  });
  await account.upload('Date;Amount;Payer;Message\n01.07.2025;96;Stripe Payments;STRIPE');
  expect([await online.results(), await account.results()]).toEqual([[], ['96 waiting noMatch']]);
  const page = new URL((await admin(createGivingPage, { accountId, fundId: general.id })).url).pathname;
  expect((await server.app.inject(page)).body).not.toContain('<form');

  const live = await admin(changeStripeKeys, { accountId, key: standIn.newAccount().key });
  expect(live).toMatchObject({ isLive: true, hasWebhookSecret: false, payments: [] });
  await admin(disconnectStripe, { accountId });
  await admin(deleteBankAccount, { id: accountId });
});

test('a demo, and a server without the setting, never talk to Stripe', async () => {
  const { server, admin, standIn } = await sampleStripe();
  const fields = { ...church, key: standIn.newAccount().key };
  const { settings, store } = server.services;
  settings.stripe = undefined;
  expect(await admin.refusal(connectStripe, fields)).toBe('409 stripeOff');
  settings.stripe = { url: standIn.url, isForDemo: false };
  await store.write((db) => db.insertInto('settings').values({ key: DEMO_MARK, value: '1' }).execute());
  expect([await admin.refusal(connectStripe, fields), standIn.calls]).toEqual(['409 stripeOff', []]);
});
