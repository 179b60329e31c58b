import { deleteLocalSeason, listLocalSeasons } from '@ajour/shared-domain/church';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';
import { tabPath } from '../section/paths';

test('without local seasons there is a warning, and a period still lists its targets', async () => {
  const { api, router } = await renderRemote(remote, description, { as: 'churchAdmin', path: '/nothing' });
  for (const { id } of await api(listLocalSeasons, { teamId: 1 })) await api(deleteLocalSeason, { id });

  await router.navigate(`${tabPath('memberTargets')}?period=2025-01-01_2025-12-31`);
  expect(await screen.findAllByText('Alma Lien')).not.toHaveLength(0);
  expect(screen.getByText(/^No data on local seasons/)).toBeVisible();
});
