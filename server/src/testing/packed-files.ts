import { zipSync } from 'fflate';
import { utils, write } from 'xlsx';

export const zipOf = (files: Record<string, Uint8Array | string>): Buffer =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))])),
    ),
  );

/** A workbook with these sheets, each as its rows. */
export function workbookOf(sheets: Record<string, unknown[][]>, bookType: 'xlsx' | 'xls' | 'ods' = 'xlsx'): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType });
}
