import type { Period } from '@ajour/shared-domain/dates';
import { money, subtract, sum } from '@ajour/shared-domain/money';
import type { Account } from '#core/banking';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import { placeHeading, type Receipt, receiptsIn } from '../receipts';
import type { Posting } from '../tables';

/** What a row shows of who paid. It is looked up afresh, and is no part of a stored export. */
export interface Wording {
  text: string;
  personId?: number | null | undefined;
}

export type WordedPosting = Posting & Wording;

/** What makes two postings the same row of the journal, whatever their amounts and texts. */
export const keyOf = ({ voucher, date, kind, debit, credit, departmentOf }: Posting): string =>
  [voucher, date, kind, debit, credit, departmentOf].join(' ');

export const lineIdOf = ({ voucher }: Posting): number | null =>
  voucher.startsWith('B') ? Number(voucher.slice(1)) : null;

/** Ids are never reused, so a voucher keeps its number. The letter says which table the id is from. */
function voucherOf({ id, kind, clubId, bankLineId, countedBatchId }: Receipt): string {
  if (bankLineId) return `B${bankLineId}`;
  if (countedBatchId) return `C${countedBatchId}`;
  if (kind === 'otherIncome') return `O${id}`;
  return clubId ? `K${id}` : `G${id}`;
}

async function incomePostings(
  ctx: Context,
  teamId: number,
  accountIds: readonly number[],
  period: Period,
): Promise<WordedPosting[]> {
  const postings: WordedPosting[][] = [];
  for (const { ledger, query } of receiptsIn(ctx, teamId, period)) {
    const receipts = await query
      .selectAll()
      .where('kind', 'in', ['payment', 'refund', 'otherIncome'])
      // The rest is in the journal of whoever keeps its account.
      .where((where) => where('accountId', 'is', null).or(isAmong(ctx.db, 'accountId', accountIds)))
      .orderBy('id')
      .execute();
    postings.push(
      receipts.map((receipt) => {
        const { date, amount, accountId, kind, method, fundId, giver, description } = receipt;
        const isOther = kind === 'otherIncome';
        return {
          voucher: voucherOf(receipt),
          date,
          kind: 'income',
          accountId,
          ledger,
          debit: accountId ? `account:${accountId}` : method === 'cash' ? 'cash' : 'byHand',
          credit: isOther && !fundId ? 'otherIncome' : placeHeading(receipt),
          departmentOf: placeHeading(receipt),
          amount,
          text: giver ?? description ?? '',
          personId: receipt.personId,
        };
      }),
    );
  }
  return postings.flat();
}

/** Fees are costs. A payout and a deposit move money that is booked already, so each side agrees with its own statement. */
const SET_ASIDE_AGAINST = { fee: 'fees', payout: 'transit', deposit: 'cash' } as const;

async function setAsidePostings(
  { db }: Context,
  accountIds: readonly number[],
  { from, to }: Period,
  income: readonly Posting[],
): Promise<WordedPosting[]> {
  const ofAccounts = db.selectFrom('bankLines').where(isAmong(db, 'accountId', accountIds));
  const inPeriod = ofAccounts
    .select(['id', 'accountId', 'date', 'amount', 'fee', 'reason', 'layout'])
    .where((where) => where.between('date', from, to))
    .orderBy('id');
  const setAside = await inPeriod.where('reason', 'in', ['fee', 'payout', 'deposit']).execute();
  const booked = groupBy(income, ({ voucher }) => voucher);
  const posting = (
    line: (typeof setAside)[number],
    kind: keyof typeof SET_ASIDE_AGAINST,
    amount: Posting['amount'],
  ): WordedPosting => ({
    voucher: `B${line.id}`,
    date: line.date,
    kind,
    accountId: line.accountId,
    ledger: null,
    debit: `account:${line.accountId}`,
    credit: SET_ASIDE_AGAINST[kind],
    departmentOf: null,
    amount,
    text: '',
  });

  // A provider's report gives its fees as lines, beside each payment, or both. They count once.
  const withFeeLines = await ofAccounts
    .select(['accountId', 'layout'])
    .distinct()
    .where('nature', '=', 'fee')
    .execute();
  const charged = await inPeriod
    .where('fee', '<>', money(0))
    .where('state', '<>', 'waiting')
    .where('reason', '<>', 'lumpSum')
    .execute();
  return [
    ...setAside.map((line) =>
      posting(
        line,
        line.reason as keyof typeof SET_ASIDE_AGAINST,
        subtract(line.amount, sum((booked.get(`B${line.id}`) ?? []).map(({ amount }) => amount))),
      ),
    ),
    ...charged
      .filter(
        ({ accountId, layout }) => !withFeeLines.some((one) => one.accountId === accountId && one.layout === layout),
      )
      .map((line) => posting(line, 'fee', money(-Math.abs(line.fee ?? 0)))),
  ];
}

/** The period's money as it is now, in the caller's ledgers and on these accounts. Work and opening balances are no money. */
export async function postingsIn(
  ctx: Context,
  teamId: number,
  accounts: readonly Account[],
  period: Period,
): Promise<WordedPosting[]> {
  const accountIds = accounts.map(({ id }) => id);
  const income = await incomePostings(ctx, teamId, accountIds, period);
  const all = income.concat(await setAsidePostings(ctx, accountIds, period, income));
  return [...groupBy(all, keyOf).values()]
    .map((alike) => ({
      ...(alike[0] as WordedPosting),
      amount: sum(alike.map(({ amount }) => amount)),
      text: [...new Set(alike.map(({ text }) => text).filter(Boolean))].join(', '),
      personId: new Set(alike.map(({ personId }) => personId)).size === 1 ? alike[0]?.personId : null,
    }))
    .filter(({ amount }) => amount !== 0);
}

/** What providers took from these accounts, as a positive amount. */
export async function feesIn(ctx: Context, accounts: readonly Account[], period: Period): Promise<Posting['amount']> {
  const postings = await setAsidePostings(
    ctx,
    accounts.map(({ id }) => id),
    period,
    [],
  );
  return money(-sum(postings.filter(({ kind }) => kind === 'fee').map(({ amount }) => amount)));
}
