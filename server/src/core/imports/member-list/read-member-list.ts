import type { ImportOptions } from '@ajour/shared-domain/imports';
import type { TableText } from '../reader/contents';
import { hasShiftedCells } from '../reader/extra-rows';
import type { Field } from '../reader/headers';
import { Line } from '../reader/line';
import { screenRows } from '../reader/read-sheet';
import type { TeamFormats } from '../reader/sheet';
import { UnreadableFile } from '../remark';
import { type FoundTable, findTable } from './find-table';
import { type GuessedColumns, guessColumns } from './guess-columns';
import { keptRows, textOf } from './kept-rows';
import { MemberList } from './member-list';
import { ignoreOtherRows } from './other-rows';

export interface ListRequest {
  fields: readonly Field[];
  team: TeamFormats;
  options: ImportOptions;
  /** The year whose pledges and payments are wanted. */
  year: number | undefined;
}

type Candidate = FoundTable & GuessedColumns & Pick<TableText, 'reading'>;

/** `#REF!`, `#N/A` and the like, in any of a spreadsheet's languages. */
const FORMULA_ERROR = /^#[¡¿]?[\p{Lu}_/\d]{2,}[!?]$|^#(N\/[AD]|I\/T|NV|N\/B|#+)$|^Err:\d{3}$/u;

function candidateOf({ text, reading }: TableText, { fields, options, year }: ListRequest): Candidate[] {
  const table = findTable(text, fields, reading.sheet === undefined ? options : { ...options, delimiter: ';' });
  if (!table) return [];
  const request = { fields, chosen: options.columns ?? {}, year, sheetName: reading.sheet ?? '' };
  return [{ ...table, ...guessColumns(table.header, table.rows, request), reading }];
}

const hasNames = ({ faults }: Candidate): boolean => faults.every(({ code }) => code !== 'missingColumn');

/** A workbook may also list its board, or last year's members. The members' sheet has names, this year's figures and most cells. */
function rank(candidate: Candidate, year: number): number[] {
  const { indexes, rows, reading } = candidate;
  const isOfOtherYear = /20\d\d/.test(reading.sheet ?? '') && !reading.sheet?.includes(String(year));
  return [Number(hasNames(candidate)), Number(!isOfOtherYear), rows.length * Object.keys(indexes).length];
}

function bestOf(candidates: readonly Candidate[], year: number): Candidate | undefined {
  return candidates.toSorted((one, other) => {
    const [first, second] = [rank(one, year), rank(other, year)];
    return first.map((value, place) => (second[place] ?? 0) - value).find(Boolean) ?? 0;
  })[0];
}

/** Finds the list of people among a file's tables, and its columns. */
export function readMemberList(texts: readonly TableText[], request: ListRequest): MemberList {
  const { fields, team, options, year } = request;
  const chosen = texts.filter(({ reading }) => reading.sheet === options.sheet);
  const candidates = (chosen.length > 0 ? chosen : texts).flatMap((text) => candidateOf(text, request));
  const best = bestOf(candidates, year ?? Number(team.today.slice(0, 4)));
  if (!best) throw new UnreadableFile('noData');
  const { header, delimiter, indexes, faults, open, reading } = best;

  const rows = keptRows(best, indexes, options);
  const lines = faults.length > 0 ? [] : rows.map((row) => new Line(row, indexes));
  const totalRows = ignoreOtherRows(lines, header);
  if (faults.length === 0)
    faults.push(...screenRows(lines, header, options, (line) => hasShiftedCells(line, header, indexes, delimiter)));
  const taken = fields.filter((field) => field in indexes);
  for (const line of lines.filter(({ outcome }) => outcome === 'import'))
    for (const field of taken) if (FORMULA_ERROR.test(line.text(field))) line.fail('formulaError', field);

  const kept = (): ReturnType<MemberList['kept']> => {
    const { cells: _corrected, sheet: _sheet, ...choices } = options;
    const settled = fields.filter((field) => !open.includes(field)).map((field) => [field, indexes[field] ?? null]);
    return {
      contents: { tables: [{ text: textOf(header, rows), reading: { encoding: 'utf-8' } }] },
      options: {
        ...choices,
        delimiter: ';',
        headerLine: header.line,
        columns: Object.fromEntries(settled),
      },
    };
  };
  const table = { header, fields, columns: indexes, lines };
  const { sheet: _chosen, ...formats } = options;
  const list = new MemberList(table, totalRows, team, { ...formats, ...reading, delimiter }, kept);
  list.faults.push(...faults);
  list.sheetNames.push(...texts.flatMap((text) => text.reading.sheet ?? []));
  list.otherYears.push(...best.otherYears);
  const others = candidates.filter((other) => other !== best && hasNames(other)).map((other) => other.reading.sheet);
  if (others.length > 0)
    list.notices.push({ code: 'otherSheets', params: { sheet: reading.sheet ?? '', others: others.join(', ') } });
  return list;
}
