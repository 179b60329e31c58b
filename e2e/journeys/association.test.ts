import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { read, utils } from 'xlsx';
import { expectAccessible } from '../src/accessibility';
import { apiAt } from '../src/operations/api';
import { expectPage, foldedOver, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

const MOST_CLICKS = 5;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

/** Churches of two members who have accepted 1,000 each. The first has paid least, and every fourth counts in euros. */
async function addChurches(url: string, token: string, count: number) {
  const global = apiAt(url, token);
  const season = (await global('GET /api/ClubSeasons')).find(({ startDateLocal }) => startDateLocal === '2024-11-01');
  const churches = [];
  for (let index = 1; index <= count; index += 1) {
    const church = {
      churchName: `Parish ${String(index).padStart(2, '0')}`,
      timeZone: 'Europe/Oslo',
      currency: index % 4 ? 'NOK' : 'EUR',
    };
    const { teamId, organizationId } = await global('POST /api/Organizations', church);
    const api = async (call: string, body?: object) => {
      const answer = await global.send(call, body, { headers: { teamid: teamId } });
      expect(answer.body.messages).toEqual([]);
      return answer.body.data;
    };
    const { id: clubId } = await api('POST /api/Clubs', { name: 'Youth' });
    const { id: clubTargetTypeId } = await api('POST /api/ClubTargetTypes', { name: 'Season target' });
    const place = { clubId, clubSeasonId: season.id, clubTargetTypeId };
    const proposals = [];
    for (const firstName of ['Kari', 'Ola']) {
      const { personId } = await api('POST /api/Members', { firstName, lastName: church.churchName, clubId });
      proposals.push(await api('POST /api/ClubProposals', { ...place, memberId: personId, totalProposedAmount: 1000 }));
    }
    await api('POST /api/ClubTargets/AcceptChildTargetByAdmin', {
      proposalIds: proposals.map(({ id }) => id),
      note: 'On paper',
    });
    const userId = proposals[0].personId;
    await api('POST /api/ClubTransactions/Add', { clubId, userId, transactionDate: '2025-03-01', amount: index * 60 });
    churches.push({ api, organizationId, userId, proposalId: proposals[0].id });
  }
  return churches;
}

test('with 30 churches, finding who lags and starting the season take five clicks at most', async ({
  page,
  demo,
  expectedErrors,
}) => {
  test.slow();
  const token = await demo.command('token', 'global-admin@demo.example');
  const [first, second] = await addChurches(demo.url, token, 27);
  await first.api('POST /api/UserRoles', { organizationId: first.organizationId, roleId: 3, userId: first.userId });
  await signInAs(page, `${demo.url}/dashboard`, 'Global administrator');
  const dashboard = page.url();

  let clicks = 0;
  async function click(target: Locator) {
    for (const step of [...(await foldedOver(target)), target]) {
      await step.click();
      clicks += 1;
    }
  }
  const link = page.getByRole('navigation').getByRole('link', { name: 'All churches', includeHidden: true });

  await test.step('find who lags', async () => {
    await click(link);
    await expectPage(page, 'All churches');
    await expect(button(page, 'All 30')).toBeVisible();
    await click(page.getByRole('button', { name: /^Behind \d+$/ }));
    await expect(page.getByRole('row').filter({ hasText: 'Parish' }).first()).toContainText(
      /Parish 01.*3\.00%.*1,140\.00/,
    );
    await expect(rowOf(page, 'Parish 27')).toBeHidden();
    expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
    await expect(page.getByText('Paid in EUR').locator('..')).toContainText('€5,040');
    await expectAccessible(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: /Export/ }).click(),
    ]);
    const { Sheets, SheetNames } = read(readFileSync(await download.path()));
    expect(utils.sheet_to_json(Sheets[SheetNames[0]])[0]).toMatchObject({
      Team: 'Parish 01',
      Currency: 'NOK',
      Missing: 1140,
      Due: 1200,
      Accepted: 2000,
    });
  });

  await test.step('write to the treasurers', async () => {
    await button(page, 'Write to the treasurers').click();
    await expect(button(page, 'Teams that are behind')).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByText(/No message can reach: .*Kari Parish 01/)).toBeVisible();
    await expect(page.getByText(/No treasurer to write to in: /)).not.toContainText('Parish 27');
    await button(page, 'All teams').click();
    await expect(page.getByText(/No treasurer to write to in: /)).toContainText('Parish 27');
    await page.getByLabel('Subject').pressSequentially('Half way');
    await page.getByLabel('Message', { exact: true }).fill('Dear {recipient}, please import the spring.');
    await expectAccessible(page);
    const count = /\d+/.exec(await page.getByText(/It goes to/).innerText())[0];
    await submit(page, 'Send');
    await expect(page.getByText(`Sent to ${count} treasurers.`)).toBeVisible();
  });

  await test.step('start the season, while one church changes after the preview', async () => {
    await page.goto(dashboard);
    clicks = 0;
    await click(link);
    await click(page.getByRole('link', { name: 'Start a season' }));
    await click(button(page, 'Add season'));
    await click(page.getByRole('dialog').getByRole('button', { name: 'Save' }));
    await expect(page.getByText(/proposed again for 2025\/26/)).toBeVisible();
    await expect(rowOf(page, 'Parish 02')).toContainText(/Ready.*Season target.*2,000/);
    await second.api(`PUT /api/ClubProposals/${second.proposalId}`, [second.proposalId]);
    expectedErrors.push(/409.*SeasonStart/);
    await click(button(page, 'Start in 30 teams'));
    await expect(page.getByText('The season has started in 29 teams.')).toBeVisible({ timeout: 60_000 });
    expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
    await expect(page.getByRole('alert')).toContainText('Not started in Parish 02. This team’s targets have changed');
    await expect(rowOf(page, 'Parish 03')).toContainText('2 proposals made');
    await expectAccessible(page);

    await expect(button(page, 'Start in 1 team')).toBeEnabled();
    await button(page, 'Start in 1 team').click();
    await expect(rowOf(page, 'Parish 02')).toContainText('1 proposal made');
    await page.reload();
    await expect(page.getByText('There is nothing more to propose in this season.')).toBeVisible();
  });
});
