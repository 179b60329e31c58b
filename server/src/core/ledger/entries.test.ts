import { contributionsImport, updateContribution } from '@ajour/shared-domain/church';
import { addClubTransaction, listClubTransactions, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { clubTransactionsImport } from '@ajour/shared-domain/imports';
import { sampleChurch } from '../../testing/sample-church';
import { importFile } from '../../testing/sample-club';

test.each(['club', 'church'])(
  'in the %s ledger, an import confirms an entry until its person or amount is corrected',
  async (name) => {
    const { admin, ids, teamId, clubId, give, ledger } = await sampleChurch();
    const isClub = name === 'club';
    const { id } = await (isClub
      ? admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-05-10', amount: 250 })
      : give({ contributionDateTimeLocal: '2025-05-10', amount: 250 }));
    const correct = (changes: object) => admin(isClub ? updateClubTransaction : updateContribution, { id, ...changes });
    const sumAfterImporting = async (row: string) => {
      const file = `personId,date,amount\n${row}`;
      if (isClub) await importFile(admin, clubTransactionsImport, file, { clubId });
      else await importFile(admin, contributionsImport, file, { teamId });
      return (await (isClub ? admin(listClubTransactions, { clubId }) : ledger())).page.sum;
    };
    expect(await sumAfterImporting(`${ids.Anna},2025-05-10,250`)).toBe(250);

    await correct({ description: 'Camp' });
    expect(await sumAfterImporting(`${ids.Anna},2025-05-11,250`)).toBe(500);
    await correct({ amount: 300 });
    expect(await sumAfterImporting(`${ids.Anna},2025-05-10,300`)).toBe(550);
    await correct({ userId: ids.Cato, memberId: ids.Cato });
    expect(await sumAfterImporting(`${ids.Cato},2025-05-10,300`)).toBe(550);
  },
);
