import { approveHours } from '@ajour/shared-domain/activities';
import { getOwnHistory, listOwnActivities } from '@ajour/shared-domain/self-service';
import { sampleActivities } from '../../testing/sample-activities';

test('hours stand once in the history: as hours while they wait, and as an entry once they are booked', async () => {
  const { admin, ids, as, worked } = await sampleActivities();
  const { registrationIds } = await worked([ids.Anna, ids.Cato], { isApprovalRequired: true });
  const anna = await as('Anna');
  expect(await anna(getOwnHistory)).toMatchObject({
    lines: [{ ledger: null, date: '2025-05-16', amount: null, minutes: 50, mark: 'awaitsApproval' }],
    totals: { workValue: 0, minutes: 0 },
  });

  await admin(approveHours, { registrations: registrationIds.map((registrationId) => ({ registrationId })) });
  expect(await anna(getOwnHistory)).toMatchObject({
    lines: [{ ledger: 'club', amount: 104.17, minutes: 50, mark: null }],
    totals: { clubCash: 0, workValue: 104.17, minutes: 50 },
  });
  expect(await anna(listOwnActivities)).toMatchObject([
    { activityName: 'Car wash', isFinished: true, minutes: 50, hoursState: 'approved' },
  ]);
});
