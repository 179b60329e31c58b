import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiAt } from '../src/operations/api';
import {
  ADMIN,
  addSampleClub,
  completion,
  countPayments,
  payment,
  paymentFile,
  setUp,
  verify,
} from '../src/operations/sample-club';
import { startWriters, storedByWriters } from '../src/operations/writers';
import { AJOUR, freePort, launch, run, scratchFolder } from '../src/processes';
import { test as base, expect } from '../src/test';

/** The sample club on SQLite, whose server can be ended and started again on the same port. */
async function startClub() {
  const [data, port] = [scratchFolder(), await freePort()];
  const serve = (flags: string[] = [], nodeFlags: string[] = []) =>
    launch(AJOUR, ['serve', '--data', data, '--port', String(port), ...flags], { isQuiet: true, nodeFlags });
  const command = (...args: string[]) => run(AJOUR, [...args, '--data', data]);
  const url = `http://127.0.0.1:${port}`;
  const server = await serve();
  await setUp(apiAt(url, ''), server.link);
  const token = await command('token', ADMIN.email);
  const api = apiAt(url, token);
  await addSampleClub(api);
  const club = {
    ...{ data, url, token, api, server, command },
    async start(...flags: Parameters<typeof serve>) {
      club.server = await serve(...flags);
    },
  };
  return club;
}

const test = base.extend<{ club: Awaited<ReturnType<typeof startClub>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  club: async ({}, use) => {
    const club = await startClub();
    await use(club);
    await club.server.stop('SIGKILL');
    rmSync(club.data, { recursive: true });
  },
});

const failureOf = (command: Promise<string>) => command.catch(({ stderr }) => stderr);

test('no acknowledged write is lost to a kill or to SIGTERM, and an import is whole or absent', async ({ club }) => {
  const { api, data } = club;
  const backup = join(data, 'nightly.backup');

  await test.step('killed in mid-write, and backed up meanwhile', async () => {
    const writers = startWriters(api);
    await writers.progress(20);
    await club.server.stop('SIGKILL');
    await club.start();
    const backingUp = club.command('backup', backup);
    await writers.progress(20);
    expect(await writers.stop()).toEqual(await storedByWriters(api));
    expect(await backingUp).toMatch(/^Backed up [\d,]+ rows/);
    expect(writers.failures).toEqual(new Set([0]));
  });

  await test.step('SIGTERM answers the request in flight', async () => {
    const headers = { authorization: `Bearer ${club.token}`, 'content-type': 'application/json' };
    const inFlight = request(`${club.url}/api/ClubTransactions/Add`, {
      method: 'POST',
      headers: { ...headers, expect: '100-continue' },
    });
    await once(inFlight, 'continue');
    const exit = club.server.stop('SIGTERM');
    await expect.poll(async () => (await api.send('GET /healthz')).status).toBe(0);
    const [reply] = await once(inFlight.end(JSON.stringify(payment('farewell'))), 'response');
    expect([reply.resume().statusCode, await exit]).toEqual([200, 0]);
    await club.start();
    expect(await countPayments(api, 'farewell')).toBe(1);
  });

  await test.step('killed while an import is going to the disk', async () => {
    const { importId } = await verify(api, 'ClubTransactions', paymentFile(10_000), { clubId: 1 });
    const logSize = () => statSync(join(data, 'ajour.sqlite-wal')).size;
    const before = logSize();
    let isAnswered = false;
    void api.send(completion('ClubTransactions', importId)).then(() => {
      isAnswered = true;
    });
    while (logSize() === before && !isAnswered) await sleep(1);
    await club.server.stop('SIGKILL');
    await club.start();

    expect([0, 10_000]).toContain(await countPayments(api, 'row'));
    expect(await api(completion('ClubTransactions', importId))).toMatchObject({ importedItems: 10_000 });
    expect(await countPayments(api, 'row')).toBe(10_000);
  });

  await test.step('the backup restores, once the server is stopped', async () => {
    expect(await failureOf(club.command('restore', backup, '--replace'))).toMatch(/^error: A server is using/);
    await club.server.stop('SIGKILL');
    expect(await club.command('restore', backup, '--replace')).toMatch(/^Restored/);
    await club.start();
    expect(await countPayments(api, 'load')).toBeGreaterThanOrEqual(20);
    expect(await countPayments(api)).toBe(await countPayments(api, 'load'));
  });
});

test('a disk that takes no more gets a clear error, and all goes on when there is room', async ({ club }) => {
  const { api, data, server } = club;
  // A limit on the size of the process's files fails its writes as a full disk does, and needs no privileges.
  const allow = (bytes: number | 'unlimited') => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  const { importId } = await verify(api, 'ClubTransactions', paymentFile(3000), { clubId: 1 });
  await api('POST /api/ClubTransactions/Add', payment('before'));

  allow(statSync(join(data, 'ajour.sqlite-wal')).size + 100_000);
  expect((await api.send(completion('ClubTransactions', importId))).body).toMatchObject({
    statusCode: 507,
    messages: [expect.stringContaining('disk is full')],
  });
  expect(await countPayments(api)).toBe(1);
  allow('unlimited');
  await api(completion('ClubTransactions', importId));
  expect(await countPayments(api)).toBe(3001);
  expect(server.log()).toContain('SQLITE_IOERR_WRITE');

  const file = join(data, 'nightly.backup');
  await club.command('backup', file);
  const earlier = readFileSync(file);
  const cramped = ['--fsize=40000', process.execPath, AJOUR, 'backup', file, '--data', data];
  expect(() => execFileSync('prlimit', cramped, { stdio: 'pipe' })).toThrow(/error: Cannot write the backup .*EFBIG/);
  expect(readFileSync(file).equals(earlier)).toBe(true);
  expect(readdirSync(data).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('on a full disk the server starts again, and a backup can be downloaded', async ({ club }) => {
  const { api, data } = club;
  await api('POST /api/ClubTransactions/Add', payment('before'));
  // The kill leaves SQLite's log longer than the limit, so that no write fits.
  await club.server.stop('SIGKILL');
  const limit = `import { execFileSync } from 'node:child_process';
    execFileSync('prlimit', ['--pid=' + process.pid, '--fsize=40000:']);`;
  const cramped = `--import=data:text/javascript,${encodeURIComponent(limit)}`;
  await club.start(['--allowed-origins', 'https://new.example.org'], [cramped]);
  expect((await api.send('POST /api/ClubTransactions/Add', payment('after'))).status).toBe(507);
  expect([await countPayments(api), (await api.send('POST /api/Backup', {})).status]).toEqual([1, 200]);

  await club.server.stop();
  expect(statSync(join(data, 'room-to-start')).size).toBeGreaterThanOrEqual(32_768);
  await club.start();
  expect(readdirSync(data)).not.toContain('room-to-start');
});

test('requests past the limits are refused by a server with 160 MB of heap', async ({ club }) => {
  await club.server.stop();
  await club.start(['--rate-limit', '30'], ['--max-old-space-size=160']);
  const refusal = async (...sent: Parameters<typeof club.api.send>) => {
    const { status, body } = await club.api.send(...sent);
    return `${status} ${body?.errors?.[0].code ?? ''}`.trim();
  };
  const upload = 'POST /api/Imports/People/Verify';
  const announcing = (bytes: number) => ({ headers: { 'content-length': bytes } });

  expect(await refusal('POST /api/Clubs', '{', announcing(2e6))).toBe('413 tooLarge');
  expect(await refusal(upload, '{', announcing(2e9))).toBe('413 tooLarge');
  // Parsed, each of these would take several times the heap.
  expect(await refusal(upload, '['.repeat(30e6))).toBe('400 tooDeep');
  expect(await refusal(upload, `[${'{},'.repeat(10e6)}{}]`)).toBe('400 tooManyValues');
  expect(await refusal(upload, `[${`[${'{},'.repeat(9999)}{}],`.repeat(1000)}0]`)).toBe('400 tooManyValues');
  expect(await refusal('POST /api/ClubTargets/Decline', { proposalIds: Array(5001).fill(1) })).toBe('400 tooManyItems');
  expect(await refusal('GET /api/TeamMembers?limit=5001')).toBe('400 aboveMaximum');
  expect(await refusal(`GET /api/TeamMembers?search=${'a'.repeat(20_000)}`)).toBe('431');
  for (const file of [paymentFile(500_000), `externalId,date,amount\n${','.repeat(15e6)}`])
    expect((await verify(club.api, 'ClubTransactions', file, { clubId: 1 })).isValid).toBe(false);

  const answers = new Set<string>();
  for (let count = 0; count < 30; count += 1) answers.add(await refusal('GET /api/Profile'));
  expect([...answers]).toEqual(['200', '429 tooFast']);
});
