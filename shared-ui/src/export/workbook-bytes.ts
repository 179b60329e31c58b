import { type ExportSheet, workbookOf } from '@ajour/shared-domain/workbook';
import { writeXLSX } from 'xlsx';

export function workbookBytes(sheets: readonly ExportSheet[]): Uint8Array {
  return new Uint8Array(
    writeXLSX(workbookOf(sheets), { type: 'array', compression: true, bookSST: true }) as ArrayBuffer,
  );
}
