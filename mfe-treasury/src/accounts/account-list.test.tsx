import { createBankAccount } from '@ajour/shared-domain/banking';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import json from '../../remote.json';
import { remote } from '../remote';

test('an account is edited from its card, and the form says that members see none without a number', async () => {
  const { user } = await renderRemote(remote, json, {
    as: 'administrator',
    path: '/treasury/accounts',
    prepare: (api) => api(createBankAccount, { name: 'Savings', kind: 'bank', servesChurch: true, clubIds: [] }),
  });
  await user.click(within(await screen.findByRole('region', { name: 'Savings' })).getByText('Edit account'));
  const form = within(await screen.findByRole('dialog'));
  await user.click(form.getByLabelText('Members pay to this account'));
  expect(form.getByText('Not shown until it has a valid number')).toBeVisible();
  await user.type(form.getByLabelText('Number'), '8601.11.17947');
  expect(form.queryByText('Not shown until it has a valid number')).toBeNull();
});
