import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from './chromium';
import { startAjour } from './processes';
import { signInAs } from './steps';

/** Saves each given path of the demo at 1440 and 390 px: `screenshots [--role NAME] [--dark] [--locale TAG] [--out DIR] PATH...` */
const { values, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    role: { type: 'string', default: 'Global administrator' },
    dark: { type: 'boolean', default: false },
    locale: { type: 'string', default: 'en-GB' },
    out: { type: 'string', default: 'test-results/screenshots' },
  },
});

const demo = await startAjour('--demo', '--today', '2025-05-15');
const browser = await chromium.launch(launchOptions());
try {
  mkdirSync(values.out, { recursive: true });
  const signingIn = await browser.newPage({ locale: 'en-GB' });
  await signInAs(signingIn, demo.url, values.role);
  const page = await browser.newPage({
    locale: values.locale,
    colorScheme: values.dark ? 'dark' : 'light',
    storageState: await signingIn.context().storageState(),
  });
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && console.warn(message.text()));
  page.on('pageerror', (error) => console.warn(error));

  for (const path of paths) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto(demo.url + path, { waitUntil: 'networkidle' });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect(page.getByRole('main').locator('[role="status"][class^="skeleton"]')).toHaveCount(0, {
      timeout: 30_000,
    });
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 900 });
      await page.waitForTimeout(400);
      const file = resolve(join(values.out, `${path.slice(1).replace(/\W+/g, '-')}-${width}.png`));
      await page.screenshot({ path: file, fullPage: true });
      console.log(file);
    }
  }
} finally {
  await browser.close();
  await demo.stop();
}
