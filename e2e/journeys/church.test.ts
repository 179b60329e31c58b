import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { expectPage, goTo, pickPerson, rowAction, signInAs, submit, typeDate } from '../src/steps';
import { expect, test } from '../src/test';

async function openTab(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Church ledger' }).getByRole('link', { name, exact: true }).click();
  await expectPage(page, name);
}

async function exported(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Export/ }).click();
  const { Sheets } = read(readFileSync(await (await download).path()));
  return utils.sheet_to_json<Record<string, unknown>>(Object.values(Sheets)[0] ?? {});
}

async function upload(page: Page, ...lines: string[]) {
  const file = { name: 'church.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
  await page.locator('input[type=file]').setInputFiles(file);
}

test('a church administrator goes through all six tabs', async ({ page, demo, expectedErrors }) => {
  expectedErrors.push(/409 .*\/api\/MemberTargets$/, /ERR_FAILED .*\/api\/Contributions$/);
  const dialog = page.getByRole('dialog');
  const row = (text: string) => page.getByRole('row').filter({ hasText: text });
  // The demo's member number 1040, who has no church target and has given nothing.
  let name = '';
  await signInAs(page, `${demo.url}/administration/memberTargets`, 'Church administrator');

  await test.step('local seasons', async () => {
    await expectPage(page, 'Local seasons');
    await page.getByRole('button', { name: 'Add season' }).click();
    await page.getByLabel('Name').fill('Next year');
    await typeDate(page, 'Start date', '2025-12-31');
    await typeDate(page, 'End date', '2026-12-31');
    await expect(dialog.getByText(/Season overlaps with 2025 \(\d+\)/)).toHaveCount(2);
    await typeDate(page, 'Start date', '2026-01-01');
    await submit(page);
    await expect(row('Next year')).toContainText('31 Dec 2026');
  });

  await test.step('target types', async () => {
    await openTab(page, 'Target types');
    await page.getByRole('button', { name: 'Add target type' }).click();
    await page.getByLabel('Name').fill('Mission');
    await page.getByLabel('Priority').fill('1');
    const statement = page.getByRole('textbox', { name: 'Voluntary statement' });
    await statement.click();
    await expect(dialog.getByText(/General fund already has this priority/)).toBeVisible();
    await page.keyboard.type('Given ');
    await page.getByRole('group', { name: 'Voluntary statement' }).getByRole('button', { name: 'Bold' }).click();
    await page.keyboard.type('freely');
    await page.keyboard.press('Enter');
    await statement.evaluate((element) => {
      const clipboardData = new DataTransfer();
      const script = 'document.title = "ran"';
      clipboardData.setData(
        'text/html',
        `<style>p{color:red}</style><div style="color:red">Pasted<script>${script}</script><img src=x onerror='${script}'></div>`,
      );
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect(statement).toContainText('Pasted');
    await expect(statement.locator('script, img, style, [style], [onerror], [dropped]')).toHaveCount(0);
    await expectAccessible(page);
    await page.getByLabel('Priority').fill('5');
    await submit(page);
    await expect(row('Mission')).toContainText('Given freely Pasted');
  });

  await test.step('member targets', async () => {
    await openTab(page, 'Member targets');
    await page.getByRole('button', { name: 'Mission' }).click();
    const propose = async (amount: string) => {
      await page.getByRole('button', { name: 'Add target' }).click();
      await pickPerson(page, 'Member', '1040');
      name = await page.getByRole('combobox', { name: 'Member' }).inputValue();
      await dialog.getByLabel('Target type').selectOption('Mission');
      await page.getByLabel('Proposed amount').pressSequentially(amount);
      await page.keyboard.press('Enter');
    };
    await propose('12000');
    await expect(row(name)).toContainText(/Pending.*12,000\.00.*1,000\.00/);
    await propose('-5');
    await expect(dialog.getByText('Cannot be below 0.')).toBeVisible();
    await page.getByLabel('Proposed amount').fill('600');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('group', { name: 'Start date' })).toHaveAccessibleDescription(/already has a target/);
    await dialog.getByRole('button', { name: 'Cancel' }).click();

    await rowAction(page, `${name}, Mission`, 'Accept target');
    await expect(dialog.locator('b', { hasText: 'freely' })).toBeVisible();
    await dialog.getByLabel('Amount').fill('6000');
    await page.getByLabel('Note').fill('Signed form');
    await submit(page, 'Accept target');
    await expect(row(name)).toContainText(/Confirmed.*6,000\.00.*500\.00/);
    await expectAccessible(page);
    await page.getByRole('button', { name: `Actions for ${name}, Mission` }).click();
    await expect(page.getByRole('menuitem')).toHaveText(['Propose a replacement', 'Details', 'Delete']);
    await page.getByRole('menuitem', { name: 'Details' }).click();
    await expect(dialog).toContainText('Signed form');
    await submit(page, 'Close');
  });

  await test.step('contributions, by keyboard alone and by the form', async () => {
    await openTab(page, 'Contributions');
    await page.getByRole('button', { name: 'Quick entry' }).press('Enter');
    await expect(dialog.getByLabel('Member')).toBeFocused();
    const enter = async (member: string, amount: string) => {
      await page.keyboard.type(member);
      await page.keyboard.press('Tab');
      await page.keyboard.type(`${amount}\n`);
    };
    await enter('1040', '400');
    await enter('1040', '400');
    await enter('1040', '77');
    await expect(dialog.getByText(/3 gifts saved: NOK.877\.00/)).toBeVisible();
    await page.route('**/api/Contributions', (route) => route.abort(), { times: 1 });
    await enter(name, '200');
    await expect(dialog.getByRole('button', { name: 'Retry' })).toBeVisible();
    await dialog.getByRole('button', { name: /^Undo NOK.77/ }).press('Enter');
    await expect(dialog.getByText('Undone')).toBeVisible();
    await dialog.getByRole('button', { name: 'Retry' }).press('Enter');
    await expect(dialog.getByText(/3 gifts saved: NOK.1,000\.00/)).toBeVisible();
    await expectAccessible(page);
    await submit(page, 'Done');

    await page.getByRole('button', { name: 'Add contribution' }).click();
    await pickPerson(page, 'Member', '1040');
    await dialog.getByLabel('Amount').pressSequentially('-200');
    await page.keyboard.press('Enter');
    await expect(dialog.getByText(/Amount cannot be below 0/)).toBeVisible();
    await typeDate(dialog, 'Date', '2025-05-16');
    await expect(dialog.getByText(/Invalid date: 16 May 2025/)).toBeVisible();
    await typeDate(dialog, 'Date', '2025-05-14');
    await dialog.getByLabel('Kind').selectOption('Refund');
    await submit(page);

    await page.getByRole('searchbox').fill('1040');
    await expect(row('Total')).toContainText('800.00');
    await rowAction(page, `${name}, 14 May 2025`, 'Edit');
    await dialog.getByLabel('Description').fill('=1+1');
    await submit(page);
    await expect(row('=1+1')).toContainText('-200.00');
    const rows = await exported(page);
    expect(rows.map(({ Amount }) => Amount).sort()).toEqual([-200, 200, 400, 400]);
    expect(rows.at(-1)).toMatchObject({ Description: '=1+1', Kind: 'Refund' });
  });

  await test.step('imports', async () => {
    await openTab(page, 'Imports');
    await page.getByLabel('Import type').selectOption('Member targets');
    await expect(page.getByText(/Each row needs .* a start date/)).toBeVisible();
    await upload(page, 'externalId,targetType,startDate,endDate,amount', '1040,Mission,2025-06-01,2026-05-31,100');
    await expect(page.getByText(/Line 2.*already has a target of this type/).first()).toBeVisible();

    await page.getByLabel('Import type').selectOption('Contributions');
    await expect(page.getByText(/a member number, a date and an amount in each row/)).toBeVisible();
    await upload(page, 'externalId,date,amount', '1040,2025-02-01,700');
    await page.getByRole('button', { name: 'Complete' }).click();
    await expect(row('church.csv')).toContainText('700.00');
  });

  await test.step('total targets', async () => {
    await openTab(page, 'Total targets');
    await page.getByRole('searchbox').fill('1040');
    await expect(page.getByRole('progressbar')).toHaveCount(1);
    await expect(page.getByRole('progressbar', { name })).toHaveAttribute('aria-valuenow', '25');
    await expectAccessible(page);
    expect(await exported(page)).toMatchObject([{ Member: name, Given: 1500, Targets: 6000, Mission: 6000 }]);
  });

  await test.step('deleting the import takes its money out again', async () => {
    await openTab(page, 'Imports');
    await page
      .getByRole('button', { name: /^Actions for/ })
      .first()
      .click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await submit(page, 'Delete');
    await openTab(page, 'Total targets');
    await page.getByRole('searchbox').fill('1040');
    await expect(row(name)).toContainText('800.00');
  });
});

test('giving statements show and print under the content policy, a page each', async ({ page, demo }) => {
  await signInAs(page, demo.url, 'Administrator');
  await expect(page.getByRole('img', { name: /May: NOK.[\d,.]+ of NOK/ })).toBeVisible();
  await goTo(page, 'Giving statements');
  await page.getByRole('button', { name: 'Letterhead' }).click();
  await page.getByLabel('Text at the foot').fill('Thank you <b>all</b>\nOrg. no. 123');
  await submit(page);
  await page.getByRole('button', { name: 'Per couple' }).click();
  await expect(page.getByRole('row').filter({ hasText: ' & ' }).first()).toBeVisible();
  await page.getByRole('button', { name: 'Open all' }).click();

  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('article').first()).toContainText('Solvik menighet');
  await expect(frame.getByText('Thank you <b>all</b>').first()).toBeVisible();
  await expect(frame.getByRole('article').last()).toHaveCSS('break-before', 'page');
  const statements = await frame.getByRole('article').count();

  // The real print still runs, and a frame that may not print fails the test with a console error.
  await frame.locator('body').evaluate((body) => {
    const print = window.print.bind(window);
    window.print = () => {
      print();
      body.setAttribute('data-printed', 'true');
    };
  });
  await page.getByRole('button', { name: 'Print or save as PDF' }).click();
  await expect(frame.locator('body')).toHaveAttribute('data-printed', 'true');

  // Only a whole tab can be made a PDF, and one that is opened from a blob keeps its opener's policy.
  const opened = page.waitForEvent('popup');
  await page.locator('iframe').evaluate(({ srcdoc }: HTMLIFrameElement) => {
    window.open(URL.createObjectURL(new Blob([srcdoc], { type: 'text/html' })));
  });
  const paper = await opened;
  await expect(paper.getByRole('article')).toHaveCount(statements);
  const pdf = await paper.pdf({ format: 'A4', path: test.info().outputPath('statements.pdf') });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(statements);
});

test('no tab scrolls sideways on a small phone', async ({ page, demo }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await signInAs(page, `${demo.url}/administration/memberTargets`, 'Church administrator');
  for (const tab of ['Target types', 'Member targets', 'Total targets', 'Contributions', 'Imports', 'Local seasons']) {
    await openTab(page, tab);
    await expect(page.getByRole('gridcell').first()).toBeVisible();
    expect([tab, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([tab, 360]);
  }
});
