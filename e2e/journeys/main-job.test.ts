import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { choose, chooseFile, chooseFromMenu, enterDate, enterPerson, press, type } from '../src/keyboard';
import { ROOT } from '../src/processes';
import { expectPage, foldedOver } from '../src/steps';
import { expect, test } from '../src/test';

const PASSWORD = 'correct horse battery';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const upload = (page: Page, sample: string) =>
  chooseFile(page.getByLabel('Drop a CSV file here'), join(ROOT, 'samples', sample));

async function goTo(page: Page, name: string) {
  const link = page.getByRole('navigation').getByRole('link', { name, exact: true, includeHidden: true });
  for (const heading of await foldedOver(link)) await press(heading);
  await press(link);
  await expect(page.getByRole('main')).toBeFocused();
}

async function submit(page: Page, name = 'Save') {
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  await press(dialog.getByRole('button', { name, exact: true }));
  await expect(dialog).toBeHidden();
}

async function complete(page: Page, count: number) {
  await press(button(page, 'Complete'));
  await expect(page.getByText(`${count} items imported`)).toBeVisible();
}

test('from an empty store to who is on track, by keyboard alone', async ({ page, start }) => {
  const { link } = await start();
  let invitation = '';

  await test.step('set up the association', async () => {
    await page.goto(link);
    await press(button(page, 'Set up an association'));
    await type(page.getByLabel('Church name'), 'Fjordvik menighet');
    await expect(page.getByLabel('Time zone')).toHaveValue('Europe/Oslo');
    await choose(page.getByLabel('Currency'), 'NOK');
    await type(page.getByLabel('First name'), 'Gro');
    await type(page.getByLabel('Last name'), 'Berg');
    await type(page.getByLabel('Email'), 'gro@example.org');
    await type(page.getByLabel('Password'), PASSWORD);
    await page.keyboard.press('Enter');
    await expectPage(page, 'Dashboard');
  });

  await test.step('create the season, import people and invite a treasurer', async () => {
    await press(page.getByRole('link', { name: 'Create the club season' }));
    await press(button(page, 'Add season'));
    await expect(page.getByLabel('Name')).toHaveValue(/^20\d\d$/);
    await type(page.getByLabel('Name'), '2025');
    await enterDate(page, 'Start date', '2025-01-01');
    await enterDate(page, 'End date', '2025-12-31');
    await enterDate(page, 'End target date', '2025-10-31');
    await submit(page);

    await goTo(page, 'Dashboard');
    await expect(page.getByText('1 of 7 done')).toBeVisible();
    await press(page.getByRole('link', { name: 'Move in from your member list' }));
    await upload(page, 'people.csv');
    await expect(page.getByText('These clubs will be created: Fjordvik Ungdom, Fjordvik Idrett.')).toBeVisible();
    await complete(page, 11);
    await expect(page.getByRole('navigation').getByRole('button', { name: 'Fjordvik Ungdom' })).toBeVisible();

    await goTo(page, 'Roles');
    await press(button(page, 'Add role'));
    await enterPerson(page, 'Person', 'Hanna Müller');
    await choose(page.getByLabel('Role', { exact: true }), 'Club administrator');
    await submit(page);
    await press(button(page, 'Invitation link'));
    invitation = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
    await page.keyboard.press('Escape');
    await chooseFromMenu(button(page, /^User menu/), 'Log out');
    await expectPage(page, 'Sign in');
  });

  await test.step('the treasurer proposes targets and records acceptances', async () => {
    await page.goto(invitation);
    await type(page.getByLabel('New password'), PASSWORD);
    await press(button(page, 'Set password'));
    await expect(button(page, /^User menu/)).toContainText('Hanna Müller');
    await expect(page.getByRole('link', { name: 'Roles' })).toBeHidden();
    expect((await page.request.get(invitation)).status()).toBe(410);

    await goTo(page, 'Club target types');
    await press(button(page, 'Add target type'));
    await type(page.getByLabel('Name'), 'Season target');
    await submit(page);

    await press(button(page, 'Fjordvik Ungdom'));
    await goTo(page, 'Imports');
    await choose(page.getByLabel('Import type'), 'Club target proposals');
    await expect(page.getByText('It may also name a target type')).toBeVisible();
    await upload(page, 'proposals.csv');
    await complete(page, 7);
    await press(page.getByRole('link', { name: 'See the proposals' }));
    await press(page.getByRole('checkbox', { name: 'Select Anna Lunde' }), 'Space');
    await press(page.getByRole('checkbox', { name: 'Select Hanna Müller' }), 'Shift+Space');
    await press(page.getByRole('checkbox', { name: 'Select Frida Lunde' }), 'Space');
    await press(button(page, 'Accept 6 targets'));
    await type(page.getByLabel('Note'), 'Signed forms');
    await submit(page, 'Accept target');
    await expect(page.getByRole('gridcell', { name: 'Confirmed' })).toHaveCount(6);
  });

  await test.step('import payments, and add, correct and delete one', async () => {
    await goTo(page, 'Imports');
    await upload(page, 'payments/excel-norwegian.csv');
    await expect(page.getByText(/9 rows to import, NOK\s27,799.99 in all/)).toBeVisible();
    await expect(page.getByText('Blåbærsalg – €-kurs')).toBeVisible();
    await complete(page, 9);

    await goTo(page, 'Contributions');
    await press(button(page, 'Add contribution'));
    await enterPerson(page, 'Member', 'Cato Ås');
    await type(page.getByLabel('Amount'), '100');
    await enterDate(page, 'Date', '2025-05-10');
    await submit(page);
    await expect(page.getByRole('gridcell', { name: '27,899.99' })).toBeVisible();
    await chooseFromMenu(button(page, 'Actions for Cato Ås, 10 May 2025'), 'Edit');
    await type(page.getByLabel('Amount'), '150.50');
    await submit(page);
    await expect(page.getByRole('gridcell', { name: '27,950.49' })).toBeVisible();
    await chooseFromMenu(button(page, 'Actions for Cato Ås, 10 May 2025'), 'Delete');
    await submit(page, 'Delete');
    await expect(page.getByRole('gridcell', { name: '27,799.99' })).toBeVisible();
  });

  await test.step('see who is on track, and export it', async () => {
    await goTo(page, 'Member status');
    await enterDate(page, 'As of', '2025-05-15');
    await expect(page.getByText('52.22%')).toBeVisible();
    await expect(page.getByText('66.67% on track')).toBeVisible();
    await expect(page.getByRole('progressbar', { name: 'Hanna Müller' })).toHaveAttribute(
      'aria-valuetext',
      '33.33%, with 40.00% due',
    );
    await expect(page.getByRole('img', { name: /27,799.99 is paid/ })).toBeVisible();

    const [download] = await Promise.all([page.waitForEvent('download'), press(button(page, 'Export to xlsx'))]);
    const [sheet] = Object.values(read(readFileSync(await download.path())).Sheets);
    expect(utils.sheet_to_json(sheet)).toContainEqual(
      expect.objectContaining({ Member: 'Cato Ås', Paid: 1999.99, Target: 5000, Status: 0.4 }),
    );
  });

  await test.step('the same payments again book nothing', async () => {
    await goTo(page, 'Imports');
    await upload(page, 'payments/excel-norwegian.csv');
    await expect(page.getByText('Everything in this file is already in Ajour')).toBeVisible();
    await expect(page.getByText(/Already handled by import/)).toHaveCount(9);
    await complete(page, 0);
  });
});
