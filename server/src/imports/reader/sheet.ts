import type { IsoDate } from '@ajour/shared-domain/dates';
import type { DateOrder, ImportOptions, Reading } from '@ajour/shared-domain/imports';
import type { Money } from '@ajour/shared-domain/money';
import type { Remark } from '../remark';
import { type AmountFormat, decimalSeparatorOf, isCurrency, isOtherCurrency, readAmount, unitsOf } from './amounts';
import { dateOrderOf, isSerialDate, readDate } from './dates';
import type { Field } from './headers';
import type { ColumnIndexes, Line } from './line';
import type { RawRow } from './split';

export interface TeamFormats {
  currency: string;
  timeZone: string;
  today: IsoDate;
}

const DATE_FIELDS: readonly Field[] = ['date', 'birthDate', 'startDate', 'endDate'];

/** A file's lines, with the formats that its columns settle. Reading a bad value fails its line. */
export class Sheet {
  /** What keeps the file as a whole from being imported. */
  readonly faults: Remark[] = [];
  readonly reading: Reading;
  private readonly amountFormat: AmountFormat;
  private readonly dateOrder: DateOrder | undefined;

  constructor(
    readonly header: RawRow,
    readonly columns: ColumnIndexes,
    readonly lines: readonly Line[],
    private readonly team: TeamFormats,
    options: ImportOptions,
  ) {
    const valuesOf = (field: Field): Set<string> =>
      new Set(field in columns ? this.openLines().map((line) => line.text(field)) : []);
    const { encoding, delimiter, decimalSeparator = decimalSeparatorOf(valuesOf('amount')) } = options;
    this.dateOrder = options.dateOrder ?? dateOrderOf(DATE_FIELDS.flatMap((field) => [...valuesOf(field)]));
    this.amountFormat = { decimalSeparator, currency: team.currency, units: unitsOf(team.currency) };
    this.reading = { encoding, delimiter, decimalSeparator, dateOrder: this.dateOrder };

    const unit = this.headerOf('amount')
      .split(/[\s()[\]]+/)
      .slice(1)
      .find(isCurrency);
    if (unit && isOtherCurrency(unit, this.amountFormat))
      this.faults.push({ code: 'fileInOtherCurrency', params: { unit, currency: team.currency } });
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
    const text = line.text('amount');
    const amount: Money | Remark = text ? readAmount(text, this.amountFormat) : { code: 'missing' };
    if (typeof amount === 'object') {
      line.fail(amount.code, 'amount', amount.params);
      return undefined;
    }
    line.amount = amount;
    const currency = line.text('currency');
    if (amount === 0) line.settle('ignored', 'zeroAmount');
    else if (currency && isOtherCurrency(currency, this.amountFormat))
      line.fail('otherCurrency', 'currency', { currency: this.team.currency });
    return amount;
  }

  date(line: Line, field: Field): IsoDate | undefined {
    const text = line.text(field);
    const notAfter = field === 'birthDate' ? this.team.today : undefined;
    const date: IsoDate | Remark = text
      ? readDate(text, { dateOrder: this.dateOrder, timeZone: this.team.timeZone, notAfter })
      : { code: 'missing' };
    if (typeof date === 'object') {
      line.fail(date.code, field, date.params);
      return undefined;
    }
    if (isSerialDate(text)) line.note('serialDate', field, { date });
    line.date ??= date;
    return date;
  }
}
