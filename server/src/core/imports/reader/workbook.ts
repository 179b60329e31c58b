import { MAX_COLUMNS } from '@ajour/shared-domain/imports';
import Papa from 'papaparse';
import readExcelFile, { type CellValue } from 'read-excel-file/node';
import { UnreadableFile } from '../remark';
import type { PackedFile } from './archive';
import { withErrorsAsText } from './error-cells';

/** A sheet as the text of a CSV file with semicolons, so that one reader serves both. Its lines are the sheet's rows. */
export interface SheetText {
  name: string;
  text: string;
}

export const isWorkbook = (files: readonly PackedFile[]): boolean =>
  files.some(({ name }) => name === 'xl/workbook.xml');

const CELL_OR_ROW = /<(?:\w+:)?(?:c|row)\s(?:[^>]{0,200}?\s)??r=["']([A-Z]*)(\d+)/g;

function columnNumber(letters: string): number {
  let number = 0;
  for (let at = 0; at < letters.length; at += 1) number = number * 26 + letters.charCodeAt(at) - 64;
  return number;
}

/** The library fills in every cell up to the furthest, so one cell far out in a small file would fill the memory. */
function refuseFarCells(files: readonly PackedFile[]): void {
  const MOST_CELLS = 10_000_000;
  let cells = 0;
  for (const { bytes } of files.filter(({ name }) => name.startsWith('xl/worksheets/'))) {
    const furthest = { column: 1, row: 1 };
    for (const found of bytes.toString('latin1').matchAll(CELL_OR_ROW)) {
      furthest.column = Math.max(furthest.column, columnNumber(found[1] ?? ''));
      furthest.row = Math.max(furthest.row, Number(found[2]));
    }
    if (furthest.column > MAX_COLUMNS) throw new UnreadableFile('tooManyColumns', { max: MAX_COLUMNS });
    cells += furthest.column * furthest.row;
    if (cells > MOST_CELLS) throw new UnreadableFile('tooManyCellsInSheet', { max: MOST_CELLS });
  }
}

function textOf(cell: CellValue | null): string {
  if (cell instanceof Date)
    return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 19).replace('T00:00:00', '');
  // A spreadsheet shows 15 digits. A fourth decimal keeps 1.234 from being read as a thousand and more.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  const text = String(cell ?? '');
  return /^[ -ſ]*$/.test(text)
    ? text
    : text
        .replace(/\s*[\r\n]\s*/g, ' ')
        .replaceAll('\0', '')
        .normalize();
}

/** The sheets that are not empty. */
export async function readWorkbook(bytes: Buffer, files: readonly PackedFile[]): Promise<SheetText[]> {
  refuseFarCells(files);
  const sheets = await readExcelFile(withErrorsAsText(bytes, files)).catch(() => {
    throw new UnreadableFile('damagedWorkbook');
  });
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(textOf)),
        { delimiter: ';', newline: '\n' },
      ),
    }));
}
