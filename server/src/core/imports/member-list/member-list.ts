import type { ImportOptions } from '@ajour/shared-domain/imports';
import { type Money, sum } from '@ajour/shared-domain/money';
import { decimalSeparatorOf, readAmount } from '../reader/amounts';
import type { Contents } from '../reader/contents';
import type { Field } from '../reader/headers';
import type { Line } from '../reader/line';
import { Sheet, type Table, type TeamFormats } from '../reader/sheet';
import type { Remark } from '../remark';
import { addressReader } from './addresses';
import { isSpanish, putsLastNameFirst } from './header-words';
import { findHomes, type Home } from './homes';
import { likelyOrder, type Name, type NameStyle, namesTwoPeople, splitName } from './names';

export type Figure = 'pledge' | 'paid';
const FIGURES: readonly Figure[] = ['pledge', 'paid'];

/** A church's own list of its people, one to a row. */
export class MemberList extends Sheet {
  /** What the preview says about the file as a whole. */
  readonly notices: Remark[] = [];
  readonly otherYears: number[] = [];
  private readonly homes: Map<Line, Home>;
  private readonly nameStyle: NameStyle;

  constructor(
    table: Table,
    private readonly totalRows: readonly Line[],
    team: TeamFormats,
    options: ImportOptions,
    /** The list as it is stored until Complete: a table with only the columns that were taken, and how to read it. */
    readonly kept: () => { contents: Contents; options: ImportOptions },
  ) {
    const figures = table.lines.flatMap((line) => FIGURES.map((field) => line.text(field)));
    super(table, team, options, { decimalSeparator: decimalSeparatorOf(new Set(figures)) });
    this.homes = findHomes(this.lines, addressReader(this.lines, team.timeZone));
    const header = this.headerOf('name');
    const order = options.nameOrder ?? (putsLastNameFirst(header) ? 'lastFirst' : likelyOrder(this.housemates()));
    this.nameStyle = { order, hasTwoSurnames: isSpanish(header) };
    if (this.columns.name !== undefined) this.reading.nameOrder = order;
  }

  /** A part that the row lacks is empty. `isGuessed` is for a name that could be split in another place. */
  name(line: Line): Name & { isGuessed: boolean } {
    const joined = (...fields: Field[]): string =>
      fields
        .map((field) => line.text(field))
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim();
    const whole = joined('name');
    if (namesTwoPeople(whole || joined('firstName'))) line.fail('twoPeople', whole ? 'name' : 'firstName');
    if (whole) return { ...splitName(whole, this.nameStyle), isGuessed: !whole.includes(',') };
    const lastName = line.text('lastName') && joined('namePrefix', 'lastName', 'secondLastName');
    return { firstName: joined('firstName'), lastName, isGuessed: false };
  }

  home(line: Line): Home {
    return this.homes.get(line) ?? { address: undefined, writtenOn: line, household: undefined };
  }

  /** Undefined for an empty cell. */
  money(line: Line, field: Figure): Money | undefined {
    const amount = line.text(field) ? this.figure(line, field) : undefined;
    if (amount === undefined || amount >= 0) return amount;
    line.fail('negativeFigure', field);
    return undefined;
  }

  /** What the file itself adds a column up to: its grand total, or else the sum of its subtotals. */
  statedTotal(field: Figure): Money | null {
    const stated = this.totalRows.flatMap((line) => {
      const amount = readAmount(line.text(field), this.amountFormat);
      return typeof amount === 'object' ? [] : { line, amount };
    });
    const last = stated.at(-1);
    if (!last) return null;
    const isGrand = this.totalRows.includes(this.lines[this.lines.indexOf(last.line) - 1] as Line);
    return isGrand ? last.amount : sum(stated.map(({ amount }) => amount));
  }

  protected override unitsInHeader(): string[] {
    return super.unitsInHeader(FIGURES);
  }

  private housemates(): [string, string][] {
    const lines = this.openLines();
    return lines.flatMap((line, index): [string, string][] => {
      const above = lines[index - 1];
      const { household } = this.home(line);
      return above && household && household === this.home(above).household
        ? [[above.text('name'), line.text('name')]]
        : [];
    });
  }
}
