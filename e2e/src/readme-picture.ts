import { join } from 'node:path';
import { type Browser, chromium, expect, type ViewportSize } from '@playwright/test';
import { launchOptions } from './chromium';
import { ROOT, startAjour } from './processes';
import { signInAs } from './steps';

// Saves the README's picture: the demo's dashboard, with a member's phone beside it.

const STYLES = `
  body { display: flex; align-items: end; gap: 32px; width: max-content; margin: 0; padding: 40px; background: #e6e1ff; }
  img { border-radius: 14px; box-shadow: 0 16px 48px rgb(40 24 140 / 22%); }
  img + img { border: 8px solid #17161f; border-radius: 36px; }`;

async function imageOf(browser: Browser, url: string, role: string, viewport: ViewportSize): Promise<string> {
  const page = await browser.newPage({ locale: 'en-GB', viewport });
  await signInAs(page, url, role);
  await expect(page.getByRole('progressbar').first()).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole('status', { name: 'Loading…' })).toHaveCount(0);
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

const demo = await startAjour('--demo', '--today', '2025-05-15');
const browser = await chromium.launch(launchOptions());
try {
  const desktop = await imageOf(browser, demo.url, 'Administrator', { width: 1360, height: 860 });
  const phone = await imageOf(browser, demo.url, 'Member', { width: 390, height: 780 });
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><style>${STYLES}</style>${desktop}${phone}`);
  await page.locator('body').screenshot({ path: join(ROOT, 'docs/ajour.png') });
} finally {
  await browser.close();
  await demo.stop();
}
