import { getTransitionState } from '@ajour/shared-domain/clubs';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('the dashboard leads to a last season that is not closed, and that page leads back to the running one', async () => {
  const { user, api, router } = await renderRemote(remote, description, { as: 'administrator', path: '/dashboard' });
  const unclosed = await screen.findAllByText(/is not closed yet/);
  const [open, closed] = await Promise.all(
    [1, 2].map((clubId) => api(getTransitionState, { clubId, clubSeasonId: 1 })),
  );
  expect([open.closedDate, closed.closedDate]).toEqual([null, expect.any(String)]);
  const links = unclosed.map((text) => text.closest('a').getAttribute('href'));
  expect(links).toContain('/club/1/team/1/clubSeasonSummary?clubSeasonId=1');
  expect(links).not.toContain('/club/2/team/1/clubSeasonSummary?clubSeasonId=1');

  await user.click(unclosed[0]);
  expect(await screen.findByText(/^Season .* has ended/)).toBeVisible();
  await user.click(screen.getByRole('button', { name: /^Show 20/ }));
  await waitFor(() => expect(screen.queryByText(/has ended/)).toBeNull());
  expect(router.state.location.search).toBe('?clubSeasonId=2');
});
