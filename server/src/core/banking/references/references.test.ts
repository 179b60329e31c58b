import { listPaymentReferences, listPaymentRules } from '@ajour/shared-domain/banking';
import { eraseMember, exportMember, mergeMembers, updateMember } from '@ajour/shared-domain/people';
import { sql } from 'kysely';
import { tableNames } from '#platform/database';
import { sampleBank } from '../../../testing/sample-bank';
import { outcomes, statement } from '../../../testing/statement-club';
import { creditorReference } from './creditor-reference';

async function withReferences() {
  const bank = await sampleBank();
  const referencesOf = async (name: string, api = bank.admin) =>
    Object.fromEntries(
      (await api(listPaymentReferences, { personId: bank.ids[name] })).map(({ ledger, reference }) => [
        ledger,
        reference,
      ]),
    );
  return { ...bank, referencesOf };
}

const passesMod10 = (digits: string) =>
  [...digits]
    .reverse()
    .reduce(
      (sum, digit, at) =>
        sum + [...String(Number(digit) * (1 + (at % 2)))].reduce((part, one) => part + Number(one), 0),
      0,
    ) %
    10 ===
  0;

test('a person has one reference per ledger, which stays, and which only its keepers and their family see', async () => {
  const { server, ids, withRole, referencesOf } = await withReferences();
  const [one, other] = await Promise.all([referencesOf('Frida'), referencesOf('Frida')]);
  expect(other).toEqual(one);
  expect(Object.values(one).map((digits) => /^[1-9]\d{8}$/.test(digits) && passesMod10(digits))).toEqual([true, true]);
  expect([Object.keys(await referencesOf('Ingrid')), await referencesOf('Frida', await withRole(3))]).toEqual([
    ['church'],
    { club: one.club },
  ]);
  expect(await referencesOf('Frida', await server.as(ids.Ingrid))).toEqual(one);
  expect(await (await server.as(ids.Anna)).refusal(listPaymentReferences, { personId: ids.Frida })).toBe(
    '404 notFound',
  );
});

test('a reference decides, as a KID, inside an RF reference and in a message, and a wrong one waits', async () => {
  const { admin, ids, account, otherClubId, addAccount, referencesOf } = await withReferences();
  const [anna, cato] = [await referencesOf('Anna'), await referencesOf('Cato')];
  const mistyped = anna.club.slice(0, 8) + ((Number(anna.club[8]) + 1) % 10);
  await admin(updateMember, { personId: ids.Cato, clubId: otherClubId });
  const rows = [
    `1;Ingrid Lunde;Til Frida;000${anna.church}`,
    `2;Turid Nes;${creditorReference(anna.club).replace(/(.{4})/g, '$1 ')};`,
    `3;Turid Nes;Gave ${anna.club};`,
    `4;Ingrid Lunde;${mistyped};`,
    `5;Cato Ås;;${cato.club}`,
    // No RF reference has the check digits 00.
    `7;Turid Nes;RF00${anna.club};`,
  ];
  await account.upload(['Dato;Beløp;Navn;Melding;KID', ...rows.map((row) => `2.6.2025;${row}`)].join('\n'));
  expect(await account.results()).toEqual([
    '1 Anna church',
    '2 Anna club',
    '3 Anna club',
    '4 waiting badReference',
    '5 waiting badReference',
    '7 waiting badReference',
  ]);

  const church = await addAccount({ clubIds: [] });
  await church.upload(statement(`2;6;Anna Lunde;${anna.club}`));
  expect(await church.results()).toEqual(['6 waiting notServed']);
});

test("after a merge both people's references and rules work, and the kept record shows its own", async () => {
  const { admin, ids, account, book, inClub, referencesOf } = await withReferences();
  const [duplicate, kept] = [await referencesOf('Geir'), await referencesOf('Hanna')];
  await account.upload(statement('1;9;Turid Nes;'));
  await book((await account.lines())[0], [inClub('Geir', 9)], { remember: true });
  await admin(mergeMembers, { personId: ids.Hanna, duplicateId: ids.Geir });
  await account.upload(statement(`2;1;Al Bo;${duplicate.club}`, `2;2;Al Bo;${kept.church}`, '3;3;Turid Nes;'));
  expect([await account.results(), await referencesOf('Hanna')]).toEqual([
    ['9 Hanna club', '1 Hanna club', '2 Hanna church', '3 Hanna club'],
    kept,
  ]);
});

test("an export holds only a person's own shares, with their rules and references", async () => {
  const { admin, ids, account, book, inClub, referencesOf } = await withReferences();
  await account.upload(statement('1;777;Turid Nes;For the twins', '2;50;Kari Dal;nr 1007'));
  await book((await account.queue())[0], [inClub('Frida', 111), inClub('Cato', 666)], { remember: true });
  const { club } = await referencesOf('Frida');
  const text = Buffer.from((await admin(exportMember, { personId: ids.Frida })).bytes).toString();
  const { records } = JSON.parse(text);

  expect(records.clubTransactions).toMatchObject([
    { amount: 50, bankLine: { payer: 'Kari Dal', text: 'nr 1007' } },
    { amount: 111 },
  ]);
  expect([records.paymentRuleShares, records.paymentReferences]).toMatchObject([
    [{ payer: 'Turid Nes', amount: 111 }],
    [{}, { reference: club }],
  ]);
  expect(text).not.toMatch(/: (777|666)\b|twins|Cato/);
});

test('erasure passes every lock, clears their lines, removes their rules and retires their references, and old files add nothing', async () => {
  const { admin, ids, server, account, book, inClub, referencesOf, closeClubSeason } = await withReferences();
  const file = [
    'Dato;Beløp;Navn;Melding;Motkonto',
    ...[
      '1;H. Müller;;',
      '2;Hanna Marie Müller;nr 1007;12345678901',
      '3;;Vipps;12345678901',
      '4;Turid Nes;Til Hanna Müller;',
      '5;Kari Dal;;',
    ].map((row) => `2.6.2025;${row}`),
  ].join('\n');
  await account.upload(file);
  await book((await account.lines())[0], [inClub('Hanna', 1)], { remember: true });
  const { church } = await referencesOf('Hanna');
  await closeClubSeason();
  const before = await account.proof();
  await admin(eraseMember, { personId: ids.Hanna, displayName: 'Hanna Müller' });

  expect([(await account.upload(file)).summary.duplicate, await account.proof()]).toEqual([5, before]);
  expect([(await account.lines()).map(({ payer }) => payer), (await admin(listPaymentRules)).rows]).toEqual([
    [null, null, null, 'Turid Nes', 'Kari Dal'],
    [],
  ]);
  const { read, dialect } = server.services.store;
  for (const table of await tableNames(read, dialect)) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(read);
    expect([table, JSON.stringify(rows).match(/.{0,40}(m(ü|ue?)ller|12345678901)/i)]).toEqual([table, null]);
  }
  expect(outcomes(await account.verify(statement(`9;6;Al Bo;${church}`)))).toEqual(['unmatched badReference']);
});
