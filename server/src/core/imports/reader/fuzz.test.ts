import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { workbookOf, zipOf } from '../../../testing/packed-files';
import { sampleBank } from '../../../testing/sample-bank';
import { sample, sampleClub, verifyFile } from '../../../testing/sample-club';
import { readAmount, unitsOf } from './amounts';
import { readDate } from './dates';

// A longer hunt: FUZZ_SEED=7 FUZZ_TIMES=50 npm test -- fuzz
const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 11),
  numRuns: count * Number(process.env.FUZZ_TIMES ?? 1),
});

const PIECES = [
  ...'0 00 1 12 13 29 31 99 000 1999 2025 9999 0000 45000 e E+ T Z UTC pm kr zł NOK € mai May de sep= ="'.split(' '),
  ...' .,-−+/:;\'"()\t\r\n\0\u00a0\ufeff\ud800٣',
  ...['2025-03-01', '31.12.9999', '0001-01-01', 'T23:59', 'T00:01', '+14:00', '-23:59', 'constructor', '__proto__'],
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });

const SAMPLES = join(__dirname, '../../../../../samples');
const insertion = fc.oneof(
  text.map((piece) => Buffer.from(piece)),
  fc.uint8Array({ maxLength: 4 }),
);
const changes = fc.array(fc.tuple(fc.nat(1e6), fc.nat(12), insertion), { minLength: 1, maxLength: 6 });
const spliced = (original: Buffer, splices) =>
  splices.reduce((bytes, [place, cut, put]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
  }, original);

test('any text is an amount within the limits, or is refused with a reason', () => {
  const separator = fc.constantFrom(undefined, '.', ',');
  const units = unitsOf('NOK');
  fc.assert(
    fc.property(text, separator, (written, decimalSeparator) => {
      const amount = readAmount(written, { decimalSeparator, currency: 'NOK', units });
      return typeof amount === 'object'
        ? amount.code.length > 0
        : Number.isInteger(amount) && Math.abs(amount) / 100 <= MAX_AMOUNT && /\d/.test(written);
    }),
    runs(5000),
  );
});

test('any text is a real date, or is refused with a reason', () => {
  const order = fc.constantFrom(undefined, 'dayFirst', 'monthFirst');
  fc.assert(
    fc.property(text, order, (written, dateOrder) => {
      const date = readDate(written, { dateOrder, timeZone: 'Pacific/Auckland' });
      return typeof date === 'object' ? date.code.length > 0 : isIsoDate(date);
    }),
    runs(5000),
  );
});

test('any change to a sample file gets a preview, and so does a long run of any one piece', async () => {
  const { admin, clubId } = await sampleClub();
  const files = readdirSync(SAMPLES, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(?!md$|json$)\w+$/.test(name))
    .sort();

  const verify = async (name: string, content: Buffer | string) => {
    const { isValid } = await (name.startsWith('people')
      ? verifyFile(admin, peopleImport, content)
      : verifyFile(admin, clubTransactionsImport, content, { clubId }));
    expect(typeof isValid).toBe('boolean');
  };

  await fc.assert(
    fc.asyncProperty(fc.constantFrom('people.csv', ...files), changes, (name, splices) =>
      verify(name, spliced(sample(name), splices)),
    ),
    runs(150),
  );

  // A pattern that backtracks over such a run takes minutes, and the test times out.
  for (const piece of [' ', '"', ' "', '1', '1 ', '1.', ',', '\r', '\n', 'a', 'a@', '<', '(']) {
    const run = `x${piece.repeat(200_000 / piece.length)}x`;
    await verify(
      'payments',
      `externalId,date,amount,description\n1001,${run},${run},${run}\nexternalId,${run}\n${run}`,
    );
    await verify('people', `firstName,lastName,email,cellPhone,club\n${Array(5).fill(run)}`);
  }
});

test("any change to a bank's file, a zip or a workbook gets a preview, and so does a long run in a field", async () => {
  const { account, setCurrency } = await sampleBank();
  await setCurrency('EUR');
  const inEuros = (name: string) =>
    Buffer.from(
      sample(`bank-formats/${name}`)
        .toString('latin1')
        .replace(/NOK|PLN/g, 'EUR'),
      'latin1',
    );
  const texts = readdirSync(join(SAMPLES, 'bank-formats')).sort().map(inEuros);
  const sheet = 'xl/worksheets/sheet1.xml';
  const book = unzipSync(
    new Uint8Array(
      workbookOf({
        June: [
          ['Date', 'Amount', 'Payer'],
          [new Date(2025, 5, 2), 12.5, 'Anna Lunde'],
        ],
      }),
    ),
  );
  const verify = async (content: Buffer | string) =>
    expect(typeof (await account.verify(content)).isValid).toBe('boolean');

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...texts, zipOf({ 'a.xml': texts[0] }), zipOf(book)), changes, (bytes, splices) =>
      verify(spliced(bytes, splices)),
    ),
    runs(200),
  );
  await fc.assert(
    fc.asyncProperty(changes, (splices) =>
      verify(zipOf({ ...book, [sheet]: spliced(Buffer.from(book[sheet]), splices) })),
    ),
    runs(30),
  );
  for (const piece of [' ', '/', '/NAME', '?2', '~20', '; OD:', '1', '\n', '\n:86:', '<a>', 'ul. ']) {
    const run = piece.repeat(200_000 / piece.length);
    for (const name of ['camt-053-v02.xml', 'mt940-german.sta', 'mt940-ing.sta', 'mt940-mbank.sta'])
      await verify(
        inEuros(name)
          .toString('latin1')
          .replace(/Turid Nes/i, `x${run}x`),
      );
  }
});
