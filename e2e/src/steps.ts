import { expect, type Locator, type Page } from '@playwright/test';

/** Opens an address on a demo, and signs in with the button of that role. */
export async function signInAs(page: Page, address: string, role: string): Promise<void> {
  await page.goto(address);
  await page.getByRole('button', { name: role, exact: true }).click();
  await page.waitForURL(({ pathname }) => !/^\/(sign-in|oidc|callback)/.test(pathname));
}

export async function expectPage(page: Page, title: string | RegExp): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

/** Follows a link of the side bar, through the drawer on a phone. */
export async function goTo(page: Page, name: string): Promise<void> {
  if ((page.viewportSize()?.width ?? 0) < 768) await page.getByRole('button', { name: 'Open menu' }).click();
  await follow(page.getByRole('navigation').getByRole('link', { name, exact: true, includeHidden: true }));
}

/** The heading of the folded group that hides a link of the side bar, if any. */
export async function foldedOver(link: Locator): Promise<Locator[]> {
  await link.waitFor({ state: 'attached' });
  return link.locator('xpath=ancestor::details[not(@open)]/summary').all();
}

export async function follow(link: Locator): Promise<void> {
  for (const heading of await foldedOver(link)) await heading.click();
  await link.click();
}

export async function chooseFromUserMenu(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

/** Types a `yyyy-MM-dd` date into a date field, as a British user does. */
export async function typeDate(within: Page | Locator, label: string, date: string): Promise<void> {
  const day = within.getByRole('group', { name: label, exact: true }).getByRole('spinbutton').first();
  await day.click();
  await day.page().keyboard.type(date.split('-').reverse().join(''));
}

export async function pickPerson(page: Page, label: string, name: string): Promise<void> {
  await page.getByRole('combobox', { name: label }).fill(name);
  await page.getByRole('option', { name }).click();
}

export async function rowAction(page: Page, row: string | RegExp, action: string): Promise<void> {
  await page.getByRole('button', { name: typeof row === 'string' ? `Actions for ${row}` : row }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

/** Presses a dialog's button, and waits for the dialog to close. */
export async function submit(page: Page, button = 'Save'): Promise<void> {
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  await dialog.getByRole('button', { name: button, exact: true }).click();
  await expect(dialog).toBeHidden();
}

/** Follows the side bar's link to an address, in whichever club is open. */
export async function followLinkTo(page: Page, address: string): Promise<void> {
  await follow(page.locator(`aside a[href$="${address.replace(/^\/club\/\d+/, '')}"]`).first());
}
