import type { Page } from '@playwright/test';
import { chooseFromUserMenu, expectPage, goTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';

const stored = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));

function count(page: Page, pattern: RegExp): string[] {
  const urls: string[] = [];
  page.context().on('request', (request) => pattern.test(request.url()) && urls.push(request.url()));
  return urls;
}

test('three tabs cross token expiry with one refresh', async ({ page, context, demo }) => {
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto(`${demo.url}/nothing`, { waitUntil: 'networkidle' });
  const refreshes = count(page, /oidc\/token/);

  for (const [round, link] of ['Roles', 'People'].entries()) {
    await context.clock.setSystemTime(Date.now() + (round + 1) * 11 * 60_000);
    await Promise.all(tabs.map((tab) => goTo(tab, link)));
    for (const tab of tabs) await expect(tab.getByRole('gridcell').first()).toBeVisible();
    expect(refreshes).toHaveLength(round + 1);
  }
});

test('the callback survives Back, reload and reuse, and never leads to another site', async ({ page, demo }) => {
  const callbacks = count(page, /\/callback\?/);
  await signInAs(page, `${demo.url}/roles?organizationId=2`, 'Global administrator');
  await expect(page).toHaveURL(`${demo.url}/roles?organizationId=2`);
  await expectPage(page, 'Roles');

  await page.goBack();
  await expectPage(page, /Roles|Dashboard|cannot go on/);
  for (const address of [callbacks[0], `${demo.url}/callback`, `${demo.url}/login`]) {
    await page.goto(address);
    await expectPage(page, 'Dashboard');
  }

  await page.evaluate(() => localStorage.clear());
  await page.goto(callbacks[0]);
  await expectPage(page, 'Dashboard');

  for (const elsewhere of ['http://localhost:1/', '//localhost:1/', '/.//localhost:1/']) {
    await chooseFromUserMenu(page, 'Log out');
    await expectPage(page, 'Try Ajour');
    await page.evaluate((data) => {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith('oidc.')))
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), data });
    }, elsewhere);
    await page.getByRole('button', { name: 'Global administrator' }).click();
    await expect(page).toHaveURL(`${demo.url}/dashboard`);
  }
});

test.describe('sign-in never loops', () => {
  test('when the provider is down', async ({ page, demo, expectedErrors }) => {
    expectedErrors.push(/oidc/);
    await page.route('**/oidc/**', (route) => route.abort());
    await page.goto(demo.url);
    await expectPage(page, 'Oops...');
    await page.unroute('**/oidc/**');
    await page.getByRole('button', { name: 'Sign in again' }).click();
    await expectPage(page, 'Try Ajour');
  });

  test('when the API always says 401', async ({ page, demo, expectedErrors }) => {
    expectedErrors.push(/401/);
    await signInAs(page, `${demo.url}/nothing`, 'Administrator');
    await expectPage(page, 'Page not found');
    await page.route('**/api/**', (route) =>
      route.fulfill({
        status: 401,
        json: { statusCode: 401, data: null, messages: [], errors: [{ code: 'notSignedIn' }] },
      }),
    );
    const redirects = count(page, /oidc\/auth\?/);
    await page.reload();
    await expect(page.getByRole('button', { name: 'Sign in again' })).toBeVisible();
    expect(redirects).toHaveLength(1);
  });

  for (const hours of [-1, 1]) {
    test(`when the clock is ${hours} hour off`, async ({ page, demo }) => {
      await page.clock.setSystemTime(Date.now() + hours * 3_600_000);
      const redirects = count(page, /oidc\/auth\?/);
      await signInAs(page, `${demo.url}/roles`, 'Administrator');
      await expect(page.getByRole('gridcell').first()).toBeVisible();
      expect(redirects).toHaveLength(1);
    });
  }
});

test("a logout holds in every tab, and the next user finds nothing of the last one's", async ({
  page,
  context,
  demo,
}) => {
  await signInAs(page, `${demo.url}/administration/people`, 'Global administrator');
  const other = await context.newPage();
  await other.goto(`${demo.url}/roles`);
  await expect(other.getByText('Gudrun Almås')).toBeVisible();
  await expect.poll(() => stored(page)).toContain('Granli menighet');

  await page.getByLabel('Items per page').selectOption('50');
  await chooseFromUserMenu(page, 'Log out');
  await expectPage(page, 'Try Ajour');
  await expectPage(other, 'You are logged out');

  await page.getByRole('button', { name: 'Team administrator' }).click();
  await goTo(page, 'People');
  await expect(page.getByLabel('Items per page')).toHaveValue('20');
  await expect.poll(() => stored(page)).toContain('administration/people');
  await other.close({ runBeforeUnload: true });
  expect((await stored(page)) + (await page.content())).not.toMatch(/Granli|Gudrun|\/roles\\"/);
});

test('a password is set by a link, used, changed, and guessed in vain', async ({ page, start }) => {
  const server = await start();
  const signIn = async (password: string) => {
    await expectPage(page, 'Sign in');
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
  };
  await page.goto(/http\S+/.exec(await server.command('admin', 'gro@example.org'))[0]);
  await page.getByLabel('New password').fill('the first password');
  await page.keyboard.press('Enter');
  await page.getByLabel('Church name').fill('Fjordvik');
  await page.keyboard.press('Enter');
  await expect(page.getByText('0 of 7 done')).toBeVisible();

  await chooseFromUserMenu(page, 'Change password');
  await page.getByLabel('Current password').fill('the first password');
  await page.getByLabel('New password').fill('the second password');
  await page.keyboard.press('Enter');
  await signIn('the first password');
  await expect(page.getByRole('alert')).toHaveText('The name or password is wrong.');
  await signIn('the second password');
  await expectPage(page, 'Dashboard');
});
