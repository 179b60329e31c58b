import type { Page, Response } from '@playwright/test';
import { expectPage, followLinkTo, signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { builtRemotes, firstPageOf } from '../src/workspace';

const BUDGETS = { shell: 250, membersArea: 350, firstGridScreen: 580, furtherRemote: 60 };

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

function expectWithin(name: string, files: { kB: number }[], budget: number) {
  const size = files.reduce((total, { kB }) => total + kB, 0);
  console.log(`${name}: ${size.toFixed(1)} kB of ${budget}`);
  expect.soft(size, name).toBeGreaterThan(0);
  expect.soft(size, name).toBeLessThanOrEqual(budget);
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

  for (const path of ['/club/1/team/1/clubTransactions', '/club/1/team/1/clubMembersStatus']) {
    expectWithin(
      `A first grid screen, ${path}`,
      await fetchedDuring(page, () => openGrid(page, demo.url + path)),
      BUDGETS.firstGridScreen,
    );
  }

  for (const remote of builtRemotes()) {
    const [first, next] =
      remote.name === 'mfe-clubs'
        ? ['/administration/people', '/club/1/team/1/proposals']
        : ['/club/1/team/1/clubMembersStatus', firstPageOf(remote)];
    await openGrid(page, demo.url + first);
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
