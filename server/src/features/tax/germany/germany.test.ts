import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  bookBankLine,
  createBankAccount,
  createCountedBatch,
  deleteBankStatement,
  deleteCountedBatch,
  setBankLineAside,
} from '@ajour/shared-domain/banking';
import { contributionsImport, deleteContribution, updateContribution } from '@ajour/shared-domain/church';
import { deleteImports, IMPORT_TYPE_CODE } from '@ajour/shared-domain/imports';
import { updateTeamSettings } from '@ajour/shared-domain/organizations';
import { eraseMember, mergeMembers, updateMember } from '@ajour/shared-domain/people';
import { deleteGift } from '@ajour/shared-domain/self-service';
import {
  getTaxReceiptsPdf,
  getTaxSettings,
  issueTaxReceipts,
  listDueReceipts,
  listTaxReceipts,
  updateTaxSettings,
  withdrawTaxReceipt,
} from '@ajour/shared-domain/tax';
import { pdfPages } from '../../../testing/pdf-pages';
import { accountIn } from '../../../testing/sample-bank';
import { sampleChurch } from '../../../testing/sample-church';
import { importFile } from '../../../testing/sample-club';
import { columnsHolding } from '../../../testing/search-database';

const year = 2025;
const NOTICE = {
  address: 'Kirchweg 1\n12345 Musterstadt',
  city: 'Musterstadt',
  purposes: 'kirchlicher Zwecke',
  taxOffice: 'Musterstadt',
  taxNumber: '12/345/67890',
  noticeDate: '2020-05-15',
  assessmentPeriod: '2017 bis 2019',
};

async function germany() {
  const church = await sampleChurch();
  const { admin, ids } = church;
  await admin(updateTeamSettings, { timeZone: 'Europe/Berlin', currency: 'EUR' });
  for (const name of ['Anna', 'Bjørn'])
    await admin(updateMember, {
      personId: ids[name],
      address1: `${name}straße 1`,
      postalCode: '12345',
      city: 'Musterstadt',
    });
  return {
    ...church,
    issue: (name?: string) => admin.refusal(issueTaxReceipts, { year, personId: ids[name] }),
    receipts: async () => (await admin(listTaxReceipts, { year })).rows,
  };
}

test('receipts are numbered, say the total in words, and need a valid notice, an address and gifts that are on no other', async () => {
  const { admin, server, teamId, ids, give, issue, receipts } = await germany();
  await give({ amount: 1300.5 });
  await give({ amount: 66, kind: 'refund' });
  await give({ amount: 900, kind: 'work', hours: 3 });
  await give({ memberId: ids.Cato });
  await give({ memberId: ids.Bjørn, kind: 'refund' });
  expect([(await admin(getTaxSettings)).country, await issue()]).toEqual(['DE', '409 noticeNeeded']);
  expect(await admin.refusal(updateTaxSettings, { ...NOTICE, isProvisional: true })).toBe('400 noticeExpired');
  await admin(updateTaxSettings, NOTICE);

  expect((await Promise.all([issue(), issue()])).sort()).toEqual(['200', '409 nothingToReceipt']);
  expect([await issue('Anna'), await issue('Cato'), await issue('Bjørn')]).toEqual([
    '409 alreadyReceipted',
    '409 receiptNeedsAddress',
    '409 receiptRefunded',
  ]);
  const pages = async (id?: number) => pdfPages((await admin(getTaxReceiptsPdf, { year, id })).bytes);
  expect(await pages()).toEqual([
    expect.stringMatching(
      /Anna Lunde Annastraße 1 .* 1\.234,50 € - in Buchstaben - eintausendzweihundertvierunddreißig Euro und fünfzig Cent .* 01\.01\.2025 bis 15\.05\.2025 .* vom 15\.05\.2020 für den letzten Veranlagungszeitraum 2017 bis 2019 .* Nr\. 2025-0001 · Anna Lunde 1 \/ 2$/,
    ),
    expect.stringMatching(/Geldzuwendung nein 1\.300,50 € .* nein -66,00 € Gesamtsumme 1\.234,50 €/),
  ]);
  expect(await admin.refusal(updateTaxSettings, { country: 'other' })).toBe('409 countryHasReceipts');

  await give({ amount: 10 });
  await issue('Anna');
  const [, { id }] = await receipts();
  await admin(withdrawTaxReceipt, { id, reason: 'Wrong address' });
  expect(await admin.refusal(withdrawTaxReceipt, { id, reason: 'Again' })).toBe('409 receiptWithdrawn');
  expect((await pages(id))[0]).toMatch(/^Widerrufen am 15\.05\.2025/);
  expect(JSON.stringify((await admin(listAuditEntries, { teamId, record: 'taxReceipts' })).rows[0])).toMatch(
    /withdraw.*Wrong address/,
  );

  server.setClock('2025-05-16');
  expect(await issue('Anna')).toBe('409 noticeExpired');
  await admin(updateTaxSettings, { noticeDate: '2025-05-16', isProvisional: true });
  await issue('Anna');
  const all = await receipts();
  expect(all.map(({ number, total }) => `${number} ${total}`)).toEqual([
    '2025-0001 1234.5',
    '2025-0002 10',
    '2025-0003 10',
  ]);
  expect((await pages(all[2].id))[0]).toContain('mit Bescheid vom 16.05.2025 nach § 60a AO');
  expect((await admin(listDueReceipts, { year })).rows.map(({ status }) => status).sort()).toEqual([
    'noAddress',
    'refunded',
  ]);
});

test('a receipt locks its gifts against every change but erasure, until it is withdrawn', async () => {
  const { admin, server, teamId, ids, give, issue, receipts } = await germany();
  await admin(updateTaxSettings, NOTICE);
  const account = accountIn(
    admin,
    (await admin(createBankAccount, { name: 'Giro', kind: 'bank', servesChurch: true, clubIds: [] })).id,
  );
  const toAnna = (amount: number) => [{ personId: ids.Anna, ledger: 'church' as const, amount }];
  const byHand = await give({ amount: 70, contributionDateTimeLocal: '2025-04-02' });
  const reported = await give({ amount: 50, isSelfReported: true });
  const confirming = await importFile(admin, contributionsImport, 'externalId,date,amount\n1001,2025-03-02,50');
  const listed = await importFile(admin, contributionsImport, 'externalId,date,amount\n1001,2025-02-02,33');
  const statement = await account.upload(
    'Date,Text,Amount\n2025-04-01,First,200\n2025-04-02,Second,70\n2025-04-03,Third,9',
  );
  const lineOf = async (amount: number) => (await account.lines()).find((line) => line.amount === amount);
  const [booked, confirmed, other] = [(await lineOf(200)).id, (await lineOf(70)).id, (await lineOf(9)).id];
  await admin(bookBankLine, { id: booked, shares: toAnna(200) });
  await admin(bookBankLine, { id: confirmed, shares: toAnna(70) });
  await admin(bookBankLine, { id: other, shares: [{ ledger: 'church', amount: 9 }] });
  const batch = await admin(createCountedBatch, {
    ledger: 'church',
    name: 'Sunday',
    date: '2025-05-04',
    total: 20,
    gifts: toAnna(20),
  });
  await issue();
  expect(await receipts()).toMatchObject([{ total: 373 }]);

  const undo = ({ importId }) =>
    admin.refusal(deleteImports, { teamId, importType: IMPORT_TYPE_CODE.Contributions, importIdsToDelete: [importId] });
  const changes = {
    giftOnReceipt: [
      () => admin.refusal(updateContribution, { id: byHand.id, description: 'Changed' }),
      () => admin.refusal(bookBankLine, { id: booked, shares: [{ ...toAnna(200)[0], personId: ids.Bjørn }] }),
      () => admin.refusal(setBankLineAside, { id: confirmed }),
      () => admin.refusal(deleteContribution, { id: byHand.id }),
      () => admin.refusal(deleteCountedBatch, batch),
      () => undo(confirming),
    ],
    importRowsReceipted: [
      () => undo(listed),
      () => admin.refusal(deleteBankStatement, { importId: statement.importId }),
    ],
    mergeReceipted: [() => admin.refusal(mergeMembers, { personId: ids.Cato, duplicateId: ids.Anna })],
  };
  for (const [code, tries] of Object.entries(changes))
    for (const change of tries) expect(await change()).toBe(`409 ${code}`);
  expect(await (await server.as(ids.Anna)).refusal(deleteGift, reported)).toMatch(/^409/);
  // Other income has the id of a locked gift, and is not locked by it.
  expect(await admin.refusal(setBankLineAside, { id: other })).toBe('200');

  await admin(withdrawTaxReceipt, { id: (await receipts())[0].id, reason: 'Wrong giver' });
  for (const change of Object.values(changes).flat()) expect(await change()).toBe('200');

  await give({ memberId: ids.Bjørn });
  await issue('Bjørn');
  await admin(eraseMember, { personId: ids.Bjørn, displayName: 'Bjørn Sæther' });
  expect((await receipts())[1]).toMatchObject({ number: '2025-0002', giver: '', total: 100 });
  expect(await columnsHolding(server, /Bjørn/)).toEqual([]);
});
