import type { IsoDate } from '@ajour/shared-domain/dates';
import type { ImportOptions, Reading } from '@ajour/shared-domain/imports';
import { type Money, money } from '@ajour/shared-domain/money';
import { kindNamed } from '../payments/kinds';
import { isCurrency, unitOf } from '../reader/amounts';
import { wordKey } from '../reader/headers';
import type { Line } from '../reader/line';
import { AMOUNT_FIELDS, Sheet, type Table, type TeamFormats } from '../reader/sheet';
import type { Shape } from '../reader/split';
import type { RemarkCode } from '../remark';
import { directionOf, isCurrencyCode, isDate, isVippsPayout, unbookedState, withoutDirection } from './cell-words';
import type { Corrections } from './corrections';
import { type Layout, type RowType, rowTypesOf } from './layouts';
import { type RowText, rowTextOf } from './row-text';
import type { TextColumns } from './text-columns';

interface Origin {
  layout: Layout | undefined;
  isRemembered: boolean;
  headerKey: string;
  /** What to remember for this header row, once the import is complete. */
  corrections: Corrections | undefined;
  texts: TextColumns;
  /** The lines above the header. */
  above: readonly Shape[];
}

/** A row that is to be booked, if it is new and someone's. */
export interface Movement {
  line: Line;
  text: RowText;
  date: IsoDate;
  /** Negative for a refund. */
  amount: Money;
  /** Whether the user took in a row that would have been ignored. */
  isTakenIn: boolean;
}

const EMPTY = /^[-–]?$/;

/** A bank's or Vipps's own file, which has payers and free text where other files have ids. */
export class BankStatement extends Sheet {
  private readonly rowTypes: Map<string, RowType> | undefined;

  constructor(
    table: Table,
    team: TeamFormats,
    options: ImportOptions,
    otherwise: Reading,
    readonly origin: Origin,
  ) {
    super(table, team, options, otherwise);
    const rowTypes = table.columns.kind === undefined ? undefined : rowTypesOf(table.header.cells);
    this.rowTypes = rowTypes && new Map(Object.entries(rowTypes).map(([name, type]) => [wordKey(name), type]));
    if (this.faults.length === 0) this.expectCurrency(this.unitsNamed());
  }

  /** Reads every row, and sets aside those that are no payment from someone, each with its reason. */
  *movements(): Generator<Movement> {
    // A row that the user left out still counts in the file's sums.
    for (const line of this.lines.filter(({ overrule }) => overrule === 'ignored')) this.show(line);
    for (const line of this.openLines()) {
      const movement = this.movement(line);
      if (movement) yield movement;
    }
    if (this.lines.every(({ outcome, overrule }) => outcome === 'ignored' && !overrule))
      this.faults.push({ code: 'noIncoming' });
  }

  private movement(line: Line): Movement | undefined {
    const unbooked = this.unbooked(line);
    if (unbooked) {
      this.show(line);
      line.leaveUnbooked('ignored', unbooked);
      return undefined;
    }
    const { amount, text } = this.read(line);
    if (amount === undefined) return undefined;
    const reason = this.reasonToIgnore(line, amount, text);
    if (reason && (line.overrule !== 'import' || amount === 0)) {
      line.leaveUnbooked('ignored', reason, { type: line.text('kind') });
      return undefined;
    }
    this.checkCurrency(line);
    const date = this.date(line, 'date');
    if (date && date > this.team.today) line.fail('futureDate', 'date');
    return date && line.outcome === 'import' ? { line, text, date, amount, isTakenIn: Boolean(reason) } : undefined;
  }

  private read(line: Line): { amount: Money | undefined; text: RowText } {
    const text = rowTextOf(line, this.origin.texts);
    const amount = this.signedAmount(line);
    const date = this.dateIn(line.text('date'), 'date');
    line.payer = text.payer;
    line.description = text.description;
    line.amount = amount ?? null;
    line.date = typeof date === 'string' ? date : null;
    return { amount, text };
  }

  /** Fills in what can be read of a row that will not be booked, and finds no fault with it. */
  private show(line: Line): void {
    const { outcome } = line;
    this.read(line);
    line.errors.length = 0;
    line.outcome = outcome;
  }

  private unbooked(line: Line): RemarkCode | undefined {
    const date = line.text('date');
    const hasOnlyOtherDates = EMPTY.test(date) && line.cells.some((cell) => isDate(cell.trim()));
    const isHold = line.text('kind').toLowerCase() === 'blokada';
    return hasOnlyOtherDates || isHold ? 'pendingRow' : (unbookedState(date) ?? unbookedState(line.text('status')));
  }

  private signedAmount(line: Line): Money | undefined {
    if (this.columns.amount === undefined) return this.inOrOut(line);
    const { figure, direction } = withoutDirection(line.text('amount'));
    const amount = this.figure(line, 'amount', figure);
    if (!amount) return amount;
    const sign = this.columns.sign === undefined ? (direction ?? 1) : directionOf(line.text('sign'));
    if (!sign && amount > 0) return void line.fail('unknownSign', 'sign');
    return sign === -1 || this.rowType(line) === 'refund' ? money(-Math.abs(amount)) : amount;
  }

  private inOrOut(line: Line): Money | undefined {
    const [received, paid] = (['amountIn', 'amountOut'] as const).map((field) =>
      EMPTY.test(line.text(field)) ? null : this.figure(line, field),
    );
    if (received === undefined || paid === undefined) return undefined;
    if (received && paid) return void line.fail('bothDirections');
    if (received === null && paid === null && this.columns.amountOut !== undefined)
      return void line.fail('missing', 'amountIn');
    return received || money(-Math.abs(paid ?? 0));
  }

  private rowType(line: Line): RowType | undefined {
    return this.rowTypes?.get(wordKey(line.text('kind')));
  }

  private reasonToIgnore(line: Line, amount: Money, { payer, texts }: RowText): RemarkCode | undefined {
    if (amount === 0) return 'zeroAmount';
    const type = this.rowType(line);
    if (type === 'fee') return 'vippsFee';
    if (type === 'payout') return 'vippsPayout';
    if (type === 'refund') return undefined;
    if (amount < 0) return 'outgoing';
    if (this.rowTypes) return type ? undefined : 'notAPayment';
    if (isVippsPayout(`${payer} ${texts.join(' ')}`)) return 'vippsPayoutInBank';
    // In a list that someone typed, a refund has no sign. At a bank, it is money back from a shop.
    return (kindNamed(line.text('kind')) ?? 'payment') === 'payment' ? undefined : 'notAPayment';
  }

  /** The currencies that the rows name, or else the header, or else the account details above it. */
  private unitsNamed(): string[] {
    const inRows = this.openLines()
      .slice(0, 1000)
      .flatMap((line) => line.text('currency') || AMOUNT_FIELDS.flatMap((field) => unitOf(line.text(field)) ?? []))
      .filter(isCurrency);
    if (inRows.length > 0 || this.unitsInHeader().length > 0) return inRows;
    const accountRows = this.lines.slice(0, 1).filter(({ notes }) => notes[0]?.code === 'accountRow');
    return [...this.origin.above.map(({ header }) => header), ...accountRows]
      .flatMap(({ cells }) => cells)
      .flatMap((cell) => (isCurrencyCode(cell) ? cell : (/[.,]\d\d/.test(cell) && unitOf(cell)) || []));
  }
}
