import { createHmac } from 'node:crypto';
import type { Page } from '@playwright/test';
import { startMailServer } from '../../server/src/testing/mail-server';
import { violations } from '../src/accessibility';
import { apiAt } from '../src/operations/api';
import { chooseFromUserMenu, expectPage, signInAs } from '../src/steps';
import { expect, test } from '../src/test';

test.use({ viewport: { width: 360, height: 740 } });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function expectSoundPage(page: Page, title: string): Promise<void> {
  await expectPage(page, title);
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

/** What an authenticator app shows for the key, by RFC 6238, some half minutes from now. */
function appCode(key: string, steps: number): string {
  const bits = [...key].map((sign) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(sign).toString(2).padStart(5, '0'));
  const secret = Buffer.from(
    bits
      .join('')
      .match(/.{8}/g)
      .map((byte) => Number.parseInt(byte, 2)),
  );
  const counter = Buffer.alloc(8);
  counter.writeUInt32BE(Math.floor(Date.now() / 30_000) + steps, 4);
  const hash = createHmac('sha1', secret).update(counter).digest();
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

test('a member signs in by a mailed code, adds a passkey, signs in with it, and can install the page', async ({
  page,
  context,
  browser,
  start,
}) => {
  const smtp = await startMailServer();
  const url = (await start('--demo', '--demo-mail', ...smtp.flags)).url.replace('127.0.0.1', 'localhost');
  const cdp = await context.newCDPSession(page);
  await cdp.send('WebAuthn.enable');
  await cdp.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const lost = await browser.newPage();

  try {
    await signInAs(lost, `${url}/me`, 'Member');
    await page.goto(`${url}/me/profile`);
    await page.getByText('Sign in with a password').click();
    await page.getByLabel('Email or user name').pressSequentially('member@demo.example');
    await page.getByLabel('Keep me signed in').check();
    await page.getByRole('button', { name: 'Mail me a code' }).dblclick();
    await expectSoundPage(page, 'Enter the code');
    const codes = () => smtp.mails.filter(({ subject }) => subject.includes('sign-in code'));
    await expect.poll(codes).toMatchObject([{ envelopeTo: ['member@demo.example'] }]);
    await page.reload();
    await page.getByLabel('Code of 8 digits').pressSequentially(/\d{8}/.exec(codes()[0].text)[0]);
    await page.getByRole('button', { name: 'Sign in' }).dblclick();

    const devices = page.getByRole('list', { name: 'Sessions and passkeys' });
    await expect(devices).toContainText('Kept signed in');
    await press(page, 'End');
    await expect(devices.getByRole('listitem')).toHaveCount(1);
    await lost.reload();
    await expect(lost).toHaveURL(/\/sign-in\//);

    await press(page, 'Add or remove a passkey');
    await press(page, 'Add a passkey');
    await expect(page.getByText('Added now')).toBeVisible();
    await expectSoundPage(page, 'Sign-in and security');
    await page.getByRole('link', { name: 'Back to Ajour' }).click();
    await expect(devices).toContainText('Passkey: Chrome');
    await page.getByRole('link', { name: 'Log out' }).click();
    await page.getByText('Sign in with a password').click();
    await press(page, 'Use a passkey');
    await expect(page).toHaveURL(`${url}/me`);

    await page.goto(`${url}/sign-in/security`);
    page.once('dialog', (question) => question.accept());
    await page.getByRole('button', { name: /^Remove/ }).click();
    await expect(page.getByText(/^Added/)).toBeHidden();

    const { errors, data } = await cdp.send('Page.getAppManifest');
    const { start_url, display, icons } = JSON.parse(data);
    expect([errors, start_url, display]).toEqual([[], '/me', 'standalone']);
    const paths = [...icons.map(({ src }) => src), await page.locator('[rel=apple-touch-icon]').getAttribute('href')];
    const widthOf = async (src: string) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.width;
    };
    expect(await Promise.all(paths.map((path) => page.evaluate(widthOf, path)))).toEqual([192, 512, 192, 512, 180]);
    const offline = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()];
    expect(await page.evaluate(offline)).toEqual([[], []]);
  } finally {
    await lost.close();
    await smtp.stop();
  }
});

test('an association requires a second factor, which is set up, asked for, and undone by either command', async ({
  page,
  start,
  expectedErrors,
}) => {
  expectedErrors.push(/40[01] .*\/(api|oidc|sign-in)\//);
  const server = await start();
  async function setPassword(): Promise<void> {
    await page.goto(/http\S+/.exec(await server.command('admin', 'gro@example.org'))[0]);
    await page.getByLabel('New password').fill('three small words');
    await page.keyboard.press('Enter');
  }
  async function signIn(): Promise<void> {
    await expectSoundPage(page, 'Sign in');
    await page.getByLabel('Email or user name').fill('gro@example.org');
    await page.getByLabel('Password').fill('three small words');
    await page.keyboard.press('Enter');
  }
  await setPassword();
  await page.getByLabel('Church name').fill('Fjordvik');
  await page.keyboard.press('Enter');
  await expectPage(page, 'Dashboard');
  await page.goto(`${server.url}/roles`);
  await press(page, 'Second factor');
  await expect(page.getByText('You have none yourself')).toBeVisible();
  await press(page, 'Require it');

  await signIn();
  await expectSoundPage(page, 'Set up a second factor');
  await page.getByRole('link', { name: 'Add an authenticator app' }).click();
  await expectSoundPage(page, 'Add an authenticator app');
  const key = (await page.locator('code').textContent()).replaceAll(' ', '');
  await page.reload();
  await page.getByLabel('Code from the app').pressSequentially(appCode(key, 0));
  await page.getByRole('button', { name: 'Turn on' }).dblclick();
  await expectSoundPage(page, 'Save your recovery codes');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
  expect(download.suggestedFilename()).toBe('ajour-recovery-codes.txt');
  await press(page, 'I have saved them');
  await expectPage(page, 'Roles');

  await page.goto(`${server.url}/logout`);
  await signIn();
  await expectSoundPage(page, 'One more step');
  await page.getByLabel('Code from the app').fill(appCode(key, 5));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('wrong or used');
  await page.getByLabel('Code from the app').fill(appCode(key, 1));
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Open menu' }).click();
  await chooseFromUserMenu(page, 'Sign-in and security');
  await expect(page.getByText('Unused: 10')).toBeVisible();
  await expectSoundPage(page, 'Sign-in and security');

  await setPassword();
  await expectPage(page, 'Set up a second factor');

  await test.step('reset-second-factor ends the session, and leaves the password', async () => {
    await page.getByRole('link', { name: 'Add an authenticator app' }).click();
    const nextKey = (await page.locator('code').textContent()).replaceAll(' ', '');
    await page.getByLabel('Code from the app').fill(appCode(nextKey, 0));
    await press(page, 'Turn on');
    await press(page, 'I have saved them');
    await expectPage(page, 'Dashboard');

    const reset = (name: string) => server.command('reset-second-factor', name);
    expect(await reset('gro@example.org')).toBe('gro@example.org no longer has a second factor.');
    expect(await reset('gro@example.org')).toBe('gro@example.org had no second factor.');
    await expect(reset('nobody')).rejects.toMatchObject({ code: 1, stderr: 'error: Nobody signs in as nobody.\n' });
    await page.reload();
    await signIn();
    await expectPage(page, 'Set up a second factor');
  });
});

test('a family is invited by mail, once, and the parent without an address gets a link to pass on', async ({
  page,
  start,
}) => {
  const smtp = await startMailServer();
  try {
    const demo = await start('--demo', '--demo-mail', ...smtp.flags);
    const api = apiAt(demo.url, await demo.command('token', 'team-admin@demo.example'));
    const add = async (firstName: string, details = {}) =>
      (await api('POST /api/Members', { firstName, lastName: 'Quist', ...details })).personId;
    const guardianIds = [await add('Mia', { email: 'mia@example.org' }), await add('Finn')];
    const childId = await add('Kaja', { birthDate: '2015-01-01', guardianIds });

    await signInAs(page, `${demo.url}/administration/people/${childId}`, 'Team administrator');
    await page.getByRole('button', { name: /Kaja Quist/ }).click();
    await page.getByRole('menuitem', { name: 'Invite the family' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: 'Mail the invitations' }).dblclick();
    await expect(dialog).toContainText('The invitation for Mia Quist is on its way to mia@example.org.');
    await press(page, 'Show the links');
    await expect(dialog.getByLabel(/^Link for Finn Quist/)).toHaveValue(/\/invitation\//);

    const invitations = () => smtp.mails.filter(({ text }) => text.includes('/invitation/'));
    await expect.poll(invitations).toMatchObject([{ envelopeTo: ['mia@example.org'] }]);
    await page.goto(/http\S+\/invitation\/[\w-]+/.exec(invitations()[0].text)[0]);
    await expectPage(page, 'Welcome, Mia');
  } finally {
    await smtp.stop();
  }
});
