import { addClubTransaction, listClubTransactions, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { Context } from '#platform/calls';
import { openStore } from '#platform/database';
import { sampleClub } from '../testing/sample-club';
import { startTestServer } from '../testing/test-server';
import { freshLocation } from '../testing/test-stores';
import { CALLS } from './features';

async function withPayment() {
  const club = await sampleClub();
  const payment = { clubId: club.clubId, userId: club.ids.Anna, transactionDate: '2025-03-30', amount: 100 };
  return {
    ...club,
    payment,
    count: async () => (await club.admin(listClubTransactions, { clubId: club.clubId })).page.total,
  };
}

test('paths ignore case and a trailing slash, and every reply is wrapped and private', async () => {
  const { server, admin } = await sampleClub();
  const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' };
  const send = async (method: 'GET' | 'POST', url: string, payload?: string) => {
    const reply = await server.app.inject({ method, url, headers, payload });
    expect([reply.json().statusCode, reply.headers['cache-control']]).toEqual([reply.statusCode, 'private, no-store']);
    return reply.json();
  };

  expect(await send('GET', '/API/clubseasons/')).toMatchObject({
    statusCode: 200,
    data: [{ name: '2025' }],
    messages: [],
  });
  expect(await send('POST', '/api/Profile/culture/pl-PL', '')).toMatchObject({ data: 'pl-PL' });
  expect(await send('GET', '/api/Nothing')).toMatchObject({ statusCode: 404, data: null });
  expect(await send('POST', '/api/Clubs', '{"name":')).toMatchObject({
    statusCode: 400,
    errors: [{ code: 'invalidRequest' }],
  });
  expect(await send('POST', '/api/Clubs', JSON.stringify({ name: 'x'.repeat(2_000_000) }))).toMatchObject({
    statusCode: 413,
  });
  expect(await send('GET', '/api/ClubTransactions?clubId=abc')).toMatchObject({
    errors: [{ code: 'notANumber', field: 'clubId' }],
    messages: ['clubId: Enter a number.'],
  });
});

test('an invalid request names each field, and saves nothing', async () => {
  const { admin, payment, count } = await withPayment();
  const { errors } = await admin.reply(addClubTransaction, {
    ...payment,
    userId: undefined,
    transactionDate: '2025-02-30',
    amount: 1.005,
    description: 'x'.repeat(51),
  });

  expect(errors.map(({ field, code }) => `${field} ${code}`)).toEqual([
    'userId required',
    'transactionDate notADate',
    'amount tooManyDecimals',
    'description tooManyCharacters',
  ]);
  expect(await admin.refusal(addClubTransaction, { ...payment, description: 'a\0b' })).toBe('400 invalidValue');
  expect(await count()).toBe(0);
});

test('an idempotency key saves once, also when the repeats come together', async () => {
  const { admin, payment, count, withRole } = await withPayment();
  const headers = { 'idempotency-key': 'one' };
  const replies = await Promise.all([1, 2, 3].map(() => admin.reply(addClubTransaction, payment, headers)));
  expect([new Set(replies.map(({ data }) => data.id)).size, await count()]).toEqual([1, 1]);

  await admin.reply(addClubTransaction, { ...payment, amount: 5 }, headers);
  await (await withRole(3)).reply(addClubTransaction, payment, headers);
  expect(await count()).toBe(3);
});

test('a request that is taken back gets its reply if it has run, and otherwise never runs', async () => {
  const { admin, payment, count } = await withPayment();
  const send = (key: string, extra = {}) =>
    admin.reply(addClubTransaction, payment, { 'idempotency-key': key, ...extra });
  const takeBack = (key: string) => send(key, { 'idempotency-take-back': 'true' });
  const first = await send('answered');
  expect(await takeBack('answered')).toEqual(first);

  const refused = { statusCode: 409, errors: [{ code: 'takenBack' }] };
  expect([await takeBack('late'), await send('late'), await count()]).toMatchObject([refused, refused, 1]);

  const [sent, asked] = await Promise.all([send('together'), takeBack('together')]);
  expect([asked, await count()]).toEqual([sent, sent.statusCode === 200 ? 2 : 1]);
});

test('of two edits of one version, one is refused, and the audit log has the other', async () => {
  const { server, admin, payment, teamId } = await withPayment();
  const { id, version } = await admin(addClubTransaction, payment);
  const answers = await Promise.all(
    [1, 2].map(() => admin.refusal(updateClubTransaction, { id, version, amount: 250 })),
  );
  expect(answers.sort()).toEqual(['200', '409 staleVersion']);

  const entries = await server.services.store.read
    .selectFrom('auditEntries')
    .selectAll()
    .where('record', '=', 'clubTransactions')
    .orderBy('id')
    .execute();
  expect(entries).toMatchObject(
    ['create', 'update'].map((action) => ({
      action,
      recordId: id,
      teamId,
      personId: payment.userId,
      loginId: 1,
      visibleTo: 'clubs.manage',
    })),
  );
  expect([JSON.parse(entries[1].before).amount, JSON.parse(entries[1].after).amount]).toEqual([10_000, 25_000]);
});

test('a service that never checks its team fails', async () => {
  const { services } = await startTestServer();
  const ctx = new Context(services, { ...Context.system(services).caller, access: ['clubs.manage'] });
  expect(() => ctx.assertScoped()).toThrow('did not check the team');
});

test('OpenAPI describes every call, with amounts as decimals', async () => {
  const { paths } = (await (await startTestServer()).app.inject('/api/openapi.json')).json();
  expect(CALLS.filter(({ path, method }) => !paths[path]?.[method.toLowerCase()])).toEqual([]);
  expect(paths['/api/ClubTransactions/Add'].post.requestBody.content['application/json'].schema).toMatchObject({
    required: ['userId', 'transactionDate', 'amount', 'clubId'],
    properties: { amount: { type: 'number', maximum: 999_999_999.99 } },
  });
});

test('the server answers only to its own hosts and origins, and limits the rate', async () => {
  const { app } = await startTestServer({
    publicUrl: 'https://ajour.example.org',
    allowedOrigins: ['https://qa.example.org'],
    rateLimit: 2,
  });
  const status = async (url: string, host = 'localhost') => (await app.inject({ url, headers: { host } })).statusCode;
  const allowedFor = async (origin: string) =>
    (await app.inject({ url: '/settings.json', headers: { origin } })).headers['access-control-allow-origin'];

  expect([
    await status('/settings.json', 'ajour.example.org'),
    await status('/settings.json', 'other.example'),
    await status('/healthz', 'other.example'),
  ]).toEqual([200, 403, 200]);
  expect([await allowedFor('https://qa.example.org'), await allowedFor('https://other.example')]).toEqual([
    'https://qa.example.org',
    undefined,
  ]);
  expect([await status('/api/Profile'), await status('/api/Profile'), await status('/api/Profile')]).toEqual([
    401, 401, 429,
  ]);
});

test('servers that start together migrate once, and a newer database is refused', async () => {
  const location = await freshLocation();
  const stores = await Promise.all([openStore(location), openStore(location)]);
  await stores[0].write((db) => db.insertInto('migrations').values({ name: '9999-future', appliedAt: '' }).execute());
  await Promise.all(stores.map((store) => store.close()));
  await expect(openStore(location)).rejects.toThrow('from a newer Ajour');
});
