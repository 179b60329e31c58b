import type { ImportOptions } from '@ajour/shared-domain/imports';
import {
  type ColumnIndexes,
  type DecodedFile,
  dateOrderOf,
  decimalSeparatorOf,
  type Field,
  Line,
  missingColumn,
  type RawRow,
  type Remark,
  screenRows,
  splitRows,
} from '#core/imports';
import type { Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { isDate, isProse } from './cell-words';
import { type ColumnSample, sampleColumns } from './column-sample';
import { type Corrections, headerKeyOf, loadCorrections } from './corrections';
import { detailColumnsOf } from './detail-columns';
import { findTable } from './find-table';
import { lacksSigns } from './guess-amounts';
import { type Guess, guessColumns } from './guess-columns';
import { knownLayout } from './layouts';
import { ignoreOutsideRows, shiftedRows } from './outside-rows';
import { BankStatement } from './statement';
import { textColumnsOf } from './text-columns';

/** Giving the last a column makes the file one of ids. */
const FIELDS: readonly Field[] = [
  'date',
  'amount',
  'amountIn',
  'amountOut',
  'sign',
  'payer',
  'description',
  'reference',
  'currency',
  'status',
  'externalId',
];

export async function readStatement(
  db: Db,
  team: Team,
  options: ImportOptions,
  { text, reading, shapes }: DecodedFile,
): Promise<BankStatement | undefined> {
  const shape = findTable(text, shapes);
  if (!shape) return undefined;
  const { header, delimiter } = shape;
  const rows = splitRows(text, shape);
  const samples = sampleColumns(header, rows);
  const known = knownLayout(header.cells);
  const guess: Guess = known ?? guessColumns(samples);

  const headerKey = headerKeyOf(
    header,
    samples.map(({ filled }) => filled.at(-1) ?? ''),
  );
  const remembered = await loadCorrections(db, team.id, headerKey);
  const columns = corrected(corrected(guess.columns, remembered?.columns, header), options.columns, header);
  if (!isStatement(samples, columns)) return undefined;
  const faults = columnFaults(samples, columns, guess, header);

  const lines = faults.length > 0 ? [] : rows.map((row) => new Line(row, columns));
  const table = { header, fields: FIELDS, columns, lines };
  const texts = textColumnsOf(samples, columns, known !== undefined);
  ignoreOutsideRows(table);
  if (faults.length === 0) faults.push(...screenRows(lines, header, options, shiftedRows(table, texts.all, delimiter)));

  // Value dates and balances are written as the columns that count are.
  const valuesWhere = (test: (column: ColumnSample) => boolean): string[] =>
    samples.filter(test).flatMap(({ filled }) => filled);
  const otherwise = {
    dateOrder: dateOrderOf(valuesWhere((column) => column.holds(isDate))) ?? remembered?.dateOrder,
    decimalSeparator:
      decimalSeparatorOf(valuesWhere(({ meaning }) => meaning?.role === 'balance')) ?? remembered?.decimalSeparator,
  };
  const statement = new BankStatement(table, team, { ...options, ...reading, delimiter }, otherwise, {
    layout: known?.layout,
    details: detailColumnsOf(samples),
    isRemembered: remembered !== undefined,
    headerKey,
    corrections: newCorrections(options, remembered),
    texts,
    above: shapes.filter((other) => other.delimiter === delimiter && other.header.line < header.line),
  });
  statement.faults.push(...faults);
  return statement;
}

/** A column serves one field, and the amount is either one column or two. */
function corrected(columns: ColumnIndexes, choices: ImportOptions['columns'] = {}, { cells }: RawRow): ColumnIndexes {
  const chosen = FIELDS.filter((field) => field in choices).map((field) => [field, choices[field]] as const);
  const isGiven = (field: Field): boolean => typeof choices[field] === 'number';
  const replaced: Field[] = [
    ...(isGiven('amount') ? (['amountIn', 'amountOut'] as const) : []),
    ...(isGiven('amountIn') ? (['amount', 'sign'] as const) : []),
  ];
  const kept = Object.entries(columns).filter(
    ([field, index]) =>
      !replaced.includes(field as Field) && !chosen.some(([other, taken]) => other === field || taken === index),
  );
  return Object.fromEntries([...kept, ...chosen.filter(([, index]) => (index ?? cells.length) < cells.length)]);
}

function newCorrections(
  { columns, dateOrder, decimalSeparator }: ImportOptions,
  before?: Corrections,
): Corrections | undefined {
  const chosen = Object.entries(columns ?? {}).filter(([field]) => FIELDS.includes(field as Field));
  if (chosen.length === 0 && !dateOrder && !decimalSeparator) return undefined;
  const kept = Object.entries(before?.columns ?? {}).filter(
    ([, index]) => !chosen.some(([, taken]) => taken === index),
  );
  return {
    columns: Object.fromEntries([...kept, ...chosen]),
    dateOrder: dateOrder ?? before?.dateOrder,
    decimalSeparator: decimalSeparator ?? before?.decimalSeparator,
  };
}

/** A short list of payments with a column of plain numbers is a file of ids under an unknown header, and is told so. */
function isStatement(samples: readonly ColumnSample[], columns: ColumnIndexes): boolean {
  if (columns.payer !== undefined || columns.amountIn !== undefined) return true;
  if (columns.description === undefined && !samples.some(({ filled }) => filled.some(isProse))) return false;
  const holdsIds = ({ index, meaning, filled }: ColumnSample): boolean =>
    !meaning && index !== columns.amount && filled.length > 0 && filled.every((cell) => /^\d{1,6}$/.test(cell));
  const isOfAccount = samples.some((column) => column.meaning?.role === 'balance' || column.hasNegatives);
  return isOfAccount || samples.length > 5 || !samples.some(holdsIds);
}

function columnFaults(
  samples: readonly ColumnSample[],
  columns: ColumnIndexes,
  { doubt }: Guess,
  header: RawRow,
): Remark[] {
  const shown = header.cells.some(Boolean)
    ? header
    : { line: header.line + 1, cells: samples.map(({ cells }) => cells[0] ?? '') };
  const amount = samples[columns.amount ?? -1];
  const faults: Remark[] = [];
  if (columns.date === undefined) faults.push(missingColumn('date', shown));
  if (!amount && columns.amountIn === undefined) faults.push(doubt ?? missingColumn('amount', shown));
  if (amount && columns.sign === undefined && lacksSigns(samples, amount)) faults.push({ code: 'signsMissing' });
  return faults;
}
