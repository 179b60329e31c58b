import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { workbookOf } from '../../testing/packed-files';
import { sampleClub, verifyFile } from '../../testing/sample-club';
import { columnsHolding } from '../../testing/search-database';

test('of a workbook, only the sheet that is imported waits in the database', async () => {
  const { admin, server, clubId } = await sampleClub();
  const file = workbookOf({
    Notes: [['Private remark']],
    Payments: [
      ['externalId', 'date', 'amount', 'description'],
      ['1001', '2025-03-01', 200, 'Spring camp'],
    ],
  });
  const { importId } = await verifyFile(admin, clubTransactionsImport, file, { clubId });
  expect(await columnsHolding(server, /Spring camp/)).toContain('imports.file');
  expect(await columnsHolding(server, /Private remark/)).toEqual([]);

  expect(await admin(clubTransactionsImport.complete, { importId })).toMatchObject({ importedItems: 1 });
  expect(await columnsHolding(server, /Spring camp/)).not.toContain('imports.file');
});

test('an upload that release 1.1.0 stored as it came can be completed', async () => {
  const { admin, server, clubId } = await sampleClub();
  const file = Buffer.from('externalId;date;amount;description\n1001;2025-03-01;200;Blåtur', 'latin1');
  const { importId } = await verifyFile(admin, clubTransactionsImport, file, { clubId });
  await server.services.store.write((db) => db.updateTable('imports').set({ file }).execute());

  await admin(clubTransactionsImport.complete, { importId });
  expect((await admin(listClubTransactions, { clubId })).rows).toMatchObject([{ amount: 200, description: 'Blåtur' }]);
});
