import {
  createMemberTarget,
  createTargetType,
  deleteLocalSeason,
  listLocalSeasons,
  listMemberTargets,
  updateMemberTarget,
} from '@ajour/shared-domain/church';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { renderRemote } from '@ajour/shared-host/testing';
import { screen, within } from '@testing-library/react';
import description from '../../remote.json';
import { remote } from '../remote';
import { tabPath } from '../section/paths';

test('without local seasons there is a warning, and a period still lists its targets', async () => {
  const { api, router } = await renderRemote(remote, description, { as: 'churchAdmin', path: '/nothing' });
  for (const { id } of await api(listLocalSeasons, { teamId: 1 })) await api(deleteLocalSeason, { id });

  await router.navigate(`${tabPath('memberTargets')}?period=2025-01-01_2025-12-31`);
  expect(await screen.findAllByText('Alma Lien')).not.toHaveLength(0);
  expect(screen.getByText(/^No data on local seasons/)).toBeVisible();
});

async function withMenuOfTarget() {
  const { user, api, router } = await renderRemote(remote, description, { as: 'churchAdmin', path: '/nothing' });
  const [{ memberId }] = (await api(listMemberTargets, { teamId: 1 })).rows;
  const { id: targetTypeId } = await api(createTargetType, { teamId: 1, name: 'Organ', priority: 9 });
  const dates = { startDateTimeLocal: '2031-01-01', endDateTimeLocal: '2031-12-31' };
  const { id } = await api(createMemberTarget, {
    teamId: 1,
    memberId,
    targetTypeId,
    ...dates,
    proposedTargetAmount: 1000,
  });
  await router.navigate(`${tabPath('memberTargets')}?period=2031-01-01_2031-12-31`);
  await user.click(await screen.findByText(/^Actions for .*Organ/));
  return { user, api, id };
}

test('a target that is edited while Accept is open is not accepted', async () => {
  const { user, api, id } = await withMenuOfTarget();
  await user.click(await screen.findByRole('menuitem', { name: /^Accept/ }));
  await api(updateMemberTarget, { id, proposedTargetAmount: 50_000 });
  await user.type(await screen.findByLabelText('Note'), 'Signed form{Enter}');

  expect(await screen.findByText(/Someone else changed this/, { selector: 'p' })).toBeVisible();
  const { rows } = await api(listMemberTargets, { teamId: 1, fromDate: '2031-01-01' });
  expect(rows).toMatchObject([{ status: TARGET_STATUS.Pending }]);
});

test('a target that is edited while Delete is open is not deleted', async () => {
  const { user, api, id } = await withMenuOfTarget();
  await user.click(await screen.findByRole('menuitem', { name: /^Delete/ }));
  await api(updateMemberTarget, { id, proposedTargetAmount: 50_000 });
  await user.click(within(await screen.findByRole('alertdialog')).getByText('Delete'));

  expect(await screen.findByText(/Someone else changed this/, { selector: 'p' })).toBeVisible();
  expect((await api(listMemberTargets, { teamId: 1, fromDate: '2031-01-01' })).rows).toMatchObject([{ id }]);
});

test("in a year that has no targets yet, Renew proposes the year before's", async () => {
  const path = `${tabPath('memberTargets')}?period=2026-01-01_2026-12-31`;
  const { user } = await renderRemote(remote, description, { as: 'churchAdmin', path });
  await screen.findByText(/^No target overlaps this period/);
  await user.click(screen.getByText('Renew'));
  const form = within(await screen.findByRole('dialog'));
  expect(form.getByText(/between 1 Jan 2025 and 31 Dec 2025/)).toBeVisible();
  expect(await form.findByText(/^New proposals: \d+/)).toBeVisible();
});
