import { createAccountLink } from '@ajour/shared-domain/accounts';
import { sql } from 'kysely';
import { buildApp } from '../../app/build-app';
import { sampleClub } from '../../testing/sample-club';
import { startTestServer } from '../../testing/test-server';

async function logged({ services }: Awaited<ReturnType<typeof startTestServer>>, withMessages = false) {
  const lines: string[] = [];
  const app = await buildApp(services, { level: 'info', withMessages, stream: { write: (line) => lines.push(line) } });
  return { app, lines };
}

test('each request is a line of JSON with its id, and nothing in the log names a person or a secret', async () => {
  const { server, admin, ids } = await sampleClub();
  const { app, lines } = await logged(server);
  const { store } = server.services;
  app.get('/row', () =>
    store.write((db) => sql`insert into logins (name, "nameKey") values ('Lunde', null)`.execute(db)),
  );
  app.get('/cast', () => sql`select cast(${'Lunde'} as integer), no_such_column`.execute(store.read));
  app.get('/thrown', async ({ log }) => {
    const error = new TypeError('No Anna\n    at Lunde', { cause: new Error('anna@example.org') });
    log.warn(error);
    log.warn({ err: error });
    throw Object.assign(error, { detail: 'Lunde' });
  });
  app.get('/twice/:name', async (_request, reply) => {
    reply.send('once');
    return 'twice';
  });

  const link = new URL((await admin(createAccountLink, { personId: ids.Anna })).url).pathname;
  const headers = { authorization: `Bearer ${admin.token}`, teamid: '1', cookie: 'session=hunter2' };
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const replies = [
    await app.inject({ url: '/api/TeamMembers?search=Lunde', headers, remoteAddress: '192.0.2.7' }),
    await app.inject({ url: link }),
    await app.inject({ url: link, method: 'POST', headers: form, payload: 'name=anna&password=hunter2hunter2' }),
    await app.inject({ url: '/setup?token=hunter2' }),
    await app.inject({ url: '/api/Lunde', headers }),
    await app.inject({ url: '/api/Members', method: 'POST', headers, payload: { firstName: 'Anna' } }),
    ...(await Promise.all(['/row', '/cast', '/thrown', '/twice/Lunde'].map((url) => app.inject(url)))),
  ];
  await app.inject('/api/Clubs/Lunde%');
  await app.close();

  const entries = lines.map((line) => JSON.parse(line));
  const about = (index: number) =>
    entries.filter(({ requestId }) => requestId === replies[index].headers['x-request-id']);
  expect(replies.map((_, index) => about(index).find(({ status }) => status)?.status)).toEqual(
    replies.map(({ statusCode }) => statusCode),
  );
  expect(about(0)).toMatchObject([
    { level: 'info', time: expect.stringMatching(/^\d{4}-.*Z$/), route: 'GET /api/TeamMembers', status: 200 },
  ]);
  expect(about(2)).toMatchObject([{ route: 'POST /invitation/:token', status: 303 }]);
  expect(about(6)[0]).toMatchObject({ level: 'error', err: { code: expect.stringMatching(/23502|NOTNULL/) } });
  expect(about(8)[2].err).toMatchObject({ type: 'TypeError', stack: expect.stringContaining('logging.test.ts') });
  for (const secret of ['Lunde', 'Anna', 'anna', 'hunter2', '192.0.2.7', admin.token, link.split('/').at(-1)])
    expect(lines.filter((line) => line.includes(secret))).toEqual([]);
});

test('an operator can ask for the messages of errors', async () => {
  const { app, lines } = await logged(await startTestServer(), true);
  app.get('/', () => Promise.reject(new Error('The cause')));
  expect((await app.inject('/')).body).not.toContain('The cause');
  expect(JSON.parse(lines[0]).err.message).toBe('The cause');
});
