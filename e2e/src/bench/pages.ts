import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { type Browser, chromium, expect, type Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { launchOptions } from '../chromium';
import { addressOf, builtRemotes } from '../workspace';
import { ADMINISTRATOR, type User } from './data-set';
import { importPayments } from './imports';
import { measureMembersPaint, measurePaint, SCREENS } from './paint';
import type { Figure } from './report';
import type { Site } from './site';

async function signIn(browser: Browser, { link }: Site): Promise<Page> {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1440, height: 900 } });
  await page.goto(`${link}/nothing`);
  await page.locator('#name').fill(ADMINISTRATOR.email);
  await page.locator('#password').fill(ADMINISTRATOR.password);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation').waitFor();
  return page;
}

function longestList(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return Math.max(Array.isArray(value) ? value.length : 0, ...Object.values(value).map(longestList));
}

/** Opens every route. A club has 250 people and a team 1,000, so a longer list than a club's is a fetch of everything. */
async function measureScreens(page: Page, { link }: Site): Promise<Figure[]> {
  const routes = builtRemotes().flatMap((remote) => remote.routes.filter(({ redirectTo }) => !redirectTo));
  const lists: { path: string; rows: number }[] = [];
  const visits: { path: string; ms: number }[] = [];
  page.on('response', async (response) => {
    const { pathname } = new URL(response.url());
    if (pathname.startsWith('/api/'))
      lists.push({ path: pathname, rows: longestList(await response.json().catch(() => null)) });
  });
  for (const path of ['/dashboard', ...routes.map((route) => addressOf(route.path))]) {
    const started = performance.now();
    await page.goto(link + path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0, { timeout: 30_000 });
    visits.push({ path, ms: performance.now() - started });
    await page.waitForLoadState('networkidle');
  }
  page.removeAllListeners('response');
  const [longest] = lists.toSorted((one, other) => other.rows - one.rows);
  const [slowest] = visits.toSorted((one, other) => other.ms - one.ms);
  return [
    {
      what: `The longest list that any of ${visits.length} screens fetches`,
      value: longest?.rows ?? Number.NaN,
      unit: 'rows',
      budget: 500,
      from: longest?.path ?? '',
    },
    { what: 'The slowest of them to show', value: slowest?.ms ?? Number.NaN, unit: 'ms', from: slowest?.path ?? '' },
  ];
}

/** Of a club that it first gives 100,000 payments. */
async function measureExport(page: Page, site: Site): Promise<Figure[]> {
  const { link, season } = site;
  const user = site.administrators.at(-1) as User;
  await importPayments(site, user, 100_000);
  await page.goto(
    `${link}/club/${user.clubId}/team/${user.teamId}/clubTransactions?period=${season.from}_${season.to}`,
  );
  await page.getByRole('gridcell').first().waitFor();
  await page.evaluate(`window.longestTask = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
    }).observe({ type: 'longtask' })`);

  const started = performance.now();
  const download = page.waitForEvent('download', { timeout: 180_000 });
  await page.getByRole('button', { name: 'Export to xlsx' }).click();
  await expect(page.getByRole('progressbar', { name: 'Export to xlsx' })).toBeVisible();
  const file = await (await download).path();
  const ms = performance.now() - started;
  const longestTask = await page.evaluate<number>('window.longestTask');

  const [sheet = {}] = Object.values(read(await readFile(file), { sheetRows: 1 }).Sheets);
  const rows = utils.decode_range(String(sheet['!fullref'])).e.r;
  assert(rows > 100_000, `The export holds ${rows} rows`);
  return [
    { what: `Export of ${rows.toLocaleString('en')} rows`, value: ms, unit: 'ms' },
    { what: 'The longest that the page stood still during it', value: longestTask, unit: 'ms', budget: 500 },
  ];
}

/** In Chromium. */
export async function measurePages(site: Site): Promise<Figure[]> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await signIn(browser, site);
    const grid = `${site.link}/club/40/team/10/clubTransactions`;
    return [
      ...(await measureScreens(page, site)),
      ...(await measurePaint(page, `${site.link}/nothing`, SCREENS.shell)),
      ...(await measurePaint(page, grid, SCREENS.grid)),
      ...(await measureMembersPaint(browser)),
      ...(await measureExport(await signIn(browser, site), site)),
    ];
  } finally {
    await browser.close();
  }
}
