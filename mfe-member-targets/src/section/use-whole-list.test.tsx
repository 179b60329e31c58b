import { getTotalTargets } from '@ajour/shared-domain/church';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';
import { STATEMENTS_PATH, tabPath } from './paths';

afterEach(() => jest.restoreAllMocks());

test('each list is asked for once, and the page around it is drawn from that reply', async () => {
  const fetched = jest.spyOn(globalThis, 'fetch');
  const pagesAsked = () => fetched.mock.calls.filter(([url]) => /[?&]limit=/.test(String(url))).length;
  const { router } = await renderRemote(remote, description, { as: 'churchAdmin', path: tabPath('totalTargets') });
  expect(await screen.findByRole('columnheader', { name: 'General fund' })).toBeInTheDocument();
  expect(pagesAsked()).toBe(1);

  await router.navigate(STATEMENTS_PATH);
  await waitFor(() => expect(screen.getByRole('button', { name: 'Open all' })).toBeEnabled());
  expect(pagesAsked()).toBe(2);

  await router.navigate(tabPath('memberTargets'));
  await screen.findByRole('columnheader', { name: 'Monthly' });
  expect(pagesAsked()).toBe(3);
});

test("the figures above the table are the whole period's, also when it changes under a search", async () => {
  const path = tabPath('totalTargets');
  const { api, user, router } = await renderRemote(remote, description, { as: 'churchAdmin', path });
  const givenUntil = async (toDate: string) => {
    const { page } = await api(getTotalTargets, { teamId: 1, fromDate: '2025-01-01', toDate });
    return `NOK ${page.totals.totalContributionsAmount.toLocaleString('en-GB', { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' })}`;
  };
  const [year, january] = [await givenUntil('2025-12-31'), await givenUntil('2025-01-31')];
  expect(january).not.toBe(year);

  await user.type(await screen.findByRole('searchbox'), 'nobody at all');
  await screen.findByText('No Results');
  expect(screen.getByText(year)).toBeVisible();

  await router.navigate(`${path}?period=2025-01-01_2025-01-31`);
  expect(await screen.findByText(january)).toBeVisible();
  expect(await screen.findByText('No Results')).toBeVisible();
});
