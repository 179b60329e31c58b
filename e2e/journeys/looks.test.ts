import type { Page } from '@playwright/test';
import { expectAccessible } from '../src/accessibility';
import { chooseFromUserMenu, expectPage, goTo, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

const HALL = { width: 1920, height: 1080 };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const places = (page: Page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

/** Gives the display this many teams, with a tie for second and an unranked one last, and checks that they fit. */
async function expectToFit(screen: Page, teams: number, shown: number) {
  const rows = Array.from({ length: teams }, (_, index) => {
    const rank = index === teams - 1 && teams > 3 ? null : index === 2 ? 2 : index + 1;
    const name = index % 4 ? `Club number ${index + 1}` : `The youth club of a long-named valley, ${index + 1}`;
    return { leagueTeamId: index + 1, name, rank, score: rank && 104 - (rank * 90) / teams, counted: 38, members: 50 };
  });
  await screen.route('**/api/Leagues/Display', async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({ json: { ...reply, data: { ...reply.data, rows } } });
  });
  await screen.reload();
  await expect(places(screen)).toHaveCount(shown);
  const misfits = await screen.locator('li strong').evaluateAll((names) =>
    names
      .filter((name) => {
        const { top, bottom, right } = name.getBoundingClientRect();
        const isCut = name.scrollHeight > name.clientHeight + 2;
        const isSmall = Number.parseFloat(getComputedStyle(name).fontSize) < 24;
        return top < 80 || bottom > innerHeight - 60 || right > innerWidth || isCut || isSmall;
      })
      .map((name) => name.textContent),
  );
  expect([misfits, await screen.evaluate(() => document.documentElement.scrollHeight)]).toEqual([[], HALL.height]);
}

test('a competition night, on a screen where nobody is signed in', async ({ page, browser, demo, expectedErrors }) => {
  expectedErrors.push(/404.*Leagues\/Display/);
  await signInAs(page, `${demo.url}/administration/leagues`, 'Lead the association');
  await button(page, 'League of all clubs').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Create' }).dblclick();
  await expectPage(page, 'Standings');
  await expect(page.getByRole('heading', { name: 'All clubs' })).toBeVisible();
  const clubs = await places(page).count();
  await button(page, 'Display link').click();
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Copy the link now').inputValue();
  await expectAccessible(page);

  const screen = await browser.newPage({ viewport: HALL, locale: 'en-GB', reducedMotion: 'reduce' });
  await screen.clock.install();
  await screen.goto(link);
  await expect(places(screen)).toHaveCount(clubs);
  await expectAccessible(screen);

  await test.step('3, 29 and 200 teams fit, and the pages of 200 turn by themselves', async () => {
    await expectToFit(screen, 3, 3);
    await expectToFit(screen, 29, 29);
    await expectToFit(screen, 200, 32);
    await screen.clock.fastForward('00:11');
    await expect(screen.getByText('Page 2 of 7')).toBeVisible();
  });

  await test.step('the reveal goes from last to first, and a tie comes at once', async () => {
    const announced = screen.getByRole('status');
    await screen.keyboard.press('Space');
    await expect(screen.locator('li strong')).toHaveText(['Club number 200']);
    await screen.mouse.click(960, 300);
    await expect(announced).toHaveText(/^Place 199 with/);
    await button(screen, 'Skip to the top 10').click();
    for (let press = 0; press < 8; press++) await screen.keyboard.press('PageDown');
    await expect(announced).toHaveText(/^Place 2 with .*: Club number 2, Club number 3$/);
    await expect(screen.getByRole('img', { name: 'Not revealed yet' })).toHaveCount(1);
    await screen.keyboard.press('ArrowRight');
    await expect(announced).toHaveText(/^Place 1 with/);
  });

  await screen.unrouteAll();
  await button(page, 'Revoke').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(button(page, 'Make a link')).toBeVisible();
  await screen.clock.fastForward('00:31');
  await expect(screen.getByText(/has expired or was revoked/)).toBeVisible();
  await screen.close();
});

test('the dashboard leads to what waits, the side bar always fits, and a theme holds', async ({ page, start }) => {
  const demo = await start('--demo', '--tenants');
  await page.setViewportSize({ width: 1280, height: 800 });
  await signInAs(page, demo.url, 'Global administrator');
  await expect(page.getByRole('main').getByRole('term').first()).toBeVisible();
  await expect(page.getByText(/at this point last season/).first()).toBeVisible();
  await page
    .getByRole('region', { name: 'What needs doing' })
    .getByRole('link', { name: /are behind/ })
    .first()
    .click();
  await expectPage(page, 'Member status');
  await expect(page.getByRole('gridcell').first()).toBeInViewport();

  const links = page.getByRole('navigation', { name: 'Main' });
  async function expectSideBar(current: string) {
    await expect(links.locator('[aria-current]:visible')).toHaveText([new RegExp(current)]);
    await expect(links.getByRole('link', { name: 'People' })).toBeInViewport();
    expect(await links.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  }
  await expectSideBar('Member status');
  for (const heading of await links.locator('summary').all()) {
    await heading.click();
    await expectSideBar('Member status');
  }
  await goTo(page, 'Backup');
  await expectSideBar('Backup');
  await page.goto(`${demo.url}/administration/memberTargets/localSeasons`);
  await expectSideBar('Member targets');

  await chooseFromUserMenu(page, 'Light or dark');
  await button(page, 'Dark').click();
  await submit(page, 'Done');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 19, 25)');
  expect(await (await page.request.get(`${demo.url}/dashboard`)).text()).toContain('<html data-theme="dark"');
});
