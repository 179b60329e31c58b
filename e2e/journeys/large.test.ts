import { readFileSync } from 'node:fs';
import { read, utils } from 'xlsx';
import { apiAt } from '../src/operations/api';
import { startPostgres } from '../src/operations/postgres';
import { importFile } from '../src/operations/sample-club';
import { AJOUR, launch, run } from '../src/processes';
import { signInAs } from '../src/steps';
import { expect, test } from '../src/test';

const fileOf = (header: string, rows: number, row: (index: number) => string) => {
  const content = Buffer.from([header, ...Array.from({ length: rows }, (_, index) => row(index))].join('\n'));
  return {
    fileName: 'large.csv',
    fileSize: content.length,
    fileContentType: 'text/csv',
    data: content.toString('base64'),
  };
};

const stops: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

async function demoOnPostgres() {
  const postgres = await startPostgres();
  stops.push(postgres.stop);
  const onStore = ['--database-url', postgres.url];
  const server = await launch(AJOUR, ['serve', '--port', '0', '--demo', '--today', '2025-05-15', ...onStore]);
  stops.push(() => server.stop());
  return { url: new URL(server.link).origin, command: (...args: string[]) => run(AJOUR, [...args, ...onStore]) };
}

for (const database of ['SQLite', 'PostgreSQL'])
  test(`on ${database}, calls that are heavy enough for a thread answer as any other, and a long export shows its progress`, async ({
    page,
    start,
  }) => {
    const demo = await (database === 'SQLite' ? start('--demo') : demoOnPostgres());
    const api = apiAt(demo.url, await demo.command('token', 'global-admin@demo.example'));
    const inThread = async (call: string, body?: object) => {
      const { status, headers, body: reply } = await api.send(call, body);
      expect([call, status, headers['server-timing']]).toEqual([call, 200, 'thread']);
      return reply.data;
    };
    const verify = async (type: string, data: object) =>
      (await inThread(`POST /api/Imports/${type}/Verify`, { data, teamId: 1, clubId: 1 })).importId;
    const complete = (type: string, importId: number) =>
      api.send(`POST /api/Imports/${type}/Complete?importId=${importId}`);

    await test.step("standings and the church's lists are the same once the association is large", async () => {
      const figures = (ask) =>
        Promise.all([
          ask('GET /api/Leagues/Standings?leagueId=2&clubSeasonId=2').then(({ rows }) => rows),
          ask('GET /api/MemberTargets?teamId=1&limit=5'),
          ask('GET /api/TotalTargets/1/From/2025-01-01/To/2025-12-31?limit=5'),
          ask('GET /api/GivingStatements?fromDate=2025-01-01&toDate=2025-12-31&limit=5'),
        ]);
      const before = await figures(api);
      const people = fileOf(
        'externalId,firstName,lastName',
        3100,
        (index) => `${50_000 + index},Person,Number ${index}`,
      );
      expect((await complete('People', await verify('People', people))).body.data.importedItems).toBe(3100);
      for (const rows of before) expect(rows.length).toBeGreaterThan(1);
      expect(await figures(inThread)).toEqual(before);
    });

    await test.step('so are the files and the bulk changes', async () => {
      await inThread('GET /api/GivingStatements/Document?fromDate=2025-01-01&toDate=2025-12-31');
      await inThread('POST /api/ClubReports', { clubId: 1, clubSeason: 2 });
      const personIds = (await api('GET /api/TeamMembers?search=number%2010&limit=21')).map(({ personId }) => personId);
      expect((await inThread('POST /api/Members/InvitationSheet', { personIds })).invited).toHaveLength(21);

      const ids = personIds.map((id) => id + 1_000_000);
      const proposal = { clubId: 1, clubSeasonId: 2, clubTargetTypeId: ids[0], basis: 'lastSeason' };
      for (const [call, body] of [
        ['POST /api/ClubProposals/Many', proposal],
        ['POST /api/ClubTargets/AcceptChildTargetByAdmin', { proposalIds: ids }],
        ['POST /api/MemberTargets/Accept', { ids }],
        ['POST /api/ActivityHours/Approve', { registrations: ids.map((registrationId) => ({ registrationId })) }],
      ] as const)
        expect([call, (await api.send(call, body)).headers['server-timing']]).toEqual([call, 'thread']);
    });

    await test.step('people are merged, erased and deleted there too', async () => {
      const found = () => api('GET /api/TeamMembers?search=number%20309&limit=20');
      const [kept, duplicate, erased, deleted, ...rest] = await found();
      await inThread(`POST /api/Members/${kept.personId}/Merge`, { duplicateId: duplicate.personId });
      await inThread(`POST /api/Members/${erased.personId}/Erase`, { displayName: erased.displayName });
      await inThread(`DELETE /api/Members/${deleted.personId}`);
      expect((await found()).map(({ personId }) => personId)).toEqual([kept, ...rest].map(({ personId }) => personId));
    });

    await test.step('an upload of over a megabyte is parsed and checked there', async () => {
      const data = fileOf('externalId,date,amount,description', 5000, () => `1001,2025-05-14,1,${'x'.repeat(200)}`);
      const call = 'POST /api/Imports/ClubTransactions/Verify';
      expect((await inThread(call, { data, teamId: 1, clubId: 1 })).summary.totalAmount).toBe(5000);
      for (const [body, code] of [
        [JSON.stringify({ data }).slice(0, -1), 'invalidRequest'],
        [{ data, teamId: 1.5, clubId: 1 }, 'notAWholeNumber'],
      ] as const)
        expect((await api.send(call, body)).body).toMatchObject({ statusCode: 400, errors: [{ code }] });
    });

    await test.step('a large file is booked once, and its refusals keep their status', async () => {
      const payments = fileOf(
        'externalId,date,amount,description',
        5100,
        (index) => `1001,2025-05-14,1.01,Coin ${index}`,
      );
      const [first, second] = [await verify('ClubTransactions', payments), await verify('ClubTransactions', payments)];
      expect((await inThread(`POST /api/Imports/ClubTransactions/Complete?importId=${first}`)).importedItems).toBe(
        5100,
      );
      expect((await complete('ClubTransactions', second)).body).toMatchObject({
        statusCode: 409,
        errors: [{ code: 'previewOutdated' }],
      });
    });

    await test.step('the export stops if the list changes between its parts, and then holds every row once', async () => {
      await signInAs(page, `${demo.url}/club/1/team/1/clubTransactions`, 'Club administrator');
      await page.getByRole('searchbox').fill('coin');
      await expect(page.getByText('1-20 of 5,100')).toBeVisible();
      const secondPart = new Promise((resolve) => void page.route(/offset=5000/, resolve, { times: 1 }));
      await page.getByRole('button', { name: 'Export to xlsx' }).click();
      const held = await secondPart;
      await expect(page.getByRole('progressbar', { name: 'Export to xlsx' })).toHaveAttribute('aria-valuenow', '98');

      const [{ personId: userId }] = await api('GET /api/Clubs/1/ClubMembers?limit=1');
      await api('POST /api/ClubTransactions/Add', {
        clubId: 1,
        userId,
        transactionDate: '2025-05-15',
        amount: 9,
        description: 'Coin jar',
      });
      await held.continue();
      await expect(page.getByRole('alert')).toContainText('The list changed during the export');

      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Retry' }).click();
      const [sheet] = Object.values(read(readFileSync(await (await download).path())).Sheets);
      const descriptions = utils.sheet_to_json(sheet).map((row) => row.Description);
      expect([descriptions.length, new Set(descriptions).size]).toEqual([5101, 5101]);
    });
  });

test('a large import is thanked for from a thread', async ({ demo }) => {
  const as = async (name: string) => apiAt(demo.url, await demo.command('token', `${name}@demo.example`));
  const [admin, member] = [await as('global-admin'), await as('member')];
  const { userId } = await member('GET /api/Profile');
  const { data } = fileOf(
    'personId,date,amount,description',
    1100,
    (index) => `${userId},2025-05-14,1.01,Coin ${index}`,
  );
  await importFile(admin, 'ClubTransactions', Buffer.from(data, 'base64'), { teamId: 1, clubId: 1 });

  // A server does its chores when it starts, and otherwise once a minute.
  const second = await launch(AJOUR, ['serve', '--port', '0', '--data', demo.data, '--demo', '--today', '2025-05-15']);
  stops.push(() => second.stop());
  await expect
    .poll(async () => JSON.stringify(await member('GET /api/Inbox')), { timeout: 30_000 })
    .toContain('1,111.00');
});

test("the dashboard's month end needs a thread only for an account with many lines", async ({ demo }) => {
  const admin = apiAt(demo.url, await demo.command('token', 'global-admin@demo.example'));
  const monthEnd = () => admin.send('GET /api/MonthEnd?month=2025-05');
  const few = await monthEnd();
  expect(few.headers['server-timing']).toBeUndefined();

  const [{ accountId, lineCount }] = few.body.data;
  const lines = Array.from({ length: 10_001 }, (_, index) => `14.05.2025;1;A stranger;Coin ${index}`);
  const statement = ['Date;Amount;Payer;Message', ...lines].join('\n');
  await importFile(admin, 'BankStatement', statement, { teamId: 1, accountId });
  const many = await monthEnd();
  expect([many.headers['server-timing'], many.body.data[0].lineCount]).toEqual(['thread', lineCount + 10_001]);
});
