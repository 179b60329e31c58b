import { readFileSync } from 'node:fs';
import type { APIRequestContext, Page } from '@playwright/test';
import { startTelegramStandIn } from '../../server/src/testing/telegram-stand-in';
import { expectAccessible } from '../src/accessibility';
import type { Ajour } from '../src/processes';
import { chooseFromUserMenu, expectPage, goTo, signInAs, submit, typeDate } from '../src/steps';
import { expect, test } from '../src/test';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** Adds a member to the first club, proposes 2,000 to them for the running season, and returns their invitation. */
async function invite(request: APIRequestContext, demo: Ajour, person: { birthDate: string; isChild?: boolean }) {
  const headers = { authorization: `Bearer ${await demo.command('token', 'administrator@demo.example')}` };
  const send = async (path: string, data?: object) => {
    const reply = await request.fetch(`${demo.url}/api/${path}`, { method: data ? 'POST' : 'GET', headers, data });
    await expect(reply).toBeOK();
    return (await reply.json()).data;
  };
  // The demo's Parent is the guardian of its first child.
  const { guardianIds } = (await send('TeamMembers?sort=externalId')).find((one) => one.guardianIds.length > 0);
  const { personId } = await send('Members', {
    firstName: 'Tuva',
    lastName: 'Lind',
    externalId: '2001',
    email: 'tuva@example.org',
    birthDate: person.birthDate,
    clubId: 1,
    guardianIds: person.isChild ? guardianIds : [],
  });
  const terms = { clubId: 1, clubSeasonId: 2, clubTargetTypeId: 1, totalProposedAmount: 2000 };
  await send('ClubProposals', { ...terms, memberId: personId });
  return (await send(`Members/${personId}/Invitation`, {})).url;
}

async function join(page: Page, invitation: string) {
  await page.goto(invitation);
  await page.getByLabel('New password').fill('three small words');
  await page.keyboard.press('Enter');

  await expectPage(page, 'Overview');
}

async function expectFitForPhone(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
}

async function sayHowToPay(page: Page, text: string) {
  await page.getByRole('button', { name: 'How to pay' }).tap();
  await page.getByLabel('Where to pay').fill(text);
  await submit(page);
}

const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'My page' }).getByRole('link', { name }).tap();

test('an invited adult accepts a lowered target', async ({ page, request, demo }) => {
  await join(page, await invite(request, demo, { birthDate: '2001-02-03' }));
  await expect(page.getByRole('heading', { name: 'A target is proposed' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Check and accept' })).toBeInViewport();
  await page.getByRole('button', { name: 'Check and accept' }).tap();

  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Amount').fill('2500');
  await dialog.getByLabel('I confirm this declaration').check();
  await expect(dialog.getByLabel('Amount')).toHaveAccessibleDescription(/at most the proposed amount, 2,000\.00/);
  await dialog.getByLabel('Amount').fill('1500');
  await expectFitForPhone(page);
  await submit(page, 'Accept');

  // Six of the season's ten steps have passed.
  await expect(page.getByRole('heading', { name: 'NOK 900 behind' })).toBeInViewport();
  const club = page.getByRole('region', { name: 'Solvik Ungdom' });
  await expect(club).toContainText('NOK 0 paid of NOK 1,500');
  await expect(club).toContainText('To change a target, contact: The treasurer');
  await club.getByRole('button', { name: 'Pay' }).tap();
  await expect(dialog.getByRole('textbox', { name: 'Amount' })).toHaveValue('900');
  await expect(dialog.getByText(/^\d{9}$/).first()).toBeInViewport();
});

test('a child accepts and the parent approves', async ({ page, request, demo }) => {
  await join(page, await invite(request, demo, { birthDate: '2010-02-03', isChild: true }));
  await page.getByRole('button', { name: 'Check and accept' }).tap();
  await page.getByLabel('Amount').fill('1000');
  await page.getByLabel('I confirm this declaration').check();
  await submit(page, 'Accept and ask a parent');
  await expect(page.getByRole('heading', { name: 'Waiting for a parent' })).toBeInViewport();
  await expect(page.getByRole('list', { name: 'To do' })).toContainText('ask a parent');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await openTab(page, 'Profile');
  await page.getByRole('link', { name: 'Log out' }).tap();

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Parent', exact: true }).click();
  await page.getByRole('link', { name: /^Inbox, \d+ unread/ }).tap();
  await page.getByRole('button', { name: /About Tuva/ }).tap();
  await page.getByRole('link', { name: 'Take a look' }).tap();
  await expect(page.getByText('Tuva has said yes to Solvik Ungdom')).toBeVisible();
  await openTab(page, 'Profile');
  const child = page.getByRole('region', { name: 'Tuva Lind' });
  await expect(child).toBeVisible();
  await expectFitForPhone(page);
  await child.getByRole('button', { name: 'Check and accept' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Tuva lowered it from NOK 2,000');
  await page.getByLabel('I confirm this declaration for Tuva').check();
  await submit(page, 'Accept');

  await child.getByRole('link', { name: "See Tuva's pages" }).tap();
  await expect(page.getByRole('region', { name: 'Solvik Ungdom' })).toContainText('NOK 0 paid of NOK 1,000');
  await openTab(page, 'My club');
  await expect(page.getByRole('progressbar', { name: 'Club status' })).toBeVisible();
  await expectFitForPhone(page);
});

test('a member reports a gift, reads a message and transfers a balance', async ({ page, demo, expectedErrors }) => {
  await signInAs(page, demo.url, 'Member');
  await expect(page.getByRole('heading', { name: 'NOK 635 behind' })).toBeInViewport();
  await expectFitForPhone(page);

  await test.step('the gift is saved once, although its first reply is lost', async () => {
    await openTab(page, 'Contributions');
    await page.getByRole('button', { name: 'Report a gift' }).tap();
    await page.getByLabel('Amount').fill('321');
    await page.getByLabel('What it was').fill('Easter collection');
    await typeDate(page, 'Date', '2025-05-16');
    await expect(page.getByRole('dialog')).toContainText('It is in the future');
    await typeDate(page, 'Date', '2025-04-20');
    expectedErrors.push(/ERR_FAILED/);
    await page.route('**/api/Me/Contributions', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await page.getByRole('button', { name: 'Save' }).tap();
    await expect(page.getByRole('alert')).toContainText('Check your connection');
    await submit(page);
    await expect(page.getByRole('listitem').filter({ hasText: 'Easter collection' })).toHaveText([
      /Self-reported.*321/,
    ]);
    await expectFitForPhone(page);

    await page.getByRole('button', { name: 'Giving statement' }).tap();
    await expect(page.frameLocator('iframe').getByText('Easter collection')).toHaveCount(1);
    await submit(page, 'Close');
  });

  await test.step('the inbox', async () => {
    await page.getByRole('link', { name: 'Inbox, 3 unread' }).tap();
    await page.getByRole('button', { name: /^Club evening on Friday/ }).tap();
    await expect(page.getByText('There will be pizza')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Inbox, 2 unread' })).toBeVisible();
    await expectFitForPhone(page);
  });

  await test.step('the transfer', async () => {
    await openTab(page, 'Overview');
    await page.getByRole('button', { name: 'Choose what to transfer' }).tap();
    await page.getByLabel('Amount to transfer').fill('801');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText(
      'Transition failed, check if your transition amount is correct',
    );
    await page.getByLabel('Amount to transfer').fill('700');
    await submit(page, 'Transfer');
    await expect(page.getByRole('heading', { name: 'On track' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Solvik Ungdom' })).toContainText('Brought from last seasonNOK 700');
  });

  await test.step('activities, and the download of their data', async () => {
    await openTab(page, 'Activities');
    await expect(page.getByRole('link', { name: 'Car wash' })).toBeVisible();
    await expectFitForPhone(page);
    await page.getByRole('link', { name: 'Car wash' }).tap();
    await expectPage(page, 'Car wash');
    await expect(page.getByRole('link', { name: 'Activities', exact: true })).toHaveAttribute('aria-current', 'page');
    await openTab(page, 'Profile');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download my data' }).tap();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('Easter collection');
  });
});

test('an administrator says how to pay, reads it on their own page, and changes their profile', async ({
  page,
  start,
}) => {
  const telegram = await startTelegramStandIn();
  try {
    const { token, url } = telegram.settings;
    const demo = await start('--demo', '--telegram-token', token, '--telegram-url', url);
    await signInAs(page, `${demo.url}/club/1/team/1/proposals`, 'Administrator');
    await sayHowToPay(page, 'Club account <b>1</b>');
    await goTo(page, 'Member targets');
    await page.getByRole('main').getByRole('link', { name: 'Member targets' }).tap();
    await sayHowToPay(page, 'Church account 2');
    await page.getByRole('button', { name: 'Open menu' }).tap();
    await chooseFromUserMenu(page, 'My page');
    for (const [name, text] of [
      ['Solvik Ungdom', 'Club account <b>1</b>'],
      ['Solvik menighet', 'Church account 2'],
    ]) {
      await page.getByRole('region', { name }).getByRole('button', { name: 'Pay' }).tap();
      await expect(page.getByRole('dialog')).toContainText(text);
      await submit(page, 'Close');
    }

    await openTab(page, 'Profile');
    await page.getByRole('button', { name: 'Connect Telegram' }).tap();
    const link = await page.getByRole('link', { name: 'Open Telegram' }).getAttribute('href');
    telegram.say(7, `/start ${new URL(link).searchParams.get('start')}`);
    await expect(page.getByText('Telegram is connected, as @user7.')).toBeVisible();
    await page.getByRole('button', { name: 'Disconnect' }).tap();
    await submit(page, 'Disconnect');
    await expect(page.getByRole('button', { name: 'Connect Telegram' })).toBeVisible();

    await page.getByRole('button', { name: 'Edit' }).tap();
    await page.getByLabel('Mobile phone').fill('400 00 000');
    await submit(page);
    await expect(page.getByRole('region', { name: 'Contact details' })).toContainText('400 00 000');
    await page.getByRole('button', { name: 'Language' }).tap();
    await page.getByLabel('Language and formats').selectOption('pl-PL');
    await submit(page, 'Gotowe');
    await page.getByRole('link', { name: 'Pomoc' }).tap();
    await expect(page.getByText('Trwa sezon 2024/25')).toBeVisible();
    await expectFitForPhone(page);
  } finally {
    await telegram.stop();
  }
});
