import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { launchOptions } from '../chromium';
import { ROOT, startAjour } from '../processes';
import { expectPage, signInAs } from '../steps';
import { FOUNDER, OVERVIEW, SCENES, type Scene } from './scenes';

// Saves the manual's pictures from the demo: `picture [NAME...]`. Without a name it takes them all.

const DESKTOP = { width: 1280, height: 760 };
const OVERVIEW_STYLES = `
  body { display: flex; align-items: end; gap: 32px; margin: 0; padding: 40px; background: #e6e1ff; }
  img { border-radius: 14px; box-shadow: 0 16px 48px rgb(40 24 140 / 22%); }
  img + img { border: 8px solid #17161f; border-radius: 36px; }`;

const names = process.argv.length > 2 ? process.argv.slice(2) : ['overview', ...Object.keys(SCENES)];
const unknown = names.filter((name) => name !== 'overview' && !(name in SCENES));
if (unknown.length > 0) throw new Error(`There is no picture named ${unknown.join(', ')}.`);

const browser = await chromium.launch(launchOptions());
const demo = await startAjour('--demo', '--today', '2025-05-15');
const empty = await startAjour();
const pages = new Map<string, Page>();

async function setUpAssociation(page: Page): Promise<void> {
  await page.goto(empty.link);
  await page.getByRole('button', { name: 'Set up an association' }).click();
  await page.getByLabel('Church name').fill('Nesvik menighet');
  for (const answer of ['', 'NOK', 'Gro', 'Berg', 'gro@example.org', 'correct horse battery\n']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(answer);
  }
  await expectPage(page, 'Dashboard');
}

/** Each role signs in once, and keeps its page for all its scenes. */
async function pageOf(role: string): Promise<Page> {
  const known = pages.get(role);
  if (known) return known;
  const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
  await (role === FOUNDER ? setUpAssociation(page) : signInAs(page, demo.url, role));
  pages.set(role, page);
  return page;
}

/** Waits until the page has no placeholder, and looks the same for half a second. */
async function settle(page: Page): Promise<void> {
  await expect(async () => {
    const before = await page.locator('body').innerHTML();
    await page.waitForTimeout(500);
    expect(await page.getByRole('status', { name: 'Loading…' }).count()).toBe(0);
    expect(await page.locator('body').innerHTML()).toBe(before);
  }).toPass({ timeout: 30_000 });
}

async function show({ role, path, viewport = DESKTOP, prepare }: Scene): Promise<Page> {
  const page = await pageOf(role);
  await page.setViewportSize(viewport);
  await page.goto((role === FOUNDER ? empty : demo).url + path, { waitUntil: 'networkidle' });
  await prepare?.(page);
  await page.mouse.move(0, 0);
  await settle(page);
  return page;
}

async function showOverview(): Promise<Page> {
  let images = '';
  for (const scene of OVERVIEW) {
    const screenshot = await (await show(scene)).screenshot();
    images += `<img src="data:image/png;base64,${screenshot.toString('base64')}">`;
  }
  const page = await browser.newPage({ viewport: { width: 1798, height: 880 } });
  await page.setContent(`<!doctype html><style>${OVERVIEW_STYLES}</style>${images}`);
  return page;
}

/** The pictures ship in the package, and WebP is a fraction of the size of PNG. */
async function save(page: Page, name: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 75 });
  const file = join(ROOT, 'docs/pictures', `${name}.webp`);
  await writeFile(file, data, 'base64');
  console.log(file);
}

try {
  for (const name of names) {
    const scene = SCENES[name];
    await save(scene ? await show(scene) : await showOverview(), name);
  }
} finally {
  await browser.close();
  await Promise.all([demo.stop(), empty.stop()]);
}
