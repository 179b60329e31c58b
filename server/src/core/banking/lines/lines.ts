import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { fold } from '@ajour/shared-domain/text';
import type { SelectQueryBuilder } from 'kysely';
import { ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { type Db, isAmong, type Row, type Tables } from '#platform/database';
import { conflict, notFound } from '#platform/refusals';
import { type Account, keptLedgers, openAccounts } from '../accounts/access';
import { type Place, readerOf, type Served, serves } from '../accounts/served';
import { assertMonthsOpen } from '../months/closed-months';

export type StoredLine = Row<'bankLines'>;
export type LineQuery = SelectQueryBuilder<Tables, 'bankLines', object>;

export interface OpenedLine {
  line: StoredLine;
  /** Undefined on the unnamed account. */
  account: Account | undefined;
  /** Where its shares can go. */
  served: Served;
}

export function lineSearchText({
  payer,
  text,
  reference,
  bankId,
}: Pick<StoredLine, 'payer' | 'text' | 'reference' | 'bankId'>): string {
  return fold([payer, text, reference, bankId].filter(Boolean).join(' '));
}

/** The team's lines that the caller may open: those of their accounts, and the unnamed account's in their ledgers. */
export function linesOpenTo(ctx: Context, teamId: number, accounts: readonly Account[]): LineQuery {
  return ctx.db
    .selectFrom('bankLines')
    .where('bankLines.teamId', '=', teamId)
    .where((where) =>
      where.or([
        isAmong(
          ctx.db,
          'bankLines.accountId',
          accounts.map(({ id }) => id),
        ),
        where('bankLines.accountId', 'is', null).and(isAmong(ctx.db, 'bankLines.ledger', ledgersOf(ctx, teamId))),
      ]),
    );
}

export function isOpen(
  ctx: Context,
  accounts: readonly Account[],
  { teamId, accountId, ledger }: Pick<StoredLine, 'teamId' | 'accountId' | 'ledger'>,
): boolean {
  return accountId === null
    ? ledgersOf(ctx, teamId).some((name) => name === ledger)
    : accounts.some(({ id }) => id === accountId);
}

/** Read under the team's lock, so that of two people who change one line at once, the second sees the first one's change. */
export async function getLine(
  ctx: Context,
  { id, version }: { id: number; version?: number | undefined },
): Promise<OpenedLine> {
  const query = ctx.db.selectFrom('bankLines').selectAll().where('id', '=', id);
  const found = await query.executeTakeFirst();
  const team = found && (await ctx.team(found.teamId));
  const line = team && (await query.executeTakeFirst());
  const accounts = line ? await openAccounts(ctx, line.teamId) : [];
  if (!line || !isOpen(ctx, accounts, line)) throw notFound();

  if (version !== undefined && version !== line.version) throw conflict({ code: 'lineChanged' });
  const account = accounts.find((open) => open.id === line.accountId);
  return { line, account, served: account ?? (await keptLedgers(ctx, line.teamId)) };
}

type NewState = Pick<StoredLine, 'state' | 'reason'> & Partial<Pick<StoredLine, 'note' | 'ruleId' | 'countedBatchId'>>;

const AS_LUMP_SUM: NewState = { state: 'setAside', reason: 'lumpSum' };

/** Every change to a line or to its share of the ledgers ends here, so this is where a closed month refuses it. */
export async function changeState(db: Db, line: StoredLine, wanted: NewState): Promise<void> {
  await assertMonthsOpen(db, [line]);
  // A lump sum that loses its bookings gives way to the details that have waited for that.
  const isEmptied = wanted.reason === 'reopened' || wanted.reason === 'dismissed';
  const {
    state,
    reason,
    note = null,
    ruleId = null,
    countedBatchId = null,
  } = line.replacedBy && isEmptied ? AS_LUMP_SUM : wanted;
  // The rule may have gone with the bookings that it was made from.
  const rule = db
    .selectFrom('paymentRules')
    .select('id')
    .where('id', '=', ruleId ?? 0);
  await db
    .updateTable('bankLines')
    .set({
      state,
      reason,
      note,
      countedBatchId,
      ruleId: rule,
      twinId: null,
      hasWaited: state === 'waiting' ? 1 : line.hasWaited,
      version: line.version + 1,
    })
    .where('id', '=', line.id)
    .execute();
}

export function traceLine(
  ctx: Context,
  { line, account }: OpenedLine,
  action: string,
  more: object = {},
): Promise<void> {
  const { id: recordId, teamId, accountId, date, amount, ledger } = line;
  const visibleTo = account ? readerOf(account) : LEDGER_PERMISSION[ledger ?? 'church'];
  return audit(ctx, {
    record: 'bankLines',
    recordId,
    action,
    visibleTo,
    teamId,
    after: { accountId, date, amount, ...more },
  });
}

/** An account takes over a line from the unnamed account only if it serves every ledger that the line is in. */
export function mayTakeOver(
  served: Served,
  { accountId, ledger, clubId }: StoredLine,
  bookings: readonly Place[],
): boolean {
  return (
    accountId === null && ledger !== null && [{ ledger, clubId }, ...bookings].every((place) => serves(served, place))
  );
}
