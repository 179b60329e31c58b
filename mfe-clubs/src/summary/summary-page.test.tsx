import { getClubSettings, updateClubSettings } from '@ajour/shared-domain/clubs';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test("saving over another administrator's settings is refused, and Reset shows theirs", async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/club/1/team/1/clubSeasonSummary',
  });
  await user.click(await screen.findByText('Amount based'));
  await api(updateClubSettings, { clubSeasonId: 2, clubSettings: { clubId: 1, minContributionPercentage: 90 } });
  await user.click(screen.getByText('Save'));

  expect(await screen.findByText(/Someone else changed this/, { selector: 'p' })).toBeVisible();
  expect(screen.getByLabelText('Cap amount')).toHaveValue('0');
  await user.click(screen.getByText('Reset'));
  expect(await screen.findAllByDisplayValue('90')).toContain(screen.getByLabelText('Percentage of the target'));
  expect(await api(getClubSettings, { clubId: 1, clubSeasonId: 2 })).toMatchObject({ minContributionPercentage: 90 });
});
