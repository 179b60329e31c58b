import { type CellType, type CellValue, type ExportSheet, WORKBOOK_TYPE } from '@ajour/shared-domain/workbook';
import { saveFile } from '../widgets/save-file';

export type { CellType, CellValue, ExportSheet };

/** Saves an xlsx file. The workbook library is fetched only now. */
export async function exportWorkbook(fileName: string, sheets: readonly ExportSheet[]): Promise<void> {
  const { workbookBytes } = await import(/* webpackChunkName: 'workbook' */ './workbook-bytes');
  saveFile({
    name: `${fileName.replace(/[\\/:*?"<>|]+/g, ' ')}.xlsx`,
    contentType: WORKBOOK_TYPE,
    bytes: workbookBytes(sheets),
  });
}
