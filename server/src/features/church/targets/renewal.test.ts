import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  acceptMemberTargets,
  createMemberTarget,
  createTargetType,
  deleteMemberTargets,
  getTotalTargets,
  listMemberTargets,
  previewRenewal,
  renewMemberTargets,
  updateMemberTarget,
  updateTargetType,
} from '@ajour/shared-domain/church';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { archiveMembers } from '@ajour/shared-domain/people';
import { getOwnOverview } from '@ajour/shared-domain/self-service';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';

const { Pending, AwaitsParentApproval, Confirmed, Archived } = TARGET_STATUS;

test('renewing proposes what the preview showed, passes over with the reason, and adds nothing the second time', async () => {
  const { server, admin, teamId, ids, fund, propose, acceptedTarget } = await sampleChurch();
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2 });
  const mission = await admin(createTargetType, { teamId, name: 'Mission', priority: 3 });
  await acceptedTarget();
  await acceptedTarget({ targetTypeId: mission.id, proposedTargetAmount: 600 });
  await acceptedTarget({ targetTypeId: roof.id });
  await acceptedTarget({ memberId: ids.Bjørn, endDateTimeLocal: '2025-05-31', proposedTargetAmount: 100 });
  await acceptedTarget({ memberId: ids.Bjørn, startDateTimeLocal: '2025-06-01', proposedTargetAmount: 1000 });
  await acceptedTarget({ memberId: ids.Dina, endDateTimeLocal: '2026-06-30' });
  await acceptedTarget({ memberId: ids.Erik });
  await propose({ memberId: ids.Cato });
  await admin(archiveMembers, { personIds: [ids.Erik], isArchived: true });
  await admin(updateTargetType, { id: roof.id, isArchived: true });

  const terms = { teamId, ...YEAR_2025, startDateTimeLocal: '2026-01-01', endDateTimeLocal: '2026-12-31' };
  const amounts = ({ rows }) => rows.map((row) => [row.memberId, row.proposedTargetAmount]).sort();
  const passedOver = { alreadyProposed: 1, memberLeft: 1, typeArchived: 1 };
  const preview = await admin(previewRenewal, terms);
  expect(preview.page).toMatchObject({ total: 3, sum: 14_314.29, passedOver });
  // Bjørn's latest target was 1,000 over seven months.
  expect(amounts(preview)).toContainEqual([ids.Bjørn, 1714.29]);
  expect((await admin(previewRenewal, { ...terms, basis: 'total', targetTypeId: fund.id })).page.sum).toBe(13_000);
  expect(await admin.refusal(renewMemberTargets, { ...terms, startDateTimeLocal: '2025-12-31' })).toBe(
    '400 renewalNotLater',
  );

  const twice = await Promise.all([1, 2].map(() => admin(renewMemberTargets, { ...terms, isAnnounced: true })));
  expect(twice.map(({ created }) => created).sort()).toEqual([0, 3]);
  const { rows } = await admin(listMemberTargets, { teamId, fromDate: '2026-07-01' });
  expect(amounts({ rows })).toEqual(amounts(preview));
  expect(rows.map(({ status }) => status)).toEqual([Pending, Pending, Pending]);
  expect((await (await server.as(ids.Anna))(getOwnOverview)).proposals).toHaveLength(2);
});

test('a target counts until its replacement is accepted in full, and is then archived', async () => {
  const { server, admin, teamId, ids, target, propose, acceptedTarget } = await sampleChurch();
  const old = await acceptedTarget({ memberId: ids.Frida, proposedTargetAmount: 1200 });
  const replacing = { memberId: ids.Frida, proposedTargetAmount: 2400, replacesId: old.id };
  const refusal = (changes: object) => admin.refusal(createMemberTarget, target({ ...replacing, ...changes }));
  const counted = async () => (await admin(getTotalTargets, { teamId, ...YEAR_2025 })).page.totals.totalTargetsAmount;
  const statuses = async (filter = {}) =>
    (await admin(listMemberTargets, { teamId, ...filter })).rows.map(({ status }) => status).sort();

  expect(await refusal({ memberId: ids.Anna })).toBe('400 replacementUnrelated');
  expect(await refusal({ startDateTimeLocal: '2026-01-01', endDateTimeLocal: '2026-12-31' })).toBe(
    '400 replacementUnrelated',
  );
  const { id } = await propose(replacing);
  expect(await refusal({})).toBe('409 replacementWaits');
  expect(await refusal({ replacesId: id })).toBe('409 onlyAcceptedReplaced');
  expect(await admin.refusal(updateMemberTarget, { id, memberId: ids.Anna })).toBe('400 replacementUnrelated');
  await admin(updateMemberTarget, { id, proposedTargetAmount: 1800 });

  const child = await server.as(ids.Frida);
  expect((await child(getOwnOverview)).proposals).toMatchObject([{ amount: 1800, replacesAmount: 1200 }]);
  await child(acceptMemberTargets, { ids: [id] });
  expect([await counted(), await statuses()]).toEqual([1200, [AwaitsParentApproval, Confirmed].sort()]);
  await (await server.as(ids.Ingrid))(acceptMemberTargets, { ids: [id] });
  expect([await counted(), await statuses()]).toEqual([1800, [Confirmed]]);
  expect(await statuses({ withArchived: true })).toEqual([Confirmed, Archived].sort());
  expect((await admin(listAuditEntries, { record: 'memberTargets', recordId: old.id })).rows[0].action).toBe('archive');

  // The archived one is in nobody's way, and deleting a target leaves its replacement as an ordinary proposal.
  const next = await propose({ ...replacing, replacesId: id });
  await admin(deleteMemberTargets, { ids: [id] });
  expect((await admin(listMemberTargets, { teamId })).rows).toMatchObject([{ id: next.id, replacesId: null }]);
});
