import { setCulture } from '@ajour/shared-domain/access';
import { listInbox } from '@ajour/shared-domain/messages';
import {
  changeMonthlyPayment,
  checkOnlinePayment,
  checkStripe,
  disconnectStripe,
  endMonthlyPayment,
  getOnlineOffer,
  getStripeConnection,
  listMonthlyPayments,
  startOnlinePayment,
  stopMonthlyPayment,
} from '@ajour/shared-domain/online-giving';
import { archiveMembers, createMember, eraseMember, mergeMembers, moveMembers } from '@ajour/shared-domain/people';
import { sampleStripe } from '../../../testing/stripe/sample-stripe';

const withoutFees = (results: string[]) => results.filter((result) => !result.endsWith('fee'));

test('a member pays for themselves or a child, and is told on return only what Stripe says', async () => {
  const { server, ids, standIn, connect, general, gifts } = await sampleStripe();
  const [anna, ingrid, frida] = await Promise.all(['Anna', 'Ingrid', 'Frida'].map((name) => server.as(ids[name])));
  const order = { personId: ids.Frida, ledger: 'club', amount: 250.5 } as const;
  expect(await ingrid(getOnlineOffer, order)).toBeNull();
  const online = await connect();
  const { stripe } = online;
  expect([
    await anna.refusal(startOnlinePayment, order),
    await ingrid.refusal(startOnlinePayment, { ...order, personId: ids.Ingrid }),
    await ingrid.refusal(startOnlinePayment, { ...order, fundId: general.id }),
    await ingrid.refusal(startOnlinePayment, { ...order, amount: 1 }),
    await frida.refusal(startOnlinePayment, { ...order, isMonthly: true }),
  ]).toEqual([
    '404 notFound',
    '409 onlineNotOffered',
    '404 notFound',
    '400 onlineAmountTooSmall',
    '403 monthlyNeedsAdult',
  ]);

  await ingrid(setCulture, { culture: 'no-NO' });
  const [{ id, url }, again] = await Promise.all([1, 2].map(() => ingrid(startOnlinePayment, order)));
  expect([again, stripe.all('checkout.session')]).toMatchObject([
    { id, url },
    [{ locale: 'nb', amount_total: 25_050 }],
  ]);
  expect(standIn.calls.join()).not.toMatch(/Frida|Ingrid|Lunde/);
  const stateOf = async (api, payment) => (await api(checkOnlinePayment, { id: payment.id })).state;
  expect([await stateOf(ingrid, { id }), await anna.refusal(checkOnlinePayment, { id })]).toEqual([
    'open',
    '404 notFound',
  ]);
  stripe.pay(url);
  standIn.trouble = { status: 500 };
  expect([await ingrid.refusal(checkOnlinePayment, { id }), await ingrid.refusal(startOnlinePayment, order)]).toEqual([
    '409 onlineUnknown',
    '503 onlineUnavailable',
  ]);
  standIn.trouble = undefined;
  expect(await stateOf(ingrid, { id })).toBe('paid');

  const states = [];
  for (const isPaid of [false, true]) {
    const debit = await anna(startOnlinePayment, { ledger: 'church', fundId: general.id, amount: 300 });
    stripe.pay(debit.url, { isDelayed: true });
    states.push(await stateOf(anna, debit));
    stripe.settle(debit.url, isPaid);
    states.push(await stateOf(anna, debit));
  }
  expect(states).toEqual(['pending', 'failed', 'pending', 'paid']);
  expect(withoutFees(await online.results())).toEqual(['250.5 Frida club', '300 Anna General']);
  expect(await gifts()).toMatchObject([{ amount: 300, method: 'card' }]);
});

test('a currency without decimals is charged and booked in whole amounts', async () => {
  const { server, ids, connect, setCurrency } = await sampleStripe();
  await setCurrency('JPY');
  const online = await connect({ currency: 'jpy' });
  const anna = await server.as(ids.Anna);
  expect(await anna.refusal(startOnlinePayment, { ledger: 'club', amount: 500.5 })).toBe('400 onlineWholeAmount');
  const session = online.stripe.pay((await anna(startOnlinePayment, { ledger: 'club', amount: 5000 })).url);
  await online.check();
  expect([session.amount_total, await online.results()]).toEqual([5000, ['5000 Anna club', '-300 setAside fee']]);
});

test('whoever pays monthly sees it, changes it, hears once of a failure, and can stop it while Stripe is down', async () => {
  const { server, admin, ids, standIn, connect, chore, clubTarget } = await sampleStripe();
  const online = await connect();
  const { stripe, accountId } = online;
  await clubTarget('Frida', 3000);
  const [ingrid, frida] = [await server.as(ids.Ingrid), await server.as(ids.Frida)];
  const order = { personId: ids.Frida, ledger: 'club', amount: 300, isMonthly: true } as const;
  const { id, url } = await ingrid(startOnlinePayment, order);
  const session = stripe.pay(url);
  const subscription = session.subscription as string;
  // The first payment is heard of before its checkout names the subscription.
  session.subscription = null;
  await online.deliver(stripe.events[0]);
  expect(await online.results()).toEqual([]);
  session.subscription = subscription;
  await online.deliverAll();
  expect(await ingrid(listMonthlyPayments)).toMatchObject([
    { id, displayName: 'Frida Lunde', amount: 300, state: 'running', nextDate: '2025-07-31', endDate: '2025-12-31' },
  ]);
  expect([
    await frida(listMonthlyPayments),
    await frida.refusal(stopMonthlyPayment, { id }),
    await ingrid.refusal(startOnlinePayment, order),
    await admin.refusal(disconnectStripe, { accountId }),
  ]).toEqual([[], '404 notFound', '409 monthlyExists', '409 stripeHasPayments']);

  // A month of the old amount is read only after the change.
  stripe.renew(subscription);
  const changed = await ingrid(changeMonthlyPayment, { id, amount: 350, endsWithTarget: false });
  expect(changed).toMatchObject({ amount: 350, endDate: null });
  for (const outcome of ['paid', 'byHand', 'failed'] as const) stripe.renew(subscription, outcome);
  await Promise.all([online.deliverAll(), online.check()]);
  expect(withoutFees(await online.results())).toEqual(['300 Frida club', '300 Frida club', '350 Frida club']);
  expect(await ingrid(listMonthlyPayments)).toMatchObject([{ state: 'overdue' }]);
  const failures = (await ingrid(listInbox)).rows.filter(({ topic }) => topic.includes('monthly'));
  expect(failures).toMatchObject([{ text: expect.stringMatching(/350.00 could not be drawn/) }]);

  standIn.trouble = { status: 500 };
  expect(await ingrid(stopMonthlyPayment, { id })).toMatchObject({ isStopping: true, state: 'overdue' });
  await expect(chore()).rejects.toThrow('Stripe cannot be reached');
  standIn.trouble = undefined;
  await chore();
  expect([stripe.all('subscription')[0].status, await ingrid(listMonthlyPayments)]).toEqual(['canceled', []]);
  expect(await ingrid.refusal(changeMonthlyPayment, { id, amount: 100 })).toBe('409 monthlyEnded');
});

test('a monthly payment ends with its target or its person, also if Stripe is down at the time', async () => {
  const { server, admin, ids, otherClubId, clubId, standIn, connect, chore, clubTarget } = await sampleStripe();
  const { stripe, accountId, deliverAll } = await connect();
  for (const name of ['Anna', 'Hanna']) await clubTarget(name, 3000);
  const twin = await admin(createMember, { firstName: 'Dina', lastName: 'W.', clubId });
  const subscriptions = {};
  const start = async (name: string, personId: number, more = {}) => {
    const order = { ledger: 'club', amount: 100, isMonthly: true, ...more } as const;
    const { id, url } = await (await server.as(personId))(startOnlinePayment, order);
    subscriptions[name] = stripe.get(stripe.pay(url).subscription);
    return id;
  };
  for (const name of ['Anna', 'Bjørn', 'Cato', 'Geir']) await start(name, ids[name]);
  await start('Hanna', ids.Hanna, { endsWithTarget: false });
  await start('Frida', ids.Ingrid, { personId: ids.Frida });
  await start('Dina', twin.personId);
  const siris = await start('Siri', ids.Siri);
  await deliverAll();
  const running = () => Object.keys(subscriptions).filter((name) => subscriptions[name].status === 'active');

  standIn.trouble = { status: 500 };
  for (const isArchived of [true, false])
    await admin(archiveMembers, { personIds: [ids.Bjørn, ids.Ingrid], isArchived });
  await admin(eraseMember, { personId: ids.Cato, displayName: 'Cato Ås' });
  await admin(moveMembers, { personIds: [ids.Geir], clubId: otherClubId });
  await admin(mergeMembers, { personId: ids.Dina, duplicateId: twin.personId });
  await admin(endMonthlyPayment, { accountId, id: siris });
  expect(await admin.refusal(checkStripe, { accountId })).toBe('503 stripeDown');
  expect([running().length, (await admin(getStripeConnection, { accountId })).fault]).toEqual([8, 'stripeDown']);
  standIn.trouble = undefined;
  server.setClock('2025-12-31');
  await chore();
  expect(running()).toEqual(['Anna', 'Hanna', 'Dina']);
  expect(await (await server.as(ids.Dina))(listMonthlyPayments)).toHaveLength(1);
  server.setClock('2026-01-01');
  await chore();
  expect(running()).toEqual(['Hanna', 'Dina']);
});
