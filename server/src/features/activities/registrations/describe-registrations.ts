import { ACTIVITY_LEDGER_PERMISSION, type workedHours, workValue } from '@ajour/shared-domain/activities';
import { wallClockIn } from '@ajour/shared-domain/dates';
import { type Money, ZERO } from '@ajour/shared-domain/money';
import { type SelectQueryBuilder, sql } from 'kysely';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import type { Db, Tables } from '#platform/database';
import { firstDayOf } from '../activity-records';
import { MAY_GET_PLACE } from '../audience';
import { destinationOf } from '../hours/booking';
import { PARTICIPANT_COLUMNS } from './participants';

export type Described = z.output<typeof workedHours>;
export type RegistrationQuery = SelectQueryBuilder<
  Tables,
  'activityRegistrations' | 'people' | 'activities' | 'teams',
  object
>;

/** Registrations with their person and activity, to filter and then describe. */
export function allRegistrations(db: Db): RegistrationQuery {
  return db
    .selectFrom('activityRegistrations')
    .innerJoin('people', 'people.id', 'activityRegistrations.personId')
    .innerJoin('activities', 'activities.id', 'activityRegistrations.activityId')
    .innerJoin('teams', 'teams.id', 'activities.teamId');
}

export const RESERVE_POSITION = sql<number | null>`case when state = 'reserve' then (
  select count(*) + 1 from "activityRegistrations" ahead join people on people.id = ahead."personId"
  where ahead."activityId" = activities.id and ahead.state = 'reserve' and ahead.id < "activityRegistrations".id
    and ${MAY_GET_PLACE}
) end`;

const BOOKED_AMOUNT = sql<Money | null>`coalesce(
  (select amount from "clubTransactions" where "activityId" = activities.id and "personId" = people.id),
  (select amount from contributions where "activityId" = activities.id and "personId" = people.id)
)`;

/** Amounts are shown to the family that they belong to, and to the ledger's administrators. */
export async function describeRegistrations(
  ctx: Context,
  familyIds: readonly number[],
  query: RegistrationQuery,
): Promise<Described[]> {
  const rows = await query
    .selectAll('activityRegistrations')
    .select(PARTICIPANT_COLUMNS)
    .select(['activities.name as activityName', 'activities.clubId', 'ledger', 'hourlyRate', 'startsAt', 'timeZone'])
    .select([RESERVE_POSITION.as('reservePosition'), BOOKED_AMOUNT.as('bookedAmount')])
    .execute();

  return rows.map((row) => {
    const willBook = row.hoursState === 'unapproved' && typeof destinationOf(ctx, row, row) === 'object';
    const amount = willBook ? workValue(row.minutes, row.hourlyRate ?? ZERO) : row.bookedAmount;
    const seesAmount = familyIds.includes(row.personId) || ctx.can(ACTIVITY_LEDGER_PERMISSION[row.ledger], row.teamId);
    return {
      ...row,
      registrationId: row.id,
      participantId: row.personId,
      participantDisplayName: row.name,
      registrationDateTimeLocal: wallClockIn(row.timeZone, new Date(row.registeredAt)),
      isVisitor: row.ownTeamId !== row.teamId,
      seesPerson: row.ownTeamId !== null && ctx.can('people.read', row.ownTeamId),
      activityDate: firstDayOf(row),
      amount: seesAmount ? amount : null,
    };
  });
}

export function describeByIds(
  ctx: Context,
  familyIds: readonly number[],
  ids: readonly number[],
): Promise<Described[]> {
  const query = allRegistrations(ctx.db).where('activityRegistrations.id', 'in', ids);
  return describeRegistrations(ctx, familyIds, query.orderBy('activityRegistrations.id'));
}
