import { listLeagues, listLeagueTeams } from '@ajour/shared-domain/leagues';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

afterEach(() => jest.restoreAllMocks());

test('beside the empty form, what exists is listed and opens', async () => {
  const { user } = await renderRemote(remote, description, { as: 'clubAdmin', path: '/localLeagues/leaguesTeams' });
  expect(await screen.findByText('Add league team')).toBeVisible();
  await user.click(within(screen.getByLabelText('Existing league teams')).getByText('Juniors'));
  await waitFor(() => expect(screen.getByLabelText('Name')).toHaveValue('Juniors'));
  expect(screen.queryByText('Existing league teams')).toBeNull();
});

test('Save sends only the difference, and a duplicate name stops it with the moves kept', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/localLeagues/leaguesTeams?id=1',
  });
  const [{ leagueTeamCriteria }] = await api(listLeagueTeams, {});
  const sent = jest.spyOn(globalThis, 'fetch');
  const posts = () =>
    sent.mock.calls.filter(([, init]) => init?.method === 'POST').map(([, init]) => JSON.parse(String(init.body)));

  await user.click(await screen.findByLabelText('Select Choir'));
  expect(screen.getByText('Choir has no members, and is ignored until it gets some.')).toBeVisible();
  await user.click(screen.getByLabelText('Select Choir'));
  expect(screen.getByText('Save')).toHaveAttribute('aria-disabled', 'true');
  await user.click(screen.getByLabelText('Select Solvik Ungdom'));
  await user.click(screen.getByLabelText('Select Solvik Idrett'));

  await user.clear(screen.getByLabelText('Name'));
  await user.paste('juniors');
  await user.keyboard('{Enter}');
  expect(await screen.findByText('League team name already exists')).toBeVisible();
  expect(posts()).toEqual([]);

  await user.clear(screen.getByLabelText('Name'));
  await user.paste('Solvik Ungdom');
  await user.keyboard('{Enter}');
  await screen.findByText('Solvik Ungdom is saved.');
  expect(posts()).toEqual([
    {
      leagueTeamCriteriaToAdd: [{ leagueTeamId: 1, clubId: 2 }],
      leagueTeamCriteriaIdsToDelete: [leagueTeamCriteria[0].id],
    },
  ]);

  // A new name and a move go in one call.
  await user.click(screen.getByLabelText('Select Solvik Ungdom'));
  await user.type(screen.getByLabelText('Name'), ' A{Enter}');
  await screen.findByText('Solvik Ungdom A is saved.');
  expect(posts().slice(1)).toMatchObject([
    { name: 'Solvik Ungdom A', difference: { leagueTeamCriteriaToAdd: [{ leagueTeamId: 1, clubId: 1 }] } },
  ]);
});

test('picking another record asks before moves are lost', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'clubAdmin', path: '/localLeagues?id=1' });
  await user.click(await screen.findByLabelText('Select Juniors'));
  await user.click(screen.getByText('Remove'));
  expect(await within(screen.getByLabelText('Other available league teams')).findByText('Juniors')).toBeInTheDocument();

  await user.selectOptions(screen.getByLabelText('League'), 'New');
  await user.click(await screen.findByText('Discard'));
  await screen.findByText('Create');
  await user.selectOptions(screen.getByLabelText('League'), 'Solvik Cup');
  await waitFor(() => expect(screen.getByText('Save')).toHaveAttribute('aria-disabled', 'true'));
  expect((await api(listLeagues, {}))[0].leagueTeams.map(({ name }) => name)).toContain('Juniors');
});
