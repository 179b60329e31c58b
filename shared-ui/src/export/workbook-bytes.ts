import { daysBetween } from '@ajour/shared-domain/dates';
import { type CellObject, type WorkSheet, writeXLSX } from 'xlsx';
import type { CellType, CellValue, ExportSheet } from './export-workbook';

const NUMBER_FORMATS: Partial<Record<CellType, string>> = { money: '#,##0.00', percent: '0.00%' };

/** Text is always a text cell, so that `=1+1` is never run. A date is counted in days, so that no zone shifts it. */
function cellOf(value: string | number, type: CellType = 'text'): CellObject {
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

function worksheetOf({ columns, rows }: ExportSheet): WorkSheet {
  const range = `A1:${columnName(columns.length - 1)}${rows.length + 1}`;
  const sheet: WorkSheet = { '!ref': range, '!autofilter': { ref: range }, '!cols': [] };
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
    sheet['!cols']?.push({ wch: Math.min(60, width + 3) });
  }
  return sheet;
}

export function workbookBytes(sheets: readonly ExportSheet[]): Uint8Array {
  const named = sheets.map((sheet): [string, WorkSheet] => [
    sheet.name.replace(/[\\/?*[\]:]/g, ' ').slice(0, 31),
    worksheetOf(sheet),
  ]);
  const workbook = { SheetNames: named.map(([name]) => name), Sheets: Object.fromEntries(named) };
  return new Uint8Array(writeXLSX(workbook, { type: 'array', compression: true, bookSST: true }) as ArrayBuffer);
}
