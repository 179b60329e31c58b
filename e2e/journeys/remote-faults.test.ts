import type { Page, Route } from '@playwright/test';
import { chooseFromUserMenu, expectPage, followLinkTo, goTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { builtRemotes, firstPageOf } from '../src/workspace';

const ADMIN_FILES = '**/remotes/mfe-admin/**';
const areaOf = (page: Page) => page.getByRole('main').getByRole('alert');

async function expectTheRestToWork(page: Page) {
  await goTo(page, 'Club seasons');
  await expect(page.getByRole('gridcell', { name: '2024/25', exact: true })).toBeVisible();
}

test.describe('a remote that fails stays in its own area', () => {
  const faults: [string, (route: Route) => unknown][] = [
    ['is down', (route) => route.abort()],
    ['hangs', () => undefined],
  ];
  for (const [fault, handle] of faults) {
    test(`when it ${fault}`, async ({ page, demo, expectedErrors }) => {
      expectedErrors.push(/remotes\/mfe-admin/);
      await page.route(ADMIN_FILES, handle);
      await signInAs(page, demo.url, 'Global administrator');
      await goTo(page, 'Roles');
      await expect(areaOf(page)).toContainText('Administration could not be loaded', { timeout: 10_000 });
      await expectTheRestToWork(page);
    });
  }

  test('when it throws while rendering', async ({ page, demo }) => {
    await page.route('**/api/Organizations', (route) =>
      route.fulfill({ json: { statusCode: 200, data: 7, messages: [] } }),
    );
    await signInAs(page, `${demo.url}/roles`, 'Global administrator');
    await expect(areaOf(page)).toContainText('Administration ran into an error');
    await expectTheRestToWork(page);
  });

  test('when it needs another contract version', async ({ page, demo }) => {
    await page.route('**/registry.json', async (route) => {
      const { remotes } = await (await route.fetch()).json();
      await route.fulfill({
        json: {
          remotes: remotes.map((remote) =>
            remote.name === 'mfe-admin' ? { ...remote, contractVersion: '2.0.0' } : remote,
          ),
        },
      });
    });
    await signInAs(page, `${demo.url}/roles`, 'Global administrator');
    await expect(areaOf(page)).toContainText('was built for another version of Ajour');
    await expectTheRestToWork(page);
  });
});

test('Retry recovers from each kind of lost file, without a reload', async ({ page, demo, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  const lost = {
    manifest: /mfe-admin\/.*mf-manifest\.json/,
    entry: /mfe-admin\/.*entry\..*\.js/,
    chunk: /mfe-admin\/.*\/\d+\..*\.js/,
    'module that the shell supplies': /:\d+\/assets\/table\..*\.js/,
    'grid library': /:\d+\/assets\/grid\..*\.js/,
    'federation runtime': /:\d+\/assets\/federation\..*\.js/,
  };
  for (const [name, files] of Object.entries(lost)) {
    await test.step(`the ${name}`, async () => {
      await page.route(files, (route) => route.abort());
      await page.goto(`${demo.url}/roles`);
      await expect(areaOf(page)).toContainText('could not be loaded', { timeout: 15_000 });
      await page.evaluate(() => Object.assign(window, { wasNotReloaded: true }));
      await page.unroute(files);
      await page.getByRole('button', { name: 'Retry' }).click();
      await expect(page.getByRole('gridcell', { name: 'Club administrator', exact: true })).toBeVisible();
      expect(await page.evaluate(() => 'wasNotReloaded' in window)).toBe(true);
    });
  }
});

test('a menu, a field and a calendar whose code is lost say so, and work after Retry', async ({
  page,
  demo,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  async function losing(chunk: string, open: () => Promise<void>) {
    const files = `**/assets/${chunk}.*.js`;
    await page.route(files, (route) => route.abort());
    await open();
    await expect(page.getByRole('alert').filter({ hasText: 'could not be loaded' })).toBeVisible();
    await page.unroute(files);
    await page.getByRole('button', { name: 'Retry' }).click();
  }
  await signInAs(page, `${demo.url}/club/1/team/1/clubTransactions`, 'Global administrator');

  await losing('menu', () =>
    page
      .getByRole('button', { name: /^Actions for/ })
      .first()
      .click(),
  );
  await losing('date', () => page.getByRole('menuitem', { name: 'Edit' }).click());
  await losing('calendar', () => page.getByRole('button', { name: /calendar, Date$/i }).click());
  await page.getByRole('button', { name: /May 2, 2025|\b2 May 2025/ }).click();
  await expect(page.getByRole('group', { name: 'Date', exact: true })).toHaveText(/02\/05\/2025|05\/02\/2025/);
  await expect(page.getByRole('button', { name: /calendar, Date$/i })).toBeFocused();
});

test('from a cold deep link into any remote, all share one of each library and leave the frame as it was', async ({
  page,
  demo,
}) => {
  await page.addInitScript(() => {
    const renderers = [];
    Object.assign(window, {
      renderers,
      __REACT_DEVTOOLS_GLOBAL_HOOK__: { supportsFiber: true, inject: (renderer) => renderers.push(renderer) },
    });
  });
  const libraries = {
    react: 'react.transitional.element',
    router: 'react-router-scroll-positions',
    queries: 'getQueryCache(){',
    grid: 'ag-root-wrapper',
  };
  const copies = new Map(Object.keys(libraries).map((name) => [name, new Set<string>()]));
  page.on('response', async (response) => {
    const code = response.url().endsWith('.js') ? await response.text().catch(() => '') : '';
    // Every bundle has the JSX runtime, which names elements too. React itself also has hooks.
    const isReact = (name: string) => name !== 'react' || code.includes('.useSyncExternalStore=');
    for (const [name, mark] of Object.entries(libraries))
      if (code.includes(mark) && isReact(name)) copies.get(name).add(new URL(response.url()).pathname);
  });
  const frameStyles = () =>
    page.evaluate(() =>
      [document.body, ...document.querySelectorAll('aside, aside > div, aside button[aria-haspopup]')].map(
        (element) => {
          const style = getComputedStyle(element);
          return [
            style.font,
            style.color,
            style.backgroundColor,
            style.padding,
            style.margin,
            style.border,
            style.width,
          ].join();
        },
      ),
    );

  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  await expect(page.getByRole('button', { name: /^Switch team/ })).toBeVisible();
  const before = await frameStyles();
  const pages = builtRemotes().map(firstPageOf);
  for (const first of pages) {
    await page.goto(demo.url + first, { waitUntil: 'networkidle' });
    for (const next of pages) {
      await followLinkTo(page, next);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
      await expect(areaOf(page)).toHaveCount(0);
    }
    await page.mouse.move(700, 5);
    expect([await page.evaluate(() => window.renderers.length), await frameStyles()]).toEqual([1, before]);
  }
  for (const [name, files] of copies)
    expect([name, [...files]]).toEqual([name, [expect.stringMatching(/^\/assets\//)]]);
});

test('a change of language reaches the open remote, the next one and the grid, and is saved', async ({
  page,
  demo,
  browser,
}) => {
  await signInAs(page, `${demo.url}/administration/people`, 'Global administrator');
  await expect(page.getByText(/^1-20 of/)).toBeVisible();
  await chooseFromUserMenu(page, 'Language');
  await expect(page.getByLabel('Language and formats').getByRole('option')).toHaveCount(16);
  await expect(page.getByRole('option', { name: /supported$/ })).toHaveCount(5);
  await expect(page.getByRole('option', { name: /formats only$/ })).toHaveCount(8);
  await page.getByLabel('Language and formats').selectOption('no-NO');
  await page.getByRole('button', { name: 'Ferdig' }).click();

  await expectPage(page, 'Personer');
  await expect(page.getByRole('columnheader', { name: 'Medlemsnummer' })).toBeVisible();
  await expect(page.getByText(/^1-20 av/)).toBeVisible();
  await goTo(page, 'Klubbsesonger');
  await expectPage(page, 'Klubbsesonger');
  await expect(page.getByRole('gridcell', { name: '1. nov. 2024' })).toBeVisible();

  const elsewhere = await browser.newPage({ locale: 'pl-PL' });
  await signInAs(elsewhere, `${demo.url}/roles`, 'Administrator globalny');
  await expectPage(elsewhere, 'Roller');
  await elsewhere.close();
});
