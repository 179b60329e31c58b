import type { Checked } from '@ajour/shared-domain/api';
import type { createOtherIncome, listOtherIncome, updateOtherIncome } from '@ajour/shared-domain/banking';
import type { IsoDate } from '@ajour/shared-domain/dates';
import { futureDateProblems, LEDGER_PERMISSION, type LedgerName } from '@ajour/shared-domain/ledger';
import { type Money, money } from '@ajour/shared-domain/money';
import { type SelectQueryBuilder, sql } from 'kysely';
import type * as z from 'zod';
import { clubs } from '#core/directory';
import { ledgersOf } from '#core/ledger';
import { type Context, records, type Team } from '#platform/calls';
import {
  type Db,
  isAmong,
  matchesSearch,
  type Row,
  type Sorting,
  sortedPage,
  sumOf,
  type Tables,
} from '#platform/database';
import { assertForwards } from '#platform/lists';
import { conflict, notFound, refuseAny } from '#platform/refusals';
import { keptLedgers } from '../accounts/access';
import { isSamePlace } from '../accounts/served';
import { checkShare } from '../bookings/check-shares';
import { afterEntryChange } from '../bookings/entry-changes';
import { openGate } from '../bookings/gate';
import { shareNamer } from '../bookings/name-shares';
import { otherIncomeSearchText } from '../bookings/write-bookings';
import type { Share } from '../tables';

type Income = Row<'otherIncome'>;
type Sharing = Pick<Income, 'activityId' | 'sharedBy' | 'kept'>;

const incomes = records('otherIncome', {
  visibleTo: ({ ledger }) => LEDGER_PERMISSION[ledger],
  audited: ['ledger', 'clubId', 'fundId', 'date', 'amount', 'giver', 'description', 'method'],
});

const SORTING: Sorting = {
  columns: { date: 'date', amount: 'amount', giver: 'searchText' },
  byDefault: '-date',
  tieBreaker: 'id',
};

interface Filter {
  teamId: number;
  ledger?: LedgerName | undefined;
  clubId?: number | undefined;
  fundId?: number | undefined;
  fromDate?: IsoDate | undefined;
  toDate?: IsoDate | undefined;
}

/** For any report that counts the money which is nobody's own. */
export function otherIncomeIn(
  db: Db,
  { teamId, ledger, clubId, fundId, fromDate, toDate }: Filter,
): SelectQueryBuilder<Tables, 'otherIncome', object> {
  let query = db.selectFrom('otherIncome').where((where) => where.and({ teamId, ledger, clubId, fundId }));
  if (fromDate) query = query.where('date', '>=', fromDate);
  return toDate ? query.where('date', '<=', toDate) : query;
}

export async function sumOfOtherIncome(db: Db, filter: Filter): Promise<Money> {
  return (await otherIncomeIn(db, filter).select(sumOf('amount').as('sum')).executeTakeFirstOrThrow()).sum;
}

export async function listIncome(
  ctx: Context,
  filter: Checked<typeof listOtherIncome>,
): Promise<z.output<typeof listOtherIncome.output>> {
  assertForwards(filter);
  const { id: teamId } = await ctx.currentTeam();
  if (filter.clubId) await clubs.getIn(ctx, teamId, filter.clubId, 'clubId');
  const matching = otherIncomeIn(ctx.db, { ...filter, teamId })
    .where(isAmong(ctx.db, 'ledger', ledgersOf(ctx, teamId)))
    .$if(filter.entryId !== undefined, (query) => query.where('id', '=', filter.entryId ?? 0))
    .where(matchesSearch(filter.search, ['searchText']));
  const named = await shareNamer(ctx, teamId, []);
  return {
    rows: (await sortedPage(matching.selectAll(), filter, SORTING).execute()).map((row) =>
      named({ ...row, personId: null }),
    ),
    page: await matching
      .select([sql<number>`count(*)`.as('total'), sumOf('amount').as('sum')])
      .executeTakeFirstOrThrow(),
  };
}

export async function getIncome(ctx: Context, id: number): Promise<Income> {
  const income = await incomes.get(ctx, id);
  if (!ledgersOf(ctx, income.teamId).includes(income.ledger)) throw notFound();
  return income;
}

async function assertUnlocked(
  ctx: Context,
  teamId: number,
  changes: readonly (Omit<Share, 'personId'> & { date: IsoDate })[],
): Promise<void> {
  const lock = (await openGate(ctx, teamId, changes)).admit(changes.map((change) => ({ ...change, personId: null })));
  if (lock) throw conflict(lock);
}

async function checkedValues(
  ctx: Context,
  team: Team,
  input: Checked<typeof createOtherIncome>,
  before?: Income,
): Promise<Omit<Income, 'id' | 'version' | 'bankLineId' | 'countedBatchId' | keyof Sharing>> {
  const { date, method = before?.method ?? 'unknown' } = input;
  refuseAny(futureDateProblems('date', date, team.today));
  // Money that went back through the bank keeps its sign.
  const amount = money(input.amount * Math.sign(before?.amount ?? 1));
  const { personId: _, ...share } = await checkShare(
    ctx,
    team.id,
    await keptLedgers(ctx, team.id),
    { ...input, amount },
    date,
  );
  const values = { ...share, teamId: team.id, date, method, description: input.description || null };
  if (before && (before.bankLineId || before.countedBatchId) && !isSamePlace(before, share))
    throw conflict({ code: 'movedThroughOrigin', field: 'ledger' });
  await assertUnlocked(ctx, team.id, before ? [before, values] : [values]);
  return { ...values, searchText: otherIncomeSearchText(values) };
}

export async function createIncome(ctx: Context, input: Checked<typeof createOtherIncome>): Promise<Income> {
  return incomes.insert(ctx, await checkedValues(ctx, await ctx.currentTeam(), input));
}

export async function updateIncome(ctx: Context, input: Checked<typeof updateOtherIncome>): Promise<Income> {
  const before = await getIncome(ctx, input.id);
  const values = await checkedValues(ctx, await ctx.team(before.teamId), input, before);
  const after = await incomes.update(ctx, before, { ...values, version: input.version });
  await afterEntryChange(ctx, before, after);
  return after;
}

export async function deleteIncome(
  ctx: Context,
  { id, version }: { id: number; version?: number | undefined },
): Promise<void> {
  const before = await getIncome(ctx, id);
  await assertUnlocked(ctx, before.teamId, [before]);
  await incomes.remove(ctx, before, version);
  await afterEntryChange(ctx, before);
}

/** Marks income as shared among a work day's participants, or no longer so. The caller credits and audits the shares. */
export async function setSharing(db: Db, { id }: Income, sharing: Sharing): Promise<void> {
  await db.updateTable('otherIncome').set(sharing).where('id', '=', id).execute();
}
