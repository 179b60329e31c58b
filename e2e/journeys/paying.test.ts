import type { Locator, Page } from '@playwright/test';
import { startMailServer } from '../../server/src/testing/mail-server';
import { expectAccessible } from '../src/accessibility';
import { startPostgres } from '../src/operations/postgres';
import { AJOUR, launch } from '../src/processes';
import { expectPage, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] });

const stops: (() => unknown)[] = [];
test.afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

async function expectFitForPhone(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
}

test("a parent comes from the family's invitation to a child's payment sheet in at most 8 taps", async ({
  page,
  request,
  demo,
}) => {
  const headers = { authorization: `Bearer ${await demo.command('token', 'administrator@demo.example')}` };
  const send = async (path: string, data?: object) => {
    const reply = await request.fetch(`${demo.url}/api/${path}`, { method: data ? 'POST' : 'GET', headers, data });
    await expect(reply).toBeOK();
    return (await reply.json()).data;
  };
  const mother = await send('Members', { firstName: 'Mia', lastName: 'Lind', email: 'mia@example.org' });
  const child = {
    firstName: 'Tuva',
    lastName: 'Lind',
    birthDate: '2010-02-03',
    clubId: 1,
    guardianIds: [mother.personId],
  };
  const { personId } = await send('Members', child);
  await send('ClubProposals', {
    clubId: 1,
    clubSeasonId: 2,
    clubTargetTypeId: 1,
    totalProposedAmount: 2000,
    memberId: personId,
  });
  const { adults } = await send(`Members/${personId}/Family`);
  const { invited } = await send('Members/InvitationSheet', { personIds: adults.map((adult) => adult.personId) });

  // Opening the link is the first.
  let taps = 1;
  const tap = (target: Locator) => {
    taps += 1;
    return target.tap();
  };
  await page.goto(invited[0].url);
  await tap(page.getByLabel('New password'));
  await page.keyboard.type('three small words');
  await tap(page.locator('form button').first());
  await expectPage(page, 'Overview');
  await expect(page.getByText('About NOK 200 a month, for 10 months')).toBeVisible();
  await tap(page.getByRole('button', { name: 'Check and accept' }));
  await tap(page.getByText('I confirm this declaration for Tuva'));
  await tap(page.getByRole('button', { name: 'Accept', exact: true }));
  await tap(page.getByRole('button', { name: 'Pay NOK 1,200 to Solvik Ungdom' }));

  const sheet = page.getByRole('dialog', { name: 'Pay to Solvik Ungdom for Tuva' });
  await expect(sheet.getByRole('textbox', { name: 'Amount' })).toHaveValue('1,200');
  expect(taps).toBeLessThanOrEqual(8);
  await expectFitForPhone(page);

  const copied = async (label: string) => {
    await sheet.getByRole('button', { name: `Copy: ${label}`, exact: true }).tap();
    await expect(sheet.getByRole('button', { name: `Copied: ${label}`, exact: true })).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const { reference } = (await send(`PaymentReferences?personId=${personId}`)).find(({ ledger }) => ledger === 'club');
  expect([await copied('Amount'), await copied('Account'), await copied('KID')]).toEqual([
    '1200',
    '00001122339',
    reference,
  ]);
  await page.goBack();
  await expect(sheet).toBeHidden();
  await page.getByRole('button', { name: 'Pay NOK 1,200 to Solvik Ungdom' }).dblclick();
  await submit(page, 'Close');
  await expectPage(page, 'Overview');
});

test('a scheduled reminder is mailed once with two servers running, and its link turns reminders off', async ({
  page,
}) => {
  const [postgres, smtp] = [await startPostgres(), await startMailServer()];
  stops.push(postgres.stop, smtp.stop);
  async function serve() {
    const demo = ['--demo', '--today', '2025-05-15', '--demo-mail', ...smtp.flags];
    const server = await launch(AJOUR, ['serve', '--port', '0', '--database-url', postgres.url, ...demo]);
    stops.push(server.stop);
    return { ...server, url: new URL(server.link).origin };
  }
  const first = await serve();
  await signInAs(page, `${first.url}/club/1/team/1/clubMembersStatus`, 'Club administrator');
  await page.getByRole('link', { name: 'Reminders' }).tap();
  await page.getByRole('button', { name: 'Change' }).tap();
  await page.getByLabel('Remind those who are behind').check();
  await expectFitForPhone(page);
  await submit(page);
  await expect(page.getByText('Once a month, from day 5')).toBeVisible();
  await page.goto('about:blank');
  await first.stop();

  // A server does its chores as it starts, so these two reach for the same round.
  const servers = await Promise.all([serve(), serve()]);
  await expect.poll(() => postgres.query('select count(*) from "reminderRounds"')).toBe('2');
  await expect
    .poll(() => postgres.query(`select count(*) from outbox where channel = 'mail' and "settledAt" is null`))
    .toBe('0');
  expect(await postgres.query(`select count(*) from messages where kind = 'reminder'`)).toBe('2');
  const letters = smtp.mails.map(({ envelopeTo, text }) => envelopeTo + text.split('Turn off reminders')[0]);
  const reminders = letters.filter((letter) => /Account: 0000\.11\.22339.*KID: \d{9}/s.test(letter));
  expect([reminders.length > 1, new Set(reminders).size]).toEqual([true, reminders.length]);
  expect(new Set(smtp.mails.map(({ messageId }) => messageId)).size).toBe(smtp.mails.length);

  const { value } = smtp.mails[0].headers.find(({ key }) => key === 'list-unsubscribe');
  const muted = () => postgres.query('select count(*) from "mutedTopics"');
  await page.goto(servers[0].url + new URL(value.slice(1, -1)).pathname);
  await expectFitForPhone(page);
  expect(await muted()).toBe('0');
  await page.getByRole('button', { name: 'Turn them off' }).tap();
  await expectPage(page, 'Reminders are turned off');
  expect(await muted()).toBe('1');
});
