import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AJOUR, freePort, run, scratchFolder } from '../src/processes';
import { expect, test } from '../src/test';

const failureOf = (command: Promise<string>) =>
  command.then(
    () => 'no failure',
    ({ code, stderr }) => `${code} ${stderr}`,
  );

test('what keeps the server from starting gets one clear line and a non-zero exit', async ({ start }) => {
  const running = await start();
  const scratch = scratchFolder();
  const serve = (...flags: string[]) => failureOf(run(AJOUR, ['serve', '--data', scratch, ...flags]));
  const { port } = new URL(running.url);
  const closedPort = await freePort();
  writeFileSync(join(scratch, 'file'), '');
  await running.command('admin', 'gro@example.org');

  expect(await serve('--port', port)).toBe(`1 error: Port ${port} is in use. Choose another with --port.\n`);
  expect(await serve('--data', join(scratch, 'file/data'))).toMatch(/^1 error: Cannot use the data folder .*\n$/);
  expect(await serve('--database-url', `postgres://ajour:secret@127.0.0.1:${closedPort}/ajour`)).toBe(
    `1 error: Cannot use the database at 127.0.0.1:${closedPort}: connect ECONNREFUSED 127.0.0.1:${closedPort}\n`,
  );
  expect(await serve('--port', 'eighty')).toMatch(/^1 error: .*whole number.*\n$/);
  expect(await serve('--today', '2025-05-15')).toBe('1 error: --today and --reset-demo go with --demo.\n');
  expect(await serve('--demo', '--data', running.data)).toMatch(/^1 error: This store holds real data.*\n$/);
  rmSync(scratch, { recursive: true });
});

test('tokens are made, listed and revoked while the server runs', async ({ start, request }) => {
  const server = await start();
  await server.command('admin', 'gro@example.org');
  const token = await server.command('token', 'GRO@example.org');
  const post = async (path: string, data: object, bearer = token) =>
    (await request.post(server.url + path, { data, headers: { authorization: `Bearer ${bearer}` } })).json();

  await post('/api/Organizations', { churchName: 'Fjordvik', timeZone: 'Europe/Oslo', currency: 'NOK' });
  const { data: anna } = await post('/api/Members', { firstName: 'Anna', lastName: 'Lunde' });
  expect(
    (await post('/api/Clubs', { name: 'Mine' }, await server.command('token', String(anna.personId)))).statusCode,
  ).toBe(403);

  await server.command('tokens', 'revoke', '1');
  expect((await post('/api/Clubs', { name: 'Late' })).statusCode).toBe(401);
  expect(await server.command('tokens', 'list')).toMatch(
    /1 +acts as gro@example.org .* revoked\n2 +acts as person-2 .* active$/,
  );
  expect(await failureOf(server.command('token', 'nobody@example.org'))).toMatch(
    /^1 error: Nobody signs in as nobody@example.org/,
  );
});
