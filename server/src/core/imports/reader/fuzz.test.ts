import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isIsoDate } from '@ajour/shared-domain/dates';
import { clubTransactionsImport, peopleImport } from '@ajour/shared-domain/imports';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import fc from 'fast-check';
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
  const files = readdirSync(join(__dirname, '../../../../../samples'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(?!md$|json$)\w+$/.test(name))
    .sort();
  const insertion = fc.oneof(
    text.map((piece) => Buffer.from(piece)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const changes = fc.array(fc.tuple(fc.nat(1e6), fc.nat(12), insertion), { minLength: 1, maxLength: 6 });
  const verify = async (name: string, content: Buffer | string) => {
    const { isValid } = await (name.startsWith('people')
      ? verifyFile(admin, peopleImport, content)
      : verifyFile(admin, clubTransactionsImport, content, { clubId }));
    expect(typeof isValid).toBe('boolean');
  };

  await fc.assert(
    fc.asyncProperty(fc.constantFrom('people.csv', ...files), changes, async (name, splices) => {
      let bytes = sample(name);
      for (const [place, cut, put] of splices) {
        const at = place % (bytes.length + 1);
        bytes = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
      }
      await verify(name, bytes);
    }),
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
