import { decimalSeparatorOf, plain, type RawRow, readAmount, unitOf } from '#core/imports';
import { isDate, labelsBalance, withoutDirection } from './cell-words';
import { type Meaning, meaningOf } from './header-words';

const ROWS_SAMPLED = 400;
const CLEAR_MAJORITY = 0.6;

/** A column's header and first values, from which its role is guessed. */
export class ColumnSample {
  readonly meaning: Meaning | undefined;
  readonly filled: readonly string[];
  private read: (number | undefined)[] | undefined;

  constructor(
    readonly index: number,
    readonly header: string,
    readonly cells: readonly string[],
  ) {
    this.meaning = meaningOf(header);
    this.filled = cells.filter(Boolean);
  }

  /** Whether most of its values pass. A few may be pending rows or mistakes. */
  holds(test: (cell: string) => boolean): boolean {
    return this.filled.length > 0 && this.filled.filter(test).length >= this.filled.length * CLEAR_MAJORITY;
  }

  /** Its values in minor units, whatever their currency. */
  get figures(): readonly (number | undefined)[] {
    if (this.read) return this.read;
    const decimalSeparator = decimalSeparatorOf(this.filled);
    this.read = this.cells.map((cell) => {
      const { figure, direction = 1 } = withoutDirection(cell);
      const units = new Set([unitOf(figure)?.toLowerCase().replace(/\.$/, '') ?? '']);
      const amount = readAmount(figure, { decimalSeparator, currency: '', units });
      return typeof amount === 'object' ? undefined : amount * direction;
    });
    return this.read;
  }

  get hasNegatives(): boolean {
    return this.figures.some((figure = 0) => figure < 0);
  }

  /** What to call it in a message. */
  get name(): string {
    return this.header || `${this.index + 1}: ${this.filled[0] ?? ''}`;
  }
}

export function sampleColumns(header: RawRow, rows: readonly RawRow[]): ColumnSample[] {
  const first = rows.slice(0, ROWS_SAMPLED).map(({ cells }) => cells.slice(0, header.cells.length).map(plain));
  const dated = first.filter((cells) => cells.some(isDate) && !cells.some(labelsBalance));
  const sampled = dated.length > 0 ? dated : first;
  return header.cells.map(
    (name, index) =>
      new ColumnSample(
        index,
        name,
        sampled.map((cells) => cells[index] ?? ''),
      ),
  );
}
