import {
  createContribution,
  createMemberTarget,
  memberTargetsImport,
  updateContribution,
  updateMemberTarget,
} from '@ajour/shared-domain/church';
import {
  addClubTransaction,
  createClubProposal,
  proposeToMany,
  updateClubProposal,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { clubProposalsImport, clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { contributionsImporter } from '#features/church';
import { sampleChurch } from '../../testing/sample-church';
import { importFile, verifyFile } from '../../testing/sample-club';

test.each(['club', 'church'])('the %s ledger takes no entry that brings it past a million millions', async (ledger) => {
  const { admin, clubId, ids, gift } = await sampleChurch();
  const [calls, place, update] =
    ledger === 'club'
      ? [clubTransactionsImport, { clubId }, updateClubTransaction]
      : [contributionsImporter.calls, {}, updateContribution];
  const file = (rows: number) => `personId,date,amount\n${`${ids.Anna},2025-03-01,${MAX_AMOUNT}\n`.repeat(rows)}`;
  const add = (amount: number) =>
    ledger === 'club'
      ? admin.reply(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-04-01', amount })
      : admin.reply(createContribution, gift({ amount }));

  const { importId } = await verifyFile(admin, calls, file(1001), place);
  expect(await admin.refusal(calls.complete, { importId })).toBe('409 ledgerTooLarge');
  await importFile(admin, calls, file(1000), place);

  expect(await add(10_000)).toMatchObject({ statusCode: 409, errors: [{ code: 'ledgerTooLarge' }] });
  const { data: small } = await add(100);
  expect(await admin.refusal(update, { ...small, amount: MAX_AMOUNT })).toBe('409 ledgerTooLarge');
});

test("a club's proposals in a season have the same bound", async () => {
  const { admin, inSeason, targetType, ids } = await sampleChurch();
  const numbers = Array.from({ length: 1000 }, (_, index) => 2000 + index);
  const people = numbers.map((number) => `${number},A,B${number},Fjordvik Ungdom`);
  await importFile(admin, peopleImport, ['externalId,firstName,lastName,club', ...people].join('\n'));
  const file = (some: number[]) =>
    ['externalId,targetType,amount', ...some.map((number) => `${number},Season target,${MAX_AMOUNT}`)].join('\n');
  await importFile(admin, clubProposalsImport, file(numbers), inSeason);

  const terms = { ...inSeason, clubTargetTypeId: targetType.id, totalProposedAmount: 11 };
  const { id } = await admin(createClubProposal, { ...terms, memberId: ids.Cato, totalProposedAmount: 10 });
  const { importId } = await verifyFile(admin, clubProposalsImport, file([1001]), inSeason);
  expect([
    await admin.refusal(clubProposalsImport.complete, { importId }),
    await admin.refusal(createClubProposal, { ...terms, memberId: ids.Anna }),
    await admin.refusal(proposeToMany, { ...terms, basis: 'amount' }),
    await admin.refusal(updateClubProposal, { id, totalProposedAmount: 11 }),
  ]).toEqual(Array(4).fill('409 ledgerTooLarge'));
});

test("a team's member targets have the same bound", async () => {
  const { admin, target, propose } = await sampleChurch();
  const file = (years: number[]) =>
    [
      'externalId,targetType,startDate,endDate,amount',
      ...years.flatMap((year) =>
        [1002, 1003].map((number) => `${number},General fund,${year}-01-01,${year}-12-31,${MAX_AMOUNT}`),
      ),
    ].join('\n');
  await importFile(admin, memberTargetsImport, file(Array.from({ length: 500 }, (_, index) => 2000 + index)));

  const { id } = await propose({ proposedTargetAmount: 10 });
  const { importId } = await verifyFile(admin, memberTargetsImport, file([1999]));
  const later = { startDateTimeLocal: '2026-01-01', endDateTimeLocal: '2026-12-31', proposedTargetAmount: 1 };
  expect([
    await admin.refusal(memberTargetsImport.complete, { importId }),
    await admin.refusal(createMemberTarget, target(later)),
    await admin.refusal(updateMemberTarget, { id, proposedTargetAmount: 11 }),
  ]).toEqual(Array(3).fill('409 ledgerTooLarge'));
  expect(await admin.refusal(updateMemberTarget, { id, proposedTargetAmount: 9 })).toBe('200');
});
