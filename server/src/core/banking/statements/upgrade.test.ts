import { createBankAccount } from '@ajour/shared-domain/banking';
import { listContributions } from '@ajour/shared-domain/church';
import { listClubTransactions } from '@ajour/shared-domain/clubs';
import { listUnmatchedPayments } from '@ajour/shared-domain/imports';
import { restoredBackup, storedDatabase } from '../../../testing/fixtures';
import { accountIn } from '../../../testing/sample-bank';
import { YEAR_2025 } from '../../../testing/sample-church';
import { sample } from '../../../testing/sample-club';
import { outcomes } from '../../../testing/statement-club';
import { startTestServer } from '../../../testing/test-server';

// The store was made by release 1.1.0, from the two overlapping samples and one statement for the church.
const RELEASE = '1.1.0-statements';

describe.each([
  ['database', storedDatabase],
  ['backup', restoredBackup],
])('an upgraded %s with statements, a queue and remembered payers', (_kind, open) => {
  async function upgraded() {
    const server = await startTestServer({ location: await open(RELEASE), today: '2026-02-01' });
    const admin = (await server.globalAdmin()).inTeam(1);
    const { id } = await admin(createBankAccount, { name: 'Main', kind: 'bank', servesChurch: true, clubIds: [1, 2] });
    const ledgers = async () =>
      [
        await admin(listClubTransactions, { clubId: 1 }),
        await admin(listContributions, { teamId: 1, ...YEAR_2025 }),
      ].map(({ page }) => page);
    return { server, admin, account: accountIn(admin, id), ledgers };
  }

  test('books nothing when its old files are imported into an account, and shows what was deleted or edited', async () => {
    const { account, ledgers } = await upgraded();
    const before = await ledgers();
    for (const name of ['overlapping/second.csv', 'overlapping/first.csv'])
      expect((await account.upload(sample(name))).summary.import).toBe(0);

    expect(await ledgers()).toEqual(before);
    expect((await account.results()).sort()).toEqual(
      [
        ...[
          '101 Anna club',
          '102 Anna club',
          '44 Cato club',
          '33 Cato club',
          '60 Frida club',
          '61 Frida club',
          '62 Frida club',
          '300 Frida club',
        ],
        ...['90 50 Geir club + 40 Ingrid church', '5 setAside dismissed', '-40 setAside outgoing', '7 waiting noMatch'],
        ...['12 waiting entryChanged', '80 waiting entryChanged 70 Bjørn club'],
      ].sort(),
    );
    expect(await account.proof()).toMatchObject({ total: 917, clubs: 883, church: 40, setAside: -35, waiting: 29 });
    expect((await account.upload(sample('statements/sparebank1.csv'))).summary.import).toBe(0);
    expect(await ledgers()).toEqual(before);
  });

  test('asks about the same money in another layout, and books what is plainly new', async () => {
    const { account } = await upgraded();
    const file =
      'Dato;Forklaring;Rentedato;Ut fra konto;Inn på konto\n10.06.2025;Giro Anna Lunde Tiende;;;101\n10.06.2025;Giro Ingrid Lunde Tiende;;;101';
    expect(outcomes(await account.verify(file))).toEqual(['unmatched maybeDuplicate', 'import matchedByPurpose']);
  });

  test("keeps a stranger's rule, lets a member's only suggest, and keeps the queue for its tenants", async () => {
    const { server, admin, account } = await upgraded();
    await account.upload('Date;Amount;Payer;Message\n5.1.2026;20;Turid Nes;\n6.1.2026;300;Ingrid Lunde;');
    expect(await account.results()).toEqual(['20 Frida club', '300 waiting payerOrChild']);
    expect((await account.queue())[0].suggestions[0]).toMatchObject({
      reason: 'remembered',
      shares: [{ displayName: 'Frida Lunde' }],
    });
    expect(Math.min(...(await account.lines()).map(({ id }) => id))).toBeGreaterThan(
      Math.max(...(await admin(listUnmatchedPayments, { status: 'assigned' })).rows.map(({ id }) => id)),
    );
    const tenants = await server.services.store.read
      .selectFrom('tenants')
      .select(['name', 'modules'])
      .orderBy('name')
      .execute();
    expect(tenants).toEqual([
      { name: 'Board', modules: null },
      { name: 'Queue', modules: '["mfe-admin","mfe-treasury"]' },
    ]);
  });
});
