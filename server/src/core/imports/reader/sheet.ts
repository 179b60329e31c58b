import type { IsoDate } from '@ajour/shared-domain/dates';
import type { DateOrder, ImportOptions, ImportPreview, Reading } from '@ajour/shared-domain/imports';
import type { Money } from '@ajour/shared-domain/money';
import type { Remark } from '../remark';
import { type AmountFormat, decimalSeparatorOf, isCurrency, isOtherCurrency, readAmount, unitsOf } from './amounts';
import { dateOrderOf, isSerialDate, readDate } from './dates';
import type { Field } from './headers';
import type { ColumnIndexes, Line, LineShare, NamedShare } from './line';
import type { RawRow } from './split';

export interface TeamFormats {
  currency: string;
  timeZone: string;
  today: IsoDate;
}

export interface Table {
  header: RawRow;
  /** The fields that the user can give a column. */
  fields: readonly Field[];
  columns: ColumnIndexes;
  lines: readonly Line[];
}

const DATE_FIELDS: readonly Field[] = ['date', 'birthDate', 'startDate', 'endDate'];
export const AMOUNT_FIELDS: readonly Field[] = ['amount', 'amountIn', 'amountOut'];

/** A file's lines, with the formats that its columns settle. Reading a bad value fails its line. */
export class Sheet implements Table {
  readonly header: RawRow;
  readonly fields: readonly Field[];
  readonly columns: ColumnIndexes;
  readonly lines: readonly Line[];
  /** What keeps the file as a whole from being imported. */
  readonly faults: Remark[] = [];
  readonly reading: Reading;
  /** The sheets of the workbook that this is one of. */
  readonly sheetNames: string[] = [];
  /** Set for a statement: where its columns come from, and which of them are free text. */
  readonly statement?: NonNullable<ImportPreview['metadata']['statement']> & { textColumns: readonly number[] };
  /** Set for a preview whose lines have shares. The names are added as each line is shown, since a long file has no room for them. */
  nameShare: ((share: LineShare) => NamedShare) | undefined;
  protected readonly amountFormat: AmountFormat;
  private readonly dateOrder: DateOrder | undefined;
  /** A long file has few different dates and amounts. */
  private readonly dates = new Map<string, IsoDate | Remark>();
  private readonly amounts = new Map<string, Money | Remark>([['', { code: 'missing' }]]);

  /** `otherwise` holds the formats to take where neither the user nor the values settle them. */
  constructor(
    table: Table,
    protected readonly team: TeamFormats,
    readonly options: ImportOptions,
    otherwise: Reading = {},
  ) {
    this.header = table.header;
    this.fields = table.fields;
    this.columns = table.columns;
    this.lines = table.lines;
    const open = this.openLines();
    const valuesOf = (fields: readonly Field[]): Set<string> => {
      const values = new Set<string>();
      for (const field of fields) if (field in this.columns) for (const line of open) values.add(line.text(field));
      return values;
    };
    const { encoding, delimiter, sheet } = options;
    const decimalSeparator =
      options.decimalSeparator ?? decimalSeparatorOf(valuesOf(AMOUNT_FIELDS)) ?? otherwise.decimalSeparator;
    this.dateOrder = options.dateOrder ?? dateOrderOf(valuesOf(DATE_FIELDS)) ?? otherwise.dateOrder;
    this.amountFormat = { decimalSeparator, currency: team.currency, units: unitsOf(team.currency) };
    this.reading = {
      ...(sheet === undefined ? { encoding, delimiter } : { sheet }),
      decimalSeparator,
      dateOrder: this.dateOrder,
    };
    this.expectCurrency(this.unitsInHeader());
  }

  /** The lines whose outcome is still to be decided. */
  openLines(): Line[] {
    return this.lines.filter((line) => line.outcome === 'import');
  }

  headerOf(field: Field): string {
    return this.header.cells[this.columns[field] ?? -1] ?? '';
  }

  /** The line's amount. An amount of 0 sets the line aside, so that an example file can be filled in partly. */
  amount(line: Line): Money | undefined {
    const amount = this.figure(line, 'amount');
    if (amount === undefined) return undefined;
    line.amount = amount;
    if (amount === 0) line.leaveUnbooked('ignored', 'zeroAmount');
    else this.checkCurrency(line);
    return amount;
  }

  date(line: Line, field: Field): IsoDate | undefined {
    const text = line.text(field);
    const date = this.dateIn(text, field);
    if (typeof date === 'object') {
      line.fail(date.code, field, date.params);
      return undefined;
    }
    if (isSerialDate(text)) line.note('serialDate', field, { date });
    line.date ??= date;
    return date;
  }

  protected dateIn(text: string, field: Field): IsoDate | Remark {
    if (!text) return { code: 'missing' };
    const format = { dateOrder: this.dateOrder, timeZone: this.team.timeZone };
    if (field === 'birthDate') return readDate(text, { ...format, notAfter: this.team.today });
    const date = this.dates.get(text) ?? readDate(text, format);
    this.dates.set(text, date);
    return date;
  }

  protected figure(line: Line, field: Field, text = line.text(field)): Money | undefined {
    const amount = this.amounts.get(text) ?? readAmount(text, this.amountFormat);
    this.amounts.set(text, amount);
    if (typeof amount !== 'object') return amount;
    line.fail(amount.code, field, amount.params);
    return undefined;
  }

  protected checkCurrency(line: Line): void {
    const currency = line.text('currency');
    if (currency && isOtherCurrency(currency, this.amountFormat))
      line.fail('otherCurrency', 'currency', { currency: this.team.currency });
  }

  protected unitsInHeader(fields = AMOUNT_FIELDS): string[] {
    return fields
      .flatMap((field) =>
        this.headerOf(field)
          .split(/[\s()[\]]+/)
          .slice(1),
      )
      .filter(isCurrency);
  }

  /** Refuses a file that names currencies, and never the team's. */
  protected expectCurrency(units: readonly string[]): void {
    const [unit] = units;
    if (unit && units.every((named) => isOtherCurrency(named, this.amountFormat)))
      this.faults.push({ code: 'fileInOtherCurrency', params: { unit, currency: this.team.currency } });
  }
}
