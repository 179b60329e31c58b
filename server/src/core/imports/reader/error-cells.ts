import { zipSync } from 'fflate';
import type { PackedFile } from './archive';

const ERROR_TYPE = /(<(?:\w+:)?c\s[^>]{0,200}?\bt=["'])e(?=["'])/g;

/** The library reads a formula's error value, such as `#REF!`, as an empty cell. Marked as text, the value is kept. */
export function withErrorsAsText(workbook: Buffer, files: readonly PackedFile[]): Buffer {
  const hasErrors = ({ name, bytes }: PackedFile): boolean =>
    name.startsWith('xl/worksheets/') && (bytes.includes('t="e"') || bytes.includes("t='e'"));
  if (!files.some(hasErrors)) return workbook;
  const marked = files.map((file) => [
    file.name,
    new Uint8Array(
      hasErrors(file) ? Buffer.from(file.bytes.toString('latin1').replace(ERROR_TYPE, '$1str'), 'latin1') : file.bytes,
    ),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(marked), { level: 0 }));
}
