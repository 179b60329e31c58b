import { getProfile, listUserRoles, revokeRole } from '@ajour/shared-domain/access';
import { updateMember } from '@ajour/shared-domain/people';
import { act, screen, waitFor } from '@testing-library/react';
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
