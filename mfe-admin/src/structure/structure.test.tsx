import { getTeamSettings, updateOrganization } from '@ajour/shared-domain/organizations';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('a team administrator saves the settings twice, and finds the currency locked', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/teamSettings' });
  await user.type(await screen.findByLabelText('Name'), ' II{Enter}');
  expect(await screen.findByText('Solvik menighet II')).toBeVisible();
  expect(screen.getByLabelText('Currency')).toBeDisabled();
  expect(screen.queryByText('Open team configuration')).toBeNull();

  await user.clear(screen.getByLabelText('Support address'));
  await user.keyboard('{Enter}');
  await waitFor(async () => expect(await api(getTeamSettings, {})).toMatchObject({ supportEmail: null }));
});

test('a club in use is refused with its counts, and is archived instead', async () => {
  const { user } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/administration/clubs' });
  async function act(action: string) {
    await user.click(await screen.findByText('Actions for Solvik Idrett'));
    await user.click(await screen.findByRole('menuitem', { name: action }));
  }
  await act('Delete');
  await user.click(screen.getByText('Delete'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/in use \(members: [1-9]\d*, targets: [1-9]/);
  await user.click(screen.getByText('Cancel'));
  await act('Archive');
  await waitFor(() => expect(screen.getAllByText('Archived')).toHaveLength(2));
});

test('from an archived team the switcher leads to the one that is left, and Roles starts on the first active church', async () => {
  const { user } = await renderRemote(remote, description, {
    as: 'globalAdmin',
    path: '/administration/churches',
    prepare: (api) => api(updateOrganization, { organizationId: 3, isArchived: true }),
  });
  await user.click(await screen.findByText('Actions for Solvik menighet'));
  await user.click(await screen.findByRole('menuitem', { name: 'Archive' }));
  await waitFor(() => expect(screen.getAllByText('Archived')).toHaveLength(2));

  await user.click(screen.getByLabelText(/^Switch team/));
  await waitFor(() => expect(screen.getByRole('dialog').querySelectorAll('li')).toHaveLength(1));
  await user.click(screen.getByText('Granli menighet', { selector: 'li > button' }));
  await user.click(await screen.findByText('Roles'));
  await waitFor(() => expect(screen.getByLabelText('Organization')).toHaveTextContent(/^Granli menighetUnassigned$/));
});

test('without the flag, Tenants says no access', async () => {
  await renderRemote(remote, description, { as: 'globalAdmin', path: '/administration/tenants' });
  expect(await screen.findByText('No access')).toBeVisible();
});
