import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AJOUR, ROOT, run } from '../src/processes';
import { expectPage, goTo, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';
import { copyOfWorkspace, npm } from '../src/workspace';

function hashOfShell(): string {
  const files = readdirSync(join(ROOT, 'shell/dist'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files
    .reduce((hash, file) => hash.update(readFileSync(join(file.parentPath, file.name))), createHash('sha256'))
    .digest('hex');
}

let checkout: string;
let shellBefore: string;

test.describe.configure({ mode: 'default', timeout: 300_000 });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  shellBefore = hashOfShell();
  checkout = copyOfWorkspace();
  await npm(checkout, 'run', 'setup');
});
test.afterEach(() => expect([hashOfShell(), existsSync(join(checkout, 'shell/dist'))]).toEqual([shellBefore, false]));
test.afterAll(() => rmSync(checkout, { recursive: true, force: true }));

function edit(file: string, change: (json: Record<string, never>) => object) {
  writeFileSync(join(checkout, file), JSON.stringify(change(JSON.parse(readFileSync(join(checkout, file), 'utf8')))));
}

test('a feature team ships one remote, old tabs go on, and a rollback brings the last release back', async ({
  page,
  context,
  demo,
}) => {
  const deploy = ['--server', demo.url, '--token', await demo.command('remote', 'token', 'mfe-clubs')];
  const open = async (title: string) => {
    const tab = await context.newPage();
    await tab.goto(`${demo.url}/configuration/clubs/clubSeasons`);
    await expectPage(tab, title);
    return tab;
  };
  await run(AJOUR, ['remote', 'publish', 'mfe-clubs/dist', ...deploy]);
  await signInAs(page, `${demo.url}/configuration/clubTargetTypes`, 'Global administrator');
  await expectPage(page, 'Club target types');

  edit('mfe-clubs/package.json', (json) => ({ ...json, version: '2.0.0' }));
  edit('mfe-clubs/src/locales/en.json', (json) => ({
    ...json,
    seasons: { ...json.seasons, title: 'Seasons, second release' },
  }));
  await npm(checkout, 'run', 'build', '--', 'mfe-clubs');
  expect(await run(AJOUR, ['remote', 'publish', join(checkout, 'mfe-clubs/dist'), ...deploy])).toBe(
    'mfe-clubs now runs 2.0.0 (release 2).',
  );
  expect(await run(AJOUR, ['remote', 'list', ...deploy])).toMatch(/mfe-clubs +2 +2\.0\.0 +running/);

  const newer = await open('Seasons, second release');
  await goTo(page, 'Club seasons');
  await expectPage(page, 'Club seasons');

  await goTo(newer, 'Remotes');
  const releases = newer.getByRole('region', { name: 'mfe-clubs' });
  await expect(releases.getByRole('listitem').first()).toContainText(
    /Version 2\.0\.0.*by deploy token \d+.*Running.*Loads/,
  );
  await releases.getByRole('button', { name: 'Roll back' }).click();
  await submit(newer, 'Roll back');
  await newer.getByRole('button', { name: 'Clear notifications' }).click();
  await expect(newer.getByRole('region', { name: 'Notifications' })).toBeHidden();
  await open('Club seasons');

  await test.step('QA tries the release that was rolled back, in their own browser', async () => {
    await releases.getByRole('link', { name: 'Try in this browser' }).first().click();
    await newer.getByRole('button', { name: 'Use this release' }).click();
    await expect(newer.getByText(/In this browser, mfe-clubs runs from .*\/remotes\/mfe-clubs\/2\//)).toBeVisible();
    const tab = await open('Seasons, second release');
    await tab.getByRole('button', { name: 'Back to the running release' }).click();
    await expectPage(tab, 'Club seasons');
  });

  rmSync(join(checkout, 'mfe-clubs/dist/mf-manifest.json'));
  await expect(run(AJOUR, ['remote', 'publish', join(checkout, 'mfe-clubs/dist'), ...deploy])).rejects.toThrow(
    'The folder lacks mf-manifest.json',
  );
  expect(await run(AJOUR, ['remote', 'rollback', 'mfe-clubs', ...deploy])).toMatch(/release bundled/);
});

test('a scaffolded remote passes its test, builds, and takes its places in the frame once it is published', async ({
  page,
  demo,
}) => {
  await npm(checkout, 'run', 'new-remote', '--', 'mfe-library');
  expect(await npm(checkout, 'test', '--', 'mfe-library')).toMatch(/Tests: +\d+ passed/);
  edit('mfe-library/remote.json', (json) => ({
    ...json,
    navigation: [{ ...json.navigation[0], count: '/api/Library/Count' }],
    userMenu: [{ ...json.navigation[0], label: { en: 'My books' } }],
    landing: { path: '/library' },
  }));
  await npm(checkout, 'run', 'build', '--', 'mfe-library');
  await demo.command('remote', 'publish', join(checkout, 'mfe-library/dist'));

  await page.route('**/api/Library/Count', (route) =>
    route.fulfill({ json: { statusCode: 200, data: 3, messages: [] } }),
  );
  await signInAs(page, demo.url, 'Member');
  await expectPage(page, 'Library');
  await expect(page.getByRole('gridcell', { name: '2024/25', exact: true })).toBeVisible();
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Library 3' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await page.getByRole('button', { name: /^User menu/ }).click();
  await expect(page.getByRole('menuitem', { name: 'My books' })).toBeVisible();
});
