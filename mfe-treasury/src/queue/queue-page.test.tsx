import { bookBankLine, listPaymentRules, listWaitingLines } from '@ajour/shared-domain/banking';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import json from '../../remote.json';
import { remote } from '../remote';

test('a line that may repeat an earlier one is shown beside it, and a yes counts the money once', async () => {
  const { user, api } = await renderRemote(remote, json, { as: 'administrator', path: '/treasury/queue' });
  await user.click(await screen.findByRole('button', { name: /RAGNA FJELL/ }));
  expect((await screen.findByText(/^The earlier line, from Main account\.csv/)).parentElement.textContent).toContain(
    'Transfer',
  );
  await user.keyboard('1');
  await waitFor(() => expect(screen.queryByText('RAGNA FJELL')).toBeNull());
  expect((await api(listWaitingLines, {})).rows.filter(({ amount }) => amount === 600)).toHaveLength(1);
});

test('a line that someone else booked while the form was open is not booked over', async () => {
  const { user, api } = await renderRemote(remote, json, {
    as: 'administrator',
    path: '/treasury/lines/16?edit=aside',
  });
  const form = within(await screen.findByRole('dialog'));
  await api(bookBankLine, { id: 16, shares: [{ ledger: 'church', amount: 600 }] });
  await user.type(form.getByLabelText('Note'), 'Ours{Enter}');
  expect((await form.findByRole('alert')).textContent).toContain('Someone has changed this line since you opened it.');
});

test("a rule's shares are edited from the list", async () => {
  const { user, api } = await renderRemote(remote, json, { as: 'administrator', path: '/treasury/queue?show=rules' });
  await user.click(await screen.findByRole('button', { name: 'Actions for ODDVAR RYGH' }));
  await user.click(await screen.findByRole('menuitem', { name: 'Edit' }));
  const form = within(await screen.findByRole('dialog'));
  await user.selectOptions(form.getByLabelText('Goes to'), 'Church · Playground');
  await user.click(form.getByRole('button', { name: 'Save' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect((await api(listPaymentRules, { search: 'oddvar' })).rows).toMatchObject([
    { bookedCount: 2, shares: [{ fundName: 'Playground' }] },
  ]);
});
