import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import { zipSync } from 'fflate';
import { utils, write } from 'xlsx';
import { MORE_PAYERS, payerOf } from './import-files';

export interface Payment {
  id: string;
  date: IsoDate;
  payer: string;
  minorUnits: number;
  reference: string;
}

/** From the people of `peopleFile`. Every tenth payer is a stranger, and no two runs share an amount. */
export const paymentsOf = (references: readonly string[], start: IsoDate, rows: number, run: number): Payment[] =>
  Array.from({ length: rows }, (_, row) => ({
    id: `${run}${String(row).padStart(6, '0')}`,
    date: addDays(start, Math.floor((row * 293) / rows)),
    payer:
      row % 10 === 9
        ? 'UKJENT BETALER'
        : payerOf(row % MORE_PAYERS)
            .join(' ')
            .toUpperCase(),
    minorUnits: (50 + (row % 900)) * 100 + 10 + run,
    reference: row % 10 === 9 ? '12' : (references[row % references.length] ?? ''),
  }));

const amountOf = ({ minorUnits }: Payment): string => (minorUnits / 100).toFixed(2);
const dayFirst = (date: IsoDate): string => date.split('-').reverse().join('.');

const table = (payments: readonly Payment[]): string[][] => [
  ['Dato', 'Forklaring', 'Rentedato', 'Ut fra konto', 'Inn på konto'],
  ...payments.map((one) => [
    dayFirst(one.date),
    `Overføring Innland ${one.payer}`,
    dayFirst(one.date),
    '',
    amountOf(one).replace('.', ','),
  ]),
];

function workbook(payments: readonly Payment[]): Buffer {
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet(table(payments)), 'Konto');
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true });
}

function camt(payments: readonly Payment[], account: string): string {
  const entries = payments.map(
    (one) =>
      `<Ntry><Amt Ccy="NOK">${amountOf(one)}</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>${one.date}</Dt></BookgDt>` +
      `<AcctSvcrRef>${one.id}</AcctSvcrRef><BkTxCd/><NtryDtls><TxDtls><RltdPties><Dbtr><Nm>${one.payer}</Nm></Dbtr></RltdPties>` +
      '<RmtInf><Ustrd>Gave</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>',
  );
  return `<?xml version="1.0" encoding="UTF-8"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt><Acct><Id><Othr><Id>${account}</Id></Othr></Id></Acct>${entries.join('\n')}</Stmt></BkToCstmrStmt></Document>`;
}

/** As long as a bank's own XML: 100,000 entries come close to the 100 MB that a zip may hold. */
export function indentedAndZipped(xml: Buffer | string): Buffer {
  const indented = Buffer.from(String(xml).replaceAll('><', `>\r\n${' '.repeat(28)}<`));
  return Buffer.from(zipSync({ 'statement.xml': indented }, { level: 1 }));
}

function mt940(payments: readonly Payment[], account: string): string {
  const day = (one: Payment | undefined): string => one?.date.slice(2).replaceAll('-', '') ?? '';
  const total = payments.reduce((sum, { minorUnits }) => sum + minorUnits, 0);
  return [
    `:20:1\n:25:${account}\n:60F:C${day(payments[0])}NOK0,`,
    ...payments.map(
      (one) =>
        `:61:${day(one)}C${amountOf(one).replace('.', ',')}NTRFNONREF//${one.id}\n:86:166?00GUTSCHRIFT?20SVWZ+Gave?32${one.payer}`,
    ),
    `:62F:C${day(payments.at(-1))}NOK${(total / 100).toFixed(2).replace('.', ',')}\n-`,
  ].join('\n');
}

function ocrGiro(payments: readonly Payment[], account: string): string {
  const figure = (value: number | string, length: number): string => String(value).padStart(length, '0');
  const total = payments.reduce((sum, { minorUnits }) => sum + minorUnits, 0);
  const control = `${figure(payments.length, 8)}${figure(0, 8)}${figure(total, 17)}`;
  return [
    'NY000010',
    `NY090020${figure(0, 16)}${account}`,
    ...payments.flatMap(({ id, date, minorUnits, reference }, at) => [
      `NY091030${figure(at + 1, 7)}${dayFirst(date).replace(/\.(20(?=\d\d$))?/g, '')}01011000010${figure(minorUnits, 17)}${reference.padStart(25)}`,
      `NY091031${figure(at + 1, 7)}${figure(0, 10)}${figure(id, 9)}`,
    ]),
    `NY090088${control}`,
    `NY000089${control}`,
  ]
    .map((record) => record.padEnd(80, '0'))
    .join('\n');
}

export const STATEMENT_FORMATS: Record<string, (payments: readonly Payment[], account: string) => Buffer | string> = {
  CSV: (payments) =>
    table(payments)
      .map((cells) => cells.join(';'))
      .join('\r\n'),
  xlsx: workbook,
  camt,
  MT940: mt940,
  'OCR giro': ocrGiro,
};
