import {
  addClubTransaction,
  archiveClubProposals,
  closeSeason,
  createClubSeason,
  deleteClubTransaction,
  getClubSettings,
  getClubStatus,
  getSeasonSummary,
  getTransitionState,
  listClubMemberSettings,
  listClubProposals,
  listClubTransactions,
  transferToNextSeason,
  undoTransfer,
  updateClubSettings,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { updateMember } from '@ajour/shared-domain/people';
import { endingSeason, seasonOf } from '../../../testing/ending-season';
import { verifyFile, workedExample } from '../../../testing/sample-club';

test('the summary has one row per household, and says what keeps transfers from opening', async () => {
  const { admin, server, inSeason, ids, clubId } = await workedExample({ today: '2025-10-31' });
  const rows = await admin(getSeasonSummary, inSeason);
  expect(rows.map((row) => [row.displayName, row.totalTargetAmount, row.availableForTransfer])).toEqual([
    ['Anna Lunde', 10000, 5000],
    ['Bjørn Sæther', 10000, 0],
    ['Cato Ås', 5000, 0],
    ['Dina Wójcik & Erik', 10000, 0],
    ['Frida Lunde', 0, 500],
    ['Geir Øvrebø', 0, 300],
    ['Hanna Müller', 3000, 0],
  ]);
  expect(await admin(getClubSettings, inSeason)).toMatchObject({ minContributionPercentage: 100, isSaved: false });
  const anna = { ...inSeason, personId: ids.Anna, amount: 1 };
  expect(await admin.refusal(transferToNextSeason, anna)).toBe('409 transfersNotOpen transitionNotSaved noNextSeason');

  await admin(createClubSeason, seasonOf(2026));
  await admin(updateClubSettings, { ...inSeason, clubSettings: { clubId, capAmount: 0 } });
  // Half past midnight on 1 November in Oslo.
  server.setClock('2025-10-31T23:30:00Z');
  expect(await admin(getTransitionState, inSeason)).toEqual({ missing: [], nextSeasonName: '2026', closedDate: null });
  expect(await admin.refusal(transferToNextSeason, anna)).toBe('200');
});

test('a setting holds one mode, and overrides go for both spouses and replace those before', async () => {
  const { admin, inSeason, settings, household, ids } = await endingSeason();
  const refusal = (...input: Parameters<typeof settings>) => admin.refusal(updateClubSettings, settings(...input));
  const overridden = async () => (await admin(listClubMemberSettings, inSeason)).map(({ userId }) => userId);

  expect(await refusal({ capAmount: 1, minContributionPercentage: 1 })).toBe('400 capAndPercentage');
  expect(await refusal({})).toBe('400 transitionValueNeeded');
  expect(await refusal({ capAmount: 1 }, { Dina: { capAmount: 2 }, Erik: { capAmount: 3 } })).toBe(
    '400 overridesDisagree',
  );
  expect(await admin(getClubSettings, inSeason)).toMatchObject({ minContributionPercentage: 100, version: 1 });

  await admin(updateClubSettings, settings({ capAmount: 8000 }, { Erik: { minContributionPercentage: 20 } }));
  expect(await overridden()).toEqual([ids.Dina, ids.Erik]);
  expect([await household('Anna'), await household('Dina')]).toMatchObject([
    { availableForTransfer: 7000 },
    { availableForTransfer: 3000 },
  ]);

  const saved = await admin(updateClubSettings, settings({ zeroTransition: true, capAmount: 5 }));
  expect(saved).toMatchObject({ zeroTransition: true, capAmount: null, minContributionPercentage: null });
  expect(await overridden()).toEqual([]);
  for (const version of [0, saved.version - 1])
    expect(await refusal({ capAmount: 1, version } as object)).toBe('409 staleVersion');
});

test('a transfer is split between spouses, keeps its settings, and is no cash in either season', async () => {
  const { admin, inSeason, inNext, clubId, settings, pay, of, household, carriedIn } = await endingSeason();
  await pay('Dina', 10_000);
  const status = await admin(getClubStatus, inSeason);

  expect(await admin.refusal(transferToNextSeason, of('Erik', 5000.01))).toBe('400 aboveAvailable');
  expect(await admin(transferToNextSeason, of('Erik', 1000))).toMatchObject({ amount: 1000 });
  expect(await carriedIn()).toEqual({ Dina: 666.67, Erik: 333.33 });
  expect(await admin(getClubStatus, inSeason)).toEqual(status);
  expect(await admin(getClubStatus, inNext)).toMatchObject({ totalPaid: 1000, totalCarriedIn: 1000 });
  expect((await admin(listClubTransactions, { clubId })).page.cash).toBe(37_799.99);

  expect(await admin.refusal(updateClubSettings, settings({ capAmount: 0 }))).toBe('409 transitionModeLocked');
  await admin(updateClubSettings, settings({ minContributionPercentage: 50 }));
  expect([await household('Dina'), await household('Anna')]).toMatchObject([
    { isTransitionDone: true, transferredAmount: 1000, availableForTransfer: 5000 },
    { isTransitionDone: false, availableForTransfer: 10_000 },
  ]);
});

test('five transfers for one household at once give one success', async () => {
  const { admin, pay, of, carriedIn } = await endingSeason();
  await pay('Erik', 6000);
  const answers = await Promise.all(
    ['Dina', 'Erik', 'Dina', 'Erik', 'Dina'].map((name) => admin.refusal(transferToNextSeason, of(name, 1000))),
  );
  expect(answers.sort()).toEqual(['200', ...Array(4).fill('409 alreadyTransferred')]);
  expect(await carriedIn()).toEqual({ Erik: 1000 });
});

test('members transfer for themselves and guardians for their children, and neither can undo', async () => {
  const { server, admin, ids, of, carriedIn } = await endingSeason();
  await admin(updateMember, { personId: ids.Frida, guardianIds: [ids.Anna] });
  const [anna, geir] = [await server.as(ids.Anna), await server.as(ids.Geir)];

  expect(await geir.refusal(transferToNextSeason, of('Frida', 1))).toBe('403 noAccess');
  await anna(transferToNextSeason, of('Frida', 500));
  await geir(transferToNextSeason, of('Geir', 300));
  expect(await carriedIn()).toEqual({ Frida: 500, Geir: 300 });
  expect(await geir.refusal(undoTransfer, of('Geir'))).toBe('403 noAccess');
});

test('a transfer locks what it was made from, takes new payments, and stays covered until it is undone', async () => {
  const { admin, inSeason, clubId, ids, entry, pay, of, carriedIn } = await endingSeason();
  const [{ id }] = (await admin(listClubTransactions, { clubId, userId: ids.Anna })).rows;
  const [target] = await admin(listClubProposals, inSeason);
  await admin(transferToNextSeason, of('Anna', 4000));

  expect([
    await admin.refusal(updateClubTransaction, { id, transactionDate: '2024-01-01' }),
    await admin.refusal(deleteClubTransaction, { clubTransactionId: id }),
    await admin.refusal(archiveClubProposals, { id: target.id }),
  ]).toEqual(Array(3).fill('409 lockedByTransfer'));

  const late = await pay('Anna', 50);
  await admin(updateClubTransaction, { id: late.id, amount: 500 });
  expect(await admin.refusal(addClubTransaction, entry('Anna', -1500.01))).toBe('409 transferUncovered');
  const refunds = `personId,date,amount,kind\n${ids.Anna},2025-11-01,1000,refund\n${ids.Anna},2025-11-02,501,refund`;
  const { lines } = await verifyFile(admin, clubTransactionsImport, refunds, { clubId });
  expect(lines.map(({ outcome }) => outcome)).toEqual(['import', 'error']);
  await pay('Anna', -1500);
  expect(await admin.refusal(deleteClubTransaction, { clubTransactionId: late.id })).toBe('409 transferUncovered');

  await admin(undoTransfer, of('Anna'));
  expect(await carriedIn()).toEqual({});
  expect(await admin.refusal(deleteClubTransaction, { clubTransactionId: id })).toBe('200');
  expect(await admin.refusal(undoTransfer, of('Anna'))).toBe('409 notTransferred');
});

test('marrying after a transfer carries nothing twice', async () => {
  const { admin, ids, of, household } = await endingSeason();
  await admin(transferToNextSeason, of('Anna', 5000));
  await admin(updateMember, { personId: ids.Geir, spouseId: ids.Anna });

  expect(await household('Geir')).toMatchObject({ spouseId: null, isTransitionDone: false, availableForTransfer: 300 });
  expect(await admin.refusal(transferToNextSeason, of('Anna', 1))).toBe('409 alreadyTransferred');
});

test('a carry-over follows someone who moves, until the season that it went to is settled', async () => {
  const { admin, server, ids, clubId, otherClubId, inNext, of, carriedIn } = await endingSeason();
  await admin(transferToNextSeason, of('Anna', 5000));
  await admin(updateMember, { personId: ids.Anna, clubId: otherClubId });
  expect([await carriedIn(), await carriedIn(otherClubId)]).toEqual([{}, { Anna: 5000 }]);

  server.setClock('2026-11-15');
  await admin(createClubSeason, seasonOf(2027));
  await admin(updateClubSettings, { ...inNext, clubSettings: { clubId: otherClubId, capAmount: 0 } });
  const onward = { ...inNext, clubId: otherClubId, personId: ids.Anna };
  await admin(transferToNextSeason, { ...onward, amount: 5000 });
  await admin(updateMember, { personId: ids.Anna, clubId });
  expect([await carriedIn(), await carriedIn(otherClubId)]).toEqual([{}, { Anna: 5000 }]);
  expect(await admin.refusal(undoTransfer, of('Anna'))).toBe('409 nextSeasonSettled');

  await admin(undoTransfer, onward);
  expect([await carriedIn(), await carriedIn(otherClubId)]).toEqual([{ Anna: 5000 }, {}]);
});

test('nothing is carried into a season that is closed', async () => {
  const { admin, server, clubId, inNext, of, carriedIn } = await endingSeason();
  server.setClock('2026-11-15');
  await admin(createClubSeason, seasonOf(2027));
  await admin(updateClubSettings, { ...inNext, clubSettings: { clubId, capAmount: 0 } });
  await admin(closeSeason, { ...inNext, carry: 'available' });

  expect(await admin.refusal(transferToNextSeason, of('Anna', 5000))).toBe('409 nextSeasonClosed');
  expect(await carriedIn()).toEqual({});
});
