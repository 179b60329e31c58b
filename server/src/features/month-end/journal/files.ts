import type { Checked, Download } from '@ajour/shared-domain/api';
import { toAmount } from '@ajour/shared-domain/money';
import type { downloadJournal } from '@ajour/shared-domain/month-end';
import type { CellType } from '@ajour/shared-domain/workbook';
import type { Context } from '#platform/calls';
import { csvFile, hasDecimalComma, workbookFile } from '#platform/wording';
import { monthEndTexts } from '../wording';
import { datevFile } from './datev';
import type { ShownRow } from './rows';

export type FileOptions = Checked<typeof downloadJournal> & { currency: string };

const COLUMNS = [
  'voucher',
  'date',
  'debitAccount',
  'creditAccount',
  'amount',
  'currency',
  'text',
  'department',
  'debitName',
  'creditName',
] as const;
const CELL_TYPES: Partial<Record<(typeof COLUMNS)[number], CellType>> = { date: 'date', amount: 'money' };

export async function journalFile(
  ctx: Context,
  rows: readonly ShownRow[],
  options: FileOptions,
  suffix = '',
): Promise<Download> {
  const { locale } = ctx.caller;
  const { format, fromDate, toDate } = options;
  const name = `journal_${fromDate}_${toDate}${suffix}`;
  if (format === 'datev') return datevFile(`EXTF_${name}.csv`, rows, options, ctx.now);

  const t = monthEndTexts(locale);
  const columns = COLUMNS.map((column) => ({ header: t(`columns.${column}`), type: CELL_TYPES[column] }));
  const cells = (amountOf: (amount: number) => string | number): (string | number | null)[][] =>
    rows.map((row) => COLUMNS.map((column) => (column === 'amount' ? amountOf(toAmount(row.amount)) : row[column])));
  if (format === 'xlsx') return workbookFile(`${name}.xlsx`, [{ name: t('journal'), columns, rows: cells(Number) }]);
  const point = hasDecimalComma(locale) ? ',' : '.';
  return csvFile(`${name}.csv`, locale, [
    columns.map(({ header }) => header),
    ...cells((amount) => amount.toFixed(2).replace('.', point)),
  ]);
}
