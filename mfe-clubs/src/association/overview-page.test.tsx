import { renderRemote } from '@ajour/shared-host/testing';
import { screen } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('an auditor reads the overview, and is offered nothing that writes', async () => {
  await renderRemote(remote, description, { as: 'auditor', path: '/association' });
  expect(await screen.findByRole('link', { name: 'Solvik menighet' })).toBeVisible();
  expect(screen.getByText('Paid in NOK')).toBeVisible();
  expect(screen.queryByText(/Write to the treasurers|Start a season|Paid in PLN/)).toBeNull();
});
