import type { Page } from '@playwright/test';
import { type StripeStandIn, startStripeStandIn } from '../../server/src/testing/stripe/stand-in';
import { expectAccessible } from '../src/accessibility';
import { chooseFromUserMenu, expectPage, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

let standIn: StripeStandIn;
test.beforeEach(async () => {
  standIn = await startStripeStandIn(() => new Date('2025-05-15T12:00:00Z'));
});
test.afterEach(() => standIn.stop());

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();

async function payAtStripe(page: Page, order: string) {
  await expectPage(page, order);
  await press(page, 'Pay');
}

test('a team connects Stripe, a member pays once and monthly, and a stranger gives to a fund', async ({
  page,
  start,
  expectedErrors,
}) => {
  const demo = await start('--demo', '--stripe-url', standIn.url);
  const stripe = standIn.newAccount();
  await signInAs(page, `${demo.url}/treasury/accounts`, 'Administrator');
  await press(page, 'Connect Stripe');
  await page.getByLabel('Restricted key').fill(stripe.key);
  await expectAccessible(page);
  await submit(page, 'Connect');
  await expectPage(page, 'Online payments');
  await press(page, 'Add giving page');
  await submit(page);
  const givingPage = await page.getByRole('link', { name: /\/give\// }).innerText();
  await expectAccessible(page);
  await chooseFromUserMenu(page, 'Log out');

  await page.setViewportSize({ width: 390, height: 800 });
  await signInAs(page, `${demo.url}/me`, 'Member');
  const progress = page.getByRole('main').getByRole('progressbar').first();
  const status = async () => Number(await progress.getAttribute('aria-valuenow'));
  const before = await status();
  await press(page, /^Pay/);
  await page.getByLabel('Amount', { exact: true }).fill('150');
  expectedErrors.push(/503/);
  standIn.trouble = { status: 500 };
  await press(page, 'Pay now');
  await expect(page.getByRole('alert')).toContainText('pay by bank transfer');
  await expectAccessible(page);
  standIn.trouble = undefined;

  await page.getByRole('button', { name: 'Pay now' }).dblclick();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByText('The payment was not completed')).toBeVisible();
  expect([stripe.all('checkout.session').length, await status()]).toEqual([1, before]);
  await page.goBack();
  await payAtStripe(page, 'payment 15000 nok');
  await expect(page.getByText(/Thank you! NOK.150 is paid/)).toBeVisible();
  await expect.poll(status).toBeGreaterThan(before);
  const afterOnce = await status();

  await press(page, /^Pay/);
  await press(page, 'Pay monthly');
  await page.getByLabel('Amount each month').fill('100');
  await press(page, 'Start monthly payment');
  await payAtStripe(page, 'subscription 10000 nok');
  const monthly = page.getByRole('region', { name: 'Monthly payments' });
  await expect(monthly).toContainText(/NOK.100 a month.*Ends with the target/);
  await expect.poll(status).toBeGreaterThan(afterOnce);
  await monthly.getByRole('button', { name: 'Change' }).click();
  await page.getByLabel('Amount each month').fill('120');
  await submit(page);
  await expect(monthly).toContainText(/NOK.120 a month/);
  await expectAccessible(page);
  await monthly.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Stop' }).click();
  await expect(monthly).toBeHidden();
  expect(stripe.all('subscription')).toMatchObject([{ status: 'canceled' }]);

  await page.goto(givingPage);
  await page.getByLabel('Amount in NOK').fill('75,50');
  await expectAccessible(page);
  await press(page, 'Give');
  await payAtStripe(page, 'payment 7550 nok');
  await expectPage(page, 'Thank you');
});
