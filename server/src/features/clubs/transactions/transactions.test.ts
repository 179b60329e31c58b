import {
  addClubTransaction,
  deleteClubTransaction,
  listClubTransactions,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { sampleClub } from '../../../testing/sample-club';

async function ledger() {
  const club = await sampleClub();
  return { ...club, entry: { clubId: club.clubId, userId: club.ids.Anna, transactionDate: '2025-03-30', amount: 100 } };
}

test('the list is filtered and paged on the server, with totals by kind over all that matches', async () => {
  const { admin, clubId, ids, entry } = await ledger();
  for (const changes of [
    { amount: 1250.5, description: '100% cake' },
    { kind: 'refund', amount: 50.5, transactionDate: '2025-03-31' },
    { kind: 'work', amount: 300, hours: 2, userId: ids.Cato },
    { kind: 'opening', amount: 40, transactionDate: '2025-01-01' },
  ] as const)
    await admin(addClubTransaction, { ...entry, ...changes });
  const amounts = async (filter: object) =>
    (await admin(listClubTransactions, { clubId, ...filter })).rows.map(({ amount }) => amount);

  expect(await admin(listClubTransactions, { clubId, limit: 1 })).toMatchObject({
    rows: [{ amount: -50.5 }],
    page: { total: 4, sum: 1540, cash: 1200, byKind: { payment: 1250.5, refund: -50.5, work: 300, opening: 40 } },
  });
  expect(await amounts({ fromDate: '2025-03-30', toDate: '2025-03-30', sort: 'amount' })).toEqual([300, 1250.5]);
  expect(await amounts({ sort: 'amount', limit: 2, offset: 1 })).toEqual([40, 300]);
  expect(await amounts({ search: '%' })).toEqual([1250.5]);
  expect(await amounts({ kind: 'opening' })).toEqual([40]);
});

test('a wrong entry is refused with its cause, and one outside every season is saved with a warning', async () => {
  const { admin, otherClubId, entry } = await ledger();
  const refusal = (changes: object) => admin.refusal(addClubTransaction, { ...entry, ...changes });
  expect([
    await refusal({ amount: -1 }),
    await refusal({ amount: 1.001 }),
    await refusal({ kind: 'work' }),
    await refusal({ transactionDate: '2025-05-16' }),
    await refusal({ description: 'x'.repeat(51) }),
    await refusal({ clubId: otherClubId }),
  ]).toEqual(
    ['negativeAmount', 'tooManyDecimals', 'hoursNeeded', 'futureDate', 'tooManyCharacters', 'notInClub'].map(
      (code) => `400 ${code}`,
    ),
  );
  expect(await admin.reply(addClubTransaction, { ...entry, transactionDate: '2024-12-31' })).toMatchObject({
    statusCode: 200,
    warnings: [{ code: 'outsideSeasons' }],
  });
});

test('of two edits of the same version, one is refused', async () => {
  const { admin, clubId, entry } = await ledger();
  const { id, version } = await admin(addClubTransaction, entry);
  const answers = await Promise.all(
    [1, 2].map((amount) => admin.refusal(updateClubTransaction, { id, version, amount })),
  );

  expect(answers.toSorted()).toEqual(['200', '409 staleVersion']);
  expect((await admin(listClubTransactions, { clubId })).rows).toMatchObject([{ amount: answers.indexOf('200') + 1 }]);
  await admin(deleteClubTransaction, { clubTransactionId: id });
  expect((await admin(listClubTransactions, { clubId })).page.total).toBe(0);
});

test("an activity's entry cannot be changed by hand", async () => {
  const { admin, server, entry } = await ledger();
  const { id } = await admin(addClubTransaction, { ...entry, kind: 'work', hours: 1 });
  await server.services.store.write((db) => db.updateTable('clubTransactions').set({ activityId: 1 }).execute());

  expect(await admin.refusal(updateClubTransaction, { id, amount: 1 })).toBe('409 bookedByActivity');
  expect(await admin.refusal(deleteClubTransaction, { clubTransactionId: id })).toBe('409 bookedByActivity');
});
