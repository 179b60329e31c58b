import { getProfile, listUserRoles, revokeRole } from '@ajour/shared-domain/access';
import { createClub } from '@ajour/shared-domain/organizations';
import { updateMember } from '@ajour/shared-domain/people';
import { act, screen, waitFor, within } from '@testing-library/react';
import { notify, notifyError } from '..';
import { renderRemote } from '../testing';

const remote = { texts: [], screens: { '/wall': async () => () => <h1>Wall</h1> } };
const description = {
  label: { en: 'Test' },
  routes: [
    { path: '/wall', frame: false },
    { path: '/old', redirectTo: '/wall' },
  ],
  navigation: [
    { path: '/wall', label: { en: 'Wall' }, icon: '', order: 1 },
    { path: '/old', label: { en: 'Flagged' }, icon: '', order: 2, feature: 'tenants' },
  ],
};

test('a route can redirect, and can do without the frame', async () => {
  const { router } = await renderRemote(remote, description, { as: 'member', path: '/old?season=2' });
  expect(await screen.findByRole('heading', { name: 'Wall' })).toBeVisible();
  expect([router.state.location.search, screen.queryByRole('navigation')]).toEqual(['?season=2', null]);
});

test('a member of no club is told so, has their one team chosen, and sees no entry whose flag is off', async () => {
  await renderRemote(remote, description, {
    as: 'administrator',
    path: '/',
    async prepare(api) {
      const { userId } = await api(getProfile, {});
      await api(updateMember, { personId: userId, clubId: null });
      await api(
        revokeRole,
        (await api(listUserRoles, { organizationId: 1 })).find((role) => role.userId === userId),
      );
    },
  });
  expect(await screen.findByText(/you are not logged in with any club/)).toBeVisible();
  expect(screen.getByText('Solvik menighet', { selector: 'strong' }).closest('button')).toBeNull();
  expect(screen.getAllByRole('link').map((link) => link.textContent)).toEqual(['Skip to content', 'Dashboard', 'Wall']);
});

test('a page without a link of its own marks the most alike, and of several the one listed first', async () => {
  const navigation = [
    { path: '/bank/accounts', label: 'Accounts', icon: '', order: 2, group: 'treasury' },
    { path: '/bank/queue', label: 'Queue', icon: '', order: 1, group: 'general' },
  ];
  const routes = [{ path: '/bank/import' }, { path: '/bank/queue/:id' }];
  const screens = Object.fromEntries(routes.map(({ path }) => [path, async () => () => null]));
  const { router } = await renderRemote(
    { texts: [], screens },
    { label: 'Bank', routes, navigation },
    { as: 'teamAdmin', path: '/bank/import' },
  );
  expect(await screen.findByRole('link', { current: 'page' })).toHaveTextContent('Accounts');
  await act(() => router.navigate('/bank/queue/7'));
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Queue');
});

test("among many clubs, the picker changes the links, and on a club's page the page too", async () => {
  const path = '/club/:clubId/team/:teamId/songs';
  const { user, router } = await renderRemote(
    { texts: [], screens: { [path]: async () => () => null } },
    { label: 'Songs', routes: [{ path }], navigation: [{ path, label: 'Songs', icon: '', order: 1, perClub: true }] },
    {
      as: 'administrator',
      path: '/dashboard',
      prepare: (api) => Promise.all(['Band', 'Choir'].map((name) => api(createClub, { name }))),
    },
  );
  await user.selectOptions(await screen.findByLabelText('Choose a club'), 'Choir');
  expect(router.state.location.pathname).toBe('/dashboard');
  await user.click(within(screen.getByRole('list', { name: 'Choir' })).getByRole('link'));

  await user.selectOptions(screen.getByLabelText('Choose a club'), 'Solvik Ungdom');
  const links = await screen.findByRole('list', { name: 'Solvik Ungdom' });
  expect(within(links).getByRole('link', { current: 'page' })).toHaveAttribute('href', '/club/1/team/1/songs');
});

test('a notice goes by itself, and an error stays until it is cleared', async () => {
  const { user } = await renderRemote(remote, description, { as: 'member', path: '/dashboard' });
  await screen.findByRole('heading', { name: 'Dashboard' });
  jest.useFakeTimers();
  act(() => {
    notify('Saved');
    notifyError(new TypeError('x is undefined'));
  });
  expect(screen.getByText('Saved')).toBeVisible();
  act(() => jest.advanceTimersByTime(5000));
  jest.useRealTimers();

  expect([screen.queryByText('Saved'), screen.getByRole('alert').textContent]).toEqual([
    null,
    'Sorry, an unexpected error has occurred.Dismiss',
  ]);
  await user.click(screen.getByText('Clear notifications'));
  await waitFor(() => expect(screen.queryByRole('region', { name: 'Notifications' })).toBeNull());
});
