import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { chooseFromUserMenu, expectPage, goTo, rowAction, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true }).click();

async function downloadBy(page: Page, press: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFile(await download.path());
}

test('a treasurer closes a month and exports its journal, which the auditor follows down to a bank line', async ({
  page,
  demo,
  expectedErrors,
}) => {
  await signInAs(page, demo.url, 'Administrator');
  await goTo(page, 'Month-end');
  const account = page.getByRole('region', { name: 'Main account' });
  await expect(account).toContainText('The statements cover the month');
  await account.getByRole('button', { name: 'Close April 2025' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Close the month' }).dblclick();
  await expect(account).toContainText('Closed on');
  await expect(page.getByRole('alertdialog')).toBeHidden();

  await tab(page, 'Journal');
  await button(page, 'Export for the bookkeeper').click();
  await page.getByLabel('Format').selectOption('CSV');
  // The export is made, and only its file is lost on the way.
  expectedErrors.push(/ERR_FAILED/);
  await page.route('**/JournalExports/*/File', (route) => route.abort(), { times: 1 });
  await button(page, 'Download').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  const exported = (await downloadBy(page, () => submit(page, 'Download'))).toString();
  expect(exported).toMatch(/\nB\d+,2025-04-\d\d,1900,\d{4},1450.00,NOK,Solvik Mannskor,/);
  await expect(page.getByRole('table', { name: 'Exports so far' }).getByRole('row')).toHaveCount(3);
  await button(page, 'Export for the bookkeeper').click();
  await expect(page.getByRole('dialog')).toContainText('nothing that the bookkeeper has not had');
  await page.keyboard.press('Escape');

  await chooseFromUserMenu(page, 'Log out');
  await signInAs(page, demo.url, 'Auditor');
  await goTo(page, 'Month-end');
  await expect(account).toContainText('Closed on');
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  await tab(page, "Board's report");
  expect((await downloadBy(page, () => button(page, 'Download as PDF').click())).toString('latin1', 0, 5)).toBe(
    '%PDF-',
  );
  await tab(page, 'Gifts to the church');
  await expect(button(page, 'Export for the bookkeeper')).toHaveCount(0);
  const again = await downloadBy(page, () => rowAction(page, /^Actions for the export of 1 Apr/, 'Download again'));
  expect(again.toString()).toBe(exported);
  await page.getByRole('searchbox').fill('Mannskor');
  await page
    .getByRole('link', { name: /^B\d+$/ })
    .first()
    .click();
  await expect(page.getByRole('main')).toContainText('Rent of the hall');
  await page.goBack();
  await expectPage(page, 'Month-end');
});

test("a company's payment is shared among those who worked, and the sharing is undone", async ({ page, demo }) => {
  await signInAs(page, demo.url, 'Club administrator');
  await goTo(page, 'Other income');
  await button(page, 'Add income').click();
  await page.getByLabel('Amount').fill('2500');
  await page.getByLabel('Description').fill('Stocktaking');
  await submit(page);
  await rowAction(page, /^Actions for Stocktaking/, "Share as a work day's income");
  const activity = page.getByLabel('Activity');
  await activity.selectOption({ label: await activity.getByRole('option', { name: /^Stocktaking/ }).innerText() });
  await page.getByLabel('Kept for the club').pressSequentially('499.99');
  const shares = page.getByRole('table').getByRole('row');
  await expect(shares).toContainText([/Name/, /1,000\.01$/, /1,000\.00$/, /499\.99$/, /2,500\.00$/]);
  await expectAccessible(page);
  await button(page, 'Credit the shares').dblclick();
  await expect(shares.nth(1)).toContainText('1,000.011,000.01');

  await button(page, 'Undo the sharing').click();
  await submit(page, 'Undo the sharing');
  await expect(button(page, 'Credit the shares')).toBeVisible();
  await expect(shares.nth(1)).not.toContainText('1,000.01');
});
