import {
  createContribution,
  deleteContribution,
  listStatements,
  updateContribution,
} from '@ajour/shared-domain/church';
import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { getOwnHistory } from '@ajour/shared-domain/self-service';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';

test('in Oslo, 100 at 23:59 on New Year’s Eve is in 2025 and 50 at 00:30 is in 2026', async () => {
  const { server, give, ledger } = await sampleChurch();
  server.setClock('2025-12-31T23:30:00Z');
  await give({ amount: 100, contributionDateTimeLocal: '2025-12-31T23:59:00' });
  await give({ amount: 50, contributionDateTimeLocal: '2026-01-01T00:30:00' });
  expect((await ledger()).page.sum).toBe(100);
  expect((await ledger({ fromDate: '2026-01-01', toDate: '2026-12-31' })).page.sum).toBe(50);
});

test('bad input is refused by its field', async () => {
  const { admin, gift, ledger } = await sampleChurch();
  const messages = async (changes: object) => (await admin.reply(createContribution, gift(changes))).messages;
  expect(await messages({ contributionDateTimeLocal: '2025-05-16' })).toEqual([
    'contributionDateTimeLocal: Invalid date: 2025-05-16. It is in the future.',
  ]);
  expect(await messages({ amount: -1 })).toEqual([expect.stringMatching(/^amount: Amount cannot be below 0/)]);
  expect(await messages({ kind: 'work' })).toEqual(['hours: Hours cannot be 0.']);
  expect(await messages({ kind: 'refund', isSelfReported: true })).toEqual([
    'isSelfReported: Only a payment can be self-reported.',
  ]);
  expect((await ledger()).page.total).toBe(0);
});

test('a page comes with the totals of all that match, and the club ledger has none of it', async () => {
  const { admin, give, ledger, ids, clubId } = await sampleChurch();
  await give({ amount: 1000, description: '100% gift' });
  await give({ kind: 'refund', amount: 200 });
  await give({ kind: 'opening', amount: 500 });
  await give({ memberId: ids.Bjørn, amount: 50, isSelfReported: true });

  const { rows, page } = await ledger({ sort: 'amount', limit: 2 });
  expect(rows.map(({ amount }) => amount)).toEqual([-200, 50]);
  expect(page).toMatchObject({ total: 4, sum: 1350, cash: 850, byKind: { refund: -200, opening: 500 } });
  expect((await ledger({ search: 'bjorn' })).page.sum).toBe(50);
  expect((await ledger({ search: '%' })).page.sum).toBe(1000);
  expect((await ledger({ isSelfReported: true })).rows).toMatchObject([{ memberId: ids.Bjørn }]);
  expect((await admin(listClubTransactions, { clubId })).rows).toEqual([]);
});

test('an entry is corrected and deleted by hand, unless an activity booked it', async () => {
  const { admin, server, give, ledger, withRole } = await sampleChurch();
  const treasurer = await withRole(4);
  const entry = await give({ isSelfReported: true, description: 'Cash' });
  expect(await treasurer(updateContribution, { id: entry.id, kind: 'refund' })).toMatchObject({
    amount: -100,
    description: 'Cash',
    isSelfReported: false,
    createdById: entry.createdById,
    modifiedById: treasurer.personId,
    modifiedDateTimeLocal: '2025-05-15T12:00:00',
  });
  await treasurer(deleteContribution, { id: entry.id });

  const { id } = await give({ kind: 'work', hours: 2 });
  await server.services.store.write((db) => db.updateTable('contributions').set({ activityId: 1 }).execute());
  expect(await admin.refusal(updateContribution, { id, amount: 1 })).toBe('409 bookedByActivity');
  expect(await admin.refusal(deleteContribution, { id })).toBe('409 bookedByActivity');
  expect((await ledger()).rows).toMatchObject([{ id, amount: 100 }]);
});

test("the list names the part of its cash that the giving statements' cash leaves out", async () => {
  const { admin, server, ids, give, ledger } = await sampleChurch();
  await give({ amount: 1000 });
  await give({ amount: 250, isSelfReported: true });
  await give({ amount: 70, isSelfReported: true, contributionDateTimeLocal: '2024-12-31' });

  expect((await ledger()).page).toMatchObject({ cash: 1250, unconfirmed: 250 });
  expect((await admin(listStatements, YEAR_2025)).rows).toMatchObject([{ cash: 1000, unconfirmed: 250 }]);
  expect((await (await server.as(ids.Anna))(getOwnHistory)).totals).toMatchObject({
    churchCash: 1250,
    unconfirmed: 250,
  });
  expect((await ledger({ isSelfReported: false })).page).toMatchObject({ cash: 1000, unconfirmed: 0 });
});
