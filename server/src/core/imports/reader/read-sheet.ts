import { type ImportOptions, MAX_ROWS } from '@ajour/shared-domain/imports';
import { type Remark, UnreadableFile } from '../remark';
import type { Contents, InFormat, ReadFormats, TableText } from './contents';
import { readDate } from './dates';
import { hasShiftedCells, ignoreExtraRows } from './extra-rows';
import { type Columns, type Field, fieldNamed, fieldsOf } from './headers';
import { type ColumnIndexes, Line } from './line';
import { Sheet, type TeamFormats } from './sheet';
import { bestShape, type CountHeaders, possibleShapes, type RawRow, type Shape, splitRows } from './split';

export interface DecodedFile extends TableText {
  shapes: readonly Shape[];
}

/** Another kind of file that an import takes, where no column holds people's ids. */
export interface OtherKind {
  /** For files in a format of their own. */
  readFormats: ReadFormats;
  sheetOf(contents: InFormat): Sheet;
  /** Undefined for a table that is not of this kind either. */
  read(file: DecodedFile): Promise<Sheet | undefined>;
}

export interface ReadRequest {
  columns: Columns;
  team: TeamFormats;
  options: ImportOptions;
  withoutIds?: OtherKind | undefined;
  /** For an import that finds its own table, among a workbook's sheets or in the one text. */
  readAmong?: ((tables: readonly TableText[]) => Sheet) | undefined;
}

/** The one reader: from a file's contents to lines with named cells. */
export async function readSheet(contents: Contents, request: ReadRequest): Promise<Sheet> {
  const { withoutIds, readAmong } = request;
  if (!('tables' in contents)) return (withoutIds as OtherKind).sheetOf(contents);
  if (readAmong) return readAmong(contents.tables);
  const [first] = contents.tables;
  return first && first.reading.sheet === undefined
    ? readTable(first, request)
    : readBestSheet(contents.tables, request);
}

/** The sheet that the user chose, or else the first that can be imported, or else the first. */
async function readBestSheet(sheets: readonly TableText[], request: ReadRequest): Promise<Sheet> {
  const options = { ...request.options, delimiter: ';' as const };
  const names = sheets.flatMap(({ reading }) => reading.sheet ?? []);
  const chosen = sheets.filter(({ reading }) => reading.sheet === options.sheet);
  const read: Sheet[] = [];
  for (const table of chosen.length > 0 ? chosen : sheets) {
    const sheet = await readTable(table, { ...request, options }).catch((error: unknown) => {
      if (!(error instanceof UnreadableFile)) throw error;
      // The user can still choose another sheet.
      const empty = new Sheet(
        { header: { line: 0, cells: [] }, fields: [], columns: {}, lines: [] },
        request.team,
        table.reading,
      );
      empty.faults.push(error.remark);
      return empty;
    });
    sheet.sheetNames.push(...names);
    if (sheet.faults.length === 0) return sheet;
    read.push(sheet);
  }
  const nearest = read.toSorted((one, other) => Object.keys(other.columns).length - Object.keys(one.columns).length)[0];
  if (!nearest) throw new UnreadableFile('noData');
  return nearest;
}

async function readTable(
  { text, reading }: TableText,
  { columns, team, options, withoutIds }: ReadRequest,
): Promise<Sheet> {
  const fields = fieldsOf(columns);
  const countOwn: CountHeaders = (cells) => new Set(cells.flatMap((cell) => fieldNamed(cell, fields) ?? [])).size;
  const shapes = possibleShapes(text, options.delimiter);
  const shape = bestShape(shapes, countOwn);
  if (!shape) throw new UnreadableFile('noData');
  const { header, delimiter } = shape;
  const { indexes, faults } = mapColumns(header, columns, options.columns ?? {});
  const hasIds = 'externalId' in indexes || 'personId' in indexes;
  const other = hasIds ? undefined : await withoutIds?.read({ text, reading, shapes });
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

  const sheet = new Sheet({ header, fields, columns: indexes, lines }, team, { ...options, ...reading, delimiter });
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
