import { bankStatementImport, deleteBankStatement, listPaymentReferences } from '@ajour/shared-domain/banking';
import { zipOf } from '../../../../testing/packed-files';
import { sampleBank, unexplained } from '../../../../testing/sample-bank';
import { importFile, sample } from '../../../../testing/sample-club';
import { outcomes } from '../../../../testing/statement-club';

const file = (name: string) => sample(`bank-formats/${name}`);
const V02 = file('camt-053-v02.xml').toString();
const V08 = file('camt-053-v08.xml').toString();
const DETAILS = file('camt-054-v08.xml').toString();
const GERMAN = file('mt940-german.sta').toString('latin1');
const OCR = file('ocr-giro.txt').toString();

/** With one ledger, a member's payment needs no target to be booked. */
async function churchBank() {
  const bank = await sampleBank();
  return { ...bank, account: await bank.addAccount({ clubIds: [] }) };
}

const wordsOf = (lines) =>
  lines.map(({ date, amount, payer, text, reference }) =>
    [date.slice(5), amount, payer, text, reference].filter(Boolean).join(' | '),
  );
const causes = ({ importValidationErrors }) => importValidationErrors.map(({ code }) => code);

describe('camt', () => {
  const JUNE = [
    '06-02 | 1250.5 | ANNA LUNDE | Gave til sommerleiren',
    '06-13 | 200 | Sæther Bjørn | Gave',
    '06-13 | 200 | Sæther Bjørn | Gave',
    '06-24 | 75 | Turid Nes',
    '06-25 | -435.8 | Byggvare | Varekjøp',
  ];

  test.each([
    ['a statement of version .02', V02],
    [
      'a report',
      V02.replace('camt.053', 'camt.052').replaceAll('BkToCstmrStmt', 'BkToCstmrAcctRpt').replaceAll('Stmt>', 'Rpt>'),
    ],
    ['elements with a prefix', V02.replace(/<(\/?)(?=[A-Z])/g, '<$1ns:').replace('xmlns=', 'xmlns:ns=')],
    ['a byte order mark and five decimals', `\ufeff${V02.replaceAll('1250.50', '1250.50000')}`],
    ['Latin-1', Buffer.from(V02.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
    [
      'a zip of a statement of version .08, its details and a PDF',
      zipOf({ 'a.xml': V08, 'b.xml': DETAILS, 'a.pdf': '%PDF-1.7' }),
    ],
    ['a zip with the same statement twice', zipOf({ 'a.xml': V02, 'copy/a.xml': V02 })],
  ])('%s gives each booked payment once, also when imported twice', async (_name, content) => {
    const { account } = await churchBank();
    const { notices } = await account.upload(content);
    await account.upload(content);
    expect([notices, wordsOf(await account.lines())]).toEqual([[], JUNE]);
    expect(await account.proof()).toMatchObject({
      total: 1289.7,
      waiting: 75,
      gaps: [],
      balances: { opening: 1000, closing: 2289.7 },
    });
  });

  test('an entry stays whole where its details do not add up to it', async () => {
    const { account } = await churchBank();
    await account.upload(V02.replace('>200.00<', '>150.00<'));
    expect(wordsOf(await account.lines())[1]).toBe('06-13 | 400 | Samlet innbetaling');
  });

  test('a reversal keeps the sign that the bank gave it, and is never booked by itself', async () => {
    const { account } = await churchBank();
    await account.upload(V02.replace('<Sts>', '<RvslInd>true</RvslInd><Sts>'));
    expect((await account.results())[0]).toBe('1250.5 waiting comesBack');
  });

  test('a balance that does not add up is a warning', async () => {
    const { account } = await churchBank();
    const { isValid, notices } = await account.verify(V02.replace('2289.70', '2299.70'));
    expect([isValid, notices]).toEqual([true, [expect.stringContaining('differs by 10')]]);
  });
});

describe('MT940', () => {
  test.each([
    [
      'german',
      'EUR',
      ['Hanna Müller | Beitrag für das Sommerlager', 'Dina Wójcik | Spende', 'Turid Nes', 'Baumarkt | Rechnung 77'],
    ],
    [
      'ing',
      'EUR',
      [
        'Hanna Müller | Bijdrage zomerkamp',
        'Dina Wójcik | Gift',
        'Turid Nes | 7000000000000004',
        'Bouwmarkt | Factuur 77',
      ],
    ],
    [
      'rabobank',
      'EUR',
      ['Hanna Müller | Bijdrage zomerkamp', 'Dina Wójcik | Gift', 'Turid Nes', 'Bouwmarkt | Factuur 77'],
    ],
    [
      'mbank',
      'PLN',
      ['HANNA MÜLLER | SKŁADKA NA OBÓZ', 'DINA WÓJCIK | DAROWIZNA', 'TURID NES', 'SKŁAD BUDOWLANY | FAKTURA 77'],
    ],
    [
      'polish',
      'PLN',
      ['Hanna Müller | Składka na obóz', 'Dina Wójcik | Darowizna', 'Turid Nes', 'Skład Budowlany | Faktura 77'],
    ],
  ])('the %s dialect gives its payers and messages, and balances', async (dialect, currency, words) => {
    const { account, setCurrency } = await churchBank();
    await setCurrency(currency);
    const { notices } = await account.upload(file(`mt940-${dialect}.sta`));
    await account.upload(file(`mt940-${dialect}.sta`));
    const movements = ['06-02 | 1250.5', '06-13 | 200', '06-24 | 75', '06-25 | -435.8'];
    const lines = await account.lines();
    expect([notices, wordsOf(lines)]).toEqual([[], movements.map((movement, at) => `${movement} | ${words[at]}`)]);
    expect(lines[0].payerAccount).toMatch(
      /^(DE02120300000000202051|NL91ABNA0417164300|(PL)?27114020040000300201355387)$/,
    );
    expect((await account.proof()).balances).toEqual({ opening: 1000, closing: 2089.7 });
  });

  test.each([
    ['RC is a debit', '2506020602RC5,00', '06-02 | -5'],
    ['RD is a credit', '2506020602RD5,00', '06-02 | 5'],
    ['a booking date may lie in the next year', '2412310102C5,00', '01-02 | 5'],
    ['30 February is the last day of the month', '250230C5,00', '02-28 | 5'],
  ])('%s', async (_name, entry, expected) => {
    const { account, setCurrency } = await churchBank();
    await setCurrency('EUR');
    await account.upload(`:20:1\n:25:1234567\n:60F:C250101EUR0,\n:61:${entry}NTRFNONREF\n:62F:C250630EUR5,\n`);
    const lines = await account.lines();
    expect([lines[0].date.slice(0, 4), ...wordsOf(lines)]).toEqual(['2025', expected]);
  });

  test('of several accounts in a file, each known one is imported and the others are named', async () => {
    const { admin, addAccount, setCurrency } = await churchBank();
    await setCurrency('EUR');
    const three = ['532013000', '111111', '222222'].map((number) => GERMAN.replace('532013000', number)).join('');
    const [byIban, second] = [
      await addAccount({ number: 'DE89 3704 0044 0532 0130 00' }),
      await addAccount({ number: '37040044/0000111111' }),
    ];
    const { metadata } = await importFile(admin, bankStatementImport, three);
    expect(metadata.unknownAccounts).toEqual(['37040044/0000222222']);

    const third = await addAccount({ number: metadata.unknownAccounts[0] });
    await importFile(admin, bankStatementImport, three);
    for (const account of [byIban, second, third]) expect((await account.proof()).total).toBe(1089.7);
  });

  test('the days between two statements are named, with the money that moved in them', async () => {
    const { account, setCurrency } = await churchBank();
    await setCurrency('EUR');
    await account.upload(
      ':20:1\n:25:37040044/532013000\n:60F:C250331EUR500,\n:61:250410C100,NTRFNONREF\n:62F:C250430EUR600,\n',
    );
    await account.upload(GERMAN);
    expect((await account.proof()).gaps).toEqual([{ from: '2025-05-01', to: '2025-05-31', difference: 400 }]);
  });
});

describe('the same money in two formats', () => {
  const csv = (...rows: string[]) => ['Dato;Forklaring;Rentedato;Ut fra konto;Inn på konto', ...rows].join('\n');
  const withKids = async ({ admin, ids }) => {
    const kidOf = async (name: string, ledger: string) =>
      (await admin(listPaymentReferences, { personId: ids[name] })).find((one) => one.ledger === ledger).reference;
    return OCR.replace('100000009', await kidOf('Anna', 'club')).replace('200000008', await kidOf('Dina', 'church'));
  };
  const SETTLED = csv('16.06.2025;OCR innbetalinger;16.06.2025;;500,00', '24.06.2025;Nets OCR giro;24.06.2025;;75,00');

  test.each([false, true])('a CSV and a camt file of one month, reversed: %p', async (isReversed) => {
    const { account } = await churchBank();
    const files = [sample('statements/dnb.csv'), V02];
    for (const content of isReversed ? files.reverse() : files) await account.upload(content);
    expect(
      (await account.lines()).map(({ amount, reason }) => (reason === 'maybeDuplicate' ? reason : amount)),
    ).toEqual([1250.5, 200, 200, 75, -435.8, 1508]);
  });

  test.each([false, true])('a statement and its details, reversed: %p', async (isReversed) => {
    const { account } = await churchBank();
    for (const content of isReversed ? [DETAILS, V08, DETAILS] : [V08, DETAILS, V08]) await account.upload(content);
    const proof = await account.proof();
    expect([proof.total, proof.waiting, unexplained(proof)]).toEqual([1289.7, 75, 0]);
  });

  test.each([false, true])('an OCR file and its sums on the statement, reversed: %p', async (isReversed) => {
    const bank = await sampleBank();
    const files = [SETTLED, await withKids(bank)];
    for (const content of isReversed ? files.reverse() : files) await bank.account.upload(content);
    expect(await bank.account.proof()).toMatchObject({ total: 575, clubs: 200, church: 300, waiting: 75, setAside: 0 });
  });

  test('details that have their lump sum do not explain a second one, in a file that repeats the first', async () => {
    const bank = await sampleBank();
    const overlapping = `${SETTLED}\n17.06.2025;OCR innbetalinger;17.06.2025;;500,00`;
    for (const content of [await withKids(bank), SETTLED, overlapping]) await bank.account.upload(content);
    expect(await bank.account.proof()).toMatchObject({ total: 1075, clubs: 200, church: 300, waiting: 575 });
  });

  test('a lump sum counts again when its details are deleted', async () => {
    const { admin, account } = await churchBank();
    await account.upload(V08);
    await admin(deleteBankStatement, await account.upload(DETAILS));
    expect(await account.proof()).toMatchObject({ total: 1289.7, waiting: 475 });
  });

  test('details wait where their lump sum is booked already', async () => {
    const { account, book } = await churchBank();
    await account.upload(V08);
    await book((await account.lines())[1], [{ ledger: 'church', amount: 400 }]);
    await account.upload(DETAILS);
    const proof = await account.proof();
    expect([proof.other, (await account.results()).filter((line) => line.startsWith('200'))]).toEqual([
      400,
      Array(2).fill('200 waiting maybeDuplicate'),
    ]);
    expect(unexplained(proof)).toBe(0);
  });

  test("Vipps's English report is the Norwegian one, with its refund", async () => {
    const { addAccount } = await churchBank();
    const norwegian = sample('statements/vipps.csv').toString();
    const header =
      'Sales unit,MSN/Vipps number,Country,Payment solution,Time,Booking date,Type,Amount,Balance,Fee,Net amount,Currency,Customer name,Customer phone,Message,Category,PSP reference,Order ID/Reference,Payout number,Payout account,Scheduled payout date';
    const english = norwegian
      .replace(/^[^\r\n]*/, header)
      .replaceAll('Belastning', 'Capture')
      .replace('Refusjon', 'Refund')
      .replace('Gebyrer fratrukket', 'Fees retained')
      .replace('Utbetaling planlagt', 'Payout scheduled');
    const [one, other] = [await addAccount({ kind: 'vipps' }), await addAccount({ kind: 'vipps' })];
    await one.upload(norwegian);
    expect(new Set(outcomes(await one.verify(english)).map((line) => line.split(' ')[0]))).toEqual(
      new Set(['duplicate']),
    );
    await other.upload(english.replaceAll('100200', '100300'));
    expect(await other.results()).toEqual(await one.results());

    await other.upload(
      `${header}\nFjordvik,100300,NO,,2025-06-28 10:00:00,2025-06-28,retained-disputed-capture,-75.00,0,,,NOK,Turid Nes,,,,70009,,,,`,
    );
    expect((await other.results()).at(-1)).toBe('-75 waiting unknownType');
  });
});

test('an OCR reversal takes money back, although the control total adds it', async () => {
  const { account } = await churchBank();
  await account.upload(OCR.replaceAll('NY09213', 'NY09203'));
  expect(wordsOf(await account.lines())).toEqual([
    '06-13 | 200 | 100000009',
    '06-13 | 300 | 200000008',
    '06-24 | -75 | Til taket | 300000007',
  ]);
});

test.each([
  [
    "ING's English export",
    'Date;Name / Description;Account;Counterparty;Code;Debit/credit;Amount (NOK);Transaction type;Notifications\n20250602;Hanna Müller;NL69INGB0123456789;NL91ABNA0417164300;OV;Credit;12,50;Transfer;Gift',
  ],
  ['Auftraggeber', 'Buchungstag;Text;Betrag\n02.06.2025;Auftraggeber: Hanna Müller Buchungstext: Spende;12,50'],
  ['ABSENDER', 'Datum;Text;Betrag\n02.06.2025;GUTSCHRIFT ABSENDER: HANNA MÜLLER MITTEILUNGEN: SPENDE;12,50'],
  ['Swish', 'Datum;Text;Belopp\n2025-06-02;Swish inbetalning Hanna Müller;12,50'],
])('the payer is found in %s', async (_name, content) => {
  const { account, ids } = await churchBank();
  expect((await account.verify(content)).lines).toMatchObject([{ personId: ids.Hanna, amount: 12.5 }]);
});

test('a file that cannot be read for certain is refused with its cause', async () => {
  const { account } = await churchBank();
  const refused = {
    hasDoctype: V02.replace('<Document', '<!DOCTYPE Document [<!ENTITY a "b">]><Document'),
    cutOff: [
      V02.slice(0, 3000),
      GERMAN.replaceAll('EUR', 'NOK').slice(0, 250),
      GERMAN.replaceAll('EUR', 'NOK').split(':62F:')[0],
      OCR.slice(0, 500),
    ],
    brokenXml: V02.replace('</Acct>', '</Account>'),
    unreadableAmount: [V02.replace('1250.50', '1250.505'), GERMAN.replace('CR1250', 'X1250')],
    unreadableDate: V02.replace('2025-06-02', '2025-06-32'),
    controlTotalDiffers: OCR.replace('00000000000020000', '00000000000020001'),
    noPaymentsInFile: OCR.replaceAll('NY09', 'NY21'),
    fileInOtherCurrency: [V02.replaceAll('NOK', 'SEK'), GERMAN],
    severalFiles: zipOf({ 'a.xml': V02, 'b.txt': OCR }),
  };
  const found = {};
  for (const [cause, files] of Object.entries(refused)) {
    const previews = await Promise.all([files].flat().map((content) => account.verify(content)));
    found[cause] = [...new Set(previews.map((preview) => String(causes(preview))))].join(' or ');
  }
  expect(Object.values(found)).toEqual(Object.keys(refused));
  expect(await account.lines()).toEqual([]);
});

test('an MT940 file whose lines are padded with spaces keeps its messages', async () => {
  const { account } = await churchBank();
  await account.upload(file('mt940-ing.sta').toString().replaceAll('EUR', 'NOK').replace(/\r?\n/g, '   \r\n'));
  expect(wordsOf(await account.lines())[0]).toBe('06-02 | 1250.5 | Hanna Müller | Bijdrage zomerkamp');
});
