import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addClubTransaction, getClubStatus } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { downloadNorwegianReport } from '@ajour/shared-domain/tax';
import { sql } from 'kysely';
import { checkPassword } from '#core/directory';
import { Context } from '#platform/calls';
import { appliedMigrations, connect, MIGRATIONS, openStore, type StoreLocation, tableNames } from '#platform/database';
import { FIXTURES, restoredBackup, storedDatabase } from '../../testing/fixtures';
import { sample, verifyFile } from '../../testing/sample-club';
import { startTestServer } from '../../testing/test-server';

async function levelOf(location: StoreLocation) {
  const store = await connect(location);
  return appliedMigrations(store.read).finally(() => store.close());
}

describe.each(readdirSync(FIXTURES))('release %s', (release) => {
  test.each([
    ['database', storedDatabase],
    ['backup', restoredBackup],
  ])('its %s opens, gives the same answers, and can be worked on', async (_kind, open) => {
    const { at, secretKey, answers } = JSON.parse(readFileSync(join(FIXTURES, release, 'answers.json'), 'utf8'));
    const server = await startTestServer({ location: await open(release), today: at, secretKey });
    const login = await checkPassword(Context.system(server.services), 'gro@example.org', 'correct horse battery');
    const admin = (await server.as(login.personId)).inTeam(1);
    const headers = { authorization: `Bearer ${admin.token}`, teamid: '1' };

    for (const [url, data] of Object.entries(answers))
      expect({ url, ...(await server.app.inject({ url, headers })).json() }).toMatchObject({ url, data });
    expect(await admin(getClubStatus, { clubId: 1, clubSeasonId: 1, asOf: '2025-05-15' })).toMatchObject({
      status: 52.22,
    });
    expect((await server.app.inject('/remotes/mfe-library/1/assets/entry.js')).body).toBe('// Blåbær');

    const again = await verifyFile(admin, clubTransactionsImport, sample('payments/clean.csv'), { clubId: 1 });
    expect(again.summary).toMatchObject({ import: 0, duplicate: 9 });
    const payment = { clubId: 1, userId: 2, transactionDate: '2026-01-02', amount: 1 };
    const earlierIds = answers['/api/ClubTransactions?clubId=1'].map(({ id }) => id);
    expect((await admin(addClubTransaction, payment)).id).toBeGreaterThan(Math.max(...earlierIds));
  });
});

test("this version's fixture has a row in each of its tables, and its sealed values open", async () => {
  const { version } = JSON.parse(readFileSync(join(FIXTURES, '../../package.json'), 'utf8'));
  const location = await storedDatabase(version);
  const stored = await connect(location);
  const empty: string[] = [];
  for (const table of await tableNames(stored.read, stored.dialect))
    if ((await sql`select 1 from ${sql.table(table)} limit 1`.execute(stored.read)).rows.length === 0)
      empty.push(table);
  await stored.close();
  expect(empty).toEqual([]);

  const { at, secretKey } = JSON.parse(readFileSync(join(FIXTURES, version, 'answers.json'), 'utf8'));
  const admin = (await (await startTestServer({ location, today: at, secretKey })).as(1)).inTeam(1);
  const { bytes } = await admin(downloadNorwegianReport, { year: 2025, format: 'xml' });
  expect(String(bytes)).toMatch(/>140398\d{5}</);
});

test('SQLite is copied once before it is migrated, and is not migrated without the copy', async () => {
  const location = await storedDatabase('1.0.0');
  const released = await levelOf(location);
  const copy = join(location.data, `before-${Object.keys(MIGRATIONS)[released.length]}`);

  mkdirSync(join(copy, 'ajour.sqlite/in-the-way'), { recursive: true });
  await expect(openStore(location)).rejects.toThrow('was not upgraded, since it cannot be copied');
  expect([await levelOf(location), existsSync(join(copy, 'ajour.sqlite.partial'))]).toEqual([released, false]);

  const other = await storedDatabase('1.0.0');
  const copies: string[] = [];
  const open = async () => (await openStore(other, (folder) => copies.push(folder))).close();
  await Promise.all([open(), open()]);
  expect(copies).toEqual([copy.replace(location.data, other.data)]);
  expect([await levelOf({ data: copies[0] }), await levelOf(other)]).toEqual([released, Object.keys(MIGRATIONS)]);
  const kept = await connect({ data: copies[0] });
  expect(await kept.read.selectFrom('clubTransactions').select('id').execute()).toHaveLength(11);
  await kept.close();
});
