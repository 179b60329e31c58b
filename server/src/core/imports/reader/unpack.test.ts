import { clubTransactionsImport, MAX_INFLATED_BYTES, peopleImport } from '@ajour/shared-domain/imports';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { unzipSync, zipSync } from 'fflate';
import { CFB } from 'xlsx';
import { workbookOf, zipOf } from '../../../testing/packed-files';
import { sampleBank } from '../../../testing/sample-bank';
import { importFile, sample, sampleClub, verifyFile } from '../../../testing/sample-club';

const PAYMENTS = [
  ['Member no.', 'Date', 'Amount', 'Text'],
  ['1001', new Date(2025, 2, 30, 12), 1250.5, 'Camp;\n"summer"'],
  [1002, 45746, 0.1 + 0.2, null],
  [1003, '30.03.2025', '1 000,00', 12],
];

/** A workbook with its first sheet's XML changed. */
function edited(change: (xml: string) => string): Buffer {
  const files = unzipSync(new Uint8Array(workbookOf({ Payments: PAYMENTS })));
  const name = 'xl/worksheets/sheet1.xml';
  return Buffer.from(
    zipSync({ ...files, [name]: new Uint8Array(Buffer.from(change(Buffer.from(files[name]).toString()))) }),
  );
}

test("a workbook's dates, numbers and texts read as they show, from the sheet that has the table", async () => {
  const { admin, clubId } = await sampleClub();
  const book = workbookOf({
    Notes: [['Ask Anna about the camp']],
    Empty: [],
    March: PAYMENTS,
    April: [PAYMENTS[0], [1004, '01.04.2025', 5]],
  });
  const read = async (options = {}) => {
    const { lines, metadata } = await verifyFile(admin, clubTransactionsImport, book, { clubId, options });
    return [
      metadata.sheets,
      ...lines.map(({ line, date, amount, description }) => [line, date, amount, description].join(' ').trim()),
    ];
  };
  const sheets = ['Notes', 'March', 'April'];
  expect(await read()).toEqual([
    sheets,
    '2 2025-03-30 1250.5 Camp; "summer"',
    '3 2025-03-30 0.3',
    '4 2025-03-30 1000 12',
  ]);
  expect(await read({ sheet: 'April' })).toEqual([sheets, '2 2025-04-01 5']);
});

test('people and statements come from workbooks too, and a member number keeps its zeros', async () => {
  const { admin, account } = await sampleBank();
  await importFile(
    admin,
    peopleImport,
    workbookOf({
      People: [
        ['externalId', 'firstName', 'lastName'],
        ['00057', 'Tuva', 'Berg'],
      ],
    }),
  );
  expect((await admin(listTeamMembers)).rows.map(({ externalId }) => externalId)).toContain('00057');

  await account.upload(
    workbookOf({
      June: [
        ['Dato', 'Forklaring', 'Rentedato', 'Ut fra konto', 'Inn på konto'],
        [new Date(2025, 5, 2, 12), 'Overføring Innland ANNA LUNDE', null, null, 1250.5],
      ],
    }),
  );
  await account.upload(sample('statements/dnb.csv'));
  expect((await account.lines()).map(({ amount }) => amount)).toEqual([1250.5, 200, 200, 75, -435.8, 1508]);
});

test('a zip of one table reads as the table', async () => {
  const { admin, clubId } = await sampleClub();
  const zip = zipOf({ 'clean.csv': sample('payments/clean.csv'), '__MACOSX/._clean.csv': '\0' });
  const { isValid, lines } = await verifyFile(admin, clubTransactionsImport, zip, { clubId });
  expect([isValid, lines]).toEqual([
    true,
    (await verifyFile(admin, clubTransactionsImport, sample('payments/clean.csv'), { clubId })).lines,
  ]);
});

test('a file of a kind that cannot be read is named for what it seems to be', async () => {
  const { admin, clubId } = await sampleClub();
  const encrypted = CFB.utils.cfb_new();
  CFB.utils.cfb_add(encrypted, 'EncryptedPackage', Buffer.alloc(64));
  const refused = {
    isPdf: '%PDF-1.7\n',
    oldWorkbook: workbookOf({ Payments: PAYMENTS }, 'xls'),
    hasPassword: Buffer.from(CFB.write(encrypted, { type: 'buffer' })),
    otherDocument: workbookOf({ Payments: PAYMENTS }, 'ods'),
    isMarkup: '<html><table><tr><td>1001</td></tr></table></html>',
    zipInZip: zipOf({ 'inner.zip': zipOf({ 'a.csv': 'a' }) }),
    severalFiles: zipOf({ 'a.csv': 'a', 'b.csv': 'b' }),
    tooManyFiles: zipOf(Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.xml`, '']))),
    inflatesTooFar: Buffer.from(zipSync({ 'a.csv': [new Uint8Array(MAX_INFLATED_BYTES + 1), { level: 1 }] })),
    damagedZip: workbookOf({ Payments: PAYMENTS }).subarray(0, 2000),
    damagedWorkbook: edited((xml) => xml.replace('<sheetData>', '<sheetData><<')),
    tooManyColumns: edited((xml) => xml.replace('r="D4"', 'r="XFD4"')),
    tooManyCellsInSheet: edited((xml) => xml.replace('r="D4"', 'r="Z1000000"')),
  };
  const found = [];
  for (const content of Object.values(refused)) {
    const { importValidationErrors } = await verifyFile(admin, clubTransactionsImport, content, { clubId });
    found.push(String(importValidationErrors.map(({ code }) => code)));
  }
  expect(found).toEqual(Object.keys(refused));
});
