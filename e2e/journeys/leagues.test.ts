import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { expectPage, goTo, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const table = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const standings = (page: Page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

async function openTab(page: Page, name: string) {
  const tab = page.getByRole('navigation', { name: 'League set-up' }).getByRole('link', { name });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

async function create(page: Page, name: string) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Create').click();
  await expect(page.getByLabel('Id', { exact: true })).toHaveValue(/\d/);
}

async function save(page: Page) {
  await expect(page.getByText(/below (is|are) not saved/)).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText(/below (is|are) not saved/)).toBeHidden();
}

async function typeMoment(page: Page, label: string, digits: string) {
  await page.getByRole('group', { name: label, exact: true }).getByRole('spinbutton').first().click();
  await page.keyboard.type(digits);
}

test('a league is built from clubs and a tag, read, hidden and deleted', async ({ page, demo }) => {
  test.slow();
  await signInAs(page, `${demo.url}/localLeagues`, 'Global administrator');
  await expectPage(page, 'Local leagues');
  let tagged = 0;

  await test.step('tag the members of one club', async () => {
    await openTab(page, 'Tags');
    await create(page, 'Athletes');
    await page.getByLabel('Club', { exact: true }).selectOption({ index: 0 });
    await table(page, 'Other available members').getByLabel('Select all').check();
    await button(page, 'Add').click();
    tagged = Number.parseInt(await page.getByText(/changes below are not saved/).innerText(), 10);
    await expectAccessible(page);
    await save(page);
  });

  await test.step('make one league team of both clubs and the tag, and one of a club', async () => {
    await openTab(page, 'Teams in the league');
    await create(page, 'Tagged');
    await table(page, 'Clubs').getByLabel('Select all').check();
    await page.getByLabel('Select Athletes').check();
    await expect(page.getByText(/^Those in .+ or .+ who have the tag Athletes\.$/)).toBeVisible();
    await button(page, 'Show team members').click();
    await expect(table(page, 'Members').getByText(new RegExp(`^1-\\d+ of ${tagged}$`))).toBeVisible();
    await expectAccessible(page);
    await save(page);

    await page.getByLabel('League team', { exact: true }).selectOption('New');
    await expect(button(page, 'Create')).toBeVisible();
    await create(page, 'Whole club');
    await table(page, 'Clubs').getByRole('checkbox').nth(1).check();
    await save(page);
  });

  await test.step('put them in a league', async () => {
    await openTab(page, 'Leagues setup');
    await page.getByRole('radio', { name: /^Average, with no upper limit/ }).check();
    await create(page, 'Spring race');
    await page.getByLabel('Select Tagged').check();
    await page.getByLabel('Select Whole club').check();
    await button(page, 'Add').click();
    await save(page);
    await expectAccessible(page);
  });

  await test.step('read and export the standings, where the same people share a rank', async () => {
    await page.getByRole('link', { name: 'View standings' }).click();
    await expect(standings(page)).toHaveText([/^Rank 1Tagged.*counted/, /^Rank 1Whole club.*counted/]);
    await expect(page.getByRole('img', { name: /score at the end of each month/ })).toBeVisible();
    await expectAccessible(page);

    const download = page.waitForEvent('download');
    await button(page, 'Export to xlsx').click();
    const { Sheets } = read(readFileSync(await (await download).path()));
    const [first] = utils.sheet_to_json<{ Score: number }>(Sheets.Standings);
    expect(first).toMatchObject({ Rank: 1, 'League team': 'Tagged', Members: tagged });
    await expect(standings(page).first()).toContainText(`${(first.Score * 100).toFixed(2)}%`);
    expect(utils.sheet_to_json(Sheets['Through the season']).at(-1)).toMatchObject({ Tagged: first.Score });
  });

  await test.step('hide them, which a projector that is left on notices by itself', async () => {
    const address = await page.getByRole('link', { name: 'Projector view' }).getAttribute('href');
    const projector = await page.context().newPage();
    await projector.clock.install();
    await projector.goto(demo.url + address);
    await expect(standings(projector)).toHaveCount(2);
    await expect(projector.getByRole('navigation')).toHaveCount(0);
    await button(projector, 'Full screen').click();
    await expect.poll(() => projector.evaluate(() => document.fullscreenElement !== null)).toBe(true);

    await goTo(page, 'Leagues visibility');
    await page.getByLabel('Active').check();
    await typeMoment(page, 'From', '010520260800');
    await expect(page.getByText('Start date cannot be later than end date.')).toHaveCount(2);
    await typeMoment(page, 'From', '010520250800');
    await page.getByLabel('Message').fill('See you at the party');
    await button(page, 'Save').click();
    await expect(page.getByText(/^The standings are hidden until/)).toBeVisible();
    await expectAccessible(page);

    await projector.clock.fastForward('00:31');
    await expect(projector.getByText('See you at the party')).toBeVisible();
    await expect(standings(projector)).toHaveCount(0);
    await projector.close();

    await page.getByRole('link', { name: 'View leagues now' }).click();
    await page.getByLabel('League', { exact: true }).selectOption('Spring race');
    await expect(standings(page)).toHaveCount(2);
    await goTo(page, 'Standings');
    await expect(page.getByText('See you at the party')).toBeVisible();
    await expect(standings(page)).toHaveCount(0);
  });

  await test.step('delete the league, which keeps its league teams', async () => {
    await goTo(page, 'Local leagues');
    const picker = page.getByLabel('League', { exact: true });
    await picker.selectOption('Spring race');
    await button(page, 'Delete league').click();
    await submit(page, 'Delete');
    await expect(button(page, 'Create')).toBeVisible();
    await expect(picker).toBeFocused();
    await expect(picker).not.toContainText('Spring race');
    await picker.selectOption('Solvik Cup');
    await expect(table(page, 'Other available league teams').getByText('Whole club')).toBeVisible();
  });
});
