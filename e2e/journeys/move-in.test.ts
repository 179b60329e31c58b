import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { sample } from '../src/operations/sample-club';
import { ROOT } from '../src/processes';
import { expectPage } from '../src/steps';
import { expect, test } from '../src/test';

const MOST_CLICKS = 25;

test("from an empty store to each club's status and a first statement, with no file edited", async ({
  page,
  start,
}) => {
  const { link } = await start();
  const { workbook } = JSON.parse(String(sample('parish/expected.json')));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  let clicks = 0;
  const click = (target: Locator) => {
    clicks += 1;
    return target.click();
  };
  // One click opens the file chooser, and one picks the file.
  const drop = (label: string, name: string) => {
    clicks += 2;
    return page.getByLabel(label).setInputFiles(join(ROOT, 'samples/parish', name));
  };

  await test.step('setting up signs in', async () => {
    await page.goto(link);
    await click(button('Set up an association'));
    await click(page.getByLabel('Church name'));
    await page.keyboard.type('Nesvik menighet');
    for (const answer of ['', 'NOK', 'Gro', 'Berg', 'gro@example.org', 'correct horse battery\n']) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(answer);
    }
    await expectPage(page, 'Dashboard');
  });

  await test.step('the workbook shows its people, families and sums, and moves in', async () => {
    await click(page.getByRole('link', { name: 'Move in from your member list' }));
    await drop('Drop a CSV file here', 'members.xlsx');
    await click(button('Create the season 2025'));
    await expect(page.getByRole('row', { name: /^In all/ })).toHaveText(/327\s*3,300,000.00\s*2,249,550.00/);
    await expect(page.getByRole('row', { name: /^The file's own total/ })).toHaveText(/3,300,000.00\s*2,249,550.00/);
    await expect(page.getByText('The amounts for 2024 are left out')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Kirkeveien 1,' }).first()).toContainText(
      /Jan Vik.*spouse, guardian.*Maja Vik.*child/,
    );
    await expectAccessible(page);
    await click(button('Complete'));
    await expect(page.getByText('327 items imported')).toBeVisible();
  });

  await test.step('each club has its status', async () => {
    for (const club of ['Studenter', 'Tweens', 'Ungdom']) {
      const total = (figure: string) =>
        workbook.reduce((sum, person) => sum + (person.club === club ? person[figure] : 0), 0).toLocaleString('en');
      await click(page.getByRole('navigation').getByRole('button', { name: club }));
      await click(page.getByRole('navigation').getByRole('link', { name: 'Member status' }));
      await expect(page.getByRole('main')).toContainText(total('pledge'));
      await expect(page.getByRole('main')).toContainText(total('paid'));
    }
  });

  await test.step('the first statement books itself, and the checklist ends', async () => {
    await click(page.getByRole('navigation').getByRole('link', { name: 'Dashboard' }));
    await expect(page.getByText('5 of 7 done')).toBeVisible();
    await click(page.getByRole('link', { name: 'Import payments' }));
    await drop('Drop statements here', 'bank-10.csv');
    await click(button('Add account'));
    await click(button('Save'));
    await expect(page.getByText(/^\d+ lines will be booked/)).toBeVisible();
    await click(button('Complete'));
    await expect(page.getByText(/^\d{3} lines were booked/)).toBeVisible();
    await click(page.getByRole('navigation').getByRole('link', { name: 'Dashboard' }));
    await expect(page.getByRole('link', { name: 'Ungdom' }).first()).toBeVisible();
    await expect(page.getByText('Get started')).toBeHidden();
  });

  expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
});
