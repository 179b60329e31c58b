import { grantRole, listUserRoles } from '@ajour/shared-domain/access';
import { createMember } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const optionsOf = (select: HTMLElement) =>
  within(select)
    .getAllByRole('option')
    .map((option) => option.textContent);

test('a team administrator sees their own church, and is offered only the roles that they may grant', async () => {
  const { user } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/roles' });
  await user.click(await screen.findByText('Add role'));

  expect(screen.getByLabelText('Organization')).toHaveTextContent(/^Solvik menighet$/);
  expect(optionsOf(await screen.findByLabelText('Role'))).toEqual([
    'Choose…',
    'Club administrator',
    'Church administrator',
    'Team administrator',
  ]);
});

test('someone who has a role and no login can be invited from its row', async () => {
  const { user } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/roles',
    async prepare(api) {
      const { userId } = await api(createMember, { firstName: 'Ola', lastName: 'Ny' });
      await api(grantRole, { organizationId: 1, roleId: 3, userId });
    },
  });
  await user.click(await screen.findByText('Invite'));
  expect(
    await within(await screen.findByRole('dialog', { name: 'Invite Ola Ny' })).findByText('Send by mail'),
  ).toBeVisible();
});

test('a role is deleted after a question, and a refusal is shown in it', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'globalAdmin', path: '/roles' });
  const confirm = async () =>
    user.click(
      within(
        await screen.findByRole('alertdialog', { name: 'Are you sure you want to delete this user role?' }),
      ).getByText('Delete'),
    );

  await user.click(await screen.findByText(/^Delete role Club administrator/));
  await confirm();
  await waitFor(() => expect(screen.queryByText('Club administrator')).toBeNull());
  expect((await api(listUserRoles, { organizationId: 1 })).map(({ roleId }) => roleId).sort()).toEqual([2, 4, 6, 7]);

  await user.selectOptions(screen.getByLabelText('Organization'), 'Unassigned');
  await user.click(await screen.findByText(/^Delete role Global administrator/));
  await confirm();
  expect(await screen.findByRole('alert')).toHaveTextContent('The last global administrator cannot be removed');
});
