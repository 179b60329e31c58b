import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { expectPage, goTo, signInAs, submit, typeDate } from '../src/steps';
import { expect, test } from '../src/test';
import { Tour } from '../src/tour';

const CHURCH = '/administration/memberTargets';
const CLUB = '/club/1/team/1';

/** The buttons that only read. */
const READS = [
  /^(Export|Download|Open|Show|Details|Actions for)/,
  /^(Next|Previous) page$|^Calendar, /,
  // A figure of the reconciliation.
  /\d\.\d\d$/,
  // The filters.
  /^(All|Behind|No target) \d+$|^Per (person|couple)$|^(General fund|Building fund|Playground)$/,
];

async function sheetsOf(page: Page, button: RegExp) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  const { Sheets } = read(readFileSync(await (await download).path()));
  return Object.values(Sheets).map((sheet) => utils.sheet_to_json<Record<string, unknown>>(sheet));
}

// A call that the server refuses is a console error, which fails the journey by itself.
test('an auditor reads the books, finds no button that writes, and follows a total to the bank', async ({
  page,
  demo,
}) => {
  test.slow();
  const tour = new Tour(page);
  await signInAs(page, demo.url, 'Auditor');
  await expectPage(page, 'Dashboard');
  const main = page.getByRole('main');

  const found: string[] = [];
  for (const path of [
    ...['accounts', 'accounts/1', 'accounts/1?show=statements', 'queue', 'queue?show=rules', 'lines/1?edit=shares'].map(
      (end) => `/treasury/${end}`,
    ),
    '/treasury/otherIncome',
    '/treasury/otherIncome?show=batches',
    ...['localSeasons', 'targetTypes', 'memberTargets', 'contributions', 'imports'].map((tab) => `${CHURCH}/${tab}`),
    ...['clubMembersStatus', 'proposals', 'clubTransactions', 'clubSeasonSummary', 'importsHistory'].map(
      (end) => `${CLUB}/${end}`,
    ),
    '/administration/givingStatements',
    '/administration/audit',
  ]) {
    await tour.open(path);
    await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('No access');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const menu = main.getByRole('button', { name: /^Actions for/ }).first();
    const offered = [await main.ariaSnapshot()];
    if (await menu.isVisible()) {
      await menu.click();
      offered.push(await page.getByRole('menu').ariaSnapshot());
    }
    for (const [, name = ''] of offered.join('\n').matchAll(/\b(?:button|menuitem) "([^"]*)"/g))
      if (!READS.some((read) => read.test(name))) found.push(`${path}: ${name}`);
    await expect(main.locator('a[href*="/treasury/import"], a[href*="clubImports"], input[type=file]')).toHaveCount(0);
  }
  expect([...new Set(found)]).toEqual([]);

  await test.step('from a total to the line', async () => {
    await page.goto(`${demo.url}/treasury/accounts/1?part=church`);
    const line = main.getByRole('list', { name: 'Lines' }).getByRole('link').first();
    const payer = await line.locator('strong').first().innerText();
    await page.goto(`${demo.url}${CHURCH}/totalTargets`);
    await page.getByRole('searchbox').last().fill(payer);
    await main
      .getByRole('row', { name: new RegExp(payer, 'i') })
      .getByRole('link')
      .last()
      .click();
    await expect(page.getByText("These are one member's contributions.")).toBeVisible();
    await expectAccessible(page);
    await main.getByRole('row').filter({ hasText: 'Imported' }).first().getByRole('button').click();
    await page.getByRole('menuitem', { name: "Show the bank's line" }).click();
    await expectPage(page, /^Line of NOK/);
    await expect(main.getByRole('link', { name: new RegExp(payer, 'i') })).toBeVisible();
  });

  await test.step("the export and the report have the club's figures as of one day", async () => {
    await page.goto(`${demo.url}${CLUB}/clubMembersStatus?asOf=2025-02-15`);
    await expect(page.getByRole('button', { name: /^Export/ })).toBeEnabled();
    const [members = [], [club] = []] = await sheetsOf(page, /^Export/);
    await page.goto(`${demo.url}/administration/reports?clubId=1`);
    await typeDate(page, 'As of', '2025-02-15');
    await expect(page).toHaveURL(/asOf=2025-02-15/);
    const [[summary] = []] = await sheetsOf(page, /^Download/);
    expect(club).toMatchObject({ Members: members.length, Paid: summary?.Paid, 'As of': summary?.['As of'] });
    expect(club?.['Club status']).toBe(summary?.['Club status']);
  });
});

test("the church's targets are renewed, and an accepted one is replaced", async ({ page, demo }) => {
  await signInAs(page, demo.url, 'Church administrator');
  await goTo(page, 'Member targets');
  const dialog = page.getByRole('dialog');
  const accepted = page.getByRole('row').filter({ hasText: 'Active' }).first();
  const name = await accepted.getByRole('gridcell').nth(1).innerText();

  await accepted.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Propose a replacement' }).click();
  await dialog.getByLabel('Proposed amount').fill('24000');
  await submit(page);
  await page.getByRole('row').filter({ hasText: name }).filter({ hasText: 'Replacement' }).getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Accept target' }).click();
  await dialog.getByRole('textbox').last().fill('Signed form');
  await dialog.locator('[type=submit]').click();
  await page.getByText('Show replaced').click();
  await expect(page.getByRole('row').filter({ hasText: 'Archived' })).toContainText(name);

  await page.getByRole('button', { name: 'Renew' }).click();
  await expect(dialog.getByRole('row').filter({ hasText: name }).first()).toContainText('24,000.00');
  await expectAccessible(page);
  await submit(page, 'Propose them');
  await expect(page).toHaveURL(/period=2026-01-01_2026-12-31/);
  await expect(page.getByRole('row').filter({ hasText: name }).first()).toContainText('Pending');

  await page.goBack();
  await page.getByRole('button', { name: 'Renew' }).click();
  await expect(dialog).toContainText('There is nothing to renew.');
});
