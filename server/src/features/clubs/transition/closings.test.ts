import {
  acceptClubProposals,
  addClubTransaction,
  closeSeason,
  createClubSeason,
  deleteClubSeason,
  getClosingPreview,
  getClubStatus,
  getMemberHistory,
  listClubProposals,
  reopenSeason,
  setMemberExclusion,
  transferToNextSeason,
  undoTransfer,
  updateClubSeason,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { createMember, updateMember } from '@ajour/shared-domain/people';
import { endingSeason, seasonOf } from '../../../testing/ending-season';
import { verifyFile } from '../../../testing/sample-club';

test('closing shows what is open, then carries for those pending and what came in late', async () => {
  const { admin, inSeason, clubId, ids, pay, of, carriedIn } = await endingSeason();
  await admin(transferToNextSeason, of('Anna', 1000));
  await pay('Anna', 250);

  expect(await admin(getClosingPreview, inSeason)).toEqual({
    available: 1050,
    open: [
      { code: 'openHouseholds', count: 6 },
      { code: 'openLatePayments', count: 1 },
      { code: 'openProposals', count: 1 },
      { code: 'openDays', count: 47 },
    ],
  });
  expect(await admin(closeSeason, { ...inSeason, carry: 'available' })).toMatchObject({ carried: 1050 });
  // Anna chose to leave 4,000 behind, and that choice stands.
  expect(await carriedIn()).toEqual({ Anna: 1250, Frida: 500, Geir: 300 });
  expect(await admin(getMemberHistory, { clubId, personId: ids.Anna })).toMatchObject([
    { seasonName: '2026', carriedInAmount: 1250, transactionAmount: 1250 },
    { seasonName: '2025', carriedOutAmount: 1250, transactionAmount: 15_250 },
  ]);
});

test('a closed season refuses every write, and keeps its figures whoever moves or marries', async () => {
  const { admin, inSeason, inNext, season, clubId, otherClubId, ids, entry, of, settings, carriedIn } =
    await endingSeason();
  const figures = () => admin(getClubStatus, { ...inSeason, asOf: '2025-05-15' });
  const pending = (await admin(listClubProposals, inSeason)).find(({ personId }) => personId === ids.Frida);
  const file = `personId,date,amount\n${ids.Anna},2025-11-01,10`;
  const { importId } = await verifyFile(admin, clubTransactionsImport, file, { clubId });
  const before = await figures();
  await admin(closeSeason, { ...inSeason, carry: 'nothing' });
  expect(await carriedIn()).toEqual({});

  expect([
    await admin.refusal(addClubTransaction, entry('Anna', 1)),
    await admin.refusal(acceptClubProposals, { proposalIds: [pending.id], note: 'Late' }),
    await admin.refusal(setMemberExclusion, { ...of('Cato'), isExcluded: true }),
    await admin.refusal(updateClubSettings, settings({ minContributionPercentage: 1 })),
    await admin.refusal(transferToNextSeason, of('Anna')),
    await admin.refusal(undoTransfer, of('Anna')),
    await admin.refusal(closeSeason, { ...inSeason, carry: 'available' }),
  ]).toEqual(Array(7).fill('409 seasonClosed'));
  expect(await admin.refusal(clubTransactionsImport.complete, { importId })).toBe('409 previewOutdated');
  expect(await admin.refusal(updateClubSeason, { ...season, startDateLocal: '2025-03-01' })).toBe(
    '409 datesMoveLockedEntries',
  );
  expect(await admin.refusal(updateClubSeason, { ...seasonOf(2020), id: inNext.clubSeasonId })).toBe(
    '409 datesReverseTransfers',
  );
  expect(await admin.refusal(deleteClubSeason, inNext)).toBe('409 seasonInUse');

  await admin(updateMember, { personId: ids.Erik, clubId: otherClubId });
  await admin(updateMember, { personId: ids.Anna, spouseId: ids.Cato });
  await admin(createMember, { firstName: 'New', lastName: 'Member', clubId });
  await admin(updateClubSeason, { ...season, milestones: [{ date: '2025-01-31', percentage: 100 }] });
  expect(await figures()).toEqual(before);
});

test('an administrator reopens with a reason, which takes back only what the closing carried', async () => {
  const { admin, server, withRole, inSeason, inNext, clubId, of, carriedIn } = await endingSeason();
  const [treasurer, administrator] = [await withRole(3), await withRole(2)];
  const reopening = { ...inSeason, reason: 'A payment was missing' };
  await treasurer(transferToNextSeason, of('Anna', 1000));
  await treasurer(closeSeason, { ...inSeason, carry: 'available' });

  expect(await treasurer.refusal(reopenSeason, reopening)).toBe('403 noAccess');
  expect(await administrator.refusal(reopenSeason, { ...inSeason, reason: ' ' })).toBe('400 required');
  await administrator(reopenSeason, reopening);
  expect(await carriedIn()).toEqual({ Anna: 1000 });
  expect(await administrator.refusal(reopenSeason, reopening)).toBe('409 seasonNotClosed');
  const trace = server.services.store.read.selectFrom('auditEntries').select('after').where('action', '=', 'reopen');
  expect(JSON.parse((await trace.executeTakeFirst()).after)).toEqual(reopening);

  await treasurer(closeSeason, { ...inSeason, carry: 'available' });
  server.setClock('2027-01-15');
  await admin(createClubSeason, seasonOf(2027));
  await treasurer(updateClubSettings, { ...inNext, clubSettings: { clubId, zeroTransition: true } });
  await treasurer(closeSeason, { ...inNext, carry: 'nothing' });
  expect(await administrator.refusal(reopenSeason, reopening)).toBe('409 nextSeasonSettled');
});

test('what a couple pays after their transfer is split at closing in proportion to what each paid', async () => {
  const { admin, inSeason, pay, of, carriedIn } = await endingSeason();
  await pay('Dina', 10_000);
  await admin(transferToNextSeason, of('Erik', 3000));
  expect(await carriedIn()).toEqual({ Dina: 2000, Erik: 1000 });

  await pay('Erik', 250);
  await admin(closeSeason, { ...inSeason, carry: 'available' });
  // Dina has paid 10,000 and Erik 5,250, so Erik's part of the 250 is 86.06 and the rest is Dina's.
  expect(await carriedIn()).toMatchObject({ Dina: 2163.94, Erik: 1086.06 });
});
