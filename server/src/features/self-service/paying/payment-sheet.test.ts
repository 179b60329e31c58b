import { listAuditEntries } from '@ajour/shared-domain/audit';
import {
  bankStatementImport,
  createBankAccount,
  listBankAccounts,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import { createTargetType } from '@ajour/shared-domain/church';
import { listInbox } from '@ajour/shared-domain/messages';
import { money } from '@ajour/shared-domain/money';
import { createOrganization } from '@ajour/shared-domain/organizations';
import { createMember } from '@ajour/shared-domain/people';
import { getOwnOverview, getPaymentSheet, sendSheetToParents, standingOrder } from '@ajour/shared-domain/self-service';
import jsQR from 'jsqr';
import { creditorReference } from '#core/banking';
import { accountIn, sampleBank } from '../../../testing/sample-bank';
import { importFile } from '../../../testing/sample-club';
import { startTestServer } from '../../../testing/test-server';
import { epcPayload, zbpPayload } from './qr-codes';

/** Draws the picture as pixels, and reads it as a bank's app would. */
function scan({ image }: { image: string }) {
  const svg = Buffer.from(image.split(',')[1], 'base64').toString();
  const [scale, size] = [4, Number(/viewBox="0 0 (\d+)/.exec(svg)[1]) * 4];
  const pixels = new Uint8ClampedArray(size * size * 4).fill(255);
  for (const [, x, y] of svg.matchAll(/M(\d+) (\d+)h1v1h-1z/g))
    for (let row = 0; row < scale; row += 1) {
      const start = ((Number(y) * scale + row) * size + Number(x) * scale) * 4;
      pixels.fill(0, start, start + scale * 4);
    }
  return jsQR(pixels, size, size).data;
}

const statement = (...rows: string[]) =>
  ['Dato;Beløp;Navn;Melding;KID', ...rows.map((row, at) => `2.5.2025;${at + 1};Turid Nes;${row}`)].join('\n');
const mistyped = (digits: string, at: number) =>
  digits.slice(0, at) + ((Number(digits[at]) + 1) % 10) + digits.slice(at + 1);

test('the published payloads and references hold', () => {
  expect(creditorReference('539007547034')).toBe('RF18539007547034');
  const wikimedia = { name: 'Wikimedia Foerdergesellschaft', number: 'DE33100205000001194700', amount: money(2000) };
  // The published code names another character set, and writes a whole amount without decimals.
  expect(epcPayload({ ...wikimedia, message: 'Spende fuer Wikipedia' })).toBe(
    'BCD\n002\n2\nSCT\n\nWikimedia Foerdergesellschaft\nDE33100205000001194700\nEUR20\n\n\nSpende fuer Wikipedia'
      .replace('\n2\n', '\n1\n')
      .replace('EUR20', 'EUR20.00'),
  );
  const odbiorca = { name: 'Odbiorca 1', number: '92124012340001567890123456', amount: money(1200) };
  expect(zbpPayload({ ...odbiorca, message: 'Przelew ekspress' })).toBe(
    '|PL|92124012340001567890123456|001200|Odbiorca 1|Przelew ekspress|||',
  );
  const longest = epcPayload({ ...wikimedia, name: '€'.repeat(70), message: `a\nb${'x'.repeat(200)}` });
  expect([Buffer.byteLength(longest) <= 331, longest.split('\n').length]).toEqual([true, 11]);
});

test('a standing order meets an early milestone, and leaves out what is due before its first payment', () => {
  const step = (date: string, amount: number) => ({ date, amount: money(amount * 100) });
  const schedule = [step('2025-05-31', 100), step('2025-07-31', 601), step('2025-12-31', 1000)];
  expect(standingOrder(schedule, money(0), '2025-05-26')).toEqual({
    amount: 25_100,
    firstDate: '2025-06-25',
    lastDate: '2025-09-25',
  });
  expect(standingOrder(schedule, money(100_000), '2025-05-26')).toBeNull();
  expect(standingOrder(schedule, money(0), '2025-12-01')).toBeNull();
});

test('euros and złoty get a QR code that reads as their payload, and what it carries is booked with no question', async () => {
  const server = await startTestServer();
  const global = await server.globalAdmin();
  async function churchWith(currency: string, number: string, wrong: string) {
    const { teamId } = await global(createOrganization, { churchName: currency, timeZone: 'Europe/Berlin', currency });
    const admin = global.inTeam(teamId);
    const fields = { name: 'Main', kind: 'bank', servesChurch: true, isShownToMembers: true } as const;
    const refusal = await admin.refusal(createBankAccount, { ...fields, number: wrong });
    const { id } = await admin(createBankAccount, { ...fields, number, holderName: 'Zbór | Łódź Südstraße e.V.' });
    const fund = await admin(createTargetType, {
      teamId,
      name: '100 years of the old church organ',
      priority: 1,
      keywords: ['organ'],
    });
    const member = await server.as((await admin(createMember, { firstName: 'Ida', lastName: 'Berg' })).personId);
    const sheet = (more = {}) => member(getPaymentSheet, { ledger: 'church', ...more });
    return { refusal, member, sheet, fundId: fund.id, account: accountIn(admin, id) };
  }

  const euro = await churchWith('EUR', 'de33 1002 0500 0001 1947 00', 'DE33100205000001194701');
  const { bank, reference } = await euro.sheet({ amount: 12.5 });
  const head = 'BCD\n002\n1\nSCT\n\nZbór Łódź Südstraße e.V.\nDE33100205000001194700';
  expect(bank).toMatchObject({ number: 'DE33 1002 0500 0001 1947 00', referenceKind: 'rf' });
  expect(scan(bank.qr)).toBe(`${head}\nEUR12.50\n\n${creditorReference(reference)}`);
  const toFund = await euro.sheet({ fundId: euro.fundId });
  expect(scan(toFund.bank.qr)).toBe(`${head}\n\n\n\n${reference} / organ`);
  await euro.account.upload(
    statement(
      `;${bank.reference}`,
      `${toFund.bank.reference};`,
      `;${mistyped(bank.reference, 3)}`,
      `${mistyped(bank.reference, 12)};`,
    ),
  );
  expect(await euro.account.results()).toEqual([
    '1 Ida church',
    '2 Ida 100 years of the old church organ',
    '3 waiting badReference',
    '4 waiting badReference',
  ]);

  const zloty = await churchWith('PLN', 'PL61109010140000071219812874', '61109010140000071219812875');
  const polish = await zloty.sheet({ amount: 12 });
  expect(polish.bank.number).toBe('61 1090 1014 0000 0712 1981 2874');
  expect(scan(polish.bank.qr)).toBe(`|PL|61109010140000071219812874|001200|Zbór Łódź Südstraße|${polish.reference}|||`);
  await zloty.account.upload(statement(`${polish.bank.reference};`));
  expect(await zloty.account.results()).toEqual(['1 Ida church']);

  expect([euro.refusal, zloty.refusal]).toEqual(['400 badIban', '400 badPolishAccount']);
  expect(await euro.member.refusal(getPaymentSheet, { ledger: 'church', fundId: zloty.fundId })).toBe('404 notFound');
  expect(await euro.member.refusal(getPaymentSheet, { ledger: 'club' })).toBe('409 noClubToPay');
});

test("a child's sheet has the amount, the KID and Vipps, and goes to a parent once a day", async () => {
  const { server, admin, ids, clubId, account, addAccount, clubTarget } = await sampleBank();
  await clubTarget('Frida', 1000);
  const [frida, ingrid, anna] = [await server.as(ids.Frida), await server.as(ids.Ingrid), await server.as(ids.Anna)];
  const club = { ledger: 'club' } as const;
  await admin(updateBankAccount, { id: account.id, number: '8601 11 17947' });
  expect(await frida(getPaymentSheet, club)).toMatchObject({ bank: null, vipps: null, paymentsInThrough: null });

  await admin(updateBankAccount, { id: account.id, isShownToMembers: true, hasKidAgreement: true });
  await addAccount({
    name: 'Vipps',
    kind: 'vipps',
    number: '#100200',
    isShownToMembers: true,
    hasVippsDonations: true,
  });
  const sheet = await frida(getPaymentSheet, club);
  const { reference } = sheet;
  expect(sheet).toMatchObject({
    amount: 600,
    suggested: { amount: 600, date: null },
    bank: {
      number: '8601.11.17947',
      compactNumber: '86011117947',
      holderName: 'Fjordvik',
      referenceKind: 'kid',
      reference,
      qr: null,
    },
    standingOrder: { amount: 100, firstDate: '2025-07-25', lastDate: '2025-10-25' },
    maySendToParents: true,
  });
  expect(scan(sheet.vipps.qr)).toBe(`https://qr.vipps.no/donations/100200?reference=${reference}`);
  const forFrida = { ...club, personId: ids.Frida };
  expect(await ingrid(getPaymentSheet, forFrida)).toEqual({ ...sheet, maySendToParents: false });
  expect(await anna.refusal(getPaymentSheet, forFrida)).toBe('404 notFound');

  expect(await frida(sendSheetToParents, { ...club, amount: 250 })).toEqual({ names: ['Ingrid'] });
  expect(await frida.refusal(sendSheetToParents, { ...club, amount: 250 })).toBe('409 sentToParentsToday');
  expect(await anna.refusal(sendSheetToParents, { ...club, amount: 250 })).toBe('409 noParentReached');
  expect((await ingrid(listInbox)).rows).toMatchObject([
    {
      text: expect.stringMatching(
        new RegExp(`pay NOK.250.00 .*Account: 8601.11.17947 .*KID: ${reference}\nVipps: 100200`, 's'),
      ),
      link: `/me?pay=club&for=${ids.Frida}&amount=250`,
    },
  ]);

  await account.upload(
    `Dato;Beløp;Navn;Melding;KID\n2.6.2025;600;;;${reference}\n30.6.2025;7;;;${mistyped(reference, 8)}`,
  );
  expect(await account.results()).toEqual(['600 Frida club', '7 waiting badReference']);
  expect((await frida(getOwnOverview)).accounts).toMatchObject([{ paymentsInThrough: '2025-06-30' }]);
  await addAccount({ number: '1234.56.78903', servesChurch: false, clubIds: [clubId], isShownToMembers: true });
  expect(await frida(getPaymentSheet, club)).toMatchObject({
    suggested: { amount: 100, date: '2025-07-31' },
    bank: { number: '1234.56.78903', holderName: 'Fjordvik Ungdom', referenceKind: 'message' },
  });
  expect((await frida(getPaymentSheet, { ledger: 'church' })).bank.number).toBe('8601.11.17947');
});

test('a change to what members see is checked, audited and told, and a number from a file stops nothing', async () => {
  const { server, admin, ids, account, withRole } = await sampleBank();
  const [overseer, treasurer] = [await withRole(2), await withRole(3, 4)];
  const told = async () =>
    (await overseer(listInbox)).rows.map(({ text }) => /Before.*\nNow.*/.exec(text)[0]).reverse();
  const { id } = account;
  const shownNumber = async () =>
    (await (await server.as(ids.Anna))(getPaymentSheet, { ledger: 'church' })).bank?.number;

  await treasurer(updateBankAccount, { id, isShownToMembers: true });
  const file = ':20:1\n:25:15032233445\n:60F:C250601NOK0,\n:61:250602C5,NTRFNONREF\n:86:Gift\n:62F:C250602NOK5,\n';
  await importFile(treasurer, bankStatementImport, file, { accountId: id });
  await treasurer(updateBankAccount, { id, name: 'Renamed', number: '15032233445', isShownToMembers: true });
  expect(await admin(listBankAccounts)).toMatchObject([{ name: 'Renamed', number: '15032233445', isPayable: false }]);
  expect(await shownNumber()).toBeUndefined();

  expect(await treasurer.refusal(updateBankAccount, { id, number: '8601.11.17948' })).toBe('400 badNorwegianAccount');
  await treasurer(updateBankAccount, { id, number: 'NO93 8601 1117 947', holderName: 'Fjordvik' });
  expect(await shownNumber()).toBe('8601.11.17947');
  await treasurer(updateBankAccount, { id, isShownToMembers: false });
  const { warnings } = await treasurer.reply(updateBankAccount, { id, number: '123' });
  expect(warnings).toMatchObject([{ code: 'badNorwegianAccount' }]);
  expect(await treasurer.refusal(updateBankAccount, { id, isShownToMembers: true })).toBe('400 badNorwegianAccount');

  expect(await told()).toEqual([
    'Before: not shown\nNow: 15032233445',
    'Before: 15032233445\nNow: NO93 8601 1117 947, Fjordvik',
    'Before: NO93 8601 1117 947, Fjordvik\nNow: not shown',
  ]);
  expect(JSON.stringify(await overseer(listAuditEntries, { record: 'bankAccounts' }))).toMatch(/holderName.*Fjordvik/);
});
