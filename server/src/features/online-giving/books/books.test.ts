import { setBankLineAside } from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import {
  closeAccountMonth,
  getJournal,
  reopenAccountMonth,
  saveBookkeepingNumbers,
} from '@ajour/shared-domain/month-end';
import {
  checkStripe,
  disconnectStripe,
  listMonthlyPayments,
  startOnlinePayment,
  stopMonthlyPayment,
} from '@ajour/shared-domain/online-giving';
import { archiveMembers, eraseMember, moveMembers } from '@ajour/shared-domain/people';
import fc from 'fast-check';
import { resultOf, unexplained } from '../../../testing/sample-bank';
import { YEAR_2025 } from '../../../testing/sample-church';
import { columnsHolding } from '../../../testing/search-database';
import { sampleStripe } from '../../../testing/stripe/sample-stripe';
import { startTestServer } from '../../../testing/test-server';

const withoutFees = (results: string[]) => results.filter((result) => !result.endsWith('fee'));
const fromBank = (day: string, amount: number) =>
  `Date;Amount;Payer;Message\n${day}.2025;${amount};Stripe Payments;STRIPE`;

test('only a fresh, well signed event of the right mode is acted on, and it is believed in nothing but its id', async () => {
  const { server, ids, standIn, connect } = await sampleStripe();
  const online = await connect();
  const { stripe, deliver } = online;
  stripe.pay((await (await server.as(ids.Anna))(startOnlinePayment, { ledger: 'club', amount: 500 })).url);
  const event = stripe.events.at(-1);
  expect([
    await deliver(event, { secret: '' }),
    await deliver(event, { secret: 'whsec_other' }),
    await deliver(event, { age: 301 }),
    await deliver({ ...event, livemode: false }),
    await deliver({ ...event, data: { object: { object: 'balance' } } }),
    await online.results(),
  ]).toEqual([400, 400, 400, 200, 200, []]);
  standIn.trouble = { status: 500 };
  expect(await deliver(event)).toBe(503);
  standIn.trouble = undefined;

  Object.assign(event.data.object, { amount_total: 1, metadata: { personId: ids.Cato, name: 'Cato Ås' } });
  const other = await startTestServer({ ...server.services.settings, location: server.location, today: '2025-07-01' });
  const atOnce = [
    deliver(event, { age: 299 }),
    deliver(event, { to: other }),
    deliver(stripe.events[0], { to: other }),
  ];
  expect(await Promise.all([...atOnce, online.check()])).toMatchObject([200, 200, 200, { fault: null }]);
  const bankId = stripe.all('payment_intent')[0].id;
  expect(await online.lines()).toMatchObject([
    { amount: 500, fee: 12, bankId, payer: 'Anna Lunde', fileName: 'Stripe', bookings: [{ personId: ids.Anna }] },
    { amount: -12, state: 'setAside', reason: 'fee', why: expect.stringContaining("Stripe's fee") },
  ]);
  const { paths } = (await server.app.inject('/api/openapi.json')).json();
  expect(paths['/api/Stripe/{accountId}/Webhook'].post).toMatchObject({ security: [] });
});

test('what cannot be booked with certainty waits and says why', async () => {
  const bank = await sampleStripe();
  const { server, admin, ids, otherClubId } = bank;
  const online = await bank.connect();
  const { stripe } = online;
  const start = async (name: string, amount: number) =>
    (await (await server.as(ids[name]))(startOnlinePayment, { ledger: 'club', amount })).url;
  stripe.pay(await start('Anna', 100), { amount: 10_100 });
  stripe.pay(await start('Anna', 200), { currency: 'sek' });
  stripe.pay(await start('Cato', 300), { name: 'Cato Ås' });
  stripe.pay(await start('Geir', 400));
  stripe.pay(await start('Bjørn', 450));
  stripe.refund(stripe.payOutside(50_000, 'Anna Lunde'), 5000);
  stripe.move('topup', null, 60_000);
  stripe.move('charge', 'ch_unread', 700, { currency: 'jpy', fee: 30 });
  await admin(eraseMember, { personId: ids.Cato, displayName: 'Cato Ås' });
  await admin(moveMembers, { personIds: [ids.Geir], clubId: otherClubId });
  await admin(archiveMembers, { personIds: [ids.Bjørn], isArchived: true });
  await online.deliverAll();
  await online.check();
  expect(withoutFees(await online.results())).toEqual([
    '101 waiting notAsAgreed',
    '200 waiting notAsAgreed',
    '300 waiting payeeErased',
    '400 waiting payeeMoved',
    '450 Bjørn club',
    '500 waiting paidOutside',
    '-50 waiting originUnclear',
    '600 waiting unknownType',
    '700 waiting foreignBalance',
  ]);
  expect(await columnsHolding(server, /Cato/)).toEqual([]);

  // Stripe lists these only after July is closed. Neither is ever booked by its payer's name.
  server.setClock('2025-08-01');
  await online.check();
  for (const { id } of await online.queue()) await admin(setBankLineAside, { id });
  const month = { id: online.id, month: '2025-07' };
  await admin(closeAccountMonth, month);
  server.setClock('2025-07-31');
  stripe.pay(await start('Hanna', 750));
  stripe.payOutside(76_000, 'Hanna Müller');
  server.setClock('2025-08-02');
  await online.check();
  const late = async () => (await online.lines({ fromDate: '2025-07-31' })).map(resultOf);
  expect(await late()).toEqual([
    '750 waiting monthClosed',
    '-17 waiting monthClosed',
    '760 waiting paidOutside',
    '-17.2 waiting monthClosed',
  ]);
  await admin(reopenAccountMonth, { ...month, reason: 'Late lines' });
  expect(await late()).toEqual([
    '750 waiting cameLate',
    '-17 setAside fee',
    '760 waiting paidOutside',
    '-17.2 setAside fee',
  ]);

  // Paid just before midnight in Oslo, and just after.
  server.setClock('2025-12-31T22:59:00Z');
  stripe.pay(await start('Anna', 800));
  server.setClock('2025-12-31T23:01:00Z');
  stripe.pay(await start('Anna', 900));
  await bank.closeClubSeason();
  await bank.chore();
  expect(withoutFees((await online.lines({ fromDate: '2025-12-31' })).map(resultOf))).toEqual([
    '800 waiting locked',
    '900 Anna club',
  ]);
});

test('refunds follow their payment, disputes are offered, and payouts are explained on both accounts', async () => {
  const { server, admin, ids, standIn, connect, account: bank, addAccount, book, inClub } = await sampleStripe();
  const online = await connect();
  const { stripe } = online;
  const ingrid = await server.as(ids.Ingrid);
  for (const amount of [1000, 2000, 3000])
    stripe.pay((await ingrid(startOnlinePayment, { personId: ids.Frida, ledger: 'club', amount })).url);
  const [first, second, third] = stripe.all('charge');
  const payout = stripe.payOut(1);
  stripe.failRefund(stripe.refund(first, 10_000));
  stripe.win(stripe.dispute(second));
  // The failure comes first, and brings its refund and that one's payment with it.
  await online.deliver(stripe.events.find(({ type }) => type === 'refund.failed'));
  expect(await online.results()).toEqual(['1000 Frida club', '-22 setAside fee', '-100 Frida club', '100 Frida club']);

  await bank.upload(fromBank('01.07', payout.amount / 100));
  expect([await bank.results(), (await bank.proof()).unexplainedPayouts.length]).toEqual([['2936 setAside payout'], 1]);
  await online.deliverAll();
  expect([(await bank.proof()).unexplainedPayouts, (await online.proof()).unexplainedPayouts]).toEqual([[], []]);
  const disputed = await online.queue();
  expect(disputed).toMatchObject(
    [-2000, 2000].map((amount) => ({ amount, suggestions: [{ reason: 'refund', shares: [inClub('Frida', amount)] }] })),
  );
  for (const line of disputed) await book(line, line.suggestions[0].shares);

  const [split] = await online.lines({ search: third.payment_intent });
  await book(split, [inClub('Frida', 1500), inClub('Anna', 1500)]);
  stripe.refund(third, 20_000);
  stripe.move('stripe_fee', null, -700);
  stripe.failPayout(stripe.payOut());

  // Ajour hears nothing for two months, and the bank's statement comes first.
  server.setClock('2025-09-01');
  const late = stripe.payOut();
  late.amount -= 100;
  Object.assign(stripe.get(late.balance_transaction), { amount: -late.amount, net: -late.amount });
  server.setClock('2025-09-04');
  await bank.upload(fromBank('03.09', late.amount / 100));
  expect((await bank.results())[1]).toBe('2730 waiting noMatch');
  standIn.trouble = { status: 400, path: /^refunds/ };
  expect(await admin.refusal(checkStripe, { accountId: online.accountId })).toBe('409 stripeRefused');
  standIn.trouble = undefined;
  server.setClock('2025-09-10');
  await online.check();
  expect((await bank.lines())[1]).toMatchObject({ reason: 'payout', why: expect.stringContaining('from Stripe') });
  expect((await bank.proof()).unexplainedPayouts).toEqual([]);
  expect(await online.proof()).toMatchObject({
    total: stripe.balance / 100,
    clubs: 6000,
    waiting: -200,
    gaps: [],
    unexplainedPayouts: [{ amount: -2730, difference: 1 }],
  });
  expect(await admin.refusal(checkStripe, { accountId: bank.id })).toBe('404 notFound');

  const other = await addAccount({ name: 'Other' });
  await other.upload('Date;Amount;Payer;Message\n05.09.2025;50;Anna Lunde;Stripe was down, tithe');
  expect(await other.results()).toEqual(['50 Anna church']);

  // With the last refund booked, the journal moves each account by just what its lines do, and nothing is left in transit.
  await book((await online.queue())[0], [inClub('Anna', 200)]);
  const numbers = { [`account:${online.id}`]: '1930', [`account:${bank.id}`]: '1920', fees: '7770', transit: '1950' };
  await admin(saveBookkeepingNumbers, {
    numbers: Object.entries(numbers).map(([heading, number]) => ({ heading, number })),
  });
  const { rows } = await admin(getJournal, YEAR_2025);
  const movedBy = (number: string) =>
    sumAmounts(
      rows.map((row) => row.amount * (Number(row.debitAccount === number) - Number(row.creditAccount === number))),
    );
  const fees = sumAmounts(stripe.all('balance_transaction').map(({ fee }) => fee / 100)) + 7;
  expect(Object.values(numbers).map(movedBy)).toEqual([
    (await online.proof()).total,
    (await bank.proof()).total,
    fees,
    0,
  ]);
});

const PAYERS = ['Anna', 'Hanna', 'Siri'];
const step = fc.record({
  kind: fc.constantFrom(
    ...['pay', 'pay', 'pay', 'debit', 'outside', 'renew', 'refund', 'refund', 'failRefund'],
    ...['dispute', 'win', 'fee', 'payOut', 'payOut', 'failPayout'],
  ),
  pick: fc.nat(50),
  /** Which of the events so far arrive after this step. Some come again, and some never. */
  arriving: fc.array(fc.nat(200), { maxLength: 3 }),
  polls: fc.constantFrom(false, false, false, true),
});

test('the books end the same in whatever order, and however often, Ajour hears of a history', async () => {
  const { server, admin, ids, connect, chore } = await sampleStripe();
  const payers = await Promise.all(PAYERS.map((name) => server.as(ids[name])));

  async function play(steps, isHeardOf: boolean) {
    server.setClock('2025-07-01');
    const online = await connect();
    const { stripe, accountId } = online;
    const start = async (pick: number, more = {}) => {
      const order = { ledger: pick % 2 ? 'club' : 'church', amount: (50_000 + pick * 1001) / 100, ...more } as const;
      return (await payers[pick % 3](startOnlinePayment, order)).url;
    };
    const { subscription } = stripe.pay(await start(0, { isMonthly: true }));
    for (const [at, { kind, pick, arriving, polls }] of steps.entries()) {
      server.setClock(new Date(Date.parse('2025-07-02') + at * 40 * 3_600_000).toISOString());
      const withOne = (all, act) => all.length > 0 && act(all[pick % all.length]);
      const ofStatus = (object, status) => stripe.all(object).filter((one) => one.status === status);
      await {
        pay: async () => stripe.pay(await start(pick)),
        debit: async () => stripe.settle(stripe.pay(await start(pick), { isDelayed: true }).id, pick % 4 > 0),
        outside: () => stripe.payOutside(10_000 + pick),
        renew: () => stripe.renew(subscription, ['paid', 'paid', 'failed', 'byHand'][pick % 4]),
        refund: () => withOne(stripe.all('charge'), (charge) => stripe.refund(charge, 100 + pick)),
        failRefund: () => withOne(ofStatus('refund', 'succeeded'), (refund) => stripe.failRefund(refund)),
        dispute: () => withOne(stripe.all('charge'), (charge) => stripe.dispute(charge)),
        win: () => withOne(ofStatus('dispute', 'needs_response'), (dispute) => stripe.win(dispute)),
        fee: () => stripe.move('stripe_fee', null, -50 - pick),
        payOut: () => stripe.payOut(pick % 3),
        failPayout: () => withOne(ofStatus('payout', 'paid'), (payout) => stripe.failPayout(payout)),
      }[kind]();
      if (!isHeardOf) continue;
      const events = arriving.map((one) => stripe.events.at(-1 - (one % stripe.events.length)));
      const [, ...statuses] = await Promise.all([polls && chore(), ...events.map((event) => online.deliver(event))]);
      expect(statuses).toEqual(events.map(() => 200));
    }
    await chore();

    const proof = await online.proof();
    const lines = await online.lines();
    const paidInAjour = stripe.all('charge').filter(({ amount }) => amount >= 50_000);
    const refunded = stripe
      .all('refund')
      .filter(({ status, charge }) => status === 'succeeded' && paidInAjour.some(({ id }) => id === charge));
    const total = (all) => sumAmounts(all.map(({ amount }) => amount / 100));
    expect(proof).toMatchObject({ total: stripe.balance / 100, unexplainedPayouts: [], gaps: [] });
    expect([unexplained(proof), sumAmounts([proof.church, proof.clubs, total(refunded)])]).toEqual([
      0,
      total(paidInAjour),
    ]);

    for (const { id } of await payers[0](listMonthlyPayments)) await payers[0](stopMonthlyPayment, { id });
    await admin(disconnectStripe, { accountId });
    return lines.map((line) => `${line.date} ${line.payer} ${line.fee} ${resultOf(line)}`).sort();
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 22 }), async (steps) => {
      expect(await play(steps, true)).toEqual(await play(steps, false));
    }),
    { numRuns: 5, seed: 24, endOnFailure: true },
  );
}, 120_000);
