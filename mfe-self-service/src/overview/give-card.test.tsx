import { deleteMemberTargets, listMemberTargets } from '@ajour/shared-domain/church';
import { getOwnOverview, getPaymentSheet } from '@ajour/shared-domain/self-service';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('someone with no club and no target can still give, with their own reference', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'parent',
    path: '/me',
    async prepare(own, apiAs) {
      const admin = await apiAs('churchAdmin');
      const { personId } = await own(getOwnOverview, {});
      const { rows } = await admin(listMemberTargets, { teamId: 1 });
      await admin(deleteMemberTargets, {
        ids: rows.filter(({ memberId }) => memberId === personId).map(({ id }) => id),
      });
    },
  });
  const card = (await screen.findByText(/^You have no target right now/)).closest('section');

  await user.click(within(card).getByRole('button', { name: 'Give' }));
  const { reference } = await api(getPaymentSheet, { ledger: 'church' });
  expect(await within(await screen.findByRole('dialog')).findAllByText(reference)).not.toHaveLength(0);
});
