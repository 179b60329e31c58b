import type { Browser, Page } from '@playwright/test';
import { startDemo } from '../processes';
import { signInAs } from '../steps';
import type { Figure } from './report';
import { percentile } from './timing';

const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const CPU_SLOWDOWN = 4;
const VISITS = 9;

interface Screen {
  what: string;
  /** A selector for what the visitor came to see. */
  shows: string;
  budget: number;
}

export const SCREENS = {
  shell: { what: "the shell's navigation", shows: 'nav a', budget: 1200 },
  membersArea: { what: 'the figures of /me', shows: '[role=progressbar]', budget: 1600 },
  grid: { what: "a grid's first row", shows: '[role=gridcell]', budget: 2000 },
} satisfies Record<string, Screen>;

/** Notes when the first match has been painted. A task that a frame's callback queues runs after that frame's paint. */
const watchFor = (selector: string): string => `window.shownAt = new Promise((resolve) => {
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
})`;

const READ_SHIFT = `new Promise((resolve) => {
  new PerformanceObserver((list) => resolve(list.getEntries().reduce((total, { value }) => total + value, 0)))
    .observe({ type: 'layout-shift', buffered: true });
  setTimeout(() => resolve(0), 500);
})`;

/** Cold visits by someone who is signed in, on a slow line and a slow processor. */
export async function measurePaint(page: Page, url: string, { what, shows, budget }: Screen): Promise<Figure[]> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.enable');
  await devTools.send('Page.addScriptToEvaluateOnNewDocument', { source: watchFor(shows) });
  await devTools.send('Network.enable');
  await devTools.send('Network.setCacheDisabled', { cacheDisabled: true });
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  const times: number[] = [];
  const shifts: number[] = [];
  while (times.length < VISITS) {
    await page.goto('about:blank');
    await page.goto(url);
    times.push(await page.evaluate<number>('shownAt'));
    await page.waitForLoadState('networkidle');
    shifts.push(await page.evaluate<number>(READ_SHIFT));
  }
  await devTools.detach();
  return [
    { what: `Paint of ${what}`, value: percentile(times, 0.5), unit: 'ms', budget },
    { what: `Layout shift around ${what}`, value: Math.max(...shifts), unit: '', budget: 0.05 },
  ];
}

/** The data sets have no member with a password, and a member's page does not grow with them, so this uses the demo. */
export async function measureMembersPaint(browser: Browser): Promise<Figure[]> {
  const demo = await startDemo();
  try {
    const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 390, height: 844 } });
    await signInAs(page, `${demo.url}/me`, 'Member');
    await page.locator(SCREENS.membersArea.shows).first().waitFor();
    return await measurePaint(page, `${demo.url}/me`, SCREENS.membersArea);
  } finally {
    await demo.stop();
  }
}
