import type { Locator, Page, Response, Route } from '@playwright/test';
import { expectPage, followLinkTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { builtRemotes, firstPageOf } from '../src/workspace';

const BUDGETS = { shell: 190, membersArea: 270, gridScreen: 470, withChart: 525, furtherRemote: 45 };
const ROUND_TRIPS = { membersArea: 4, gridScreen: 5 };

const GRID_SCREEN = '/club/1/team/1/clubTransactions';
const WITH_CHART = '/club/1/team/1/clubMembersStatus';

/** The brotli size of each script and stylesheet that the page fetches while `visit` runs. */
async function fetchedDuring(page: Page, visit: () => Promise<unknown>): Promise<{ path: string; kB: number }[]> {
  const responses: Response[] = [];
  const collect = (response: Response) => /\.(js|css)$/.test(response.url()) && responses.push(response);
  page.on('response', collect);
  await visit();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
  page.off('response', collect);
  expect(responses.map((response) => response.headers()['content-encoding'])).toEqual(responses.map(() => 'br'));
  return responses.map((response) => ({
    path: new URL(response.url()).pathname,
    kB: Number(response.headers()['content-length']) / 1000,
  }));
}

async function openGrid(page: Page, address: string) {
  await page.goto(address, { waitUntil: 'networkidle' });
  await expect(page.getByRole('gridcell').first()).toBeVisible();
}

/** A page that waits for its styles is never idle, hence the time-out. */
const untilIdle = () =>
  new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve, { timeout: 2000 }), 700));

/**
 * Holds back every request until the page has nothing more to ask, and then answers them all at once. Counts how often
 * that is needed before the content shows. The page itself is the first round trip.
 */
async function roundTripsUntil(content: Locator, address: string): Promise<number> {
  const page = content.page();
  const held: Route[] = [];
  await page.goto('about:blank');
  await page.route('**', (route) => (route.request().isNavigationRequest() ? route.continue() : held.push(route)));
  await page.goto(address, { waitUntil: 'commit' });

  for (let trips = 1; ; trips++) {
    for (let count = -1; count < held.length; ) {
      count = held.length;
      await page.evaluate(untilIdle);
    }
    if (await content.isVisible()) return trips;
    expect(held, 'what the page still waits for').not.toEqual([]);
    await Promise.all(
      held.splice(0).map(async (route) => {
        await route.continue();
        await route.request().response();
      }),
    );
  }
}

function expectWithin(name: string, files: { path: string; kB: number }[], budget: number) {
  const size = files.reduce((total, { kB }) => total + kB, 0);
  console.log(`${name}: ${size.toFixed(1)} kB of ${budget}`);
  expect.soft(size, name).toBeGreaterThan(0);
  const parts = files.map(({ path, kB }) => `${kB.toFixed(1)} ${path}`).join('\n');
  expect.soft(size, `${name}\n${parts}`).toBeLessThanOrEqual(budget);
}

test('what a cold visit fetches is within the budgets', async ({ page, demo }) => {
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  await expectPage(page, 'Page not found');
  const shell = await fetchedDuring(page, () => page.goto(`${demo.url}/nothing`, { waitUntil: 'networkidle' }));
  expectWithin('The shell', shell, BUDGETS.shell);
  expect(shell.filter(({ path }) => /remotes|grid|charts|workbook/.test(path))).toEqual([]);
  // One import of a call's declaration would put the schema library in the navigation's way.
  for (const { path } of shell)
    expect((await (await fetch(demo.url + path)).text()).includes('ZodError'), path).toBe(false);

  const cold = (path: string) => fetchedDuring(page, () => openGrid(page, demo.url + path));
  expectWithin('A first grid screen', await cold(GRID_SCREEN), BUDGETS.gridScreen);
  expectWithin('A first grid screen with a chart', await cold(WITH_CHART), BUDGETS.withChart);

  for (const remote of builtRemotes()) {
    const isClubs = remote.name === 'mfe-clubs';
    const next = isClubs ? '/club/1/team/1/proposals' : firstPageOf(remote);
    // The shell's libraries are fetched once, so the screens above bring them first.
    await openGrid(page, demo.url + (isClubs ? '/administration/people' : GRID_SCREEN));
    if (!isClubs) {
      await followLinkTo(page, WITH_CHART);
      await expect(page.locator('canvas')).toBeVisible();
      await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
    }
    const title = await page.title();
    const files = await fetchedDuring(page, async () => {
      await followLinkTo(page, next);
      await expect(page).not.toHaveTitle(title);
    });
    expectWithin(`A further remote, ${remote.name}`, files, BUDGETS.furtherRemote);
  }
});

test("a member's cold visit to /me is within its budget", async ({ page, demo }) => {
  await signInAs(page, demo.url, 'Member');
  await expect(page.getByRole('progressbar').first()).toBeVisible();
  const files = await fetchedDuring(page, async () => {
    await page.goto(`${demo.url}/me`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('progressbar').first()).toBeVisible();
  });
  expectWithin("The members' area", files, BUDGETS.membersArea);
  expect(files.filter(({ path }) => /grid|charts|workbook/.test(path))).toEqual([]);
});

test('a cold visit takes few round trips in series', async ({ page, demo, browser }) => {
  await signInAs(page, demo.url + GRID_SCREEN, 'Global administrator');
  const row = page.getByRole('gridcell').first();
  await expect(row).toBeVisible();
  expect(await roundTripsUntil(row, demo.url + GRID_SCREEN)).toBe(ROUND_TRIPS.gridScreen);

  for (const role of ['Member', 'Parent']) {
    const own = await browser.newPage();
    await signInAs(own, `${demo.url}/me`, role);
    const figure = own.getByRole('progressbar').first();
    await expect(figure).toBeVisible();
    expect(await roundTripsUntil(figure, `${demo.url}/me`), role).toBe(ROUND_TRIPS.membersArea);
    await own.close();
  }
});
