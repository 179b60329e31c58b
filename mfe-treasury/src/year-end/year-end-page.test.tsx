import { createContribution, listMemberTargets } from '@ajour/shared-domain/church';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import json from '../../remote.json';
import { remote } from '../remote';

const path = '/treasury/yearEnd?year=2025&only=missing';

test('a church administrator is told what is wrong with a number, gets no file, and sees only their own country', async () => {
  const { user } = await renderRemote(remote, json, { as: 'churchAdmin', path });
  await user.click((await screen.findAllByText(/^Actions for/))[0]);
  await user.click(await screen.findByRole('menuitem', { name: 'Record consent and number' }));
  const form = within(await screen.findByRole('dialog'));
  await user.type(form.getByLabelText('Identity number'), '14039810052');
  await user.type(form.getByLabelText('How did they consent?'), 'Form{Enter}');
  expect(await form.findByText(/check digits are wrong/)).toBeVisible();
  await user.click(form.getByText('Cancel'));
  expect(screen.queryByText('Download XML')).toBeNull();

  await user.click(screen.getByText('Tax settings'));
  await user.selectOptions(await screen.findByLabelText('Country'), 'Poland');
  await user.click(screen.getByText('Save'));
  expect(await screen.findByText(/tell bank payments from cash/)).toBeVisible();
  expect(screen.queryByText('Tax report')).toBeNull();
});

test('an auditor reads the list, and has no button that changes anything', async () => {
  await renderRemote(remote, json, { as: 'auditor', path });
  expect((await screen.findAllByText('No consent'))[0]).toBeVisible();
  expect(screen.queryByText(/^(Actions for|Tax settings|Download XML)/)).toBeNull();
});

test('the page says how much the report leaves out as opening balances', async () => {
  await renderRemote(remote, json, {
    as: 'churchAdmin',
    path: '/treasury/yearEnd?year=2021',
    async prepare(api) {
      const [{ memberId }] = (await api(listMemberTargets, { teamId: 1 })).rows;
      const entry = { teamId: 1, memberId, kind: 'opening', contributionDateTimeLocal: '2021-01-01' } as const;
      await api(createContribution, { ...entry, amount: 18_000, description: 'Paid before moving in' });
    },
  });
  expect(await screen.findByText(/^Opening balances of NOK.18,000.00 are left out/)).toBeVisible();
});
