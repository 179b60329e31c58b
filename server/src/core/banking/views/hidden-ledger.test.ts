import { listAuditEntries } from '@ajour/shared-domain/audit';
import { contributionsImport, createContribution } from '@ajour/shared-domain/church';
import { assignUnmatchedPayment, clubTransactionsImport } from '@ajour/shared-domain/imports';
import { importFile, verifyFile } from '../../../testing/sample-club';
import { outcomes, statement, statementClub } from '../../../testing/statement-club';

const file = (...rows: string[]) => ['externalId,date,amount,description', ...rows].join('\n');

const traces = async (api) =>
  (await api(listAuditEntries, { record: 'imports' })).rows.filter(({ action }) => action === 'overlap');

/** Anna and Ingrid gave by hand, Bjørn by a file and Dina by a statement, in which Turid still waits. */
async function giftsToChurch() {
  const club = await statementClub();
  const { admin, teamId, clubId, ids, withRole } = club;
  for (const memberId of [ids.Anna, ids.Ingrid])
    await admin(createContribution, { teamId, memberId, contributionDateTimeLocal: '2025-06-04', amount: 200 });
  await importFile(admin, contributionsImport, file('1002,2025-06-02,300,Tithe'), { teamId });
  await importFile(admin, contributionsImport, statement('2;400;Dina Wójcik;', '3;500;Turid Nes;'), { teamId });
  const treasurer = await withRole(3);
  const guess = (content: string, options = {}) =>
    verifyFile(treasurer, clubTransactionsImport, content, { clubId, options });
  return { ...club, treasurer, guess };
}

test('a club administrator is told that a row is known, and nothing of the church ledger', async () => {
  const { guess, verify } = await giftsToChurch();
  const ofIds = file('1002,2025-06-02,300,Tithe');
  const ofBank = statement('2;400;Dina Wójcik;', '3;500;Turid Nes;');
  const known = { code: 'alreadyKnown', property: '', message: 'Ajour already has this payment.' };

  expect((await guess(ofIds)).lines).toMatchObject([{ outcome: 'duplicate', notes: [known] }]);
  expect(outcomes(await guess(ofBank))).toEqual(['duplicate alreadyKnown', 'unmatched noMatch alreadyKnown']);
  expect(outcomes(await verify(ofIds))).toEqual(['duplicate importedBefore']);
  expect(outcomes(await verify(ofBank)).at(-1)).toBe('unmatched noMatch alreadyWaiting');
});

test('a row that could not be booked twice gets the answer of any other', async () => {
  const { guess, verify } = await giftsToChurch();
  const otherText = file('1002,2025-06-02,300,Guess');
  const forced = { overrules: [{ line: 2, outcome: 'import' }] };

  expect(outcomes(await guess(otherText))).toEqual(['import']);
  expect(outcomes(await verify(otherText))).toEqual(['import onlyTextDiffers']);
  expect(outcomes(await guess(file('1002,2025-06-02,300,Tithe'), forced))).toEqual(['import']);
  const outsideClub = await guess(file('1009,2025-06-04,200,', '1009,2025-06-04,201,'));
  expect(outcomes(outsideClub)).toEqual(['error notInClub', 'error notInClub']);
});

test('the club ledger is as hidden from a church administrator', async () => {
  const { teamId, upload, withRole } = await statementClub();
  await upload(file('1001,2025-06-02,200,Camp'));
  const preview = await verifyFile(await withRole(4), contributionsImport, file('1001,2025-06-02,200,Camp'), {
    teamId,
  });
  expect(outcomes(preview)).toEqual(['duplicate alreadyKnown']);
});

test("a preview that meets a hidden ledger's payments is in that ledger's audit log", async () => {
  const { treasurer, guess, withRole } = await giftsToChurch();
  await guess(file('1001,2025-06-02,199,'));
  await guess(file('1001,2025-06-02,199,', '1002,2025-06-02,300,Tithe'));

  expect(await traces(await withRole(4))).toMatchObject([
    { by: { personId: treasurer.personId }, fields: [{ field: 'itemCount', after: 1 }] },
  ]);
  expect(await traces(treasurer)).toEqual([]);
});

test("a club's payment is booked although the church has an equal one by hand, and nothing is said of that", async () => {
  const { admin, treasurer, ids, upload, guess, queue, booked } = await giftsToChurch();
  expect(outcomes(await guess(file('1001,2025-06-02,200,')))).toEqual(['import']);
  await upload(statement('2;200;Kari Dal;'));
  const [{ id }] = await queue(treasurer);
  const shares = [{ personId: ids.Anna, amount: 200, ledger: 'club' as const }];

  const { warnings } = await treasurer.reply(assignUnmatchedPayment, { id, shares });
  expect([warnings, await booked()]).toEqual([undefined, ['Anna 200']]);
  expect(await traces(admin)).toEqual([]);
});
