import { saveFile } from '../widgets/save-file';

export type CellType = 'text' | 'number' | 'money' | 'percent' | 'date' | 'dateTime';
export type CellValue = string | number | null | undefined;

export interface ExportSheet {
  name: string;
  columns: readonly { header: string; type?: CellType | undefined }[];
  rows: readonly (readonly CellValue[])[];
}

/** Saves an xlsx file. The workbook library is fetched only now. */
export async function exportWorkbook(fileName: string, sheets: readonly ExportSheet[]): Promise<void> {
  const { workbookBytes } = await import('./workbook-bytes');
  saveFile({
    name: `${fileName.replace(/[\\/:*?"<>|]+/g, ' ')}.xlsx`,
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    bytes: workbookBytes(sheets),
  });
}
