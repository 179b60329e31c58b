import { labelsTotal } from '../reader/extra-rows';
import type { Field } from '../reader/headers';
import type { Line } from '../reader/line';
import type { RawRow } from '../reader/split';

const NAMES: readonly Field[] = ['name', 'firstName', 'lastName'];
const DETAILS: readonly Field[] = ['birthDate', 'age', 'email', 'cellPhone', 'role'];
const FAMILY_HEADING = /^(the .* family|(family|familien?|fam\.?|rodzina|gezin|familia) .*)$/i;

const has = (line: Line, fields: readonly Field[]): boolean => fields.some((field) => line.text(field));
const nameIn = (line: Line): string =>
  NAMES.map((field) => line.text(field))
    .join(' ')
    .trim();
const isNumbered = (line: Line): boolean => /^\S*\d\S*$/.test(line.text('externalId'));

/** A row that has figures, and no label or name, is a total only at the end. Elsewhere it has lost its name. */
function isTotal(line: Line, isBelowPeople: boolean): boolean {
  if (has(line, DETAILS) || isNumbered(line)) return false;
  const name = nameIn(line);
  if (name) return labelsTotal(name) && !/,\s*\p{L}/u.test(name) && !has(line, ['address1']);
  return line.cells.some(labelsTotal) || (isBelowPeople && has(line, ['pledge', 'paid']));
}

/** A lone text is a heading or a remark, unless it could be a person of whom the list knows only the name. */
function isRemark(line: Line, isBelowTotal: boolean): boolean {
  const [only = '', ...others] = line.cells.filter((cell) => cell.trim());
  if (others.length > 0 || isNumbered(line)) return false;
  if (!nameIn(line)) return !has(line, [...DETAILS, 'pledge', 'paid']);
  return isBelowTotal || /[\d:*]|^#|^\S+$|^(\S+\s+){7}/.test(only.trim()) || FAMILY_HEADING.test(only.trim());
}

/** Sets aside the rows that are no people, and returns those of them that are totals. */
export function ignoreOtherRows(lines: readonly Line[], header: RawRow): Line[] {
  const shown = header.cells.map((cell) => cell.trim());
  const repeatsHeader = (line: Line): boolean =>
    nameIn(line) !== '' && line.cells.every((cell, index) => !cell.trim() || cell.trim() === shown[index]);
  const lastDetailed = lines.findLastIndex(
    (line) => has(line, DETAILS) || isNumbered(line) || (nameIn(line) && !isTotal(line, true) && !isRemark(line, true)),
  );
  const totals: Line[] = [];
  let isBelowTotal = false;
  for (const [index, line] of lines.entries()) {
    const isBelowPeople = index > lastDetailed;
    if (repeatsHeader(line)) line.leaveUnbooked('ignored', 'repeatedHeader');
    else if (isTotal(line, isBelowPeople)) {
      line.leaveUnbooked('ignored', 'totalRow');
      totals.push(line);
      isBelowTotal = isBelowPeople;
    } else if (isRemark(line, isBelowTotal)) line.leaveUnbooked('ignored', 'footnote');
    else if (!has(line, [...NAMES, ...DETAILS, 'externalId', 'pledge', 'paid']))
      line.leaveUnbooked('ignored', 'footnote');
  }
  return totals;
}
