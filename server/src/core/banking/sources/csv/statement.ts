import type { ImportOptions, Reading } from '@ajour/shared-domain/imports';
import { type Money, money } from '@ajour/shared-domain/money';
import {
  AMOUNT_FIELDS,
  isCurrency,
  kindNamed,
  type Line,
  type RemarkCode,
  readAmount,
  type Shape,
  Sheet,
  type Table,
  type TeamFormats,
  unitOf,
  wordKey,
} from '#core/imports';
import type { Db } from '#platform/database';
import { accountKey } from '../../accounts/account-numbers';
import { natureOf } from '../nature';
import { type AccountPart, type LineFacts, type Movement, type Nature, periodOf, type Source } from '../source';
import { directionOf, isCurrencyCode, isDate, saysReceived, unbookedState, withoutDirection } from './cell-words';
import { type Corrections, storeCorrections } from './corrections';
import { type DetailColumns, ownNumberOf } from './detail-columns';
import { type Layout, type RowType, rowTypesOf } from './layouts';
import { type RowText, RowTextReader } from './row-text';
import type { TextColumns } from './text-columns';

interface Origin {
  layout: Layout | undefined;
  isRemembered: boolean;
  headerKey: string;
  /** What to remember for this header row, once the import is complete. */
  corrections: Corrections | undefined;
  texts: TextColumns;
  details: DetailColumns;
  /** The lines above the header. */
  above: readonly Shape[];
}

const EMPTY = /^[-–]?$/;

/** A bank's or Vipps's own file, which has payers and free text where other files have ids. */
export class BankStatement extends Sheet implements Source {
  override readonly statement: NonNullable<Sheet['statement']>;
  readonly layout: string;

  private readonly rowTypes: Map<string, RowType> | undefined;
  private readonly texts: RowTextReader;

  constructor(
    table: Table,
    team: TeamFormats,
    options: ImportOptions,
    otherwise: Reading,
    private readonly origin: Origin,
  ) {
    super(table, team, options, otherwise);
    const rowTypes = table.columns.kind === undefined ? undefined : rowTypesOf(table.header.cells);
    this.rowTypes = rowTypes && new Map(Object.entries(rowTypes).map(([name, type]) => [wordKey(name), type]));
    const { layout, isRemembered, headerKey, texts } = origin;
    const source = isRemembered ? 'remembered' : layout ? 'known' : 'guessed';
    this.statement = { source, name: layout?.name ?? null, textColumns: texts.all };
    this.layout = headerKey;
    this.texts = new RowTextReader(texts);

    if (this.faults.length === 0) this.expectCurrency(this.unitsNamed());
  }

  parts(): AccountPart[] {
    const number = ownNumberOf(
      this.openLines()
        .slice(0, 1000)
        .map((line) => this.ends(line).own),
      this.origin.above,
    );
    const movements = this.lines.flatMap((line) =>
      line.outcome === 'import' || line.overrule === 'ignored' ? (this.movement(line) ?? []) : [],
    );
    const coverage =
      movements.length > 0 ? [{ ...periodOf(movements.map(({ facts }) => facts)), opening: null, closing: null }] : [];
    return [
      {
        kind: this.rowTypes ? 'vipps' : 'bank',
        name: this.origin.layout?.name ?? null,
        number,
        notices: [],
        coverage,
        movements,
      },
    ];
  }

  identityOf(row: Line): string {
    return this.texts.identityOf(row);
  }

  async remember(db: Db, teamId: number): Promise<void> {
    const { headerKey, corrections } = this.origin;
    if (corrections) await storeCorrections(db, teamId, headerKey, corrections);
  }

  private movement(line: Line): Movement | undefined {
    const words = this.texts.read(line);
    line.payer = words.payer;
    line.description = words.text;
    const amount = this.signedAmount(line);
    line.amount = amount ?? null;
    if (amount) this.checkCurrency(line);
    const date = amount ? this.date(line, 'date') : undefined;
    if (date && date > this.team.today) line.fail('futureDate', 'date');

    const isLeftOut = line.overrule === 'ignored';
    const isFaulty = line.errors.length > 0;
    const noMovement = this.unbooked(line) ?? (amount === 0 ? 'zeroAmount' : undefined);
    // A row that will not be booked still shows what can be read of it, and no fault is found with it.
    if (isLeftOut || noMovement) line.errors = [];
    if (isLeftOut) line.outcome = 'ignored';
    else if (noMovement) line.leaveUnbooked('ignored', noMovement);
    if (noMovement || isFaulty || !amount || !date) return undefined;
    return { row: line, facts: this.facts(line, { ...words, date, amount }) };
  }

  private facts(line: Line, read: RowText & Pick<LineFacts, 'date' | 'amount'>): LineFacts {
    const { details } = this.origin;
    const cell = (name: keyof DetailColumns): string | null => line.cell(details[name]).slice(0, 200) || null;
    const figure = (name: 'balance' | 'fee'): Money | null => {
      const { figure: written, direction = 1 } = withoutDirection(cell(name) ?? '');
      const amount = written ? readAmount(written, this.amountFormat) : undefined;
      return typeof amount === 'number' ? money(amount * direction) : null;
    };
    return {
      ...read,
      nature: this.nature(line, read),
      payerAccount: accountKey(this.ends(line).other || read.payerAccount),
      reference: cell('reference'),
      bankId: cell('serial') ?? read.bankId,
      time: /\d\d?:\d\d(:\d\d)?/.exec(cell('time') ?? line.text('date'))?.[0] ?? null,
      balance: figure('balance'),
      fee: figure('fee'),
    };
  }

  private ends(line: Line): { own: string; other: string } {
    const { ownAccount, payerAccount, fromAccount, toAccount } = this.origin.details;
    const isOutgoing = /^[-−]/.test(line.text('amount')) || /[1-9]/.test(line.text('amountOut'));
    const [near, far] = isOutgoing ? [fromAccount, toAccount] : [toAccount, fromAccount];
    return { own: line.cell(ownAccount ?? near), other: line.cell(payerAccount ?? far) };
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

  private nature(line: Line, { amount, payer, text }: Pick<LineFacts, 'amount' | 'payer' | 'text'>): Nature {
    if (this.rowTypes) return this.rowType(line) ?? 'unknownType';
    const kind = line.text('kind');
    // In a list that someone typed, a refund has no sign. At a bank, it is money back from a shop.
    if (amount > 0 && (kindNamed(kind) ?? 'payment') !== 'payment') return 'unknownType';
    const nature = natureOf(amount, `${kind} ${payer} ${text}`);
    return nature === 'payment' && !saysReceived(line.text('status')) ? 'unknownStatus' : nature;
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
