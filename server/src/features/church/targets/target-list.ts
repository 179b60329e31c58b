import type { Checked } from '@ajour/shared-domain/api';
import {
  type listMemberTargets,
  type memberTarget,
  monthlyAmount,
  type SpreadAmount,
} from '@ajour/shared-domain/church';
import { isAccepted, TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { AliasedSelectQueryBuilder, ExpressionBuilder, SelectQueryBuilder } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { type Db, isAmong, type Row, type Tables } from '#platform/database';
import { assertForwards, fieldsOf, pageOfRows } from '#platform/lists';
import { dateRange, localTime } from '../date-columns';

export type Target = z.output<typeof memberTarget>;
type Stored = Row<'memberTargets'>;

/** The amount that stands right now, over the target's months. */
export function spreadOf(
  target: Pick<Stored, 'startDate' | 'endDate' | 'acceptedAmount' | 'proposedAmount'>,
): SpreadAmount {
  return { from: target.startDate, to: target.endDate, amount: target.acceptedAmount ?? target.proposedAmount };
}

type Listed = SelectQueryBuilder<Tables & { type: Tables['targetTypes'] }, 'memberTargets' | 'people' | 'type', object>;

const NAMES = ['people.displayName as userDisplayName', 'people.externalId', 'type.name as targetTypeName'] as const;

/** All targets, in the list's own order. */
function listed(db: Db): Listed {
  return db
    .selectFrom('memberTargets')
    .innerJoin('people', 'people.id', 'memberTargets.personId')
    .innerJoin('targetTypes as type', 'type.id', 'memberTargets.targetTypeId')
    .orderBy('people.sortKey')
    .orderBy('type.priority')
    .orderBy('startDate')
    .orderBy('memberTargets.id');
}

function paidMeanwhile(
  select: ExpressionBuilder<Tables, 'memberTargets'>,
): AliasedSelectQueryBuilder<{ sum: Money | null }, 'paid'> {
  return select
    .selectFrom('contributions')
    .select(({ fn }) => fn.sum<Money | null>('amount').as('sum'))
    .whereRef('contributions.personId', '=', 'memberTargets.personId')
    .whereRef('date', '>=', 'memberTargets.startDate')
    .whereRef('date', '<=', 'memberTargets.endDate')
    .as('paid');
}

function shownStatus({ status, paid }: { status: TargetStatus; paid?: Money | null | undefined }): TargetStatus {
  return status === TARGET_STATUS.Confirmed && (paid ?? 0) > 0 ? TARGET_STATUS.Active : status;
}

/** The given targets as the list shows them. */
export async function describeTargets(ctx: Context, ids: readonly number[]): Promise<Target[]> {
  const rows = await listed(ctx.db)
    .leftJoin('people as acceptor', 'acceptor.id', 'memberTargets.acceptedById')
    .selectAll('memberTargets')
    .select(NAMES)
    .select(['people.spouseId', 'type.priority as targetPriority', 'acceptor.displayName as acceptedByName'])
    .select(paidMeanwhile)
    .where(isAmong(ctx.db, 'memberTargets.id', ids))
    .execute();

  const targets: Target[] = [];
  for (const row of rows) {
    const team = await ctx.team(row.teamId);
    targets.push({
      ...row,
      ...dateRange(row),
      memberId: row.personId,
      proposedTargetAmount: row.proposedAmount,
      targetAmount: row.acceptedAmount,
      monthlyAmount: monthlyAmount(spreadOf(row)),
      status: shownStatus(row),
      acceptedDateTimeLocal: localTime(team, row.acceptedAt),
      createdDateTimeLocal: localTime(team, row.createdAt),
    });
  }
  return targets;
}

export async function listTargets(
  ctx: Context,
  filter: Checked<typeof listMemberTargets>,
): Promise<z.output<typeof listMemberTargets.output>> {
  const { teamId, fromDate, toDate } = filter;
  await ctx.team(teamId, 'teamId');
  assertForwards(filter);
  // Of every target, only what is totalled, searched or sorted by is read.
  const all = await listed(ctx.db)
    .select(['memberTargets.id', 'targetTypeId', 'status', 'proposedAmount', 'acceptedAmount'])
    .$if(Boolean(filter.search || filter.sort), (query) =>
      query.select([...NAMES, 'description', 'startDate', 'endDate']),
    )
    .$if(filter.sort?.endsWith('status') === true, (query) => query.select(paidMeanwhile))
    .where((where) =>
      where.and([
        where('memberTargets.teamId', '=', teamId),
        ...(filter.withArchived ? [] : [where('status', '!=', TARGET_STATUS.Archived)]),
        ...(fromDate ? [where('endDate', '>=', fromDate)] : []),
        ...(toDate ? [where('startDate', '<=', toDate)] : []),
      ]),
    )
    .execute();
  const typeIds = filter.targetTypeIds?.split(',').map(Number);
  const { rows, page } = pageOfRows(
    all.filter(({ targetTypeId }) => typeIds?.includes(targetTypeId) ?? true),
    filter,
    {
      texts: {
        ...fieldsOf('userDisplayName', 'externalId', 'targetTypeName', 'description'),
        startDateTimeLocal: ({ startDate }) => startDate,
        endDateTimeLocal: ({ endDate }) => endDate,
      },
      numbers: {
        status: shownStatus,
        monthlyAmount: ({ startDate, endDate, ...amounts }) =>
          startDate && endDate ? monthlyAmount(spreadOf({ startDate, endDate, ...amounts })) : null,
      },
      amounts: {
        proposedTargetAmount: ({ proposedAmount }) => proposedAmount,
        // What a child has accepted does not count until a parent has.
        targetAmount: ({ status, acceptedAmount }) => (isAccepted(status) ? acceptedAmount : null),
      },
    },
  );

  const ids = rows.map(({ id }) => id);
  const described = new Map((await describeTargets(ctx, ids)).map((target) => [target.id, target]));
  return {
    rows: ids.flatMap((id) => described.get(id) ?? []),
    page: { ...page, usedTypeIds: [...new Set(all.map(({ targetTypeId }) => targetTypeId))] },
  };
}

export async function describeTarget(ctx: Context, { id }: Stored): Promise<Target> {
  return (await describeTargets(ctx, [id]))[0] as Target;
}
