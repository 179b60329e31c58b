import { approveHours, listHours, setHours, withdrawApprovals } from '@ajour/shared-domain/activities';
import {
  closeSeason,
  createClubSeason,
  deleteClubTransaction,
  getClosingPreview,
  listClubTransactions,
  updateClubSettings,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { sampleActivities } from '../../../testing/sample-activities';

test('a booked entry cannot be changed in the ledger', async () => {
  const { admin, ids, worked, clubId } = await sampleActivities();
  await admin(approveHours, await worked([ids.Anna]));
  const [{ id }] = (await admin(listClubTransactions, { clubId })).rows;
  expect(await admin.refusal(updateClubTransaction, { id, amount: 500 })).toBe('409 bookedByActivity');
  expect(await admin.refusal(deleteClubTransaction, { clubTransactionId: id })).toBe('409 bookedByActivity');
});

test('Close season lists the unapproved hours of its club and season, and then locks them', async () => {
  const { admin, ids, worked, inSeason, server } = await sampleActivities();
  const approved = await worked([ids.Anna]);
  await admin(approveHours, approved);
  // Siri is in the other club, and Ingrid in none.
  const waiting = await worked([ids.Bjørn, ids.Cato, ids.Siri, ids.Ingrid]);
  await worked([ids.Anna], { ledger: 'church' });
  // The first is in the season only by the team's clock, and the second is before it.
  await worked([ids.Anna], { startDateTimeLocal: '2025-01-01T00:30' });
  await worked([ids.Anna], { startDateTimeLocal: '2024-12-31T23:30' });
  const counted = await worked([ids.Geir], { isApprovalRequired: false });

  const dates = { startDateLocal: '2026-01-01', endDateLocal: '2026-12-31', endTargetDateTimeLocal: '2026-10-31' };
  await admin(createClubSeason, { name: '2026', ...dates });
  await admin(updateClubSettings, { ...inSeason, clubSettings: { clubId: inSeason.clubId, zeroTransition: true } });
  server.setClock('2026-01-05');
  expect((await admin(getClosingPreview, inSeason)).open).toContainEqual({ code: 'openHours', count: 3 });
  await admin(closeSeason, { ...inSeason, carry: 'nothing' });

  expect(await admin.reply(approveHours, waiting)).toMatchObject({
    statusCode: 409,
    errors: [{ code: 'seasonClosed', params: { season: '2025' } }],
  });
  expect(await admin.refusal(withdrawApprovals, approved)).toBe('409 seasonClosed');
  expect(await admin.refusal(setHours, { ...counted, hours: 3 })).toBe('409 seasonClosed');
  expect((await admin(listHours, { isApproved: true })).rows.map(({ amount }) => amount)).toEqual([104.17, 104.17]);
});
