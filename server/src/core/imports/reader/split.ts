import { DELIMITERS, type Delimiter, MAX_COLUMNS, MAX_ROWS } from '@ajour/shared-domain/imports';
import Papa from 'papaparse';
import { UnreadableFile } from '../remark';

export interface RawRow {
  /** Where the row starts in the file. */
  line: number;
  cells: string[];
}

export interface Shape {
  delimiter: Delimiter;
  header: RawRow;
  /** Where in the text the rows below the header start. */
  bodyStart: number;
}

/** How many different things a row's cells name, as headers. */
export type CountHeaders = (cells: readonly string[]) => number;

const LINES_SEARCHED = 100;

/** Excel writes `="0012"` or `'0012` to keep a value as text. */
export function plain(cell: string): string {
  const text = cell.trim();
  return text[0] === '=' || text[0] === "'" ? text.replace(/^="(.*)"$/s, '$1').replace(/^'(?=[\d=+@-])/, '') : text;
}

/** Each of the first lines as the header, with each delimiter. Lines are tried alone, so a title cannot open a quote. */
export function possibleShapes(text: string, chosen?: Delimiter): Shape[] {
  const shapes: Shape[] = [];
  let bodyStart = 0;
  for (const [index, content] of text.split('\n', LINES_SEARCHED).entries()) {
    bodyStart += content.length + 1;
    if (/^"?sep=.?"?[;,\t]*$/i.test(content.trim()) || content.length > 100_000) continue;
    for (const delimiter of chosen ? [chosen] : DELIMITERS) {
      const cells = Papa.parse<string[]>(tight(content, delimiter), { delimiter }).data[0]?.slice(0, MAX_COLUMNS) ?? [];
      if (cells.every((cell) => cell.trim() === '')) continue;
      shapes.push({ delimiter, header: { line: index + 1, cells: cells.map(plain) }, bodyStart });
    }
  }
  return shapes;
}

/** Takes the shape with the most known headers. PapaParse's own guess mistakes decimal commas for separators. */
export function bestShape(
  shapes: readonly Shape[],
  countHeaders: CountHeaders,
): (Shape & { knownHeaders: number }) | undefined {
  const width = ({ header }: Shape): number => header.cells.filter(Boolean).length;
  return shapes
    .map((shape) => ({ ...shape, knownHeaders: countHeaders(shape.header.cells) }))
    .sort((one, other) => other.knownHeaders - one.knownHeaders || width(other) - width(one))[0];
}

/** Someone who types `a, "b, c"` means the quote to open the field. Quoted text is passed over. */
function tight(text: string, delimiter: Delimiter): string {
  if (!text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

const LONGEST_ROW = 1_000_000;

/** A row is split whole before it can be judged, and millions of cells would fill the memory. A quoted line break ends no row. */
function refuseHugeRows(text: string, delimiter: Delimiter): void {
  let [start, columns, isQuoted, opensField] = [0, 1, false, true];
  for (let at = 0; at < text.length; at += 1) {
    const character = text[at];
    if (character === '"' && (isQuoted || opensField)) isQuoted = !isQuoted;
    else if (!isQuoted && character === '\n') [start, columns] = [at, 1];
    else if (!isQuoted && character === delimiter) columns += 1;
    // A quote straight after the closing one is a doubled quote inside the field.
    opensField =
      !isQuoted && (character === delimiter || character === '\n' || (character === '"' && text[at + 1] === '"'));
    if (columns > MAX_COLUMNS) throw new UnreadableFile('tooManyColumns', { max: MAX_COLUMNS });
    if (at - start > LONGEST_ROW) throw new UnreadableFile('lineTooLong', { max: LONGEST_ROW });
  }
}

/** The rows below the header, without the blank ones. */
export function splitRows(text: string, { delimiter, header, bodyStart }: Shape): RawRow[] {
  const body = tight(text.slice(bodyStart), delimiter);
  refuseHugeRows(body, delimiter);
  const rows: RawRow[] = [];
  let line = header.line + 1;
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row is seen.
    fastMode: false,
    step: ({ data: cells, errors }) => {
      if (errors.length > 0) throw new UnreadableFile('openQuote', { line });
      // The parser's own list has room to spare, and a copy has none.
      if (cells.some((cell) => cell.trim() !== '')) rows.push({ line, cells: cells.slice() });
      // A few rows are not data, such as a total.
      if (rows.length > MAX_ROWS + LINES_SEARCHED) throw new UnreadableFile('tooManyRows', { max: MAX_ROWS });
      line += 1;
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
  return rows;
}
