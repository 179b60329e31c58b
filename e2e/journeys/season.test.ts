import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { ROOT } from '../src/processes';
import { expectPage, follow, goTo, rowAction, signInAs, submit, typeDate } from '../src/steps';
import { expect, test } from '../src/test';

const PASSWORD = 'correct horse battery';

async function importSample(page: Page, sample: string, count: number) {
  await page.locator('input[type=file]').setInputFiles(join(ROOT, 'samples', sample));
  await page.getByRole('button', { name: 'Complete' }).click();
  await expect(page.getByText(`${count} items imported`)).toBeVisible();
}

const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const figure = (page: Page, label: string) => page.getByRole('term').filter({ hasText: label }).locator('..');

test('a whole season, from the first proposal to the carry-over in the next', async ({ page, start }) => {
  test.slow();
  const { link } = await start();

  await test.step('set up two seasons, the people and a target type', async () => {
    await page.goto(link);
    await page.getByRole('button', { name: 'Set up an association' }).click();
    await page.getByLabel('Currency').selectOption('NOK');
    const answers = {
      'Church name': 'Fjordvik',
      'First name': 'Gro',
      'Last name': 'Berg',
      Email: 'gro@example.org',
      Password: PASSWORD,
    };
    for (const [label, answer] of Object.entries(answers)) await page.getByLabel(label).fill(answer);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Move in from your member list' }).click();
    await importSample(page, 'people.csv', 11);
    await goTo(page, 'Club seasons');
    for (const year of [2025, 2026]) {
      await page.getByRole('button', { name: 'Add season' }).click();
      await page.getByLabel('Name').fill(String(year));
      // The second season starts from the first one's dates.
      if (year === 2025) {
        await typeDate(page, 'Start date', '2025-01-01');
        await typeDate(page, 'End date', '2025-12-31');
        await typeDate(page, 'End target date', '2025-10-31');
      }
      await submit(page);
    }
    await rowAction(page, '2026', 'Edit');
    await page.getByRole('button', { name: 'Add milestone' }).click();
    await page.getByRole('button', { name: 'Add milestone' }).click();
    await typeDate(page, 'Milestone 1', '2026-06-30');
    await page.getByLabel('Due by then').first().fill('60');
    await submit(page);
    await expect(rowOf(page, '2 of its own')).toBeVisible();

    await goTo(page, 'Club target types');
    await page.getByRole('button', { name: 'Add target type' }).click();
    await page.getByLabel('Name').fill('Season target');
    await page.getByLabel('Declaration').fill('I give of my own free will.');
    await submit(page);
  });

  await test.step('propose to the whole club, accept, and import the payments', async () => {
    await follow(page.getByRole('navigation').getByRole('button', { name: 'Fjordvik Ungdom', includeHidden: true }));
    await goTo(page, 'Targets');
    await page.getByLabel('Season', { exact: true }).selectOption('2025');
    await page.getByRole('button', { name: 'Propose to many' }).click();
    await page.getByLabel('Proposed amount').fill('2000');
    await submit(page, 'Propose');
    await expect(page.getByText('8 proposals made.')).toBeVisible();

    await page.getByRole('checkbox', { name: 'Select all' }).click();
    await page.getByRole('checkbox', { name: 'Select Frida Lunde' }).click();
    await page.getByRole('button', { name: 'Accept 7 targets' }).click();
    await expect(page.getByText('I give of my own free will.')).toBeVisible();
    await page.getByLabel('Note').fill('Signed forms');
    await submit(page, 'Accept target');
    await page.getByRole('checkbox', { name: 'Select all' }).click();
    await expect(page.getByRole('button', { name: 'Delete' })).toBeDisabled();

    await rowAction(page, 'Hanna Müller', 'Propose a replacement');
    await page.getByLabel('Proposed amount').fill('3000');
    await submit(page);
    await rowOf(page, 'Replacement').getByRole('button', { name: 'Actions for' }).click();
    await page.getByRole('menuitem', { name: 'Accept target' }).click();
    await page.getByLabel('Note').fill('Asked for it');
    await submit(page, 'Accept target');
    await expect(rowOf(page, 'Hanna Müller')).toHaveCount(1);
    await page.getByLabel('Show archived').click();
    await expect(rowOf(page, 'Archived')).toContainText('Hanna Müller');

    await goTo(page, 'Member status');
    await rowAction(page, 'Geir Øvrebø', 'Exclude from the count');
    await expect(page.getByText('6 of 8 counted')).toBeVisible();
    await page.getByRole('button', { name: 'No target 1' }).click();
    await expect(page.getByRole('progressbar')).toHaveCount(1);
    await expect(page.getByRole('progressbar')).toHaveAccessibleName('Frida Lunde');

    await goTo(page, 'Imports');
    await importSample(page, 'payments/clean.csv', 9);
    await goTo(page, 'Imports history');
    await rowAction(page, /clean\.csv/, 'Show rows');
    await expect(page.getByRole('dialog').getByText('1-10 of 10')).toBeVisible();
    await page.keyboard.press('Escape');
    await rowAction(page, /clean\.csv/, 'Delete');
    await submit(page, 'Delete');
    await page.getByRole('link', { name: 'Import a file' }).click();
    await importSample(page, 'payments/clean.csv', 9);
  });

  await test.step('override one household, and see the total before saving', async () => {
    await goTo(page, 'Season summary');
    await expect(page.getByText('must be saved first')).toBeVisible();
    await expect(figure(page, 'Transferable')).toContainText('16,500');
    const override = page.getByLabel('What stays for Dina Wójcik & Erik');
    await override.fill('');
    await override.pressSequentially('75');
    await expect(page.getByRole('img', { name: 'Changed, not saved' })).toHaveCount(1);
    await expect(figure(page, 'Would become transferable')).toContainText('17,500');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('must be saved first')).toBeHidden();
    await expect(page.getByRole('img', { name: 'Changed, not saved' })).toHaveCount(0);
  });

  await test.step('transfer, undo, and close', async () => {
    await rowAction(page, 'Anna Lunde', "Don't transfer");
    await submit(page, "Don't transfer");
    await expect(page.getByText('the settings are locked')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Save' })).toBeHidden();
    await rowAction(page, 'Anna Lunde', 'Undo transfer');
    await submit(page, 'Undo transfer');
    await expect(page.getByRole('button', { name: 'Save' })).toBeVisible();

    await page.getByRole('button', { name: 'Actions for Anna Lunde' }).click();
    await page.getByRole('menuitem', { name: 'Transfer', exact: true }).click();
    await page.getByRole('dialog').getByLabel('Amount').fill('3000');
    await submit(page, 'Transfer');
    await expect(figure(page, 'Transferred')).toContainText('1 of 7 done');

    await page.getByRole('button', { name: 'Close season' }).click();
    await expect(page.getByText('Households that have not made their transfer: 6')).toBeVisible();
    await expect(page.getByText('Proposals that are not accepted: 1')).toBeVisible();
    await submit(page, 'Close season');
    await expect(page.getByText('This season was closed on')).toBeVisible();
    await page.getByRole('button', { name: 'Reopen season' }).click();
    await page.getByLabel('Reason').fill('Closed too early');
    await submit(page, 'Reopen season');
    await expect(figure(page, 'Transferred')).toContainText('3,000');
    await page.getByRole('button', { name: 'Close season' }).click();
    await expect(page.getByText('Households that have not made their transfer: 6')).toBeVisible();
    await submit(page, 'Close season');
    await expect(figure(page, 'Transferred')).toContainText('7,500');
  });

  await test.step('find the carry-over in the next season, on screen and in the report', async () => {
    await goTo(page, 'Member status');
    await page.getByLabel('Season', { exact: true }).selectOption('2026');
    await expect(figure(page, 'Paid')).toContainText(/7,500 of it carried in/);
    await page.getByRole('button', { name: 'Actions for Erik Wójcik' }).click();
    await page.getByRole('menuitem', { name: 'Show history' }).click();
    await expectPage(page, 'Erik Wójcik');
    await expect(figure(page, 'Paid')).toContainText(/2,000 of it carried in/);
    await expectAccessible(page);

    await goTo(page, 'Reports');
    await page.getByLabel('Club', { exact: true }).selectOption('Fjordvik Ungdom');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('club_report.xlsx');
    expect(utils.sheet_to_json(read(readFileSync(await download.path())).Sheets.Members)).toContainEqual(
      expect.objectContaining({ Name: 'Anna Lunde', 'Of which carried in': 3000 }),
    );
  });
});

test('target types are reordered by keyboard and by drag, and a failed move is rolled back', async ({
  page,
  demo,
  expectedErrors,
}) => {
  await signInAs(page, `${demo.url}/configuration/clubTargetTypes`, 'Club administrator');
  const handle = (name: string) => page.getByRole('button', { name: `Move ${name}` });
  const expectFirst = (name: string) => expect(handle(name)).toHaveAccessibleName(/Place 1 of 3/);
  const saved = () => page.waitForResponse(/updatePriority/);

  await handle('Season target').focus();
  await Promise.all([saved(), page.keyboard.press('ArrowDown')]);
  await expectFirst('Summer camp');
  await expect(handle('Season target')).toBeFocused();
  await expectAccessible(page);

  await Promise.all([saved(), handle('Season target').dragTo(handle('Summer camp'))]);
  await page.reload();
  await expectFirst('Season target');

  expectedErrors.push(/updatePriority/);
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(/updatePriority/, (route) => resolve(() => route.abort()));
  });
  await rowAction(page, 'Summer camp', 'Move up');
  await expectFirst('Summer camp');
  await (await held)();
  await expect(page.getByText('Request failed')).toBeVisible();
  await expectFirst('Season target');
});
