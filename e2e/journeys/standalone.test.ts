import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, launch, ROOT, TOOLS } from '../src/processes';
import { serveFolder } from '../src/static-host';
import { chooseFromUserMenu, expectPage, goTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { builtRemotes, copyOfWorkspace, firstPageOf, npm } from '../src/workspace';

for (const remote of builtRemotes()) {
  test(`${remote.name} runs alone from its built folder`, async ({ page, start }) => {
    const port = await freePort();
    const origin = `http://127.0.0.1:${port}`;
    const api = await start('--demo', '--allowed-origins', origin);
    const host = await serveFolder(remote.folder, port, api.url);
    const strays: string[] = [];
    await page.route(
      new RegExp(`^${api.url}/(assets|remotes|registry)`),
      (route) => strays.push(route.request().url()) && route.abort(),
    );

    try {
      await signInAs(page, origin + firstPageOf(remote), 'Global administrator');
      await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/Page not found|No access|Dashboard/);
      await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
      await expect(page.getByRole('alert')).toHaveCount(0);
      const links = await page.getByRole('navigation', { name: 'Main' }).getByRole('link').allTextContents();
      expect(links.map((text) => text.replace(/\d+$/, '')).sort()).toEqual(
        ['Dashboard', ...remote.navigation.filter(({ feature }) => !feature).map(({ label }) => label.en)].sort(),
      );

      await page.getByRole('button', { name: /^Switch team/ }).click();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^Granli/ })
        .click();
      await goTo(page, 'Dashboard');
      await expect(page.getByRole('main')).toContainText('Granli menighet');
      await chooseFromUserMenu(page, 'Language');
      await page.getByLabel('Language and formats').selectOption('pl-PL');
      await page.getByRole('button', { name: 'Gotowe' }).click();
      await expectPage(page, 'Pulpit');
      expect(strays).toEqual([]);
    } finally {
      host.stop();
    }
  });
}

test('one command starts a remote with a demo API, and a saved change shows without a reload', async ({ page }) => {
  test.setTimeout(300_000);
  const checkout = copyOfWorkspace();
  await npm(checkout, 'run', 'setup');
  const dev = await launch(TOOLS.replace(ROOT, `${checkout}/`), [
    'dev',
    join(checkout, 'mfe-admin'),
    '--port',
    String(await freePort()),
  ]);
  try {
    await signInAs(page, `${dev.link}/administration/people`, 'Team administrator');
    await page.getByRole('searchbox').fill('ola');
    const file = join(checkout, 'mfe-admin/src/people/people-list.tsx');
    writeFileSync(file, readFileSync(file, 'utf8').replace("<Page title={t('people.title')}", '<Page title="Changed"'));
    await expectPage(page, 'Changed');
    await expect(page.getByRole('searchbox')).toHaveValue('ola');
    await page.goto('about:blank');
  } finally {
    await dev.stop();
    rmSync(checkout, { recursive: true, force: true });
  }
});

test('the shell runs on a plain static host, with a remote from a third origin', async ({ page, start }) => {
  const [shellPort, remotePort] = [await freePort(), await freePort()];
  const [shellUrl, remoteUrl] = [`http://127.0.0.1:${shellPort}`, `http://127.0.0.1:${remotePort}`];
  const api = await start('--demo', '--allowed-origins', `${shellUrl},${remoteUrl}`);
  const hosts = [
    await serveFolder(join(ROOT, 'shell/dist'), shellPort, api.url),
    await serveFolder(join(ROOT, 'mfe-admin/dist'), remotePort, api.url),
  ];
  try {
    expect(await api.command('remote', 'publish', remoteUrl)).toMatch(/^mfe-admin now runs/);
    await signInAs(page, `${shellUrl}/configuration/clubs/clubSeasons`, 'Global administrator');
    await expect(page.getByRole('gridcell').first()).toBeVisible();

    // Also under the server's own content security policy.
    for (const origin of [shellUrl, api.url]) {
      hosts[1].requests.length = 0;
      await page.goto(`${origin}/roles`);
      await expect(page.getByRole('gridcell', { name: 'Club administrator', exact: true })).toBeVisible();
      expect(hosts[1].requests).toContain('/mf-manifest.json');
    }
  } finally {
    for (const host of hosts) host.stop();
  }
});
