import { field as rules } from '@ajour/shared-domain/api';
import { groupBy } from '#platform/lists';
import { isAmount } from '../reader/amounts';
import { readDate } from '../reader/dates';
import type { Field } from '../reader/headers';
import type { ColumnIndexes } from '../reader/line';
import { missingColumn } from '../reader/read-sheet';
import { plain, type RawRow } from '../reader/split';
import type { Remark } from '../remark';
import { isPostalCode } from './addresses';
import { isBareNumber, isSomethingElse, listFieldNamed, yearIn } from './header-words';
import { roleNamed } from './roles';

interface Column {
  index: number;
  header: string;
  /** The first of its cells that are not empty. */
  values: string[];
  field: Field | undefined;
}

export interface ColumnRequest {
  fields: readonly Field[];
  chosen: Record<string, number | null>;
  /** The year whose pledges and payments are wanted. */
  year: number | undefined;
  sheetName: string;
}

export interface GuessedColumns {
  indexes: ColumnIndexes;
  /** The fields that two columns could be, of which the user must choose one. */
  open: Field[];
  faults: Remark[];
  otherYears: number[];
}

const ROWS_SAMPLED = 300;
const ASKED_IF_TWO: readonly Field[] = ['name', 'firstName', 'lastName', 'pledge', 'paid'];

export const isWrittenDate = (text: string): boolean =>
  /\d\D+\d/.test(text) && typeof readDate(text, { dateOrder: 'dayFirst', timeZone: 'UTC' }) === 'string';

const mostly = ({ values }: Column, test: (value: string) => boolean): boolean =>
  values.length > 0 && values.filter(test).length >= 0.7 * values.length;
const isVaried = ({ values }: Column): boolean => new Set(values).size >= 0.8 * values.length;
const isShortNumber = (value: string): boolean => /^\p{L}{0,3}-?\d{1,7}$|^\d{1,3}[\s.,]\d{3}$/u.test(value);

/** What a column holds whose header is unknown or missing. Amounts are never guessed, and no test fits an identity number. */
const BY_VALUES: [Field, (column: Column, before: Field | undefined) => boolean][] = [
  ['email', (column) => mostly(column, rules.isEmail)],
  ['birthDate', (column) => mostly(column, (value) => isWrittenDate(value) || /^\d\d?\/\d\d\/\d{4}$/.test(value))],
  ['role', (column) => mostly(column, (value) => roleNamed(value) !== undefined)],
  [
    'name',
    (column) =>
      isVaried(column) &&
      mostly(
        column,
        (value) => /^\p{L}[\p{L}.'’-]*,?( [\p{L}.'’-]+,?){1,5}$/u.test(value) && /\p{Lu}.* \p{Lu}/u.test(value),
      ),
  ],
  [
    'cellPhone',
    (column) => mostly(column, (value) => /^\+\d[\d ()-]{7,18}$|^(?=.{10,13}$)\d{2,4}( \d{2,4}){2,4}$/.test(value)),
  ],
  [
    'address1',
    (column) => mostly(column, (value) => /^[\p{L}./ -]{4,},? \d{1,4}\b|^\d{1,4} \p{L}+ \p{L}/u.test(value)),
  ],
  [
    'postalCode',
    (column, before) =>
      before === 'address1' &&
      mostly(
        column,
        (value) => (isPostalCode(value) && /^0|\D/.test(value)) || (column.header === '' && isPostalCode(value)),
      ),
  ],
  ['city', (column, before) => before === 'postalCode' && mostly(column, (value) => /^\p{L}\D*$/u.test(value))],
  ['externalId', (column) => column.index === 0 && !column.header && isVaried(column) && mostly(column, isShortNumber)],
];

/** A header's word counts only where the values could be that. */
function fieldOf(column: Column, before: Field | undefined, fields: readonly Field[]): Field | undefined {
  if (isBareNumber(column.header) && before === 'address1') return 'houseNumber';
  if (isBareNumber(column.header)) return mostly(column, isShortNumber) ? 'externalId' : undefined;
  const field = listFieldNamed(column.header, fields);
  if (field === 'birthDate' && mostly(column, (value) => /^(19|20)\d\d$/.test(value))) return 'age';
  if (field === 'birthDate' && mostly(column, (value) => /^\d{6} ?\d{5}$/.test(value))) return undefined;
  const isTicked =
    (field === 'paid' || field === 'pledge') &&
    column.values.length > 0 &&
    column.values.every((value) => /^\p{L}{1,5}$|^[✓✔]$/u.test(value));
  const isYesOrNumber =
    field === 'name' && mostly(column, (value) => value.length < 4 || isAmount(value)) && !isVaried(column);
  return isTicked || isYesOrNumber ? undefined : field;
}

/** Beside a column of first names, “Name” holds the last names, and the other way round. */
function chooseNameColumns(columns: readonly Column[], chosen: ColumnRequest['chosen']): void {
  const has = (field: Field): boolean =>
    typeof chosen[field] === 'number' || columns.some((column) => column.field === field);
  const [hasFirst, hasLast] = [has('firstName'), has('lastName')];
  for (const column of columns) {
    if (column.field !== 'name' || (!hasFirst && !hasLast)) continue;
    column.field = hasFirst && hasLast ? undefined : hasFirst ? 'lastName' : 'firstName';
  }
}

/** Takes the columns of the wanted year, or else those that name none. */
function keepOneYear(columns: readonly Column[], { year, sheetName, chosen }: ColumnRequest): number[] {
  const others = new Set<number>();
  for (const field of ['pledge', 'paid']) {
    const figures = columns.filter((column) => column.field === field);
    const yearOf = ({ header }: Column): number | undefined =>
      yearIn(header) ?? yearIn(/20\d\d/.exec(sheetName)?.[0] ?? '');
    const wanted = figures.some((column) => yearOf(column) === year) ? year : undefined;
    for (const column of figures.filter((figure) => yearOf(figure) !== wanted)) {
      column.field = undefined;
      const other = yearOf(column);
      if (other && other !== year && chosen[field] !== column.index) others.add(other);
    }
  }
  return [...others].sort();
}

/** Finds each field's column: the one that the user chose, or else by its header, or else by its values. */
export function guessColumns(header: RawRow, rows: readonly RawRow[], request: ColumnRequest): GuessedColumns {
  const { fields, chosen } = request;
  const sample = rows.slice(0, ROWS_SAMPLED);
  const taken = fields.map((field) => chosen[field]);
  const all = header.cells.map(
    (text, index): Column => ({
      index,
      header: text,
      values: sample.map(({ cells }) => plain(cells[index] ?? '').slice(0, 200)).filter(Boolean),
      field: undefined,
    }),
  );
  for (const column of all) column.field = fieldOf(column, all[column.index - 1]?.field, fields);
  const columns = all.filter(({ index }) => !taken.includes(index));
  const unknown = columns.filter(
    (column) => !column.field && !listFieldNamed(column.header, fields) && !isSomethingElse(column.header),
  );
  // A number column that says what it is wins over a bare “Nr”, which then only counts the rows.
  if (columns.some(({ field, header: text }) => field === 'externalId' && !isBareNumber(text)))
    for (const column of columns)
      if (column.field === 'externalId' && isBareNumber(column.header)) column.field = undefined;
  chooseNameColumns(columns, chosen);
  const otherYears = keepOneYear(columns, request);

  for (const [field, fits] of BY_VALUES) {
    const rivals: Field[] = field === 'name' ? ['name', 'firstName', 'lastName'] : [field];
    const isFound = rivals.some(
      (rival) => typeof chosen[rival] === 'number' || columns.some((column) => column.field === rival),
    );
    const column =
      isFound || !fields.includes(field)
        ? undefined
        : unknown.find((one) => !one.field && fits(one, all[one.index - 1]?.field));
    if (column) column.field = field;
  }

  const guessed: GuessedColumns = { indexes: {}, open: [], faults: [], otherYears };
  const byField = groupBy(columns, ({ field }) => field);
  for (const field of fields) {
    const [one, other] = field in chosen ? [all[chosen[field] ?? -1]] : (byField.get(field) ?? []);
    if (one) guessed.indexes[field] = one.index;
    if (!one || !other || !ASKED_IF_TWO.includes(field)) continue;
    guessed.open.push(field);
    guessed.faults.push({ code: 'twoColumns', params: { field, one: one.header, other: other.header } });
  }
  const { name, firstName, lastName } = guessed.indexes;
  if (name === undefined && (firstName === undefined || lastName === undefined))
    guessed.faults.push(
      missingColumn(firstName !== undefined ? 'lastName' : lastName !== undefined ? 'firstName' : 'name', header),
    );
  return guessed;
}
