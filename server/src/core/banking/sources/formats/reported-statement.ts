import { field } from '@ajour/shared-domain/api';
import { addDays, type IsoDate } from '@ajour/shared-domain/dates';
import type { ImportOptions } from '@ajour/shared-domain/imports';
import { fromAmount, MAX_AMOUNT, money, toAmount } from '@ajour/shared-domain/money';
import { Line, type Remark, Sheet, screenRows, type TeamFormats } from '#core/imports';
import { groupBy } from '#platform/lists';
import { accountKey } from '../../accounts/account-numbers';
import { amountOf } from '../../bookings/bookings';
import { payerKey, singleSpaced } from '../../words/words';
import { withoutAddress } from '../labels';
import { natureOf } from '../nature';
import { type AccountPart, type Coverage, type LineFacts, type Movement, periodOf, type Source } from '../source';
import { type AccountReport, assertWithinRows, type Reported } from './format';

const FIELDS = ['date', 'amount', 'payer', 'description', 'reference'] as const;
const COLUMNS = Object.fromEntries(FIELDS.map((name, index) => [name, index]));

/** These stand where a bank has nothing to give. */
const NOTHING = /^(not ?provided|nonref|[-0]*)$/i;

const tidy = (text: string | null | undefined, max = 200): string | null => {
  const spaced = singleSpaced(text ?? '').slice(0, max);
  return NOTHING.test(spaced) ? null : spaced;
};

function factsOf({ date, amount, label, isReturn, ...entry }: Reported): LineFacts {
  const payer = tidy(entry.payer && withoutAddress(entry.payer.slice(0, 200)));
  const text = tidy(entry.text, field.IMPORTED_DESCRIPTION_LENGTH) ?? (payer ? null : tidy(label));
  return {
    date,
    amount,
    nature: isReturn ? 'return' : natureOf(amount, `${label ?? ''} ${payer ?? ''} ${text ?? ''}`),
    payer,
    isPayerStated: payer ? 1 : 0,
    payerAccount: accountKey(entry.payerAccount ?? null),
    text,
    reference: tidy(entry.reference),
    bankId: tidy(entry.bankId),
    time: null,
    balance: null,
    fee: null,
  };
}

function coverageOf({ opening, closing, period }: AccountReport, booked: readonly Reported[]): Coverage[] {
  // An opening balance is dated the day before, or the day itself.
  const stated = period
    ? [period.from, period.to]
    : closing
      ? [closing.date, ...(opening && opening.date < closing.date ? [addDays(opening.date, 1)] : [])]
      : [];
  const days = [...stated.map((date) => ({ date })), ...booked];
  const balances =
    opening && closing ? { opening: opening.amount, closing: closing.amount } : { opening: null, closing: null };
  return days.length > 0 ? [{ ...periodOf(days), ...balances }] : [];
}

function imbalanceOf({ opening, closing }: AccountReport, booked: readonly Reported[]): Remark[] {
  const difference = opening && closing ? closing.amount - opening.amount - amountOf(booked) : 0;
  return closing && difference !== 0
    ? [{ code: 'balanceDiffers', params: { date: closing.date, amount: toAmount(money(Math.abs(difference))) } }]
    : [];
}

function rowOf({ date, amount, payer, text, reference }: LineFacts, line: number): Line {
  const row = new Line(
    { line, cells: [date, toAmount(amount).toFixed(2), payer ?? '', text ?? '', reference ?? ''] },
    COLUMNS,
  );
  return Object.assign(row, {
    date,
    amount,
    payer,
    description: [text, reference].filter(Boolean).join(' · ') || null,
  });
}

/** An entry with the row that shows it. */
interface Shown {
  entry: Reported;
  facts: LineFacts;
  row: Line;
}

interface ShownReport extends AccountReport {
  shown: Shown[];
}

/** A zip may hold a day's statement beside its details, or one statement twice. An entry counts once, in the report that has its details. */
function withoutRepeats(reports: readonly ShownReport[]): Shown[] {
  const idOf = ({ batch, bankId, date, amount }: Reported): string | undefined =>
    batch?.bankId
      ? `${batch.bankId} ${batch.date} ${batch.total}`
      : tidy(bankId)
        ? `${bankId} ${date} ${amount}`
        : undefined;
  const holders = new Map<string | undefined, { report: AccountReport; hasDetails: boolean }>();
  for (const report of reports.length > 1 ? reports : []) {
    for (const entry of report.entries.filter(({ isPending }) => !isPending)) {
      const holder = holders.get(idOf(entry));
      if (!holder || (entry.batch && !holder.hasDetails))
        holders.set(idOf(entry), { report, hasDetails: entry.batch !== undefined });
    }
  }
  holders.delete(undefined);
  return reports.flatMap((report) =>
    report.shown.filter(({ entry, row }) => {
      const isRepeat = !entry.isPending && (holders.get(idOf(entry))?.report ?? report) !== report;
      if (isRepeat) row.leaveUnbooked('duplicate', 'twiceInFile');
      return !isRepeat;
    }),
  );
}

function movementOf({ entry, row, facts }: Shown, today: IsoDate): Movement | undefined {
  if (entry.isPending || facts.amount === 0)
    return void row.leaveUnbooked('ignored', entry.isPending ? 'pendingRow' : 'zeroAmount');
  const fault =
    facts.date > today ? 'futureDate' : Math.abs(facts.amount) > fromAmount(MAX_AMOUNT) ? 'amountTooLarge' : undefined;
  if (fault && row.overrule !== 'ignored') row.fail(fault, fault === 'futureDate' ? 'date' : 'amount');
  if (fault) return undefined;
  return { row, facts, batch: entry.batch };
}

function partOf(reports: readonly ShownReport[], team: TeamFormats): AccountPart {
  const [{ account, currency }] = reports as [ShownReport];
  const booked = (report: AccountReport): Reported[] => report.entries.filter(({ isPending }) => !isPending);
  const isForeign = currency !== null && currency !== team.currency;
  return {
    kind: 'bank',
    number: tidy(account, 50),
    name: null,
    fault: isForeign
      ? { code: 'fileInOtherCurrency', params: { unit: currency.slice(0, 10), currency: team.currency } }
      : undefined,
    notices: reports.flatMap((report) => imbalanceOf(report, booked(report))).slice(0, 5),
    coverage: reports.flatMap((report) => coverageOf(report, booked(report))),
    movements: withoutRepeats(reports).flatMap((shown) => movementOf(shown, team.today) ?? []),
  };
}

/** The reports of a file in one of the banks' formats, as rows that the preview can show. They are numbered from 1. */
export class ReportedStatement extends Sheet implements Source {
  override readonly statement: NonNullable<Sheet['statement']>;
  readonly layout: string;
  private readonly accountParts: AccountPart[];

  constructor(name: string, read: readonly AccountReport[], team: TeamFormats, options: ImportOptions) {
    assertWithinRows(read.reduce((count, { entries }) => count + entries.length, 0));
    const lines: Line[] = [];
    const show = (entry: Reported): Shown => {
      const facts = factsOf(entry);
      const row = rowOf(facts, lines.length + 1);
      lines.push(row);
      return { entry, facts, row };
    };
    const reports = read.map((report) => ({ ...report, shown: report.entries.map(show) }));
    const header = { line: 0, cells: [...FIELDS] };
    super({ header, fields: [], columns: {}, lines }, team, options);
    this.statement = { source: 'known', name, textColumns: FIELDS.map((_, index) => index) };
    this.layout = reports[0]?.layout ?? name;
    if (reports.length === 0) this.faults.push({ code: 'noData' });
    if (lines.length > 0) screenRows(lines, header, options, () => false);
    const byAccount = groupBy(reports, ({ account, currency }) => `${account?.replace(/\s/g, '')} ${currency}`);
    this.accountParts = Array.from(byAccount.values(), (own) => partOf(own, team));
  }

  parts(): AccountPart[] {
    return this.accountParts;
  }

  identityOf({ cells: [, , ...words] }: Line): string {
    return payerKey(words.join(' '));
  }

  remember(): Promise<void> {
    return Promise.resolve();
  }
}
