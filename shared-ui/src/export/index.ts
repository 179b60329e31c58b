export { type CellType, type CellValue, type ExportSheet, exportWorkbook } from './export-workbook';
