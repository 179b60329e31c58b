import { getMember, listTeamMembers, updateMember } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("a person's page edits, moves, archives and restores, and says why someone with money stays", async () => {
  const path = '/administration/people/2';
  const { user, api, router } = await renderRemote(remote, description, { as: 'globalAdmin', path });
  const choose = async (action: string) => {
    await user.click(await screen.findByRole('button', { name: /^More for/ }));
    await user.click(within(await screen.findByRole('menu')).getByText(action));
  };
  const confirm = async (label: string) => user.click(within(await screen.findByRole('alertdialog')).getByText(label));

  await choose('Edit');
  await user.selectOptions(await screen.findByLabelText('Gender'), 'Other');
  await user.type(screen.getByLabelText('City'), 'Alta{Enter}');
  expect(await screen.findByText('Alta')).toBeVisible();

  await choose('Move to a club');
  const club = await screen.findByRole('combobox', { name: 'Club' });
  await user.selectOptions(club, await within(club).findByText('Solvik Idrett'));
  await user.click(screen.getByText('Move'));
  expect(await screen.findByText(/^Moved:/)).toBeVisible();

  await choose('Archive');
  await confirm('Archive');
  await user.click(await screen.findByText('Restore'));
  await confirm('Restore');
  expect(await screen.findByText(/^Restored:/)).toBeVisible();
  expect(await api(getMember, { personId: 2 })).toMatchObject({
    gender: 'other',
    clubName: 'Solvik Idrett',
    isArchived: false,
  });

  const { rows } = await api(listTeamMembers, { clubId: 1 });
  const giver = rows.find(({ hasLogin, spouseId }) => spouseId && !hasLogin);
  await router.navigate(`/administration/people/${giver.personId}`);
  await screen.findByRole('heading', { name: giver.displayName });
  await choose('Delete');
  await confirm('Delete');
  expect(await screen.findByRole('alert')).toHaveTextContent(/cannot be deleted\. Targets: [1-9]/);

  await confirm('Cancel');
  const mover = await api(updateMember, { personId: 2, spouseId: null, guardianIds: [], externalId: 'G1' });
  await router.navigate(path);
  await screen.findByRole('heading', { name: mover.displayName });
  await choose('Move to another team');
  await user.selectOptions(await screen.findByLabelText('New team'), 'Granli menighet');
  await user.click(screen.getByText('Move'));
  await waitFor(() => expect(router.state.location.pathname).toBe('/administration/people'));
  expect(await api(getMember, { personId: 2 })).toMatchObject({ teamId: 2, clubId: null });
});
