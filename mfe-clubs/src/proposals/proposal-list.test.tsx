import {
  createClubProposal,
  createClubTargetType,
  listClubProposals,
  updateClubProposal,
} from '@ajour/shared-domain/clubs';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { listMessages } from '@ajour/shared-domain/messages';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

test('announcing names the first who cannot be reached, and links to all of them', async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/club/1/team/1/proposals',
    prepare: async (api) => void (await api(createClubTargetType, { name: 'Roof' })),
  });
  await user.click(await screen.findByText('Propose to many'));
  await user.selectOptions(await screen.findByLabelText('Target type'), 'Roof');
  await user.type(screen.getByLabelText(/^Proposed amount/, { selector: 'input' }), '500');
  await user.click(screen.getByText('Announce it in a message'));
  await user.click(screen.getByText('Propose'));

  expect(await screen.findByText(/could not be reached, and have not been told: ([^,]+, ){5}…$/)).toBeVisible();
  const [{ id }] = (await api(listMessages, {})).rows;
  expect(screen.getByText('See the details')).toHaveAttribute(
    'href',
    `/administration/messages/${id}?status=unreachable`,
  );
});

async function openAccept() {
  const inSeason = { clubId: 1, clubSeasonId: 2 };
  const page = await renderRemote(remote, description, {
    as: 'clubAdmin',
    path: '/club/1/team/1/proposals',
    async prepare(api) {
      const [{ memberId }] = await api(listClubProposals, inSeason);
      const { id: clubTargetTypeId } = await api(createClubTargetType, { name: 'Roof' });
      await api(createClubProposal, { ...inSeason, memberId, clubTargetTypeId, totalProposedAmount: 12_000 });
    },
  });
  const { user, api } = page;
  await user.type(await screen.findByRole('searchbox'), 'Roof');
  await waitFor(() => expect(screen.getAllByText(/^Actions for/)).toHaveLength(1));
  await user.click(screen.getByText(/^Actions for/));
  await user.click(await screen.findByRole('menuitem', { name: /^Accept/ }));
  await user.type(await screen.findByLabelText('Note'), 'Signed form');
  const stored = async () =>
    (await api(listClubProposals, inSeason)).find(({ clubTargetTypeName }) => clubTargetTypeName === 'Roof');
  return { ...page, stored };
}

test('15000 on a proposal of 12,000 is refused by the field, and a lower amount is accepted', async () => {
  const { user, stored } = await openAccept();
  const amount = screen.getByLabelText('Amount', { selector: 'input' });
  await user.clear(amount);
  await user.type(amount, '15000{Enter}');
  expect(await screen.findByText('Cannot be above 12,000.')).toBeVisible();
  expect(amount).toHaveValue('15000');
  expect(await stored()).toMatchObject({ status: TARGET_STATUS.Pending });

  await user.clear(amount);
  await user.type(amount, '11000{Enter}');
  await waitFor(async () => expect(await stored()).toMatchObject({ totalAcceptedAmount: 11_000 }));
});

test('a proposal that is edited while Accept is open is not accepted', async () => {
  const { user, api, stored } = await openAccept();
  await api(updateClubProposal, { id: (await stored()).id, totalProposedAmount: 50_000 });
  await user.keyboard('{Enter}');

  expect(await screen.findByText(/Someone else changed this/, { selector: 'p' })).toBeVisible();
  expect(await stored()).toMatchObject({ status: TARGET_STATUS.Pending });
});
