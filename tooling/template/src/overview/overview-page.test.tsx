import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('a member sees the seasons', async () => {
  await renderRemote(remote, description, { as: 'member', path: '/template-name' });

  expect(await screen.findByRole('heading', { name: 'Template title' })).toBeVisible();
  expect(await screen.findByText('2024/25')).toBeInTheDocument();
});
