import { createTargetType } from '@ajour/shared-domain/church';
import { createGivingPage, deleteGivingPage } from '@ajour/shared-domain/online-giving';
import { saveChurchPaymentInstructions } from '@ajour/shared-domain/self-service';
import { sampleStripe } from '../../../testing/stripe/sample-stripe';

test('anyone gives to a fund, and sees its progress only from five givers on', async () => {
  const { server, admin, teamId, ids, standIn, connect } = await sampleStripe();
  const online = await connect();
  const { stripe, accountId } = online;
  const roof = await admin(createTargetType, { teamId, name: 'Roof <b>', priority: 2, goal: 10_000 });
  await admin(saveChurchPaymentInstructions, { howToPay: 'Account 1234', contact: '' });
  const page = await admin(createGivingPage, { accountId, fundId: roof.id });
  const path = new URL(page.url).pathname;
  const get = async (url: string, headers = {}) => (await server.app.inject({ url, headers })).body;
  const post = (amount: string, visitor = 'one', remoteAddress = '127.0.0.1') =>
    server.app.inject({
      method: 'POST',
      url: path,
      remoteAddress,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: new URLSearchParams({ amount, visitor }).toString(),
    });
  const start = async (amount: string, visitor: string) =>
    String((await post(amount, visitor)).headers.refresh).replace('0; url=', '');
  const give = async (name: string | undefined, visitor = name) => {
    const { success_url } = stripe.pay(await start('1 000,5', visitor), { name });
    return get(new URL(success_url).pathname);
  };

  expect(await get(path, { 'accept-language': 'nb' })).toMatch(/Roof &#60;b&#62;.*Beløp i NOK/s);
  expect(await get(`${path}/poster`)).toMatch(new RegExp(`<svg.*${page.url}`, 's'));
  for (const amount of ['', '0', '-5', '1.000', '1e3', '<b>'])
    expect(await post(amount)).toMatchObject({ statusCode: 400, body: expect.stringContaining('Enter an amount') });
  standIn.trouble = { status: 500 };
  expect((await post('100')).body).toMatch(/not working right now.*Account 1234/s);
  standIn.trouble = undefined;

  expect(await start('100', 'one')).toBe(await start('100', 'one'));
  expect(await get(new URL(stripe.all('checkout.session')[0].cancel_url).pathname)).toContain('Nothing was paid');
  expect(await give('Anna Lunde')).toMatch(/Thank you.*1,000.50/s);
  expect(await online.queue()).toMatchObject([
    {
      reason: 'giverMayBeMember',
      suggestions: expect.arrayContaining([
        expect.objectContaining({ shares: [expect.objectContaining({ personId: ids.Anna, fundId: roof.id })] }),
      ]),
    },
  ]);
  for (const name of ['Turid Nes', 'TURID NES', 'Per Ek', 'Pål Ek']) await give(name);
  for (const visitor of ['two', 'three']) await give(undefined, visitor);
  expect(await get(path)).not.toContain('has been given');
  await give('Espen Ek');
  const shown = await get(path);
  expect(shown).toMatch(/7,003.50 of .*10,000.00 has been given/);
  expect(shown).not.toMatch(/Turid|Anna/);
  expect((await online.lines({ search: 'Espen' }))[0].bookings).toMatchObject([
    { personId: null, fundId: roof.id, giver: 'Espen Ek', amount: 1000.5 },
  ]);

  await server.services.store.write((db) => db.updateTable('signInAttempts').set({ count: 100 }).execute());
  expect([(await post('100')).statusCode, (await post('100', 'one', '127.0.0.2')).statusCode]).toEqual([429, 200]);
  await admin(deleteGivingPage, { accountId, id: page.id });
  expect((await server.app.inject(path)).statusCode).toBe(404);
});
