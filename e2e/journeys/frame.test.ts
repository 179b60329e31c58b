import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectPage, goTo, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

async function switchTeam(page: Page, name: string) {
  await page.getByRole('button', { name: /^Switch team/ }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test("a pasted link to another team's person opens under that team, and Back leaves it", async ({ page, demo }) => {
  await signInAs(page, `${demo.url}/administration/people`, 'Global administrator');
  await switchTeam(page, 'Granli menighet');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toMatch(/teamId\\":2/);

  await page.goto(`${demo.url}/administration/people/5`);
  await expect(page.getByRole('link', { name: 'All people' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Switch team: Solvik menighet' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Switch team: Solvik menighet' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/people$/);
});

test('one click starts the demo, each role gets its own navigation, and the banner erases it', async ({
  page,
  start,
  browser,
}) => {
  const server = await start('--support-email', 'help@example.org');
  await page.goto(server.url);
  await page.getByRole('button', { name: 'Try the demo' }).click();
  await page.getByRole('button', { name: 'No role' }).click({ timeout: 60_000 });
  await expect(page).toHaveURL(/error\/403/);
  await expect(page.getByRole('link', { name: 'help@example.org' })).toHaveAttribute('href', 'mailto:help@example.org');
  await expect(page.getByRole('navigation')).toBeHidden();

  const links = ['Member status', 'Club target types', 'Club seasons', 'People', 'Roles'];
  const expected = {
    'Club administrator': [0, 1, 3],
    'Church administrator': [3],
    'Team administrator': [3, 4],
    Administrator: [0, 1, 3, 4],
    Member: [],
  };
  for (const [role, shown] of Object.entries(expected)) {
    const tab = await browser.newPage();
    await signInAs(tab, `${server.url}/configuration/clubs/clubSeasons`, role);
    await expectPage(tab, 'No access');
    for (const [index, name] of links.entries())
      await expect(tab.getByRole('link', { name, exact: true, includeHidden: true })).toHaveCount(
        Number(shown.includes(index)),
      );
    await tab.close();
  }

  await page.getByRole('link', { name: 'Log out' }).click();
  await page.getByRole('button', { name: 'Global administrator' }).click();
  await expect(page.getByRole('region', { name: 'Clubs' }).getByRole('progressbar')).toHaveCount(2);
  await page.getByRole('button', { name: 'Start for real' }).click();
  await submit(page, 'Erase the demo');
  await expect(page.getByRole('button', { name: 'Set up an association' })).toBeEnabled();
});

test("a slow reply of the team that was left never shows, and files carry the new team's header", async ({
  page,
  demo,
}) => {
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  const slowTeam = new EventEmitter();
  await page.route('**/api/TeamMembers?*', async (route) => {
    if (route.request().headers().teamid === '1') await once(slowTeam, 'answers');
    await route.continue();
  });
  await Promise.all([page.waitForRequest('**/api/TeamMembers?*'), goTo(page, 'People')]);
  await switchTeam(page, 'Zbór Lipowo');
  await expect(page.getByRole('gridcell', { name: 'Młodzi Lipowo' }).first()).toBeVisible();
  slowTeam.emit('answers');

  await page.getByRole('searchbox').fill('10');
  await page.waitForResponse(/search=10/);
  await expect(page.getByRole('gridcell', { name: /Solvik/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Import people' }).click();
  const [download] = await Promise.all([
    page.waitForRequest(/ExampleExportFile/),
    page.getByRole('button', { name: 'Download example CSV' }).click(),
  ]);
  const [upload] = await Promise.all([
    page.waitForRequest(/Verify/),
    page
      .getByLabel('Drop a CSV file')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('firstName,lastName\nA,B') }),
  ]);
  expect([download.headers().teamid, upload.headers().teamid]).toEqual(['3', '3']);
});

test('an address selects its team and club, and the switcher searches above three teams', async ({
  page,
  demo,
  request,
}) => {
  await signInAs(page, `${demo.url}/club/4/team/2/proposals`, 'Global administrator');
  await expect(page.getByRole('button', { name: 'Granli Musikk' })).toHaveAttribute('aria-expanded', 'true');
  await page.getByRole('button', { name: 'Switch team: Granli menighet' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Granli/, /^Solvik/, /^Zbór/]);
  await expect(page.getByPlaceholder('Search teams...')).toBeHidden();

  const headers = { authorization: `Bearer ${await demo.command('token', 'global-admin@demo.example')}` };
  await request.post(`${demo.url}/api/Organizations`, {
    headers,
    data: { churchName: 'Ås kirke', timeZone: 'Europe/Oslo', currency: 'NOK' },
  });
  await page.reload();
  await page.getByRole('button', { name: /^Switch team/ }).click();
  await page.getByPlaceholder('Search teams...').fill('kirke');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['Ås kirke']);
  await page.getByRole('dialog').getByRole('listitem').getByRole('button').click();
  await expect(page).toHaveURL(/dashboard/);
  await expect(page.getByText('1 of 7 done')).toBeVisible();
  await page.getByRole('link', { name: 'Appoint a treasurer' }).click();
  await expect(page.getByLabel('Organization').locator('option:checked')).toHaveText('Ås kirke');

  await page.goto(`${demo.url}/preview/admin-navigation`);
  await page.getByRole('main').getByText('Setup', { exact: true }).click();
  await expect(page.getByRole('main').getByRole('link', { name: 'Backup' })).toBeVisible();
});

test('selections come back after a reload, and stored state of any shape lets the app start', async ({
  page,
  demo,
}) => {
  await signInAs(page, `${demo.url}/administration/people`, 'Global administrator');
  await page.getByLabel('Items per page').selectOption('30');
  await switchTeam(page, 'Granli menighet');
  await expect(page.getByRole('gridcell', { name: 'Granli Ungdom' }).first()).toBeVisible();
  const backup = page.getByRole('link', { name: 'Backup' });
  await expect(backup).toBeHidden();
  await page.getByRole('navigation').getByText('Setup', { exact: true }).click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('navigation.setup');
  await page.reload();
  await expect(backup).toBeVisible();
  await expect(page.getByRole('button', { name: 'Switch team: Granli menighet' })).toBeVisible();
  await expect(page.getByLabel('Items per page')).toHaveValue('30');

  const states = [
    '{"teamId":2}',
    '{"version":99,"teamId":999,"tables":{"people":{"limit":7,"sort":"-gone"}},"more":true}',
    '{"version":1,"teamId":2,"tea',
    '{"teamId":"x","teams":[1],"locale":"tlh","choices":[],"tables":{"people":null},"history":{}}',
    'null',
  ];
  for (const state of states) {
    await page.goto(`${demo.url}/healthz`);
    await page.evaluate((text) => {
      localStorage['ajour.state.1'] = text;
      localStorage['ajour.overrides'] = text.slice(1);
    }, state);
    await page.goto(`${demo.url}/administration/people`);
    await expect(page.getByRole('gridcell').first()).toBeVisible();
  }
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = '{"cut';
  });
  await page.reload();
  await expectPage(page, 'People');
});

test('a date stays the same through browsers in Oslo and Chicago, and in the export', async ({
  browser,
  demo,
  request,
}) => {
  const headers = { authorization: `Bearer ${await demo.command('token', 'club-admin@demo.example')}` };
  const [member] = (await (await request.get(`${demo.url}/api/Clubs/1/ClubMembers`, { headers })).json()).data;
  await request.post(`${demo.url}/api/ClubTransactions/Add`, {
    headers,
    data: {
      clubId: 1,
      userId: member.personId,
      transactionDate: '2025-03-30',
      amount: 12500.5,
      description: 'Summer time',
    },
  });

  for (const timezoneId of ['Europe/Oslo', 'America/Chicago']) {
    const page = await browser.newPage({ timezoneId });
    await signInAs(page, `${demo.url}/club/1/team/1/clubTransactions`, 'Club administrator');
    await page.getByRole('searchbox').fill('summer time');
    await expect(page.getByText('1-1 of 1')).toBeVisible();
    await page.getByRole('button', { name: /^Actions for .*30 Mar 2025/ }).click();
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await submit(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export to xlsx' }).click(),
    ]);
    const [sheet] = Object.values(read(readFileSync(await download.path())).Sheets);
    expect(utils.sheet_to_json(sheet, { raw: false })).toMatchObject([{ Date: '2025-03-30', Amount: '12,500.50' }]);
    await page.close();
  }
});

test('analytics sends route patterns only, and by default no other host is contacted', async ({ page, start }) => {
  const visits: object[] = [];
  const collector = createServer(async (request, response) => {
    visits.push({
      ...JSON.parse(Buffer.concat(await request.toArray()).toString()),
      referer: request.headers.referer,
      cookie: request.headers.cookie,
    });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  const flags = ['--demo', '--analytics-url', `http://127.0.0.1:${collector.address().port}/visit`, '--analytics-id'];

  try {
    const silent = await start(...flags, 'abc');
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await signInAs(page, `${silent.url}/club/1/team/1/proposals`, 'Club administrator');
    await expect(page.getByRole('gridcell').first()).toBeVisible();
    expect([...origins]).toEqual([silent.url]);

    await signInAs(
      page,
      `${(await start(...flags, 'site-1')).url}/club/1/team/1/proposals?clubSeasonId=2`,
      'Club administrator',
    );
    await expect.poll(() => visits.at(-1)).toEqual({ id: 'site-1', route: '/club/:clubId/team/:teamId/proposals' });
  } finally {
    collector.close().closeAllConnections();
  }
});
