import { grantRole, ROLE } from '@ajour/shared-domain/access';
import { bankStatementImport } from '@ajour/shared-domain/banking';
import { createContribution } from '@ajour/shared-domain/church';
import { clubTransactionsImport, moveInImport, peopleImport } from '@ajour/shared-domain/imports';
import { createMember } from '@ajour/shared-domain/people';
import { rollBackFirstTries } from '../testing/roll-back-first-tries';
import { sampleBank } from '../testing/sample-bank';
import { verifyFile } from '../testing/sample-club';
import { statement } from '../testing/statement-club';

// Complete books a long file from Verify's own examination, but only where a new one would come to the same.

const rows = (rowOf: (number: number) => string) => Array.from({ length: 1000 }, (_, at) => rowOf(at + 1));
const PAYERS = ['Anna Lunde', 'Turid Nes', 'Geir Moe'];
const STATEMENT = statement(...rows((n) => `${1 + (n % 28)};${n};${PAYERS[n % 3]};Tithe`));
const PAYMENTS = ['externalId,date,amount', ...rows((n) => `1001,2025-03-01,${n}`)].join('\n');
const MEMBERS = [
  'No;Name;Born;Club;Pledge 2025;Paid 2025',
  ...rows(
    (n) => `${5000 + n};Kari ${[...String(n)].map((digit) => 'BCDFGHJKLM'[digit]).join('a')}sen;1980-01-01;;900;${n}`,
  ),
].join('\n');

const TABLES = ['people', 'bankLines', 'contributions', 'clubTransactions', 'memberTargets', 'importRows'] as const;

async function previewed(calls, file: string, roleId?) {
  const bank = await sampleBank();
  const { admin, server, account, inSeason, clubId } = bank;
  const importers = server.services.features.flatMap(({ importers = [] }) => importers);
  const plan = jest.spyOn(
    importers.find((importer) => importer.calls === calls),
    'plan',
  );
  plan.mockClear();
  const destination = {
    BankStatement: { accountId: account.id },
    ClubTransactions: { clubId },
    MoveIn: { clubSeasonId: inSeason.clubSeasonId },
  }[calls.type];
  const uploader = roleId ? await bank.withRole(roleId) : admin;
  const { importId } = await verifyFile(uploader, calls, file, destination);
  return {
    ...bank,
    uploader,
    complete: () => uploader.refusal(calls.complete, { importId }),
    examinations: () => plan.mock.calls.length,
    stored: () =>
      Promise.all(
        TABLES.map((table) =>
          server.services.store.read
            .selectFrom(table)
            .selectAll()
            .orderBy(table === 'importRows' ? 'importId' : 'id')
            .$if(table === 'importRows', (query) => query.orderBy('line'))
            .execute(),
        ),
      ),
  };
}

/** Each server has a key of its own. */
const withoutHashes = (tables: object) =>
  JSON.parse(JSON.stringify(tables, (key, value) => (/hash|fingerprint/i.test(key) ? typeof value : value)));

afterEach(() => jest.restoreAllMocks());

test.each([
  ['a statement', bankStatementImport, STATEMENT],
  ['a list of payments', clubTransactionsImport, PAYMENTS],
  ['a move-in', moveInImport, MEMBERS],
])('%s is examined once, and stores what a second examination does', async (_name, calls, file) => {
  const once = await previewed(calls, file);
  expect([await once.complete(), once.examinations()]).toEqual(['200', 1]);

  const twice = await previewed(calls, file);
  await verifyFile(twice.admin, peopleImport, 'Name\nSomeone Else');
  expect([await twice.complete(), twice.examinations()]).toEqual(['200', 2]);
  expect(withoutHashes(await once.stored())).toEqual(withoutHashes(await twice.stored()));
});

test.each([
  ['its payer has joined', ({ admin }) => admin(createMember, { firstName: 'Turid', lastName: 'Nes' })],
  ['one of its lines has come in another file', ({ account }) => account.upload(statement('4;3;Anna Lunde;Tithe'))],
  [
    'it has gone into another account',
    async ({ addAccount }) => (await addAccount({ name: 'Other' })).upload(STATEMENT),
  ],
  [
    'one of its payments was entered by hand',
    ({ admin, teamId, ids }) =>
      admin(createContribution, { teamId, memberId: ids.Anna, amount: 3, contributionDateTimeLocal: '2025-06-04' }),
  ],
])('a long statement needs a new preview once %s', async (_name, change) => {
  const bank = await previewed(bankStatementImport, STATEMENT);
  await change(bank);
  const before = await bank.stored();

  expect(await bank.complete()).toBe('409 previewOutdated');
  expect(await bank.stored()).toEqual(before);
});

test.each([
  ['after a change that moves no line', ({ admin }) => admin(createMember, { firstName: 'Una', lastName: 'Vik' })],
  ['after midnight', ({ server }) => server.setClock('2025-07-02')],
  ['when its write is tried again', ({ server }) => rollBackFirstTries(server.services.store)],
])('a long statement is examined again and booked %s', async (_name, change) => {
  const bank = await previewed(bankStatementImport, STATEMENT);
  await change(bank);

  expect([await bank.complete(), bank.examinations()]).toEqual(['200', 2]);
  expect(await bank.account.proof()).toMatchObject({ total: 500_500 });
});

test('a long file is examined again once its uploader has other rights', async () => {
  const bank = await previewed(clubTransactionsImport, PAYMENTS, ROLE.ClubAdministrator);
  const { admin, organizationId, uploader } = bank;
  await admin(grantRole, { organizationId, roleId: ROLE.ChurchAdministrator, userId: uploader.personId });

  expect([await bank.complete(), bank.examinations()]).toEqual(['200', 2]);
});
