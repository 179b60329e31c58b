import { listTeamMembers } from '@ajour/shared-domain/people';
import { breakNextWrite, renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("the server's refusal stands by its field, the input stays, and closing asks first", async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/administration/people' });
  await user.click(await screen.findByText('Add person'));
  await user.type(await screen.findByLabelText('First name'), 'Ola{Enter}');
  expect(screen.getByLabelText('Last name')).toHaveAccessibleDescription('Required');

  await user.type(screen.getByLabelText('Last name'), 'Ny');
  await user.type(screen.getByLabelText('Member number'), '1001{Enter}');
  expect(await screen.findByText('Someone in this team already has that member number.')).toBeVisible();

  await user.keyboard('{Escape}');
  await user.click(await screen.findByText('Keep editing'));
  await user.type(screen.getByLabelText('Member number'), '7{Enter}');
  expect(await screen.findByText('Ola Ny is saved.')).toBeVisible();
  expect((await api(listTeamMembers, { search: '10017' })).rows).toMatchObject([{ displayName: 'Ola Ny' }]);
});

test('those whose invitation has expired are found, and leave the list when they are invited again', async () => {
  const { user } = await renderRemote(remote, description, { as: 'administrator', path: '/administration/people' });
  await user.selectOptions(await screen.findByLabelText('Login'), 'Invitation expired');
  await screen.findByText('Invitation expired', { ignore: 'option' });
  await user.click(await screen.findByText(/^Actions for/));
  await user.click(await screen.findByText('Invitation link'));
  expect(await screen.findByText('Choose another filter for the login.')).toBeInTheDocument();
});

test('a bad file is explained, and a good one is previewed and imported', async () => {
  const { user } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/administration/people/import',
  });
  const upload = async (content: string) =>
    user.upload(await screen.findByLabelText(/Drop a CSV file/), new File([content], 'people.csv'));

  await upload('firstName;lastName;email\nOla;Ny;ola');
  expect(await screen.findByRole('alert')).toHaveTextContent('Line 2, column email: “ola” is not an email address.');
  expect(screen.queryByText('Complete')).toBeNull();

  await user.click(screen.getByText('Choose another file'));
  await upload('firstName;lastName;shoe size\nOla;Ny;44');
  expect(await screen.findByText('These columns are left out, and are not stored: shoe size.')).toBeVisible();
  await user.click(screen.getByText('Complete'));
  expect(await screen.findByText('1 item imported')).toBeVisible();
});

test.each([
  ['reply', /^Your first try did go through/, 'Ola Nyk'],
  ['request', 'Ola Nykvist is saved.', 'Ola Nykvist'],
] as const)('a new person who is edited after a lost %s is stored once', async (lost, outcome, stored) => {
  const { user, api } = await renderRemote(remote, description, { as: 'teamAdmin', path: '/administration/people' });
  await user.click(await screen.findByText('Add person'));
  await user.type(await screen.findByLabelText('First name'), 'Ola');
  breakNextWrite(lost);
  await user.type(screen.getByLabelText('Last name'), 'Nyk{Enter}');
  await screen.findByRole('alert');
  // The question about the first try goes unanswered too, which must not settle it.
  breakNextWrite('reply');
  await user.type(screen.getByLabelText('Last name'), 'vi{Enter}');
  await screen.findByRole('alert');
  await user.type(screen.getByLabelText('Last name'), 'st{Enter}');

  expect(await screen.findByText(outcome)).toBeVisible();
  expect((await api(listTeamMembers, { search: 'Nyk' })).rows).toMatchObject([{ displayName: stored }]);
});

test('once a page is ticked, all who match can be selected', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'administrator',
    path: '/administration/people',
  });
  const { total } = (await api(listTeamMembers, { limit: 1 })).page;
  await user.click(await screen.findByLabelText('Select all'));
  expect(await screen.findByText('20 selected')).toBeVisible();
  await user.click(screen.getByText(`Select all ${total}`));
  expect(await screen.findByText(`${total} selected`)).toBeVisible();
  expect(screen.queryByText(`Select all ${total}`)).toBeNull();
});
