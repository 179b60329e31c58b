import type { Checked } from '@ajour/shared-domain/api';
import {
  type listMemberTargets,
  type memberTarget,
  monthlyAmount,
  type SpreadAmount,
} from '@ajour/shared-domain/church';
import { isAccepted, TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import type { ExpressionOrFactory, SqlBool } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Row, Tables } from '#platform/database';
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

async function targetsWhere(
  ctx: Context,
  condition: ExpressionOrFactory<Tables, 'memberTargets', SqlBool>,
): Promise<Target[]> {
  const rows = await ctx.db
    .selectFrom('memberTargets')
    .where(condition)
    .innerJoin('people', 'people.id', 'memberTargets.personId')
    .innerJoin('targetTypes as type', 'type.id', 'memberTargets.targetTypeId')
    .leftJoin('people as acceptor', 'acceptor.id', 'memberTargets.acceptedById')
    .selectAll('memberTargets')
    .select(['people.displayName as userDisplayName', 'people.externalId', 'people.spouseId'])
    .select([
      'type.name as targetTypeName',
      'type.priority as targetPriority',
      'acceptor.displayName as acceptedByName',
    ])
    .select((select) =>
      select
        .selectFrom('contributions')
        .select(({ fn }) => fn.sum<Money>('amount').as('sum'))
        .whereRef('contributions.personId', '=', 'memberTargets.personId')
        .whereRef('date', '>=', 'memberTargets.startDate')
        .whereRef('date', '<=', 'memberTargets.endDate')
        .as('paid'),
    )
    .orderBy('people.sortKey')
    .orderBy('type.priority')
    .orderBy('startDate')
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
      status: row.status === TARGET_STATUS.Confirmed && (row.paid ?? 0) > 0 ? TARGET_STATUS.Active : row.status,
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
  const all = await targetsWhere(ctx, (where) =>
    where.and([
      where('memberTargets.teamId', '=', teamId),
      ...(filter.withArchived ? [] : [where('status', '!=', TARGET_STATUS.Archived)]),
      ...(fromDate ? [where('endDate', '>=', fromDate)] : []),
      ...(toDate ? [where('startDate', '<=', toDate)] : []),
    ]),
  );
  const typeIds = filter.targetTypeIds?.split(',').map(Number);
  const { rows, page } = pageOfRows(
    all.filter(({ targetTypeId }) => typeIds?.includes(targetTypeId) ?? true),
    filter,
    {
      texts: fieldsOf(
        'userDisplayName',
        'externalId',
        'targetTypeName',
        'description',
        'startDateTimeLocal',
        'endDateTimeLocal',
      ),
      numbers: fieldsOf('status', 'monthlyAmount'),
      amounts: {
        ...fieldsOf('proposedTargetAmount'),
        // What a child has accepted does not count until a parent has.
        targetAmount: ({ status, targetAmount }) => (isAccepted(status) ? targetAmount : null),
      },
    },
  );
  return { rows, page: { ...page, usedTypeIds: [...new Set(all.map(({ targetTypeId }) => targetTypeId))] } };
}

/** The given targets as the list shows them. */
export function describeTargets(ctx: Context, ids: readonly number[]): Promise<Target[]> {
  return targetsWhere(ctx, (where) => where('memberTargets.id', 'in', ids));
}

export async function describeTarget(ctx: Context, { id }: Stored): Promise<Target> {
  return (await describeTargets(ctx, [id]))[0] as Target;
}
