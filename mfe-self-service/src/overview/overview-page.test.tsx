import { updateClubProposal } from '@ajour/shared-domain/clubs';
import { updateMember } from '@ajour/shared-domain/people';
import { getMembership, getOwnOverview, saveGiftDraw } from '@ajour/shared-domain/self-service';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, waitFor, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';

const button = (name: string) => screen.findByRole('button', { name });

test('a proposal that changes while it is open must be read and confirmed again', async () => {
  const { user, api, apiAs } = await renderRemote(remote, description, { as: 'member', path: '/me' });
  await user.click(await button('Check and accept'));
  await user.click(await button('Accept'));
  expect(await screen.findByText('The voluntary declaration must be confirmed.')).toBeVisible();

  const [{ id }] = (await api(getOwnOverview, {})).proposals;
  await (await apiAs('clubAdmin'))(updateClubProposal, { id, totalProposedAmount: 4000 });
  await user.click(screen.getByRole('checkbox'));
  await user.click(await button('Accept'));
  expect(await screen.findByText(/This proposal changed while you had it open/)).toBeVisible();
  expect(screen.getByLabelText('Amount')).toHaveValue('4,000');
  expect(screen.getByRole('checkbox')).not.toBeChecked();
  expect((await api(getOwnOverview, {})).proposals).toHaveLength(1);

  await user.click(screen.getByRole('checkbox'));
  await user.click(await button('Accept'));
  expect(await screen.findByText('The target of NOK 4,000 is accepted.')).toBeVisible();
});

test("an amount of zero and Don't Transfer both ask first, and the gift draw stays dismissed", async () => {
  const { user, api } = await renderRemote(remote, description, {
    as: 'member',
    path: '/me',
    prepare: async (_api, apiAs) =>
      (await apiAs('globalAdmin'))(saveGiftDraw, { isActive: true, date: '2025-12-07', text: 'Win <b>a sledge</b>' }),
  });
  expect(await screen.findByRole('dialog')).toHaveTextContent('The draw is on 7 DecemberWin <b>a sledge</b>');
  await user.click(await button('Got it'));
  await waitFor(async () => expect((await api(getMembership, {})).giftDraw).toBeNull());

  await user.click(await button('Choose what to transfer'));
  await user.clear(await screen.findByLabelText('Amount to transfer'));
  await user.keyboard('0{Enter}');
  await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Cancel' }));
  expect((await api(getOwnOverview, {})).transfers).toMatchObject([{ available: 800, transferred: null }]);

  await user.click(await button("Don't Transfer"));
  await user.click(await button('Transfer nothing'));
  expect(await screen.findByText('Nothing is transferred to 2024/25')).toBeVisible();
  expect((await api(getOwnOverview, {})).transfers).toEqual([]);
});

test('a parent declines what the child has accepted', async () => {
  const { user } = await renderRemote(remote, description, { as: 'parent', path: '/me' });
  expect(
    await within(await screen.findByRole('list', { name: 'My children' })).findByText('Waiting for a parent'),
  ).toBeVisible();
  await user.click((await screen.findAllByRole('button', { name: 'Decline' }))[0]);
  await user.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: 'Decline' }));
  expect(await screen.findByText(/^Proposed to \S+ by Solvik Ungdom$/)).toBeVisible();
});

test('a club that is not first is told how far it is from the next place', async () => {
  await renderRemote(remote, description, { as: 'member', path: '/me/club' });
  expect(await screen.findByRole('region', { name: 'Solvik Cup' })).toHaveTextContent(
    /No\. 3 of 3.*17\.01 points to the next place/,
  );
});

test('a member with no club is told so', async () => {
  await renderRemote(remote, description, {
    as: 'member',
    path: '/me/club',
    async prepare(api, apiAs) {
      const { personId } = await api(getOwnOverview, {});
      await (await apiAs('administrator'))(updateMember, { personId, clubId: null });
    },
  });
  expect(await screen.findByText(/you are not logged in with any club/)).toBeVisible();
});

test('a member who has left a club is not told to pay it', async () => {
  await renderRemote(remote, description, {
    as: 'member',
    path: '/me',
    async prepare(api, apiAs) {
      const { personId } = await api(getOwnOverview, {});
      await (await apiAs('administrator'))(updateMember, { personId, clubId: null });
    },
  });
  expect(await screen.findByText(/^The membership of this club has ended/)).toBeVisible();
  expect(screen.queryByText(/^(Pay|Next:) .* to Solvik Ungdom/)).toBeNull();
});

test('a child with no guardian is told whom to contact', async () => {
  await renderRemote(remote, description, {
    as: 'member',
    path: '/me',
    async prepare(api, apiAs) {
      const { personId } = await api(getOwnOverview, {});
      await (await apiAs('administrator'))(updateMember, { personId, spouseId: null, birthDate: '2012-01-01' });
    },
  });
  expect(await screen.findByText(/Ajour has none on record for you\. Contact: \S/)).toBeVisible();
});
