import {
  contributionsImport,
  getStatementDocument,
  listStatements,
  type StatementSelection,
  updateContribution,
  updateStatementSettings,
} from '@ajour/shared-domain/church';
import { addClubTransaction } from '@ajour/shared-domain/clubs';
import { deleteImports, IMPORT_TYPE_CODE } from '@ajour/shared-domain/imports';
import { sampleChurch, YEAR_2025 } from '../../../testing/sample-church';
import { importFile } from '../../../testing/sample-club';
import type { Api } from '../../../testing/test-server';

async function markupOf(api: Api, selection: Partial<StatementSelection> = {}) {
  return Buffer.from((await api(getStatementDocument, { ...YEAR_2025, ...selection })).bytes).toString();
}

/** The words of each statement in the document. */
async function pagesOf(api: Api, selection?: Partial<StatementSelection>) {
  const pages = (await markupOf(api, selection)).match(/<article.*?<\/article>/gs) ?? [];
  return pages.map((page) => page.replace(/(<[^>]*>|\s)+/g, ' '));
}

test('1,000 paid, 200 refunded, 500 brought in and 50 self-reported give a cash total of 800.00', async () => {
  const { admin, teamId, give } = await sampleChurch();
  await give({ amount: 1000 });
  await give({ kind: 'refund', amount: 200 });
  await give({ kind: 'opening', amount: 500 });
  const reported = await give({ amount: 50, isSelfReported: true });
  await give({ amount: 7, contributionDateTimeLocal: '2024-12-31' });

  const [page] = await pagesOf(admin);
  expect(page).toContain('Total cash gifts NOK 800.00');
  expect(page).toMatch(
    /Opening balances .* Total NOK 500.00 Self-reported gifts, not yet confirmed .* Total NOK 50.00/,
  );
  const totals = async () => (await admin(listStatements, YEAR_2025)).rows[0];
  expect(await totals()).toMatchObject({ cash: 800, opening: 500, unconfirmed: 50, work: 0, club: null });

  // An import confirms the gift, for as long as both stand as they were.
  const confirm = (amount: number) =>
    importFile(admin, contributionsImport, `externalId,date,amount\n1001,2025-03-03,${amount}`);
  const { importId } = await confirm(50);
  expect(await totals()).toMatchObject({ cash: 850, unconfirmed: 0 });
  await admin(deleteImports, { teamId, importType: IMPORT_TYPE_CODE.Contributions, importIdsToDelete: [importId] });
  expect(await totals()).toMatchObject({ cash: 800, unconfirmed: 50 });
  await confirm(50);
  await admin(updateContribution, { id: reported.id, amount: 5000 });
  expect(await totals()).toMatchObject({ cash: 800, unconfirmed: 5000 });
});

test("the team gets a page per person or per couple, each in the member's language", async () => {
  const { admin, server, ids, give } = await sampleChurch();
  expect(await admin.refusal(getStatementDocument, YEAR_2025)).toBe('409 noStatements');
  await give();
  await give({ memberId: ids.Dina, amount: 300 });
  await give({ memberId: ids.Erik, amount: 1200.5 });
  await server.as(ids.Erik);
  await server.services.store.write((db) =>
    db.updateTable('logins').set({ culture: 'no-NO' }).where('personId', '=', ids.Erik).execute(),
  );

  expect(await pagesOf(admin)).toHaveLength(3);
  expect(await pagesOf(admin, { perCouple: true })).toEqual([
    expect.stringMatching(/^ Giving statement .* Fjordvik Anna Lunde .* NOK 100.00/),
    expect.stringMatching(/^ Gaveoppgave .* Dina \S+ &#38; Erik .* Sum pengegaver 1 500,50 kr/),
  ]);
  expect((await admin(listStatements, { ...YEAR_2025, personId: ids.Erik, perCouple: true })).rows).toMatchObject([
    { personId: ids.Erik, cash: 1500.5 },
  ]);
  expect(await pagesOf(admin, { personId: ids.Dina })).toEqual([expect.not.stringContaining('Erik')]);
  expect(await pagesOf(admin, { personId: ids.Cato })).toEqual([expect.stringContaining('No cash gifts are recorded')]);
});

test('club transactions stand under their own heading, for someone who may see both ledgers', async () => {
  const { admin, ids, clubId, give, withRole } = await sampleChurch();
  await give();
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-02-01', amount: 777 });
  const [churchOnly, both] = [await withRole(4), await withRole(3, 4)];
  const withClub = { ...YEAR_2025, withClubTransactions: true };

  expect(await markupOf(both)).not.toContain('777');
  for (const call of [listStatements, getStatementDocument])
    expect(await churchOnly.refusal(call, withClub)).toBe('403 bothLedgersNeeded');
  expect(await pagesOf(both, withClub)).toEqual([
    expect.stringMatching(/Total cash gifts NOK 100.00 .* Club transactions .* Fjordvik Ungdom .* Total NOK 777.00/),
  ]);
});

test('the footer and descriptions stay text', async () => {
  const { admin, give } = await sampleChurch();
  await give({ description: '<img src=x onerror=alert(1)>' });
  await admin(updateStatementSettings, { footer: 'First' });
  await admin(updateStatementSettings, { footer: 'Thanks <script>alert(1)</script>' });
  const markup = await markupOf(admin);
  expect(markup).toContain('Thanks &#60;script&#62;');
  expect(markup).not.toMatch(/<script|<img/);
});
