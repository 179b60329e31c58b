import { type Encoding, type ImportOptions, MAX_FILE_BYTES, MAX_ROWS } from '@ajour/shared-domain/imports';
import { type Remark, UnreadableFile } from '../remark';
import { readDate } from './dates';
import { codePageFor, decode } from './decode';
import { hasShiftedCells, ignoreExtraRows } from './extra-rows';
import { type Columns, type Field, fieldNamed, fieldsOf } from './headers';
import { type ColumnIndexes, Line } from './line';
import { Sheet, type TeamFormats } from './sheet';
import { bestShape, type CountHeaders, possibleShapes, type RawRow, type Shape, splitRows } from './split';

export interface DecodedFile {
  text: string;
  encoding: Encoding;
  shapes: readonly Shape[];
}

/** Another kind of file that an import takes, where no column holds people's ids. */
export interface OtherKind {
  /** Undefined for a file that is not of this kind either. */
  read(file: DecodedFile): Promise<Sheet | undefined>;
}

export interface ReadRequest {
  culture: string;
  columns: Columns;
  team: TeamFormats;
  options: ImportOptions;
  withoutIds?: OtherKind | undefined;
}

/** The one reader: from a file's bytes to lines with named cells. */
export async function readSheet(bytes: Buffer, request: ReadRequest): Promise<Sheet> {
  const { columns, team, options, withoutIds } = request;
  if (bytes.length > MAX_FILE_BYTES) throw new UnreadableFile('fileTooLarge', { max: MAX_FILE_BYTES / 1024 / 1024 });
  const fields = fieldsOf(columns);
  const countOwn: CountHeaders = (cells) => new Set(cells.flatMap((cell) => fieldNamed(cell, fields) ?? [])).size;
  const { text, encoding } = decode(bytes, codePageFor(request.culture, team.currency), options.encoding);

  const shapes = possibleShapes(text, options.delimiter);
  const shape = bestShape(shapes, countOwn);
  if (!shape) throw new UnreadableFile('noData');
  const { header, delimiter } = shape;
  const { indexes, faults } = mapColumns(header, columns, options.columns ?? {});
  const hasIds = 'externalId' in indexes || 'personId' in indexes;
  const other = hasIds ? undefined : await withoutIds?.read({ text, encoding, shapes });
  if (other) return other;

  // Taken for a header, the first payment would be lost without a word.
  const isDate = (cell: string): boolean =>
    typeof readDate(cell, { dateOrder: 'dayFirst', timeZone: 'UTC' }) === 'string';
  if (shape.knownHeaders < 2 && header.cells.some((cell) => isDate(cell) || /^\d+$/.test(cell)))
    throw new UnreadableFile('noHeader');

  const lines = faults.length > 0 ? [] : splitRows(text, shape).map((row) => new Line(row, indexes));
  ignoreExtraRows(lines, header, indexes);
  if (faults.length === 0)
    faults.push(...screenRows(lines, header, options, (line) => hasShiftedCells(line, header, indexes, delimiter)));

  const sheet = new Sheet({ header, fields, columns: indexes, lines }, team, { ...options, encoding, delimiter });
  sheet.faults.push(...faults);
  return sheet;
}

/** Counts the rows of data, sets aside those that the user left out, and fails those whose cells have shifted. */
export function screenRows(
  lines: readonly Line[],
  header: RawRow,
  options: ImportOptions,
  isShifted: (line: Line) => boolean,
): Remark[] {
  const data = lines.filter(({ outcome }) => outcome === 'import');
  if (data.length > MAX_ROWS) throw new UnreadableFile('tooManyRows', { max: MAX_ROWS });
  const overrules = new Map(options.overrules?.map(({ line, outcome }) => [line, outcome]));
  for (const line of data) {
    line.overrule = overrules.get(line.number);
    if (line.overrule === 'ignored') line.leaveUnbooked('ignored', 'leftOut');
    else if (isShifted(line))
      line.fail('tooManyCells', undefined, { cells: line.cells.length, columns: header.cells.length });
  }
  return data.length === 0 ? [{ code: 'noData' }] : [];
}

export function missingColumn(field: Field, { line, cells }: RawRow): Remark {
  return { code: 'missingColumn', params: { field, line, headers: cells.filter(Boolean).join(', ').slice(0, 200) } };
}

function mapColumns(
  header: RawRow,
  columns: Columns,
  chosen: Record<string, number | null>,
): { indexes: ColumnIndexes; faults: Remark[] } {
  const fields = fieldsOf(columns);
  const taken = fields.map((field) => chosen[field]);
  const named = header.cells.map((cell, index) => (taken.includes(index) ? undefined : fieldNamed(cell, fields)));
  const indexes: ColumnIndexes = {};
  const faults: Remark[] = [];

  for (const field of fields) {
    const index = field in chosen ? (chosen[field] ?? -1) : named.indexOf(field);
    if (index >= 0 && index < header.cells.length) indexes[field] = index;
    const rival = named.lastIndexOf(field);
    if (!(field in chosen) && rival !== index && !columns.optional.includes(field)) {
      faults.push({
        code: 'twoColumns',
        params: { field, one: header.cells[index] ?? '', other: header.cells[rival] ?? '' },
      });
    }
  }
  for (const choices of columns.required) {
    if (!choices.some((field) => field in indexes)) faults.push(missingColumn(choices[0] as Field, header));
  }
  return { indexes, faults };
}
