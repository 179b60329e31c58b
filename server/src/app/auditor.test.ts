import { grantRole } from '@ajour/shared-domain/access';
import { createAccountLink } from '@ajour/shared-domain/accounts';
import { listAuditEntries, listAuditPeople } from '@ajour/shared-domain/audit';
import {
  bookBankLine,
  createOtherIncome,
  deleteBankStatement,
  deletePaymentRule,
  getBankLine,
  getReconciliation,
  listPaymentRules,
  setBankLineAside,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import { contributionsImport, createContribution, listContributions } from '@ajour/shared-domain/church';
import { deleteImports, IMPORT_TYPE_CODE, listImportRows, listImports } from '@ajour/shared-domain/imports';
import { createMember, updateMember } from '@ajour/shared-domain/people';
import { accountIn, sampleBank } from '../testing/sample-bank';
import { YEAR_2025 } from '../testing/sample-church';
import { importFile } from '../testing/sample-club';
import { statement } from '../testing/statement-club';

async function auditedBank() {
  const bank = await sampleBank();
  const { admin, teamId, ids, account, book, inChurch } = bank;
  const { importId } = await account.upload(statement('1;700;Turid Nes;Til taket', '2;90;Ukjent;'));
  const [gift, waiting] = await account.lines();
  await book(gift, [inChurch('Ingrid', 700)], { remember: true });
  const file = `personId;date;amount\n${ids.Anna};2025-03-01;55`;
  const imported = await importFile(admin, contributionsImport, file, { teamId });
  return { ...bank, statementId: importId, importId: imported.importId, gift, waiting };
}

test('an auditor follows a gift to its line and its audit entries, and sees nothing of people but names', async () => {
  const { admin, withRole, teamId, ids, account, gift, importId } = await auditedBank();
  const { personId: stranger } = await admin(createMember, { firstName: 'Outside', lastName: 'Clubs' });
  await admin(createContribution, { teamId, memberId: stranger, contributionDateTimeLocal: '2025-03-01', amount: 5 });
  const auditor = await withRole(7);

  expect(await auditor(getReconciliation, { id: account.id })).toEqual(await account.proof());
  const [entry] = (await auditor(listContributions, { teamId, ...YEAR_2025, memberId: ids.Ingrid })).rows;
  expect(await auditor(getBankLine, { id: entry.bankLineId })).toMatchObject({ id: gift.id, payer: 'Turid Nes' });
  expect((await auditor(listImportRows, { importId })).rows).toHaveLength(1);
  // A member list holds addresses and birthdays.
  expect(await auditor.refusal(listImports, { teamId, type: IMPORT_TYPE_CODE.MoveIn })).toBe('403 importOfOtherLedger');

  const records = new Set((await auditor(listAuditEntries)).rows.map(({ record }) => record));
  for (const record of ['bankAccounts', 'bankLines', 'contributions', 'imports']) expect(records).toContain(record);
  for (const record of ['people', 'logins', 'roleGrants']) expect(records).not.toContain(record);
  expect((await auditor(listAuditEntries, { personId: stranger })).rows).toMatchObject([
    { record: 'contributions', about: { name: 'Outside Clubs' } },
  ]);
  expect((await auditor(listAuditPeople, { search: 'outside' })).rows).toEqual([
    { personId: stranger, displayName: 'Outside Clubs', externalId: null, clubName: null },
  ]);
  expect((await (await withRole(3))(listAuditPeople, { search: 'outside' })).rows).toEqual([]);
});

test('auditing adds nothing to what another role may change, and only administrators hand the role out', async () => {
  const bank = await auditedBank();
  const { admin, withRole, teamId, organizationId, clubId, ids, account, waiting, inClub, importId } = bank;
  const both = await withRole(3, 7);
  const [rule] = (await both(listPaymentRules)).rows;
  const income = { date: '2025-06-01', amount: 10, description: 'Collection' };
  expect([
    await both.refusal(bookBankLine, { id: waiting.id, shares: [inClub('Frida', 90)] }),
    await both.refusal(setBankLineAside, { id: waiting.id, note: 'Not ours' }),
    await both.refusal(updateBankAccount, { id: account.id, name: 'Mine' }),
    await both.refusal(deleteBankStatement, { importId: bank.statementId }),
    await both.refusal(deletePaymentRule, { id: rule.id }),
    await both.refusal(createOtherIncome, { ...income, ledger: 'church' }),
    await both.refusal(deleteImports, { teamId, importIdsToDelete: [importId], importType: 10 }),
    // Anna gives to the church, and her link would let its holder act as her.
    await both.refusal(createAccountLink, { personId: ids.Anna }),
    await both.refusal(updateMember, { personId: ids.Anna, birthDate: '2015-01-01' }),
    await both.refusal(createOtherIncome, { ...income, ledger: 'club', clubId }),
  ]).toEqual([
    ...Array(5).fill('404 notFound'),
    '403 ledgerNotKept',
    '403 importOfOtherLedger',
    '403 opensHiddenMoney',
    '403 opensHiddenMoney',
    '200',
  ]);
  await expect(accountIn(both, account.id).verify(statement('3;10;Ukjent;'))).rejects.toThrow('answered 404');

  const teamAdmin = await withRole(6);
  const { personId: userId } = await admin(createMember, { firstName: 'New', lastName: 'Auditor' });
  expect(await teamAdmin.refusal(grantRole, { organizationId, roleId: 7, userId })).toBe('403 roleNotGrantable');
  await (await withRole(2))(grantRole, { organizationId, roleId: 7, userId });
  expect(await teamAdmin.refusal(createAccountLink, { personId: userId })).toBe('403 invitationOpensRole');
});
