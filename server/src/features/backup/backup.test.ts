import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { downloadBackup } from '@ajour/shared-domain/backup';
import {
  addClubTransaction,
  deleteClubTransaction,
  getClubStatus,
  listClubTransactions,
} from '@ajour/shared-domain/clubs';
import fc from 'fast-check';
import { sql } from 'kysely';
import { connect, markAsServed, type StoreLocation, sqliteFileIn } from '#platform/database';
import { Failure } from '#platform/refusals';
import { workedExample } from '../../testing/sample-club';
import { sampleDemo } from '../../testing/sample-demo';
import { startTestServer } from '../../testing/test-server';
import { freshLocation } from '../../testing/test-stores';
import { backUpTo, restoreFrom } from './backup-file';
import { MAX_LINE_BYTES } from './format';
import { checkBackup } from './read-backup';
import { writeBackup } from './write-backup';

const scratchFile = async () => join((await freshLocation()).data, 'test.backup');

/** Every row of every table, read without the backup's own code. */
async function contentsOf(location: StoreLocation) {
  const store = await connect(location);
  const schema = (await sql<{ name: string }>`select current_schema() as name`.execute(store.read).catch(() => null))
    ?.rows[0].name;
  const names = schema
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = ${schema}`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not like 'sqlite_%'`;
  const contents: Record<string, string[]> = {};
  for (const { name } of (await names.execute(store.read)).rows) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(store.read);
    contents[name] = rows
      .map((row) => JSON.stringify(row))
      .filter((row) => !/"key\.(signing|cookies)"/.test(row))
      .sort();
  }
  await store.close();
  return { ...contents, migrations: contents.migrations?.length };
}

/** The backup with its text changed, and a checksum that fits. */
function resealed(bytes: Buffer, change: (text: string) => string): Buffer {
  const text = change(String(gunzipSync(bytes)).replace(/(?<=^|\n)[^\n]*\n$/, ''));
  return gzipSync(`${text}${JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') })}\n`);
}

async function backedUp() {
  const club = await workedExample();
  const file = await scratchFile();
  await backUpTo(file, club.server.location);
  const payment = { clubId: club.clubId, userId: club.ids.Anna, transactionDate: '2025-03-30', amount: 100 };
  return { ...club, file, payment, bytes: readFileSync(file) };
}

test('the demo comes back row for row, by way of SQLite and the database under test', async () => {
  const { services, location } = (await sampleDemo()).server;
  await services.store.write(async (db) => {
    await db.insertInto('settings').values({ key: 'odd', value: '"\\\n\r\u2028 Łódź 🎉' }).execute();
    await db
      .updateTable('imports')
      .set({ file: Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256)) })
      .where('id', '=', 1)
      .execute();
  });
  const [file, target] = [await scratchFile(), await freshLocation()];
  const sqlite = { data: (await freshLocation()).data };

  const { rows } = await backUpTo(file, location);
  expect(await restoreFrom(file, sqlite, { replace: false })).toMatchObject({ rows });
  await backUpTo(file, sqlite);
  await restoreFrom(file, target, { replace: false });

  expect(rows).toBeGreaterThan(1000);
  expect(await contentsOf(target)).toEqual(await contentsOf(location));
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a backup is of one moment, while writes go on, and a reader that leaves holds nothing up', async () => {
  const { server, admin, payment } = await backedUp();
  const { store } = server.services;
  const before = await contentsOf(server.location);
  const [file, target, stream] = [await scratchFile(), await freshLocation(), new PassThrough()];
  const snapshot: typeof store.snapshot = (work) =>
    store.snapshot(async (db) => {
      await db.selectFrom('migrations').select('name').execute();
      await admin(addClubTransaction, payment);
      return work(db);
    });
  const [bytes] = await Promise.all([buffer(stream), writeBackup({ ...store, snapshot }, stream, new Date())]);
  writeFileSync(file, bytes);
  await restoreFrom(file, target, { replace: false });
  expect(await contentsOf(target)).toEqual(before);

  await store.write((db) =>
    db
      .insertInto('settings')
      .values(Array.from({ length: 3000 }, (_, index) => ({ key: `k${index}`, value: String(index).repeat(200) })))
      .execute(),
  );
  // More often than PostgreSQL's pool has connections.
  for (let round = 0; round < 11; round += 1) {
    const leaving = new Writable({ write: (_chunk, _encoding, done) => done(new Error('Gone')) });
    await expect(writeBackup(store, leaving, new Date())).rejects.toThrow('Gone');
  }
  expect((await admin(listClubTransactions, { clubId: payment.clubId })).page.total).toBe(10);
});

test('no id is given out again: not a deleted row’s, nor one from the store that was replaced', async () => {
  const { server, admin, payment, file } = await backedUp();
  const deleted = await admin(addClubTransaction, payment);
  await admin(deleteClubTransaction, { clubTransactionId: deleted.id });
  await backUpTo(file, server.location);

  const location = await freshLocation();
  const nextId = async () => {
    const restored = await startTestServer({ location });
    const { id } = await restored.withToken(admin.token)(addClubTransaction, payment);
    await restored.stop();
    return id;
  };
  await restoreFrom(file, location, { replace: false });
  expect(await nextId()).toBe(deleted.id + 1);
  await restoreFrom(file, location, { replace: true });
  expect(await nextId()).toBe(deleted.id + 2);
});

test('a restore that is refused or fails leaves the store as it was', async () => {
  const { server, admin, payment, file, bytes } = await backedUp();
  const { location } = server;
  await admin(addClubTransaction, payment);
  const before = await contentsOf(location);
  const restore = (content: Buffer | string, replace = true) => {
    writeFileSync(file, content);
    return restoreFrom(file, location, { replace }).then(
      () => 'restored',
      (error) => (error instanceof Failure ? error.message : error),
    );
  };
  const edited = (from: string | RegExp, to: string) => restore(resealed(bytes, (text) => text.replace(from, to)));

  const unmark = await markAsServed(location);
  expect(await restore(bytes)).toMatch(/^A server is using .* Stop it/);
  await unmark();
  await server.stop();

  expect(await restore(bytes, false)).toMatch(/not empty.*--replace/);
  expect(await restore('externalId,date\n')).toBe('This file is not an Ajour backup.');
  expect(await restore(bytes.subarray(0, -20))).toBe('The backup is damaged: its end is missing.');
  expect(await restore(gzipSync(String(gunzipSync(bytes)).replace('199999', '199998')))).toBe(
    'The backup is damaged: its checksum is wrong.',
  );
  expect(await edited('"version":1', '"version":2')).toMatch(/newer Ajour \(it has format 2\)/);
  expect(await edited('"0001-core"', '"0001-core","9999-future"')).toMatch(/newer Ajour .* 9999-future/);
  // These pass the checksum, and fail when most of the store has been loaded.
  expect(await edited(/\{"table":"teams".*\n.*\n/, '')).toBe('The backup is damaged: it lacks the table teams.');
  expect(await edited('"timeZone","currency"', '"timeZone","coin"')).toMatch(/table teams is not as Ajour made it/);
  expect(await edited(/(\{"table":"teams".*\n)(.*\n)/, '$1$2$2')).toMatch(/^Cannot load the table teams/);
  expect(await edited(/(\{"table":"teams".*\n).*\n/, '$1')).toMatch(/refers to one that is missing|foreign key/);

  expect(await contentsOf(location)).toEqual(before);
  expect(readdirSync(location.data).filter((name) => name.includes('partial'))).toEqual([]);
  expect(await restore(bytes)).toBe('restored');
  expect((await contentsOf(location)).clubTransactions).toHaveLength(before.clubTransactions.length - 1);
});

test('a ruined SQLite file can be replaced, and a store that was never set up counts as empty', async () => {
  const { file, server } = await backedUp();
  const ruined = { data: (await freshLocation()).data };
  writeFileSync(sqliteFileIn(ruined.data), 'not a database'.repeat(500));
  await expect(restoreFrom(file, ruined, { replace: false })).rejects.toThrow('--replace');
  await restoreFrom(file, ruined, { replace: true });

  const started = await startTestServer();
  await started.stop();
  await restoreFrom(file, started.location, { replace: false });
  for (const location of [ruined, started.location])
    expect(await contentsOf(location)).toEqual(await contentsOf(server.location));
});

test('backing up neither invents an empty store nor overwrites another kind of file', async () => {
  const [nowhere, file] = [await freshLocation(), await scratchFile()];
  await expect(backUpTo(file, nowhere)).rejects.toThrow('There is nothing to back up in');
  expect([existsSync(file), readdirSync(nowhere.data)]).toEqual([false, []]);

  const { location } = await startTestServer();
  writeFileSync(file, 'minutes of the board');
  await expect(backUpTo(file, location)).rejects.toThrow('is not an Ajour backup');
  expect(readFileSync(file, 'utf8')).toBe('minutes of the board');
  await expect(backUpTo(join(nowhere.data, 'no/such/file'), location)).rejects.toThrow('Cannot write the backup');
  await expect(restoreFrom(`${file}.gone`, nowhere, { replace: false })).rejects.toThrow('Cannot read the backup');
});

test('a global administrator downloads a backup without the sign-in keys, and the log says so', async () => {
  const { server, admin, withRole, inSeason, file } = await backedUp();
  expect(await (await withRole(2)).refusal(downloadBackup)).toBe('403 noAccess');
  const { name, bytes } = await admin(downloadBackup);
  expect(name).toBe('ajour-2025-05-15.backup');
  expect(String(gunzipSync(bytes)).match(/"key\.(signing|cookies|fingerprint)"/g)).toEqual(['"key.fingerprint"']);

  writeFileSync(file, bytes);
  const location = await freshLocation();
  await restoreFrom(file, location, { replace: false });
  const restored = (await startTestServer({ location })).withToken(admin.token);
  expect(await restored(getClubStatus, inSeason)).toEqual(await admin(getClubStatus, inSeason));
  expect(
    await server.services.store.read.selectFrom('auditEntries').selectAll().where('record', '=', 'backups').execute(),
  ).toMatchObject([{ action: 'export', loginId: 1 }]);
});

test('fuzz: a changed file is refused in words, or reads the same, and a forged one never crashes the reader', async () => {
  const { bytes } = await backedUp();
  const outcomeOf = (content: Buffer) =>
    checkBackup(Readable.from([content])).catch((error) => {
      if (error instanceof Failure) return 'refused';
      throw error;
    });
  const sound = await outcomeOf(bytes);
  const text = gunzipSync(bytes);
  const splice = fc.record({ at: fc.nat(1e6), cut: fc.nat(40), put: fc.uint8Array({ maxLength: 8 }) });
  const spliced = (whole: Buffer, { at, cut, put }) =>
    Buffer.concat([whole.subarray(0, at % whole.length), put, whole.subarray((at % whole.length) + cut)]);

  await fc.assert(
    fc.asyncProperty(splice, fc.json(), async (change, json) => {
      expect([sound, 'refused']).toContainEqual(await outcomeOf(spliced(bytes, change)));
      const changed = spliced(text, change);
      if (change.at % text.length < text.length - 80)
        expect(await outcomeOf(gzipSync(changed))).toEqual(changed.equals(text) ? sound : 'refused');
      const withLine = (whole: string) => whole.split('\n').toSpliced(change.at % 200, change.cut % 2, json);
      await outcomeOf(resealed(bytes, (whole) => withLine(whole).join('\n')));
    }),
    { seed: 11, numRuns: 80 },
  );
  for (const bomb of [Buffer.alloc(MAX_LINE_BYTES + 1e6, 'a'), Buffer.alloc(5e6, '['), Buffer.alloc(0)])
    expect(await outcomeOf(gzipSync(bomb, { level: 1 }))).toBe('refused');
});
