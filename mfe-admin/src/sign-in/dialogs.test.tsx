import { getSecondFactorRule } from '@ajour/shared-domain/accounts';
import { createMember } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("from a child's row, each parent gets a link of their own", async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/administration/people',
  });
  const add = async (firstName: string, details = {}) =>
    (await api(createMember, { firstName, lastName: 'Quist', ...details })).personId;
  await add('Kaja', { birthDate: '2012-01-01', guardianIds: [await add('Mia'), await add('Finn')] });
  await user.type(await screen.findByRole('searchbox'), 'Quist');
  await user.click(await screen.findByText('Actions for Kaja Quist'));
  await user.click(await screen.findByRole('menuitem', { name: 'Invite the family' }));
  expect(await screen.findByText(/children's logins under Profile/)).toHaveTextContent('Profile: Kaja Quist');
  await user.dblClick(screen.getByText('Show the links'));
  const links = await screen.findAllByLabelText<HTMLInputElement>(/^Link for (Finn|Mia) Quist/);
  expect(new Set(links.map(({ value }) => /\/invitation\/.+/.exec(value)[0])).size).toBe(2);
});

test('a global administrator sees who has no second factor, and requires one', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'globalAdmin', path: '/roles' });
  await user.click(await screen.findByText('Second factor'));
  expect(await screen.findByText(/These have none yet/)).toHaveTextContent('Gudrun Almås');
  await user.click(screen.getByText('Require it'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(await api(getSecondFactorRule, {})).toMatchObject({ isRequired: true });
});
