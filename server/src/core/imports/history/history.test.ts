import {
  addClubTransaction,
  listClubProposals,
  listClubTransactions,
  transferToNextSeason,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { clubTransactionsImport, deleteImports, listImportRows, listImports } from '@ajour/shared-domain/imports';
import { endingSeason } from '../../../testing/ending-season';
import { importFile, sampleClub, verifyFile } from '../../../testing/sample-club';

test('separator-only lines are no items, and deleting the import restores the totals and frees its rows', async () => {
  const { admin, teamId, clubId, ids } = await sampleClub();
  const totals = async () => (await admin(listClubTransactions, { clubId })).page;
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-02-01', amount: 75 });
  const before = await totals();
  const file = `personId;date;amount\n${ids.Anna};2025-03-01;200\n${ids.Cato};2025-03-02;300\n${';;\n'.repeat(500)}`;
  await verifyFile(admin, clubTransactionsImport, file, { clubId });
  const { importId } = await importFile(admin, clubTransactionsImport, file, { clubId });

  expect(await admin(listImports, { type: 7, teamId, search: 'FILE.csv' })).toMatchObject({
    rows: [{ importId, importItemsCount: 2, totalAmount: 500, importedByDisplayName: 'Alma Admin' }],
    page: { total: 1 },
  });
  expect(await admin(listImportRows, { importId, offset: 1 })).toEqual({
    rows: [{ line: 3, outcome: 'import', name: 'Cato Ås', cells: [String(ids.Cato), '2025-03-02', '300'] }],
    page: { total: 2, headers: ['personId', 'date', 'amount'] },
  });

  expect(await admin(deleteImports, { importIdsToDelete: [importId], teamId, importType: 7 })).toBe(true);
  expect(await totals()).toEqual(before);
  expect((await admin(listImports, { type: 7, teamId })).rows).toEqual([]);
  expect((await verifyFile(admin, clubTransactionsImport, file, { clubId })).summary.import).toBe(2);
});

test('an import with an accepted, edited or locked row is refused with those lines, and nothing goes', async () => {
  const { admin, teamId, clubId, inSeason, ids, of } = await endingSeason();
  const [proposals] = (await admin(listImports, { type: 9, teamId })).rows;
  expect((await admin(listImports, { type: 13, teamId })).rows).toEqual([proposals]);
  const refused = await admin.reply(deleteImports, { importIdsToDelete: [proposals.importId], teamId, importType: 9 });
  expect(refused).toMatchObject({ statusCode: 409, errors: [{ code: 'importRowsAccepted' }] });
  expect(await admin(listClubProposals, inSeason)).toHaveLength(7);

  const fileOf = (...names: string[]) =>
    ['personId,date,amount', ...names.map((name) => `${ids[name]},2025-11-01,7`)].join('\n');
  const free = await importFile(admin, clubTransactionsImport, fileOf('Hanna'), { clubId });
  const held = await importFile(admin, clubTransactionsImport, fileOf('Geir', 'Cato', 'Anna'), { clubId });
  const [{ id }] = (await admin(listClubTransactions, { clubId, userId: ids.Cato })).rows;
  await admin(updateClubTransaction, { id, amount: 8 });
  await admin(transferToNextSeason, of('Anna'));
  const before = await admin(listClubTransactions, { clubId });

  const both = { importIdsToDelete: [free.importId, held.importId], teamId, importType: 7 };
  expect((await admin.reply(deleteImports, both)).errors).toEqual(
    expect.arrayContaining([
      { code: 'importRowsEdited', params: { importId: held.importId, lines: '3' } },
      { code: 'importRowsLocked', params: { importId: held.importId, lines: '4' } },
    ]),
  );
  expect(await admin(listClubTransactions, { clubId })).toEqual(before);
});

test("an import is its own ledger's, whichever type the caller names", async () => {
  const { admin, withRole, teamId } = await endingSeason();
  const [{ importId }] = (await admin(listImports, { type: 7, teamId })).rows;
  const [church, club] = [await withRole(4), await withRole(3)];
  const deleting = { importIdsToDelete: [importId], teamId };

  expect([
    await church.refusal(listImports, { type: 7, teamId }),
    await church.refusal(listImportRows, { importId }),
    await church.refusal(deleteImports, { ...deleting, importType: 7 }),
  ]).toEqual(Array(3).fill('403 importOfOtherLedger'));
  expect(await church.refusal(deleteImports, { ...deleting, importType: 10 })).toBe('404 notFound');
  expect(await club.refusal(deleteImports, { ...deleting, importType: 13 })).toBe('404 notFound');
});
