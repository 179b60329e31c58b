import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { goTo, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

async function downloaded(page: Page, button: Locator) {
  const download = page.waitForEvent('download');
  await button.click();
  return readFileSync(await (await download).path());
}

test('an Administrator adds a logo, sends the statements and downloads the Norwegian report', async ({
  page,
  demo,
}) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await signInAs(page, demo.url, 'Administrator');
  await goTo(page, 'Giving statements');
  await button('Letterhead').click();
  // A screenshot is wider than the server takes, so the page has to shrink it.
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await page.screenshot() });
  await expect(page.getByRole('img', { name: 'Logo' })).toBeVisible();
  await submit(page);
  // This is made in a thread of the built server, with the fonts that the build has.
  const pdf = (await downloaded(page, button('Download PDF'))).toString('latin1');
  expect(pdf).toMatch(/DejaVuSans-Bold/);
  expect(pdf.match(/\/Subtype \/Image/g)).toHaveLength(1);

  await page.getByRole('searchbox').fill('nobody at all');
  await expect(button('Open all')).toBeDisabled();
  await page.getByRole('searchbox').clear();
  await button('Send').click();
  await expect(page.getByRole('list', { name: /Must get paper/ })).toBeVisible();
  await expectAccessible(page);
  await button(/^Send \(\d+\)$/).dblclick();
  await expect(page.getByText(/Statements on their way: [1-9]/)).toBeVisible();
  await submit(page, 'Done');

  await goTo(page, 'Year-end');
  await expect(page.getByRole('row').filter({ hasText: 'No consent' }).first()).toBeVisible();
  expect((await downloaded(page, button('Download XML'))).toString()).toMatch(/<foedselsnummer>\d{11}</);
  await expect(
    page
      .getByRole('row')
      .filter({ hasText: /\d{6} •••••/ })
      .first(),
  ).toBeVisible();
});

test('a member consents to the report, and withdraws', async ({ page, demo }) => {
  await signInAs(page, demo.url, 'Member');
  await page.goto(`${demo.url}/me/contributions`);
  expect((await downloaded(page, page.getByRole('button', { name: 'Download PDF' }))).toString()).toMatch(/^%PDF/);
  await page.getByRole('button', { name: 'Give consent' }).click();
  await page.getByLabel('Identity number').pressSequentially('140398 10051');
  await expectAccessible(page);
  await submit(page, 'I consent');
  await expect(page.getByText('140398 •••••')).toBeVisible();
  await page.getByRole('button', { name: 'Withdraw consent' }).click();
  await submit(page, 'Withdraw consent');
  await expect(page.getByRole('button', { name: 'Give consent' })).toBeVisible();
});
