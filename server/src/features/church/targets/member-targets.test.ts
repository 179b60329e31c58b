import {
  acceptMemberTargets,
  createMemberTarget,
  createTargetType,
  deleteMemberTargets,
  getGivingByMonth,
  getGivingThisYear,
  getTotalTargets,
  listMemberTargets,
  memberTargetsImport,
  updateMemberTarget,
} from '@ajour/shared-domain/church';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';
import { verifyFile } from '../../../testing/sample-club';

test('targets of 6,000 for 2025 and 9,000 from 2026 total 6,000 for 2025', async () => {
  const { admin, teamId, acceptedTarget } = await sampleChurch();
  await acceptedTarget({ proposedTargetAmount: 6000 });
  await acceptedTarget({
    proposedTargetAmount: 9000,
    startDateTimeLocal: '2026-01-01',
    endDateTimeLocal: '2026-12-31',
  });
  expect((await admin(getTotalTargets, { teamId, ...YEAR_2025 })).rows).toMatchObject([{ totalTargetsAmount: 6000 }]);
});

test('a target from 2024 to 2026 is listed for 2025, and not for 2027', async () => {
  const { admin, teamId, propose } = await sampleChurch();
  const { id } = await propose({ startDateTimeLocal: '2024-01-01', endDateTimeLocal: '2026-12-31' });
  expect((await admin(listMemberTargets, { teamId, ...YEAR_2025 })).rows).toMatchObject([
    { id, monthlyAmount: 333.33 },
  ]);
  expect((await admin(listMemberTargets, { teamId, fromDate: '2027-01-01', toDate: '2027-12-31' })).rows).toEqual([]);
});

test('of overlapping targets that are sent at once, one succeeds', async () => {
  const { admin, teamId, target } = await sampleChurch();
  const answers = await Promise.all(
    ['2025-01-01', '2025-04-01', '2025-07-01', '2025-12-31'].map((startDateTimeLocal) =>
      admin.refusal(createMemberTarget, target({ startDateTimeLocal })),
    ),
  );
  expect(answers.sort()).toEqual(['200', '409 targetOverlaps', '409 targetOverlaps', '409 targetOverlaps']);
  expect((await admin(listMemberTargets, { teamId })).rows).toHaveLength(1);
});

test('a target is checked on edit too, is fixed once accepted, and can always be deleted', async () => {
  const { admin, teamId, target, propose, give } = await sampleChurch();
  const first = await propose({ endDateTimeLocal: '2025-06-30' });
  const second = await propose({ startDateTimeLocal: '2025-07-01' });
  const refusal = (changes: object) => admin.refusal(updateMemberTarget, { id: first.id, ...changes });
  expect(await admin.refusal(createMemberTarget, target({ proposedTargetAmount: -1 }))).toBe('400 belowMinimum');
  expect(await refusal({ endDateTimeLocal: '2025-07-01' })).toBe('409 targetOverlaps');
  expect(await refusal({ endDateTimeLocal: '2024-12-31' })).toBe('400 startAfterEnd endBeforeStart');
  expect(await refusal({ description: 'x'.repeat(51) })).toBe('400 tooManyCharacters');
  expect(await admin(updateMemberTarget, { ...first, proposedTargetAmount: 600 })).toMatchObject({
    monthlyAmount: 100,
  });
  expect(await refusal({ version: first.version })).toBe('409 staleVersion');

  await admin(acceptMemberTargets, { ids: [first.id, second.id], note: 'Signed form' });
  expect(await refusal({ proposedTargetAmount: 1 })).toBe('409 acceptedTargetFixed');
  await give();
  expect((await admin(listMemberTargets, { teamId })).rows).toMatchObject([
    { status: TARGET_STATUS.Active, acceptedByName: 'Alma Admin', acceptedDateTimeLocal: '2025-05-15T12:00:00' },
    { status: TARGET_STATUS.Confirmed },
  ]);

  expect(await admin.refusal(deleteMemberTargets, { ids: [first.id, 999] })).toBe('404 notFound');
  await admin(deleteMemberTargets, { ids: [first.id, second.id] });
  expect((await admin(listMemberTargets, { teamId })).rows).toEqual([]);
});

test('the totals and the months count accepted shares, with proposed ones and cash apart', async () => {
  const { admin, teamId, ids, fund, acceptedTarget, propose, give } = await sampleChurch();
  const roof = await admin(createTargetType, { teamId, name: 'Roof', priority: 2 });
  await acceptedTarget();
  await propose({ targetTypeId: roof.id, proposedTargetAmount: 2400 });
  await give({ amount: 1000 });
  await give({ kind: 'work', hours: 4, amount: 500 });
  await give({ memberId: ids.Dina, amount: 200 });

  expect((await admin(getTotalTargets, { teamId, fromDate: '2025-01-01', toDate: '2025-06-30' })).rows).toMatchObject([
    {
      name: 'Anna Lunde',
      surname: 'Lunde',
      targetTypes: [
        { id: fund.id, targetName: 'General fund', priority: 1, targetsAmount: 6000 },
        { id: roof.id, targetsAmount: 0 },
      ],
      totalTargetsAmount: 6000,
      totalProposedAmount: 1200,
      dueAmount: 4000,
      totalContributionsAmount: 1500,
      cashAmount: 1000,
      status: 25,
    },
    { personId: ids.Dina, spouseId: ids.Erik, totalTargetsAmount: 0, totalContributionsAmount: 200, status: 0 },
  ]);

  const months = await admin(getGivingByMonth);
  expect(months.map(({ target }) => target)).toEqual([0, 0, 0, 0, 0, 0, 0, 1000, 1000, 1000, 1000, 1000]);
  expect(months[9]).toEqual({ month: '2025-03-01', target: 1000, cash: 1200, other: 500, otherIncome: 0 });
  expect((await admin(getGivingByMonth, { asOf: '2025-03-31' })).at(-1)).toEqual(months[9]);
  const given = months.reduce((all, { month, cash, other }) => all + (month >= '2025' ? cash + other : 0), 0);
  expect(await admin(getGivingThisYear)).toMatchObject({ given, target: 12_000, due: 4000 });
});

test('an acceptance of several is refused whole when one has changed since it was shown', async () => {
  const { admin, teamId, ids, propose } = await sampleChurch();
  const shown = [await propose(), await propose({ memberId: ids.Dina })];
  const acceptance = { ids: shown.map(({ id }) => id), note: 'Signed form' };
  const edited = await admin(updateMemberTarget, { id: shown[1].id, proposedTargetAmount: 50_000 });

  expect(await admin.refusal(acceptMemberTargets, { ...acceptance, versions: shown })).toBe('409 staleVersion');
  const pending = { status: TARGET_STATUS.Pending };
  expect((await admin(listMemberTargets, { teamId })).rows).toMatchObject([pending, pending]);
  expect(await admin.refusal(acceptMemberTargets, { ...acceptance, versions: [shown[0], edited] })).toBe('200');
});

test('a member can accept a target until its last day, and only an administrator after that', async () => {
  const { server, admin, ids, propose } = await sampleChurch();
  const dina = await server.as(ids.Dina);
  const ended = await propose({ memberId: ids.Dina, endDateTimeLocal: '2025-05-14' });
  const ending = await propose({
    memberId: ids.Dina,
    startDateTimeLocal: '2025-05-15',
    endDateTimeLocal: '2025-05-15',
  });

  expect(await dina.refusal(acceptMemberTargets, { ids: [ended.id] })).toBe('409 targetEnded');
  expect(await dina.refusal(acceptMemberTargets, { ids: [ending.id] })).toBe('200');
  expect(await admin.refusal(acceptMemberTargets, { ids: [ended.id], note: 'Signed form' })).toBe('200');
});

test('a target lasts at most ten years, whether it is added, edited or imported', async () => {
  const { admin, target, propose } = await sampleChurch();
  expect(await admin.refusal(createMemberTarget, target({ endDateTimeLocal: '2035-01-01' }))).toBe('400 targetTooLong');
  const { id } = await propose({ endDateTimeLocal: '2034-12-31' });
  expect(await admin.refusal(updateMemberTarget, { id, startDateTimeLocal: '2024-12-31' })).toBe('400 targetTooLong');

  const file = 'externalId,targetType,startDate,endDate,amount\n1002,General fund,2025-01-01,2052-12-31,100';
  expect((await verifyFile(admin, memberTargetsImport, file)).importValidationErrors).toMatchObject([
    { code: 'targetTooLong', message: expect.stringContaining('at most 10 years') },
  ]);
});
