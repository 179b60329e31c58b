import { rmSync } from 'node:fs';
import { startMailServer } from '../../server/src/testing/mail-server';
import { violations } from '../src/accessibility';
import { makeCertificate } from '../src/operations/certificate';
import { AJOUR, freePort, launch, scratchFolder } from '../src/processes';
import { expectPage, goTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';

test('a reminder written while mail is down arrives once after a restart, and so does a forgotten password', async ({
  page,
  browser,
}) => {
  const [data, port] = [scratchFolder(), String(await freePort())];
  const tls = await makeCertificate(data, '127.0.0.1');
  const smtp = await startMailServer(tls);
  await smtp.stop();
  const demo = ['--demo', '--today', '2025-05-15', '--demo-mail'];
  const serve = () =>
    launch(AJOUR, ['serve', '--port', port, '--data', data, ...demo, ...smtp.flags], {
      isQuiet: true,
      env: { NODE_EXTRA_CA_CERTS: tls.cert },
    });
  let server = await serve();
  const visitor = await browser.newPage();

  try {
    await signInAs(page, `${server.link}/dashboard`, 'Club administrator');
    await goTo(page, 'Messages');
    await page.getByRole('link', { name: 'New message' }).click();
    await page.getByLabel('To', { exact: true }).selectOption('Those who are behind');
    await page.getByLabel('Topic').fill('Reminder for {name}');
    await page.getByLabel('Message', { exact: true }).fill('Hi {recipient}, please pay ');
    await page.getByRole('button', { name: 'Amount due' }).click();
    await page.getByRole('button', { name: 'Preview' }).click();
    const dialog = page.getByRole('dialog');
    const count = Number(/Mail: (\d+)/.exec(await dialog.getByText(/^Reaches/).textContent())[1]);
    expect(count).toBeGreaterThan(1);
    await expect(dialog.getByRole('gridcell', { name: 'Mail' }).first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await dialog.getByRole('button', { name: 'Send' }).click();

    await expect(page.getByText('Some messages were not delivered.')).toBeVisible();
    await expect(page.getByText('Mail: The server cannot be reached')).toHaveCount(count);
    const address = page.url();
    await page.goto('about:blank');
    await server.stop();
    await smtp.restart();
    server = await serve();

    await page.goto(address);
    await expect(page.getByText('Mail: Sent')).toHaveCount(count);
    await expect(page.getByText('Some messages were not delivered.')).toBeHidden();
    expect(new Set(smtp.mails.map(({ subject, envelopeTo }) => subject + envelopeTo)).size).toBe(count);
    expect(smtp.mails).toHaveLength(count);
    expect(smtp.mails.filter(({ text }) => /^Hi \S+, please pay NOK.[\d,]+\.\d\d/.test(text))).not.toEqual([]);

    await visitor.goto(`${server.link}/dashboard`);
    await visitor.getByText('Sign in with a password').click();
    await visitor.getByRole('link', { name: 'Forgot your password?' }).click();
    expect(await violations(visitor)).toEqual([]);
    await visitor.getByLabel('The email address that you sign in with').fill('team-admin@demo.example');
    await visitor.getByRole('button', { name: 'Mail me a link' }).click();
    await expectPage(visitor, 'Check your mail');
    await expect.poll(() => smtp.mails.length).toBe(count + 1);
    await visitor.goto(/http\S+/.exec(smtp.mails[count].text)[0]);
    await expectPage(visitor, 'Set your password');

    await goTo(page, 'People');
    await page.getByRole('checkbox', { name: 'Select all' }).check({ force: true });
    await page.getByRole('button', { name: 'Invite' }).click();
    await dialog.getByRole('button', { name: 'Send by mail' }).click();
    const withoutEmail = await dialog.getByRole('listitem').filter({ hasText: 'no email address' }).textContent();
    await dialog.getByRole('button', { name: 'Make slips for those without email' }).click();
    const names = dialog.frameLocator('iframe').getByRole('heading');
    await expect(names.first()).toBeVisible();
    for (const name of await names.allTextContents()) expect(withoutEmail).toContain(name);
  } finally {
    await page.goto('about:blank');
    await visitor.close();
    await server.stop();
    await smtp.stop();
    rmSync(data, { recursive: true, force: true });
  }
});
