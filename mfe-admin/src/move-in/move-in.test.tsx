import { listTeamMembers } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const LIST = `Name;Born;Address;Pledge
Quist, Ole;1980-01-01;Vika 1;12000
Quist, Kari;1982-01-01;;ask her
Quist, Mia;2012-01-01;;3000
Total;;;21000
`;

test('a cell is corrected and a relative taken out before the move, which is then undone', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/administration/moveIn',
  });
  const quists = async () => (await api(listTeamMembers, { search: 'Quist' })).rows;
  await user.upload(await screen.findByLabelText(/Drop a CSV file/), new File([LIST], 'list.csv'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/Line 3, column Pledge: “ask her”/);

  await user.click(await screen.findByRole('button', { name: 'Actions for line 3' }));
  await user.click(await screen.findByRole('menuitem', { name: 'Correct' }));
  const pledge = await screen.findByRole('textbox', { name: 'Pledge' });
  await user.clear(pledge);
  await user.type(pledge, '5000{Enter}');
  await screen.findByText('Complete');
  expect(screen.getByText(/The sums differ from the file's own total/)).toBeVisible();
  expect(screen.getByText('In all').closest('tr')).toHaveTextContent('20,000.00');

  await user.click(screen.getByLabelText('Kari Quist (43)'));
  await waitFor(() => expect(screen.queryByText(/spouse/)).toBeNull());
  await user.click(screen.getByText('Complete'));
  await screen.findByText('3 items imported');
  expect((await quists()).map(({ firstName, spouseId, guardians }) => [firstName, spouseId, guardians.length])).toEqual(
    [
      ['Kari', null, 0],
      ['Mia', null, 1],
      ['Ole', null, 0],
    ],
  );

  await user.click(await screen.findByRole('button', { name: /^Actions for Import \d+: list.csv/ }));
  await user.click(await screen.findByRole('menuitem', { name: 'Undo the move' }));
  await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Undo the move' }));
  await waitFor(async () => expect(await quists()).toEqual([]));
});

test('another season keeps a correction without asking, while another team asks first', async () => {
  const { user, router } = await renderRemote(remote, description, {
    as: 'globalAdmin',
    path: '/administration/moveIn',
  });
  await user.upload(await screen.findByLabelText(/Drop a CSV file/), new File([LIST], 'list.csv'));
  await user.click(await screen.findByRole('button', { name: 'Actions for line 3' }));
  await user.click(await screen.findByRole('menuitem', { name: 'Correct' }));
  await user.clear(await screen.findByRole('textbox', { name: 'Pledge' }));
  await user.keyboard('5000{Enter}');
  await screen.findByText('Complete');

  const seasons = screen.getByLabelText('Season of the pledges');
  await user.selectOptions(seasons, within(seasons).getAllByRole('option', { selected: false })[0]);
  await waitFor(() => expect(router.state.location.search).toMatch(/clubSeasonId=/));
  expect(screen.queryByText('Discard your changes?')).toBeNull();
  expect((await screen.findByText('In all')).closest('tr')).toHaveTextContent('20,000.00');

  await act(() => router.navigate(router.state.location.pathname, { state: { switchToTeam: 2 }, replace: true }));
  expect(await screen.findByText('Discard your changes?')).toBeVisible();
});
