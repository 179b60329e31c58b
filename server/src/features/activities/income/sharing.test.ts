import { approveHours, setHours, withdrawApprovals } from '@ajour/shared-domain/activities';
import { createOtherIncome, deleteOtherIncome, updateOtherIncome } from '@ajour/shared-domain/banking';
import { listClubTransactions } from '@ajour/shared-domain/clubs';
import {
  getBoardReport,
  getIncomeSharing,
  getJournal,
  shareIncome,
  unshareIncome,
} from '@ajour/shared-domain/month-end';
import { createMember } from '@ajour/shared-domain/people';
import { sampleActivities } from '../../../testing/sample-activities';

test("a work day's shares replace the hours' value, add up to the payment, and count the money once", async () => {
  const { admin, ids, clubId, worked } = await sampleActivities();
  const { personId: clubless } = await admin(createMember, { firstName: 'Nora', lastName: 'Noclub' });
  const { id: activityId, registrationIds } = await worked([ids.Anna, ids.Bjørn, ids.Cato, clubless, ids.Dina]);
  await admin(setHours, { id: activityId, registrationIds: [registrationIds[0]], hours: 1, minutes: 40 });
  const approve = (some: number[]) =>
    admin.refusal(approveHours, { registrations: some.map((registrationId) => ({ registrationId })) });
  await approve(registrationIds.slice(0, 4));
  const days = { fromDate: '2025-05-16', toDate: '2025-05-17' };
  const credits = async () => {
    const { rows } = await admin(listClubTransactions, { clubId, ...days });
    return ['Anna', 'Bjørn', 'Cato'].flatMap((name) =>
      rows.filter(({ userId }) => userId === ids[name]).map(({ amount }) => amount),
    );
  };
  const byHours = [208.33, 104.17, 104.17];
  expect(await credits()).toEqual(byHours);

  const payment = { ledger: 'club', clubId, date: '2025-05-17', amount: 1100.01, giver: 'Solvik Bygg' } as const;
  const { id } = await admin(createOtherIncome, payment);
  expect(await admin(getIncomeSharing, { id, activityId })).toMatchObject({
    shared: null,
    leftOut: [{ personId: clubless, displayName: 'Nora Noclub' }],
    workers: byHours.map((credited) => ({ credited })),
  });
  const sharing = { id, activityId, sharedBy: 'hours', kept: 100 } as const;
  expect(await admin.refusal(shareIncome, { ...sharing, kept: 1100.01 })).toBe('400 nothingToShare');
  expect(await admin.refusal(shareIncome, { ...sharing, shown: [{ personId: ids.Anna, amount: 1000.01 }] })).toBe(
    '409 staleVersion',
  );
  await admin(shareIncome, sharing);
  expect(await credits()).toEqual([500.01, 250, 250]);
  expect((await admin(getBoardReport, days)).totals).toMatchObject({
    received: 0,
    otherIncome: 1100.01,
    work: 1000.01,
  });
  expect((await admin(getJournal, days)).page).toMatchObject({ total: 1, sum: 1100.01 });

  expect([
    await admin.refusal(shareIncome, sharing),
    await admin.refusal(updateOtherIncome, { ...payment, id, amount: 5 }),
    await admin.refusal(deleteOtherIncome, { id }),
    await admin.refusal(withdrawApprovals, { registrationIds: [registrationIds[0]] }),
    await approve([registrationIds[4]]),
  ]).toEqual([...Array(3).fill('409 incomeShared'), '409 hoursShared', '409 hoursShared']);

  const church = await admin(createOtherIncome, { ...payment, ledger: 'church', clubId: null });
  expect(await admin.refusal(shareIncome, { ...sharing, ...church })).toBe('409 sharedInOtherLedger');
  const second = await admin(createOtherIncome, { ...payment, amount: 100 });
  await admin(shareIncome, { ...second, activityId, sharedBy: 'equally' });
  expect(await credits()).toEqual([533.35, 283.33, 283.33]);
  await admin(unshareIncome, { id });
  expect(await credits()).toEqual([33.34, 33.33, 33.33]);
  await admin(unshareIncome, second);
  expect(await credits()).toEqual(byHours);
  await admin(deleteOtherIncome, { id });
});
