import { type ImportOptions, MAX_FILE_BYTES, MAX_ROWS } from '@ajour/shared-domain/imports';
import { type Remark, UnreadableFile } from '../remark';
import { readDate } from './dates';
import { decode, type EncodingHints } from './decode';
import { hasShiftedCells, settleExtraRows } from './extra-rows';
import { type Columns, type Field, fieldNamed, fieldsOf } from './headers';
import { type ColumnIndexes, Line } from './line';
import { Sheet, type TeamFormats } from './sheet';
import { findShape, type RawRow, splitRows } from './split';

export interface ReadRequest extends Omit<EncodingHints, 'countHeaders'> {
  columns: Columns;
  team: TeamFormats;
  options: ImportOptions;
}

/** The one reader: from a file's bytes to lines with named cells. */
export async function readSheet(bytes: Buffer, request: ReadRequest): Promise<Sheet> {
  const { columns, team, options } = request;
  if (bytes.length > MAX_FILE_BYTES) throw new UnreadableFile('fileTooLarge', { max: MAX_FILE_BYTES / 1024 / 1024 });
  const fields = fieldsOf(columns);
  const countHeaders = (sample: string): number => findShape(sample.replace(/\r\n?/g, '\n'), fields)?.knownHeaders ?? 0;
  const { text, encoding } = await decode(bytes, { ...request, countHeaders }, options.encoding);

  const shape = findShape(text, fields, options.delimiter);
  if (!shape) throw new UnreadableFile('noData');
  const { header, delimiter } = shape;
  // Taken for a header, the first payment would be lost without a word.
  const isDate = (cell: string): boolean =>
    typeof readDate(cell, { dateOrder: 'dayFirst', timeZone: 'UTC' }) === 'string';
  if (shape.knownHeaders < 2 && header.cells.some((cell) => isDate(cell) || /^\d+$/.test(cell)))
    throw new UnreadableFile('noHeader');

  const { indexes, faults } = mapColumns(header, columns, options.columns ?? {});
  const lines = faults.length > 0 ? [] : splitRows(text, shape).map((row) => new Line(row, indexes));
  settleExtraRows(lines, header, indexes);
  const data = lines.filter(({ outcome }) => outcome === 'import');
  if (data.length > MAX_ROWS) throw new UnreadableFile('tooManyRows', { max: MAX_ROWS });
  if (faults.length === 0 && data.length === 0) faults.push({ code: 'noData' });

  const overrules = new Map(options.overrules?.map(({ line, outcome }) => [line, outcome]));
  for (const line of data) {
    line.overrule = overrules.get(line.number);
    if (line.overrule === 'ignored') line.settle('ignored', 'leftOut');
    else if (hasShiftedCells(line, header, indexes, delimiter))
      line.fail('tooManyCells', undefined, { cells: line.cells.length, columns: header.cells.length });
  }

  const sheet = new Sheet(header, indexes, lines, team, { ...options, encoding, delimiter });
  sheet.faults.push(...faults);
  return sheet;
}

function mapColumns(
  header: RawRow,
  columns: Columns,
  chosen: Record<string, number | null>,
): { indexes: ColumnIndexes; faults: Remark[] } {
  const fields = fieldsOf(columns);
  const taken = Object.values(chosen);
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
    if (choices.some((field) => field in indexes)) continue;
    faults.push({
      code: 'missingColumn',
      params: {
        field: choices[0] as Field,
        line: header.line,
        headers: header.cells.filter(Boolean).join(', ').slice(0, 200),
      },
    });
  }
  return { indexes, faults };
}
