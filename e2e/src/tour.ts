import { expect, type Locator, type Page, type Request } from '@playwright/test';
import { STYLE_RULES, violations, WCAG_22_AA } from './accessibility';
import { cutAmounts } from './cut-amounts';

const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 360, height: 740 };
const DIALOG = '[role="dialog"], [role="alertdialog"]';
const PRIMARY_ACTION = 'main button[data-variant="primary"]:enabled:not([type="submit"])';

/** Checks screens for access, each on a desktop in light and a phone in dark, without loading the page again. */
export class Tour {
  /** The addresses and the dialogs' titles that have been checked. */
  readonly seen: string[] = [];
  private readonly requests = new Set<Request>();

  constructor(private readonly page: Page) {
    page.on('request', (request) => this.requests.add(request));
    page.on('requestfinished', (request) => this.requests.delete(request));
    page.on('requestfailed', (request) => this.requests.delete(request));
    page.on('domcontentloaded', () => this.requests.clear());
  }

  /** Each address, each of its tabs, and the dialog of its primary action. */
  async visit(addresses: readonly string[]): Promise<void> {
    const queue = new Set(addresses);
    if (this.page.viewportSize()?.width !== PHONE.width) await this.page.setViewportSize(DESKTOP);
    for (const address of queue) {
      await this.open(address);
      for (const tab of await this.otherTabs()) queue.add(tab);
      await this.check(address, 'main');
      const action = this.page.locator(PRIMARY_ACTION).first();
      if (await action.isVisible()) await this.checkDialogOf(action);
    }
  }

  /** Presses a control, and checks and closes the dialog if it opens one. */
  async checkDialogOf(control: Locator): Promise<void> {
    await control.press('Enter');
    await this.settle();
    const dialog = this.page.locator(DIALOG);
    if (!(await dialog.isVisible())) return;
    await this.check(await dialog.getByRole('heading').first().innerText(), DIALOG);
    await dialog.getByRole('button', { name: 'Close' }).last().press('Enter');
    await expect(dialog).toBeHidden();
  }

  /** Every rule as the page is, and then the rules of style in the other look, in which it stays. */
  async check(name: string, within: string): Promise<void> {
    await this.scan(name, within, WCAG_22_AA);
    await this.changeLook();
    await this.scan(name, within, STYLE_RULES);
    this.seen.push(name);
  }

  async changeLook(): Promise<void> {
    const isPhone = this.page.viewportSize()?.width === PHONE.width;
    await this.page.setViewportSize(isPhone ? DESKTOP : PHONE);
    await this.page.emulateMedia({ colorScheme: isPhone ? 'light' : 'dark' });
    await this.settle();
  }

  async open(address: string): Promise<void> {
    // By way of a page that is easy to tell, so that the last screen is never taken for the next.
    const between = this.page.locator('h1', { hasText: 'Page not found' });
    await this.navigate('/nothing');
    await between.waitFor();
    await this.navigate(address);
    await between.waitFor({ state: 'detached' });
    await this.settle();
    await expect.soft(this.page.locator('main h1'), address).toHaveCount(1);
    await expect.soft(this.page, address).toHaveTitle(/. · Ajour$/);
    await expect.soft(this.page.locator('[role="alert"]:visible'), address).toHaveCount(0);
  }

  private async scan(name: string, within: string, rules: typeof STYLE_RULES): Promise<void> {
    const width = this.page.viewportSize()?.width;
    const message = `${name} at ${width} px`;
    await expect
      .configure({ soft: true })
      .poll(() => this.page.evaluate(() => document.documentElement.scrollWidth), message)
      .toBe(width);
    await expect
      .configure({ soft: true })
      .poll(() => this.spilledCells(), message)
      .toEqual([]);
    await expect
      .configure({ soft: true })
      .poll(() => cutAmounts(this.page), message)
      .toEqual([]);
    expect.soft(await violations(this.page, within, rules), message).toEqual([]);
  }

  /** The texts of the cells whose link or badge reaches into the next column. */
  private spilledCells(): Promise<string[]> {
    return this.page.evaluate(() =>
      [...document.querySelectorAll('[role="gridcell"]')]
        .filter((cell) => cell.scrollWidth > cell.clientWidth + 1)
        .map((cell) => cell.textContent),
    );
  }

  private navigate(address: string): Promise<void> {
    return this.page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address);
  }

  /** The tabs that are not routes of their own. */
  private otherTabs(): Promise<string[]> {
    return this.page.evaluate(() =>
      [...document.querySelectorAll<HTMLAnchorElement>('main nav a:not([aria-current])')]
        .filter(({ pathname }) => pathname === location.pathname && location.search === '')
        .map(({ pathname, search }) => pathname + search),
    );
  }

  /** Until nothing is being fetched, and two frames pass without a skeleton or a change. */
  private async settle(): Promise<void> {
    const isStill = (): Promise<boolean> =>
      this.page.evaluate(async () => {
        let hasChanged = false;
        const observer = new MutationObserver(() => {
          hasChanged = true;
        });
        observer.observe(document.body, { childList: true, subtree: true });
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        observer.disconnect();
        return !hasChanged && !document.querySelector('[role="status"][aria-label="Loading…"]');
      });
    await expect.poll(async () => (await isStill()) && this.requests.size === 0, { intervals: [10] }).toBe(true);
  }
}
