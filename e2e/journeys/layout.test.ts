import { cutAmounts } from '../src/cut-amounts';
import { signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { Tour } from '../src/tour';

const PHONE = { width: 360, height: 640 };

test('a table shows its amounts on a phone, and one that is cut off is found', async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  await signInAs(page, `${demo.url}/club/1/team/1/clubTransactions`, 'Club administrator');
  await expect(page.getByRole('gridcell', { name: '750.00' }).first()).toBeVisible();
  await expect.poll(() => cutAmounts(page)).toEqual([]);

  await page
    .locator('[role="gridcell"][col-id="amount"]')
    .first()
    .evaluate((cell) => {
      cell.style.marginLeft = '30px';
    });
  expect(await cutAmounts(page)).toEqual(['amount: 750.00']);
});

test('on a phone, the rows of a working screen begin in the first screenful', async ({ page, demo }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  const tour = new Tour(page);
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  for (const address of [
    '/association',
    ...['clubMembersStatus', 'clubTransactions', 'clubSeasonSummary'].map((name) => `/club/1/team/1/${name}`),
    ...['memberTargets', 'totalTargets', 'contributions'].map((name) => `/administration/memberTargets/${name}`),
    '/treasury/yearEnd',
  ]) {
    await tour.open(address);
    await expect.soft(page.getByRole('gridcell').first(), address).toBeInViewport({ ratio: 0.9 });
  }
});

test("on a phone, a dialog's buttons and the end of the page scroll clear of the notices", async ({ page, demo }) => {
  await page.setViewportSize(PHONE);
  await signInAs(page, `${demo.url}/club/1/team/1/clubTransactions`, 'Club administrator');
  await expect(page.getByRole('gridcell').first()).toBeVisible();
  // The notice must stay for as long as the test looks at it.
  await page.evaluate(() => {
    const later = window.setTimeout;
    Object.assign(window, { setTimeout: (work: () => void, ms = 0) => (ms === 5000 ? 0 : later(work, ms)) });
  });
  await page
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click();
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  const notices = page.getByRole('region', { name: 'Notifications' });
  await expect(notices).toContainText('Saved');

  async function expectClear(name: string) {
    await page.mouse.move(8, 200);
    await expect(async () => {
      await page.mouse.wheel(0, 5000);
      const [button, above] = [await page.getByRole('button', { name }).boundingBox(), await notices.boundingBox()];
      expect(button.y + button.height).toBeLessThanOrEqual(above.y);
    }).toPass({ timeout: 10_000 });
  }
  await expectClear('Next page');
  await page.getByRole('button', { name: 'Add contribution' }).click();
  await expectClear('Save');
});
