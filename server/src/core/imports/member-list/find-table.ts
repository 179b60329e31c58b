import { field as rules } from '@ajour/shared-domain/api';
import type { Delimiter, ImportOptions } from '@ajour/shared-domain/imports';
import type { Field } from '../reader/headers';
import { bestShape, possibleShapes, type RawRow, type Shape, splitRows } from '../reader/split';
import { isWrittenDate } from './guess-columns';
import { listFieldNamed } from './header-words';

export interface FoundTable {
  delimiter: Delimiter;
  /** Its cells are empty in a list that has no header. */
  header: RawRow;
  rows: RawRow[];
}

const isValue = (cell: string): boolean =>
  isWrittenDate(cell) || rules.isEmail(cell) || /^[+\d][\d ]{4,}$|^\D+ \d{1,3}$/.test(cell);
const widthOf = ({ header }: Shape): number => header.cells.filter(Boolean).length;

/** The rows under the line with the most known headers. With none known, the table starts at its first wide line. */
export function findTable(
  text: string,
  fields: readonly Field[],
  { delimiter: given, headerLine }: ImportOptions,
): FoundTable | undefined {
  const shapes = possibleShapes(text, given);
  const best = bestShape(shapes, (cells) => new Set(cells.flatMap((cell) => listFieldNamed(cell, fields) ?? [])).size);
  if (!best) return undefined;
  const { delimiter } = best;
  const alike = shapes.filter((shape) => shape.delimiter === delimiter);
  const isKnown = best.knownHeaders > (best.header.cells.some(isValue) ? 1 : 0);
  const widest = Math.max(...alike.map(widthOf));
  const first = isKnown ? best : (alike.find((shape) => widthOf(shape) > widest / 2) ?? best);
  const line = headerLine ?? first.header.line - (isKnown || !first.header.cells.some(isValue) ? 0 : 1);

  const hasHeader = headerLine !== undefined || line === first.header.line;
  const cells = (hasHeader && alike.find(({ header }) => header.line === line)?.header.cells) || [];
  const bodyStart = text.split('\n', line).reduce((length, above) => length + above.length + 1, 0);
  const rows = splitRows(text, { delimiter, header: { line, cells }, bodyStart });
  const blank = Array.from({ length: Math.max(0, ...rows.slice(0, 100).map((row) => row.cells.length)) }, () => '');
  return { delimiter, header: { line, cells: cells.length > 0 ? cells : blank }, rows };
}
