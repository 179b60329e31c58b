import { listCountedBatches, listOtherIncome } from '@ajour/shared-domain/banking';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import json from '../../remote.json';
import { remote } from '../remote';

const dialogClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

test('counted cash is booked only once the envelopes and the loose cash reach the total', async () => {
  const { user, api } = await renderRemote(remote, json, {
    as: 'churchAdmin',
    path: '/treasury/otherIncome?show=batches',
  });
  const [giver] = (await api(listTeamMembers, { limit: 1 })).rows;
  await user.click(await screen.findByRole('button', { name: 'Count cash' }));
  const form = within(await screen.findByRole('dialog'));
  await user.type(form.getByLabelText('Name'), 'Easter');
  await user.type(form.getByLabelText('Counted total'), '700');
  await user.type(form.getByRole('combobox', { name: 'Member 1' }), giver.displayName);
  await user.click((await screen.findAllByRole('option', { name: new RegExp(giver.displayName) }))[0]);
  await user.type(form.getByLabelText('Amount 1'), '500{Enter}');
  expect((await form.findByRole('alert')).textContent).toBe(
    'The gifts and the loose cash add up to 500.00, but you counted 700.00.',
  );
  expect(form.getByText(/200\.00 is not entered yet/)).toBeTruthy();

  await user.type(form.getByLabelText('Loose cash'), '200{Enter}');
  await dialogClosed();
  expect((await api(listCountedBatches, {})).rows[0]).toMatchObject({
    name: 'Easter',
    entered: 700,
    shares: [{ amount: 500 }, { personId: null, amount: 200 }],
  });
});

test("a club's treasurer enters other income for a club, and is offered no other ledger", async () => {
  const { user, api } = await renderRemote(remote, json, { as: 'clubAdmin', path: '/treasury/otherIncome' });
  await user.click(await screen.findByRole('button', { name: 'Add income' }));
  const form = within(await screen.findByRole('dialog'));
  expect(within(form.getByLabelText('Goes to')).queryByText(/Church/)).toBeNull();
  await user.selectOptions(form.getByLabelText('Method'), 'Cash');
  await user.type(form.getByLabelText('Amount'), '340');
  await user.type(form.getByLabelText('Description'), 'Waffles{Enter}');
  await dialogClosed();
  expect((await api(listOtherIncome, {})).rows[0]).toMatchObject({
    ledger: 'club',
    amount: 340,
    method: 'cash',
    description: 'Waffles',
  });
});
