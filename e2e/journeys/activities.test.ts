import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { expectPage, goTo, rowAction, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

/** Looks inside the scripts, since their names are hashes. */
function watchForGrid(page: Page): () => Promise<boolean> {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.text().catch(() => ''));
  });
  return async () => (await Promise.all(scripts)).some((script) => script.includes('ag-root-wrapper'));
}

async function expectUsable(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await expectAccessible(page);
}

async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return readFileSync(await file.path());
}

test('on a phone, a member goes from the reserve list to approved hours', async ({ page, demo }) => {
  // It signs in four times.
  test.slow();
  const hasLoadedGrid = watchForGrid(page);
  const switchTo = async (role: string, address: string) => {
    await page.goto(`${demo.url}/logout`);
    await expect(page.getByRole('button', { name: role, exact: true })).toBeVisible();
    await signInAs(page, address, role);
  };
  const registration = page.getByRole('region', { name: 'Registration' });
  let [address, member] = ['', ''];

  await test.step('the member joins the reserve list', async () => {
    await signInAs(page, `${demo.url}/activities`, 'Member');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Today', 'This week', 'Next', 'Finished']);
    await expectUsable(page);
    await page.getByRole('region', { name: 'Today' }).getByRole('link', { name: 'Flea market' }).click();
    await page.getByRole('button', { name: 'Join the reserve list' }).press('Enter');
    await expect(registration.getByRole('listitem')).toBeFocused();
    await expect(registration.getByText('Reserve no. 1')).toBeVisible();
    [address, member] = [page.url(), await registration.locator('strong').innerText()];

    await page.getByRole('button', { name: 'Comment' }).click();
    await page.getByRole('textbox', { name: 'Comment' }).fill('=1+1 of us');
    await submit(page);
    await expect(registration.getByText('=1+1 of us')).toBeVisible();
    expect(String(await download(page, 'Add to calendar'))).toContain('SUMMARY:Flea market');
    await expectUsable(page);
  });

  await test.step('the organiser frees a place', async () => {
    await switchTo('Club administrator', `${address}?tab=participants`);
    await page.getByRole('region', { name: 'Participants' }).getByRole('checkbox').first().check();
    await expectUsable(page);
    await page.getByRole('button', { name: 'Remove', exact: true }).click();
    await submit(page, 'Remove');
    await expect(page.getByText('Reserve no. 1')).toBeHidden();
  });

  await test.step('the member is promoted, and enters hours', async () => {
    await switchTo('Member', address);
    await expect(registration.getByText('Registered', { exact: true })).toBeVisible();
    await page.getByRole('button', { name: 'Enter hours' }).click();
    await page.getByLabel('Minutes').fill('50');
    await expectUsable(page);
    await submit(page, 'Set');
    await expect(registration.getByText('50 min · Awaiting approval')).toBeVisible();
    await expectUsable(page);
  });

  await test.step('the organiser approves them', async () => {
    await switchTo('Club administrator', `${demo.url}/activities`);
    await page.getByRole('link', { name: /await your approval/ }).click();
    await page.getByRole('region', { name: 'Flea market' }).getByRole('checkbox', { name: member }).check();
    await expectUsable(page);
    await page.getByRole('button', { name: 'Approve (1)' }).click();
    await expect(page.getByRole('region', { name: 'Flea market' })).toBeHidden();
    expect(await hasLoadedGrid()).toBe(false);
  });

  await test.step('the work is in the participant list and the ledger', async () => {
    await page.goto(`${address}?tab=participants`);
    const [sheet] = Object.values(read(await download(page, 'Export to xlsx')).Sheets);
    expect(utils.sheet_to_json(sheet).at(-1)).toMatchObject({ Name: member, Comment: '=1+1 of us', Amount: 104.17 });
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByText(member, { exact: true })).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });

    await page.goto(`${demo.url}/club/1/team/1/clubTransactions`);
    await expect(page.getByRole('row').filter({ hasText: member }).filter({ hasText: '104.17' })).toBeVisible();
    expect(await hasLoadedGrid()).toBe(true);
  });
});

test('an organiser sets up an activity, fills it, gives everyone hours and deletes it', async ({
  page,
  demo,
  expectedErrors,
}) => {
  const typeTime = async (label: string, digits: string) => {
    await page.getByRole('group', { name: label, exact: true }).getByRole('spinbutton').first().click();
    await page.keyboard.type(digits);
  };
  await signInAs(page, `${demo.url}/activities`, 'Administrator');
  await page.getByRole('button', { name: 'Add activity' }).click();
  await page.getByLabel('Title').fill('Mowing');
  await typeTime('Start', '140520251800');
  await typeTime('End', '140520251700');
  await expect(page.getByText('End date cannot occur before start date')).toBeVisible();
  await expectUsable(page);
  await typeTime('End', '140520252000');
  await page.getByLabel('Hours count toward').selectOption('The church target');
  await page.getByLabel('Hourly rate').fill('100');
  await page.getByLabel('Hours must be approved').uncheck();
  await expectUsable(page);
  await submit(page);
  await expectPage(page, 'Mowing');

  await test.step("Retry recovers when the tab's code could not be fetched", async () => {
    expectedErrors.push(/ERR_FAILED.*mfe-activities/);
    await page.route('**/remotes/mfe-activities/**', (route) => route.abort());
    await page.getByRole('link', { name: 'Participants' }).click();
    await expect(page.getByRole('alert')).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Retry' }).click();
  });
  await page.getByRole('button', { name: 'Add participants' }).click();
  for (const number of ['1010', '1011', '1012']) {
    await page.getByRole('combobox', { name: 'Participants' }).fill(number);
    await expect(page.getByRole('option')).toHaveCount(1);
    await page.getByRole('option', { name: /^(?!Loading)/ }).click();
  }
  await submit(page);
  await page.getByRole('button', { name: 'Hours for all who came' }).click();
  await page.getByRole('textbox', { name: 'Hours' }).fill('1');
  await page.getByLabel('Minutes').fill('30');
  await page.getByRole('group', { name: 'Who came' }).getByRole('checkbox').last().uncheck();
  await expectUsable(page);
  await submit(page, 'Set');
  await expect(page.getByText('1 h 30 min · Counted')).toHaveCount(2);

  await page.getByLabel('Select all').check();
  await expectUsable(page);
  await page.getByRole('button', { name: 'Withdraw (2)' }).click();
  await submit(page, 'Withdraw');
  await expect(page.getByText('1 h 30 min · Awaiting approval')).toHaveCount(2);
  await rowAction(page, 'Mowing', 'Delete');
  await submit(page, 'Delete');
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText('Stocktaking');
  await expect(page.getByRole('link', { name: 'Mowing' })).toBeHidden();
  await goTo(page, 'Dashboard');
  await expect(page.getByRole('region', { name: 'What needs doing' })).toContainText('await your approval');
  await expect(page.getByRole('region', { name: 'Next activities' })).toContainText('Flea market');
});
