import type { Download } from '@ajour/shared-domain/api';
import { intlTag, type Locale } from '@ajour/shared-domain/languages';
import { type ExportSheet, WORKBOOK_TYPE, workbookOf } from '@ajour/shared-domain/workbook';
import Papa from 'papaparse';

/** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
export const FORMULA_START = /^[=+\-@\t\r]/;

export const hasDecimalComma = (locale: Locale): boolean => (1.5).toLocaleString(intlTag(locale)).includes(',');

/** A CSV file that Excel opens in this locale. */
export function csvFile(name: string, locale: Locale, rows: readonly (readonly unknown[])[]): Download {
  // Where the comma is the decimal separator, Excel splits columns at semicolons.
  const csv = Papa.unparse([...rows], {
    delimiter: hasDecimalComma(locale) ? ';' : ',',
    escapeFormulae: FORMULA_START,
  });
  return { name, contentType: 'text/csv; charset=utf-8', bytes: Buffer.from(`\uFEFF${csv}\r\n`) };
}

export async function workbookFile(name: string, sheets: readonly ExportSheet[]): Promise<Download> {
  // Loaded on first use, so that it costs a starting server nothing.
  const loaded = await import('xlsx');
  // Node loads the package's CommonJS file, and the build its ES module, which has no default export.
  const xlsx = loaded.default ?? loaded;
  const bytes = xlsx.writeXLSX(workbookOf(sheets), { type: 'buffer', compression: true, bookSST: true }) as Buffer;
  return { name, contentType: WORKBOOK_TYPE, bytes };
}
