import type { Page } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { apiAt } from '../src/operations/api';
import { expectPage, signInAs } from '../src/steps';
import { expect, test } from '../src/test';

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Search' });
const options = (page: Page, group: string) => dialogOf(page).getByRole('group', { name: group }).getByRole('option');

/** In each church, Kari has a phone number and has given 1,200.50 and the church's number. */
async function addChurches(url: string, token: string, count: number) {
  const global = apiAt(url, token);
  for (let index = 1; index <= count; index += 1) {
    const churchName = `Parish ${index}`;
    const { teamId } = await global('POST /api/Organizations', {
      churchName,
      timeZone: 'Europe/Oslo',
      currency: 'EUR',
    });
    const api = async (call: string, body: object) =>
      (await global.send(call, body, { headers: { teamid: teamId } })).body.data;
    const { personId } = await api('POST /api/Members', {
      firstName: 'Kari',
      lastName: churchName,
      cellPhone: `+47 555 01 ${100 + index}`,
    });
    for (const amount of [1200.5 + index, 75])
      await api('POST /api/Contributions', {
        teamId,
        memberId: personId,
        contributionDateTimeLocal: '2023-03-01',
        amount,
      });
  }
}

test('among 30 churches, a payment is two clicks from the dashboard, and a person is found by phone', async ({
  page,
  context,
  demo,
  expectedErrors,
}) => {
  await addChurches(demo.url, await demo.command('token', 'global-admin@demo.example'), 27);
  await signInAs(page, `${demo.url}/dashboard`, 'Global administrator');
  const box = dialogOf(page).getByRole('combobox');
  const searchFor = async (text: string) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(text);
  };

  await test.step('an old payment opens by itself, under its own team', async () => {
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.keyboard.type('1 217,50');
    await expect(options(page, 'Payments')).toHaveText([/Kari Parish 17.*2023.*Parish 17.*€1,217\.50/]);
    await expectAccessible(page);
    await options(page, 'Payments').click();
    await expect(page.getByRole('button', { name: /^Actions for/ })).toHaveCount(1);
    await expect(page.getByRole('row').filter({ hasText: 'Kari Parish 17' })).toContainText('1,217.50');
    await expect(page.getByRole('complementary')).toContainText('Parish 17');
    await page.getByRole('link', { name: 'Kari Parish 17' }).click();
    await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(/€75\.00.*€1,217\.50/);
  });

  await test.step('Enter waits for the reply to the last text, however late an earlier one comes', async () => {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route('**/api/Search?q=555', (route) => held.then(() => route.continue()));
    const asked = page.waitForRequest('**/api/Search?q=555');
    await searchFor('555');
    await asked;
    await expect(dialogOf(page).getByRole('status')).toHaveText('Searching…');
    await page.keyboard.type('01104\n');
    release();
    await expectPage(page, 'Kari Parish 4');
    await expect(page.getByRole('complementary')).toContainText('Parish 4');
    await page.goBack();
    await expectPage(page, 'Kari Parish 17');
  });

  await test.step('without a network, pages are still found and the rest can be tried again', async () => {
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    await context.setOffline(true);
    await searchFor('people');
    await expect(dialogOf(page).getByRole('alert')).toBeVisible();
    await expect(options(page, 'Pages and actions')).toHaveText(['Import people', 'People']);
    await box.fill('kari');
    await expect(dialogOf(page).getByRole('button', { name: 'Retry' })).toBeVisible();
    await context.setOffline(false);
    await dialogOf(page).getByRole('button', { name: 'Retry' }).click();
    await expect(dialogOf(page).getByRole('status')).toContainText('There may be more');
    await expect(box).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(dialogOf(page)).toBeHidden();
  });

  await test.step("a remote's action opens its form, on a phone too", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.keyboard.type('add');
    await expect(options(page, 'Pages and actions').first()).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.type(' person');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').getByLabel('First name')).toBeFocused();
    await expect(page).toHaveURL(/\/administration\/people$/);
  });
});

test("an auditor follows a name to a person's money and on to the bank, and can change nothing", async ({
  page,
  demo,
}) => {
  await signInAs(page, `${demo.url}/treasury/accounts/1`, 'Auditor');
  const lines = page.getByRole('list', { name: 'Lines' });
  await lines.getByRole('listitem').filter({ hasText: 'Solvik Ungdom' }).getByRole('link').first().click();
  await expect(lines).toBeHidden();
  await page.getByRole('main').locator('a[href^="/administration/people/"]').first().click();
  await expect(page.getByRole('region', { name: 'Solvik Ungdom' }).getByRole('progressbar').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Details' })).toBeHidden();
  await expect(page.getByRole('main').getByRole('button', { name: /Edit|More for/ })).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Timeline' }).getByRole('link', { name: 'Bank line' }).first().click();
  await expect(page).toHaveURL(/\/treasury\/lines\/\d+$/);
});
