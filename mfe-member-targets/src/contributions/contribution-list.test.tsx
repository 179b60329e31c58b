import { listContributions } from '@ajour/shared-domain/church';
import { breakNextWrite, renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const path = '/administration/memberTargets/contributions';
const year = { teamId: 1, fromDate: '2025-01-01', toDate: '2025-12-31' };

test('a self-reported gift is marked, and loses the mark when it is corrected to a refund', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'churchAdmin',
    path: `${path}?only=selfReported`,
  });
  expect(await screen.findByText('Self-reported')).toBeInTheDocument();
  await user.click(screen.getByRole('button', { name: /^Actions for/ }));
  await user.click(await screen.findByRole('menuitem', { name: 'Edit' }));
  expect(await screen.findByLabelText('Self-reported')).toBeChecked();
  await user.selectOptions(screen.getByLabelText('Kind'), 'Refund');
  await user.click(screen.getByRole('button', { name: 'Save' }));

  expect(await screen.findByText('No Results')).toBeInTheDocument();
  const { rows } = await api(listContributions, { ...year, search: 'cash in the collection' });
  expect(rows).toMatchObject([{ kind: 'refund', amount: -150, isSelfReported: false }]);
});

test('work that an activity booked cannot be edited or deleted from its row', async () => {
  const { user } = await renderRemote(remote, description, {
    as: 'churchAdmin',
    path: `${path}?period=2025-05-03_2025-05-03`,
  });
  const [source] = await screen.findAllByText("An activity's hours");
  const index = source.closest('[role=row]')?.getAttribute('aria-rowindex');
  await user.click(document.querySelector(`[aria-rowindex="${index}"] button`) as HTMLElement);

  for (const name of ['Edit', 'Delete'])
    expect(await screen.findByRole('menuitem', { name })).toHaveAttribute('aria-disabled', 'true');
});

test('a gift that is edited after a lost reply is stored once, as edited', async () => {
  const { user, api } = await renderRemote(remote, description, { as: 'churchAdmin', path });
  await user.click(await screen.findByText('Add contribution'));
  await user.type(await screen.findByRole('combobox', { name: 'Member' }), '1001');
  await user.click(await screen.findByRole('option', { name: /1001/ }));
  await user.type(screen.getByLabelText('Description'), 'Organ');
  breakNextWrite('reply');
  await user.type(screen.getByLabelText('Amount'), '20{Enter}');
  await screen.findByText(/^Request failed/);
  await user.type(screen.getByLabelText('Amount'), '0{Enter}');

  await waitFor(() => expect(screen.queryByText('Save')).toBeNull());
  expect((await api(listContributions, { ...year, search: 'organ' })).rows).toMatchObject([{ amount: 200 }]);
});
