import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { apiAt } from '../src/operations/api';
import { addParish } from '../src/operations/parish';
import { ADMIN, setUp } from '../src/operations/sample-club';
import { ROOT } from '../src/processes';
import { expectPage, goTo, rowAction, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const openLine = (page: Page) => page.getByRole('list', { name: 'Waiting' }).getByRole('button', { expanded: true });
const suggestions = (page: Page) => page.getByRole('group', { name: 'Suggestions' }).getByRole('button');
const drop = (page: Page, ...names: string[]) =>
  page.getByLabel('Drop statements here').setInputFiles(names.map((name) => join(ROOT, 'samples/parish', name)));

async function find(page: Page, words: string, amount: string) {
  await page.getByRole('searchbox').fill(words);
  await expect(page.getByText(/^1 line, /)).toContainText(amount);
  await openLine(page).focus();
}

test('on a phone, the accounts of a file that holds several are added one by one', async ({ page, demo }) => {
  const statementOf = (iban: string) =>
    `:20:MAY\n:25:${iban}\n:28C:1/1\n:60F:C250430NOK0,\n:61:2505020502C250,NTRFNONREF\n:86:Camp\n:62F:C250510NOK250,\n-\n`;
  const buffer = Buffer.from(['NO9386011117947', 'PL61109010140000071219812874'].map(statementOf).join(''));
  await page.setViewportSize({ width: 360, height: 740 });
  await signInAs(page, `${demo.url}/treasury/import`, 'Administrator');
  await page.getByLabel('Drop statements here').setInputFiles({ name: 'may.sta', mimeType: 'text/plain', buffer });

  for (const [index, number] of ['NO93 8601 1117 947', 'PL61 1090 1014 0000 0712 1981 2874'].entries()) {
    await button(page, `Add ${number}`).click();
    await page.getByLabel('Name', { exact: true }).fill(`Camp ${index}`);
    await submit(page);
    await expect(page.getByText(`${index + 1} will wait in the queue`)).toBeVisible();
    await expect(page.getByLabel('Account', { exact: true })).toBeHidden();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});

test("a treasurer books a parish's month from the bank and Vipps, proves it, and corrects a rule", async ({
  page,
  start,
}) => {
  test.setTimeout(240_000);
  const server = await start();
  await setUp(apiAt(server.url, ''), server.link);
  const api = apiAt(server.url, await server.command('token', ADMIN.email));
  await addParish(api);
  await page.goto(server.url);
  await page.getByLabel('Email or user name').fill(ADMIN.email);
  await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
  await button(page, 'Sign in').click();
  await expectPage(page, 'Dashboard');

  await test.step('the first statements offer to add their accounts, filled in from the files', async () => {
    await goTo(page, 'Bank accounts');
    await expect(page.getByText('No accounts yet')).toBeVisible();
    await page.getByRole('link', { name: 'Import statements' }).first().click();
    await drop(page, 'bank-10.csv', 'vipps-10.csv');
    await expect(page.getByText('It needs an account')).toHaveCount(2);
    await expect(button(page, 'Complete')).toBeDisabled();
    for (const [file, name, number] of [
      ['bank-10.csv', 'DNB', ''],
      ['vipps-10.csv', 'Vipps', '100200'],
    ]) {
      await page.getByRole('region', { name: file }).getByRole('button', { name: 'Add account' }).click();
      await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
      await expect(page.getByLabel('Number', { exact: true })).toHaveValue(number);
      await expect(page.getByLabel('Tweens')).toBeChecked();
      await submit(page);
    }
  });

  await test.step('the preview shows each line with its message, person, destination and reason', async () => {
    await expect(page.getByText(/^254 lines will be booked.*41 will wait in the queue/)).toBeVisible();
    const lines = page.getByRole('region', { name: 'bank-10.csv' }).getByRole('listitem');
    await expect(lines.nth(1)).toContainText(
      /Jan Wiik Emma oktober.*Emma Wiik · \w+The payer names someone in their family\.450\.00/,
    );
    await expectAccessible(page);
    await button(page, 'Complete').dblclick();
    await expect(page.getByText(/^254 lines were booked/)).toBeVisible();
  });

  await test.step('the confident suggestions are accepted in one go, and the rest by keyboard', async () => {
    await page.getByRole('link', { name: 'Open the queue' }).click();
    await expect(openLine(page)).toBeVisible();
    await button(page, 'Review and accept').click();
    await page.getByRole('dialog').getByLabel('Aksel Haugen + Sander Haugen').uncheck();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Book \d+ lines$/ }).click();
    await expect(page.getByText(/^\d+ lines were booked\.$/)).toBeVisible();

    await find(page, 'aksel og sander', '650.00');
    await page.keyboard.press('s');
    await page.getByLabel('Amount 1').fill('400');
    await expect(page.getByText(/50\.00 too much/)).toBeVisible();
    await page.getByLabel('Amount 2').fill('200');
    await expect(page.getByText(/50\.00 is left, and will keep waiting/)).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Amount 2').fill('250');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/650\.00 was booked: Aksel Haugen, Sander Haugen/)).toBeVisible();

    await find(page, 'kommune', '15,000.00');
    await page.keyboard.press('o');
    await expect(page.getByLabel('From')).toBeFocused();
    await page.keyboard.type('Nesvik kommune\n');
    await expect(page.getByText(/was booked: Other income: Nesvik kommune/)).toBeVisible();

    await find(page, 'innskudd', '4,360.00');
    await page.keyboard.press('d');
    await expect(page.getByLabel('Note')).toBeFocused();
    await page.keyboard.type('Counted in September\n');
    await expect(page.getByText(/4,360\.00 was set aside/)).toBeVisible();

    await find(page, 'renter', '112.00');
    await page.keyboard.press('r');
    await page.keyboard.press('a');
    await expect(page.getByRole('combobox', { name: 'Member' })).toBeFocused();
    await page.keyboard.type('maja vik');
    await expect(page.getByRole('option', { name: 'Maja Vik' })).toBeVisible();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Goes to').locator(':checked')).toHaveText('Ungdom');
    await page.keyboard.press('Enter');
    await expect(page.getByText(/112\.00 was booked: Maja Vik/)).toBeVisible();
  });

  await test.step("the account's page adds up, and each figure opens its lines", async () => {
    await goTo(page, 'Bank accounts');
    await page.getByRole('link', { name: 'Open DNB' }).click();
    await expect(page.getByText('It adds up')).toBeVisible();
    await expect(page.getByRole('img', { name: /^The money that came in: Church.*Clubs.*Other income/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^The bank's sum/ })).toContainText('371,761.50');
    await expectAccessible(page);
    await page.getByRole('button', { name: /Other income 15,000\.00/ }).click();
    await expect(page.getByRole('list', { name: 'Lines' }).getByRole('listitem')).toHaveText([
      /Tilskudd vedtak.*Other income: Nesvik kommune/,
    ]);
    await page.goBack();
  });

  await test.step('a line that a rule booked is moved from its entry, and the rule is corrected', async () => {
    await page.getByRole('link', { name: 'Import statements' }).click();
    await drop(page, 'bank-11.csv', 'vipps-11.csv');
    await expect(page.getByLabel('Account', { exact: true }).locator(':checked')).toHaveText(['DNB', 'Vipps']);
    await button(page, 'Complete').click();
    await expect(page.getByText(/lines were booked/)).toBeVisible();

    const { clubId } = (await api('GET /api/TeamMembers?search=maja%20vik'))[0];
    await page.goto(`${server.url}/club/${clubId}/team/1/clubTransactions?period=2025-11-01_2025-11-30`);
    await page.getByRole('searchbox').fill('renter');
    await expect(page.getByRole('button', { name: /^Actions for/ })).toHaveCount(1);
    await rowAction(page, /^Actions for Maja Vik/, 'Move or split');
    await page.getByLabel('For', { exact: true }).selectOption('Other income');
    await page.getByLabel('Goes to').selectOption('Church');
    await page.getByLabel('Correct the rule behind this booking').check();
    await submit(page, 'Book');
    await expect(page.getByRole('region', { name: 'Where the money is' })).toContainText('Other income · Church');
    expect(await api('GET /api/PaymentRules?search=renter')).toMatchObject([
      { shares: [{ personId: null, ledger: 'church' }] },
    ]);
  });
});

test("a club's treasurer is led from the club's import to its account, and a double click settles one line", async ({
  page,
  demo,
}) => {
  await signInAs(page, demo.url, 'Club administrator');
  await expect(page.getByText('3 lines from the bank wait for you.')).toBeVisible();
  await page.goto(`${demo.url}/administration/unmatchedPayments`);
  await expectPage(page, 'Queue');
  await expect(openLine(page)).toBeFocused();
  await suggestions(page).first().dblclick({ delay: 120 });
  await expect(openLine(page)).toContainText('TURID NES');
  await expect(page.getByRole('navigation').getByRole('link', { name: /^Queue/ })).toContainText('2');
  await expect(suggestions(page).first()).toContainText('Split between them');
  await expect(async () => {
    await button(page, 'Undo').click();
    await expect(page.getByText(/^3 lines, /)).toBeVisible({ timeout: 1500 });
  }).toPass();

  await page.goto(`${demo.url}/club/1/team/1/clubImports`);
  const rows = [
    'Date;Amount;Payer;Message',
    '12.05.2025;2400;SOLVIK BYGGVARE AS;Sponsorship',
    '13.05.2025;77;Magnhild Tveit;',
  ];
  await page
    .getByLabel('Drop a CSV file here')
    .setInputFiles({ name: 'may.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await expectPage(page, 'Import statements');
  await expect(
    page.getByText('may.csv: These lines were imported before and still wait in the queue: 2.'),
  ).toBeVisible();
  await button(page, 'Complete').click();
  await page.getByRole('link', { name: 'Open the queue' }).click();
  await expect(page.getByText(/^4 lines, /)).toBeVisible();
});
