import { MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS } from '@ajour/shared-domain/imports';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { PAYMENT_COLUMNS } from '../payments/payments';
import { UnreadableFile } from '../remark';
import { readContents } from './contents';
import { codePageFor } from './decode';
import { readSheet } from './read-sheet';

const team = { currency: 'NOK', timeZone: 'Europe/Oslo', today: '2025-05-15' };
const open = async (content: string | Buffer, { options = {}, culture = 'en-GB', currency = 'NOK' } = {}) =>
  readSheet(await readContents(Buffer.from(content), codePageFor(culture, currency), options), {
    columns: PAYMENT_COLUMNS,
    team: { ...team, currency },
    options,
  });

/** Each line as `number date amount text`, or as its number and remarks. A refused file gives its cause. */
async function read(content: string | Buffer, request = {}): Promise<string[]> {
  try {
    const sheet = await open(content, request);
    if (sheet.faults.length > 0) return sheet.faults.map(({ code }) => code);
    for (const line of sheet.openLines()) if (sheet.amount(line)) sheet.date(line, 'date');
    return sheet.lines.map((line) =>
      (line.outcome === 'import'
        ? [line.number, line.date, line.amount / 100, line.text('description')]
        : [line.number, ...[...line.errors, ...line.notes].map(({ code }) => code)]
      )
        .join(' ')
        .trim(),
    );
  } catch (error) {
    if (error instanceof UnreadableFile) return [error.remark.code];
    throw error;
  }
}

const amounts = async (...values: string[]) =>
  (await read(`externalId;date;amount\n${values.map((value) => `1;2025-01-01;${value}`).join('\n')}`)).map((line) =>
    line.split(' ').at(-1),
  );
const dates = async (...values: string[]) =>
  (await read(`externalId;date;amount\n${values.map((value) => `1;${value};1`).join('\n')}`)).map(
    (line) => line.split(' ')[1],
  );

test.each([
  [
    ['1 250,50', '1\u00a0250,5', '1\u202f250', "1'250,50", '1.250,50'],
    ['1250.5', '1250.5', '1250', '1250.5', '1250.5'],
  ],
  [
    ['200,-', 'kr 200', '200 NOK', 'kr. 1.200,-', '+200'],
    ['200', '200', '200', '1200', '200'],
  ],
  [
    ['-5', '−5', '5-', '(5)', 'kr -5'],
    ['-5', '-5', '-5', '-5', '-5'],
  ],
  [
    ['1.0000E+04', '1.99999E+03', '1.23E+05'],
    ['10000', '1999.99', 'notAnAmount'],
  ],
  [
    ['1.234', '5,50'],
    ['1234', '5.5'],
  ],
  [
    ['1,234', '1,000,000'],
    ['1234', '1000000'],
  ],
  [
    ['1.234', '5.50'],
    ['tooManyDecimals', '5.5'],
  ],
  [
    ['1.234', '5.50', '6,50'],
    ['ambiguousAmount', '5.5', '6.5'],
  ],
  [
    ['1999.9899999999998', '0.30000000000000004'],
    ['1999.99', '0.3'],
  ],
  [
    ['€ 200', '200 zł', '1000000000', '1E+03', '12 50', 'ten', '--5'],
    ['otherCurrency', 'otherCurrency', 'amountTooLarge', 'notAnAmount', 'notAnAmount', 'notAnAmount', 'notAnAmount'],
  ],
])('the amounts %p read as %p', async (written, expected) => {
  expect(await amounts(...written)).toEqual(expected);
});

test('an amount reads the same in every locale that writes it', async () => {
  const written = fc.tuple(
    fc.integer({ min: 1, max: 99_999_999_999 }),
    fc.constantFrom('nb', 'en', 'pl', 'de', 'de-CH', 'nl', 'es', 'fr'),
  );
  await fc.assert(
    fc.asyncProperty(written, async ([units, locale]) => {
      expect(await amounts((units / 100).toLocaleString(locale, { minimumFractionDigits: 2 }))).toEqual([
        String(units / 100),
      ]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  '2025-03-30',
  '2025-03-30 23:59:00',
  '2025-03-30T00:00:00Z',
  '2025-03-29T23:30:00Z',
  '20250330',
  '20,250,330',
  '20250330.0',
  '2.0250330E+07',
  '2025/03/30',
  '30.03.2025',
  '30.3.25',
  '30-03-2025',
  '30/03/2025',
  '3/30/25 11:00 PM',
  '30. mars 2025',
  '30-Mar-25',
  'March 30, 2025',
  '30 marca 2025',
  '45746',
])('%p is 30 March 2025', async (written) => {
  expect(await dates(written)).toEqual(['2025-03-30']);
});

test('with slashes, one value settles the order for the column, and contrary ones settle nothing', async () => {
  expect(await dates('03/04/2025', '13/04/2025')).toEqual(['2025-04-03', '2025-04-13']);
  expect(await dates('03/04/2025', '04/13/2025')).toEqual(['2025-03-04', '2025-04-13']);
  expect((await dates('03/04/2025', '04/13/2025', '13/04/2025'))[0]).toBe('ambiguousDate');
  expect(await dates('04/04/2025', '31.02.2025', 'soon')).toEqual(['2025-04-04', 'impossibleDate', 'notADate']);
});

test.each([
  [
    'mixed line ends and a quoted break',
    'externalId,date,amount,text\r1,2025-01-01,5,"a\r\nb"\n\n2,2025-01-02,6,c',
    ['2 2025-01-01 5 a\nb', '5 2025-01-02 6 c'],
  ],
  ['spaces after the commas', 'externalId, date, amount, text\n1, 2025-01-01, 5, "a, b"', ['2 2025-01-01 5 a, b']],
  ['a title with a stray quote', '"Payments\nLidnummer;Datum;Bedrag (NOK)\n1;2025-01-01;5', ['3 2025-01-01 5']],
  [
    'a repeated header, a total and a remark',
    'Member no.;Date;Amount\n1;2025-01-01;5\nMember no.;Date;Amount\nTotal;;5\nPrinted by the bank',
    ['2 2025-01-01 5', '3 repeatedHeader', '4 totalRow', '5 footnote'],
  ],
  [
    'a payment whose text starts with Total',
    'externalId;date;amount;text\n1;2025-01-01;5;Total for March',
    ['2 2025-01-01 5 Total for March'],
  ],
  [
    'an unquoted decimal comma',
    'externalId,date,amount,text\n1,2025-01-01,5,50,\n1,2025-01-01,5,50,x',
    ['2 tooManyCells', '3 tooManyCells'],
  ],
  ['a quote that is never closed', 'externalId,date,amount,text\n1,2025-01-01,5,"a\n2,2025-01-02,6,"b"', ['openQuote']],
  [
    'a column that goes on below the table',
    'externalId,date,amount,check\n1,2025-01-01,5,ok\n,,,ok',
    ['2 2025-01-01 5', '3 footnote'],
  ],
  ['no header', '1001,2025-01-01,5\n1002,2025-01-02,6', ['noHeader']],
  ['two amount columns', 'externalId,date,amount,sum\n1,2025-01-01,5,6', ['twoColumns']],
  ['no date column', 'externalId,when,amount\n1,2025-01-01,5', ['missingColumn']],
  ['another currency in the header', 'externalId,date,Amount (EUR)\n1,2025-01-01,5', ['fileInOtherCurrency']],
  ['nothing at all', '', ['noData']],
  ['bytes that are no text', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', ['notText']],
  [
    'rows that are too wide',
    `externalId,date,amount\n1,2025-01-01,5,"a\nb"${','.repeat(MAX_COLUMNS)}`,
    ['tooManyColumns'],
  ],
])('a file with %s', async (_name, content, expected) => {
  expect(await read(content)).toEqual(expected);
});

test('the user can name a column that has an unknown header', async () => {
  expect(await read('externalId,when,amount\n1,2025-01-01,5', { options: { columns: { date: 1 } } })).toEqual([
    '2 2025-01-01 5',
  ]);
});

test.each([
  ['windows-1250', 'Wpłata', { culture: 'no-NO', currency: 'PLN' }],
  ['windows-1250', 'Wpłata', { culture: 'no-NO', options: { encoding: 'windows-1250' } }],
  ['windows-1252', 'Bjørn – €', { culture: 'no-NO' }],
  ['windows-1252', 'Bjørn – €', { culture: 'pl-PL', options: { encoding: 'windows-1252' } }],
  ['windows-1250', 'Opłacę', { culture: 'pl-PL' }],
  ['utf-16be', 'Blåbær', {}],
])('%s gives the text %p, with %j', async (encoding, text, request) => {
  expect(await read(iconv.encode(`externalId;date;amount;text\n1;2025-01-01;5;${text}`, encoding), request)).toEqual([
    `2 2025-01-01 5 ${text}`,
  ]);
});

test("a long file's only accent decides its encoding, however late it comes", async () => {
  const text = `externalId;date;amount;text\n${'1;2025-01-01;5;Gift\n'.repeat(20_000)}1;2025-01-01;5;Bjørn`;
  expect((await read(iconv.encode(text, 'windows-1252'))).at(-1)).toBe('20002 2025-01-01 5 Bjørn');
});

test('a file may reach the limits, and not pass them', async () => {
  const rows = (count: number) => `externalId,date,amount\n${'1,2025-01-01,5\n'.repeat(count)}`;
  expect((await open(rows(MAX_ROWS))).lines).toHaveLength(MAX_ROWS);
  expect(await read(rows(MAX_ROWS + 1))).toEqual(['tooManyRows']);
  expect(await read(Buffer.alloc(MAX_FILE_BYTES + 1, 'a'))).toEqual(['fileTooLarge']);
});

test.each(['```', '-----', '==='])('a line of %s below the table is no row', async (rule) => {
  expect(await read(`externalId,date,amount\n1,2025-01-01,5\n${rule}`)).toEqual(['2 2025-01-01 5', '3 footnote']);
});

test('full-width figures are read, and a description stays as written', async () => {
  expect(await read('externalId,date,amount,description\n1,２０２５０１０２,１２５０．５０,！')).toEqual([
    '2 2025-01-02 1250.5 ！',
  ]);
});
