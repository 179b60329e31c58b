import { getProfile, listUserRoles, revokeRole } from '@ajour/shared-domain/access';
import { listMessages } from '@ajour/shared-domain/messages';
import { renderRemote } from '@ajour/shared-host/testing';
import { act, screen, waitFor } from '@testing-library/react';
import description from '../remote.json';
import { remote } from './remote';

const switcher = (team: string) => screen.findByLabelText(new RegExp(`^Switch team: ${team}`));

async function switchToGranli(user: Awaited<ReturnType<typeof renderRemote>>['user']) {
  await user.click(await switcher('Solvik'));
  await user.click(await screen.findByText('Granli menighet', { selector: 'li > button' }));
}

async function openSolvik(path: string) {
  const page = await renderRemote(remote, description, { as: 'globalAdmin', path: '/dashboard' });
  await switcher('Solvik');
  await act(() => page.router.navigate(path));
  return page;
}

test('switching team asks about a half-written message', async () => {
  const { user } = await openSolvik('/administration/messages/new');
  await user.type(await screen.findByLabelText('Topic'), 'Half');
  await switchToGranli(user);
  await user.click(await screen.findByText('Keep editing'));
  expect(screen.getByLabelText('Topic')).toHaveValue('Half');

  await switchToGranli(user);
  await user.click(await screen.findByText('Discard'));
  await switcher('Granli');
  expect(await screen.findByLabelText('Topic')).toHaveValue('');
});

test.each(['people', 'messages'])('Back to one of the %s of the team that was left returns to it', async (kind) => {
  const { user, api, router } = await openSolvik('/dashboard');
  const id = kind === 'people' ? 5 : (await api(listMessages, {})).rows[0].id;
  await act(() => router.navigate(`/administration/${kind}/${id}`));
  await screen.findByText(`All ${kind}`);
  await switchToGranli(user);
  await switcher('Granli');

  await act(() => router.navigate(-1));
  expect(await switcher('Solvik')).toBeVisible();
  await act(() => router.navigate('/administration/people'));
  expect(await switcher('Solvik')).toBeVisible();
});

test('Roles opens on the church of the current team, and its picker names each church', async () => {
  const { user } = await openSolvik('/roles?organizationId=1');
  await switchToGranli(user);
  await waitFor(() => expect(screen.getByLabelText('Organization')).toHaveDisplayValue('Granli menighet'));

  await user.selectOptions(screen.getByLabelText('Organization'), 'Unassigned');
  await user.click(screen.getByText('Add role'));
  expect(await screen.findByLabelText('Role')).toHaveTextContent(/^(Choose…)?Global administrator$/);
  await user.keyboard('Alma Lien');
  expect(await screen.findByRole('option', { name: /Alma Lien.*Solvik menighet/ })).toBeVisible();
});

test('the first 403 after a role is revoked drops its side bar entries and rows', async () => {
  const { user, api, apiAs } = await renderRemote(remote, description, {
    as: 'teamAdmin',
    path: '/administration/people',
  });
  await screen.findAllByText(/^Actions for/);
  expect(screen.getByText('Roles')).toBeInTheDocument();
  const { userId } = await api(getProfile, {});
  const global = await apiAs('globalAdmin');
  for (const role of await global(listUserRoles, { organizationId: 1 }))
    if (role.userId === userId) await global(revokeRole, role);

  await user.type(screen.getByRole('searchbox'), 'a');
  await waitFor(() => expect(screen.queryByText('Roles')).toBeNull());
  expect(screen.queryByText(/^Actions for/)).toBeNull();
});

test.each(['people', 'messages'])("a link to one of another team's %s opens under that team", async (kind) => {
  const { user, api, router } = await openSolvik('/dashboard');
  const id = kind === 'people' ? 5 : (await api(listMessages, {})).rows[0].id;
  await switchToGranli(user);
  await switcher('Granli');

  await act(() => router.navigate(`/administration/${kind}/${id}?kept=1`));
  await switcher('Solvik');
  expect(await screen.findByText(`All ${kind}`)).toBeVisible();
  expect(router.state.location).toMatchObject({ pathname: `/administration/${kind}/${id}`, search: '?kept=1' });
});
