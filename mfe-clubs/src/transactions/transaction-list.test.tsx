import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { breakNextWrite, renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

async function openForm() {
  const page = await renderRemote(remote, description, { as: 'clubAdmin', path: '/club/1/team/1/clubTransactions' });
  await page.user.click(await screen.findByRole('button', { name: 'Add contribution' }));
  await page.user.type(await screen.findByRole('combobox', { name: 'Member' }), '1001');
  await page.user.click(await screen.findByRole('option', { name: /1001/ }));
  return { ...page, form: within(await screen.findByRole('dialog')) };
}

test('a payment that is added by hand is booked and listed', async () => {
  const { user, api, form } = await openForm();
  await user.type(form.getByLabelText('Amount'), '1,250.50');
  await user.type(form.getByLabelText('Description'), 'Cake sale{Enter}');

  expect(await screen.findByText('Cake sale')).toBeInTheDocument();
  const { rows } = await api(listClubTransactions, { clubId: 1, search: 'cake sale' });
  expect(rows).toMatchObject([{ amount: 1250.5, transactionDate: '2025-05-15', kind: 'payment' }]);
});

test('a future date is explained by its field, and the input stays', async () => {
  const { user, form, typeDate } = await openForm();
  await user.type(form.getByLabelText('Amount'), '200');
  await typeDate('Date', '2025-05-16');

  expect(await form.findByText(/Invalid date: 16 May 2025/)).toBeVisible();
  expect(form.getByRole('button', { name: 'Save' })).toHaveAttribute('aria-disabled', 'true');
  expect(form.getByLabelText('Amount')).toHaveValue('200');
});

test.each(['reply', 'request'] as const)('a payment that is edited after a lost %s is stored once', async (lost) => {
  const { user, api, form } = await openForm();
  await user.type(form.getByLabelText('Description'), 'Cake sale');
  breakNextWrite(lost);
  await user.type(form.getByLabelText('Amount'), '20{Enter}');
  await form.findByText(/^Request failed/);
  await user.type(form.getByLabelText('Amount'), '0');
  expect(form.getByText(/^No reply came last time/)).toBeVisible();
  await user.keyboard('{Enter}');

  await waitFor(() => expect(screen.queryByText('Save')).toBeNull());
  expect((await api(listClubTransactions, { clubId: 1, search: 'cake sale' })).rows).toMatchObject([{ amount: 200 }]);
});
