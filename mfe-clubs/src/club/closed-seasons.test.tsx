import { closeSeason, getTransitionState } from '@ajour/shared-domain/clubs';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const lastSeason = { clubId: 1, clubSeasonId: 1 };

async function openClosed(screenName: string) {
  const page = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: `/club/1/team/1/${screenName}?clubSeasonId=1&type=proposals`,
    async prepare(api) {
      const { closedDate } = await api(getTransitionState, lastSeason);
      if (!closedDate) await api(closeSeason, { ...lastSeason, carry: 'nothing' });
    },
  });
  expect(await screen.findByText(/is closed for this club. An administrator must reopen it first/)).toBeVisible();
  return page;
}

test.each([
  ['proposals', ['Add proposal', 'Propose to many']],
  ['clubTransactions', ['Add contribution']],
])('in a closed season, %s says so and disables what would change it', async (screenName, buttons) => {
  const { user } = await openClosed(screenName);
  for (const label of buttons) expect(screen.getByText(label).closest('button')).toBeDisabled();
  await user.click((await screen.findAllByText(/^Actions for/))[0]);
  for (const item of await screen.findAllByRole('menuitem')) expect(item).toHaveAttribute('aria-disabled', 'true');
});

test('a closed season takes no file of proposals', async () => {
  await openClosed('clubImports');
  expect(document.querySelector('input[type="file"]')).toBeNull();
});
