import { daysBetween } from '../dates';

export type CellType = 'text' | 'number' | 'money' | 'percent' | 'date' | 'dateTime';
export type CellValue = string | number | null | undefined;

export interface ExportSheet {
  name: string;
  columns: readonly { header: string; type?: CellType | undefined }[];
  rows: readonly (readonly CellValue[])[];
}

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

interface Cell {
  t: 'n' | 's';
  v: string | number;
  z?: string;
}

interface Worksheet {
  [address: string]: unknown;
  '!cols': { wch: number }[];
}

const NUMBER_FORMATS: Partial<Record<CellType, string>> = { money: '#,##0.00', percent: '0.00%' };

/** Text is always a text cell, so that `=1+1` is never run. A date is counted in days, so that no zone shifts it. */
function cellOf(value: string | number, type: CellType = 'text'): Cell {
  if (typeof value === 'number')
    return {
      t: 'n',
      v: type === 'percent' ? Math.round(value * 100) / 10_000 : value,
      z: NUMBER_FORMATS[type] ?? 'General',
    };
  return type === 'date' ? { t: 'n', v: daysBetween('1899-12-30', value), z: 'yyyy-mm-dd' } : { t: 's', v: value };
}

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function worksheetOf({ columns, rows }: ExportSheet): Worksheet {
  const range = `A1:${columnName(columns.length - 1)}${rows.length + 1}`;
  const sheet: Worksheet = { '!ref': range, '!autofilter': { ref: range }, '!cols': [] };
  for (const [index, { header, type }] of columns.entries()) {
    const letters = columnName(index);
    let width = header.length;
    sheet[`${letters}1`] = cellOf(header);
    for (const [row, cells] of rows.entries()) {
      const value: CellValue = cells[index];
      if (value === null || value === undefined || value === '') continue;
      sheet[`${letters}${row + 2}`] = cellOf(value, type);
      width = Math.max(width, String(value).length + (type === 'money' ? 4 : 0));
    }
    sheet['!cols'].push({ wch: Math.min(60, width + 3) });
  }
  return sheet;
}

/** A workbook in the shape that the `xlsx` package writes, in a browser or on the server. */
export function workbookOf(sheets: readonly ExportSheet[]): {
  SheetNames: string[];
  Sheets: Record<string, Worksheet>;
} {
  const named = sheets.map((sheet): [string, Worksheet] => [
    sheet.name.replace(/[\\/?*[\]:]/g, ' ').slice(0, 31),
    worksheetOf(sheet),
  ]);
  return { SheetNames: named.map(([name]) => name), Sheets: Object.fromEntries(named) };
}
