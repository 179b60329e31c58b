import { expectAccessible, STYLE_RULES, violations } from '../src/accessibility';
import { expectPage, signInAs } from '../src/steps';
import { expect, test } from '../src/test';
import { Tour } from '../src/tour';
import { addressOf, builtRemotes } from '../src/workspace';

// S12 holds for every journey: the `expectedErrors` fixture fails any that logs an error or breaks the policy.

const addresses = builtRemotes()
  .flatMap(({ routes }) => routes)
  .filter(({ redirectTo }) => !redirectTo)
  .map(({ path }) => addressOf(path));
const membersArea = addresses.filter((address) => /^\/me\b/.test(address));
const administration = addresses.filter((address) => address.startsWith('/administration'));
const others = addresses.filter((address) => ![...membersArea, ...administration].includes(address));

test('every page, tab and main dialog of the administration is accessible', async ({ page, start }) => {
  test.setTimeout(240_000);
  const demo = await start('--demo', '--tenants');
  const tour = new Tour(page);
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  await tour.visit(administration);
  expect(tour.seen).toEqual(expect.arrayContaining(['Add person', 'Add club']));
});

test('so are the frame and all other screens of an administrator', async ({ page, demo }) => {
  test.setTimeout(240_000);
  const tour = new Tour(page);
  await signInAs(page, `${demo.url}/nothing`, 'Global administrator');
  await expectPage(page, 'Page not found');
  await tour.check('The frame', 'html');
  await page.getByRole('button', { name: 'Open menu' }).click();
  await expectAccessible(page);
  const userMenu = page.getByRole('button', { name: /^User menu/ });
  await userMenu.press('ArrowUp');
  await expect(page.getByRole('menuitem', { name: 'Log out' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(userMenu).toBeFocused();
  await page.keyboard.press('Escape');
  await tour.changeLook();
  await userMenu.click();
  await expectAccessible(page);
  await page.getByRole('menuitem', { name: 'Language' }).click();
  await expect(page.getByRole('dialog', { name: 'Language' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(userMenu).toBeFocused();

  await tour.visit(['/dashboard', '/preview/remotes', ...others]);
  expect(tour.seen).toEqual(expect.arrayContaining(['Add contribution', 'Add season']));
});

for (const role of ['Member', 'Parent']) {
  test(`so is the members' area, as a ${role}`, async ({ page, demo }) => {
    const tour = new Tour(page);
    await signInAs(page, `${demo.url}/me`, role);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await tour.visit(membersArea);
  });
}

test('so are the sign-in pages, and a violation in either look is found', async ({ page, demo }) => {
  const tour = new Tour(page);
  await page.goto(demo.url);
  await page.locator('summary').click();
  await tour.check('Sign in', 'html');
  await page.getByRole('link', { name: /^Forgot/ }).click();
  await expect(page).toHaveURL(/forgot-password/);
  await tour.check('Forgot password', 'html');

  await page.getByRole('heading').evaluate((heading) => {
    heading.style.color = 'black';
    heading.after(document.createElement('input'));
  });
  expect(await violations(page, 'main')).toEqual([expect.stringMatching(/^label:/)]);
  await tour.changeLook();
  expect(await violations(page, 'main', STYLE_RULES)).toContainEqual(expect.stringMatching(/^color-contrast:/));
});

test('pages come under a strict policy, and assets are compressed and immutable', async ({ request, demo }) => {
  const page = await request.get(`${demo.url}/roles`);
  expect(page.headers()['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self' 'nonce-/,
  );
  expect(page.headers()['content-security-policy']).not.toContain('unsafe');

  const script = await request.get(demo.url + /src="(.*?)"/.exec(await page.text())[1], {
    headers: { 'accept-encoding': 'br' },
  });
  expect(script.headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('a table works by keyboard, and the focus returns after a dialog', async ({ page, demo }) => {
  await signInAs(page, `${demo.url}/administration/people`, 'Team administrator');
  await page
    .getByRole('gridcell', { name: /^\d{4}$/ })
    .first()
    .click();
  await page.keyboard.press('ArrowDown');
  for (const _column of await page.getByRole('columnheader').all()) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Edit' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('First name')).toBeFocused();
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Actions for/ }).nth(1)).toBeFocused();

  const ticks = page.getByRole('gridcell').getByRole('checkbox');
  await ticks.first().click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(ticks.nth(1)).toBeChecked();

  await test.step('a message on leaving an empty field does not move Cancel from under the mouse', async () => {
    await page.getByRole('button', { name: 'Add person' }).click();
    await page.getByRole('button', { name: 'Cancel' }).click({ delay: 100 });
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('scrolling a dialog keeps a typed name and its suggestions', async () => {
    const spouse = page.getByRole('combobox', { name: 'Spouse' });
    await page.setViewportSize({ width: 390, height: 600 });
    await page.getByRole('button', { name: 'Add person' }).click();
    await spouse.fill('Aksel');
    await expect(page.getByRole('option', { name: 'Aksel Foss' })).toBeVisible();
    await spouse.evaluate((box) => box.scrollIntoView({ block: 'center' }));
    await page.getByRole('option', { name: 'Aksel Foss' }).click();
    await expect(spouse).toHaveValue('Aksel Foss');
  });
});
