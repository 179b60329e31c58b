import { workValue } from '@ajour/shared-domain/activities';
import type { listOpenActivities } from '@ajour/shared-domain/self-service';
import type * as z from 'zod';
import { ledgerNamed } from '#core/ledger';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { concerns } from './audience';
import { summarise } from './overview';

type Offer = z.output<typeof listOpenActivities.output>['activities'][number];

const MOST_OFFERED = 100;
const WORKING_DAY_MINUTES = 12 * 60;

/** What the person can still sign up for, with what their hours would be worth. */
export async function activitiesOpenTo(ctx: Context, person: Row<'people'>): Promise<Offer[]> {
  const coming = ctx.db
    .selectFrom('activities')
    .where(concerns([person.id]))
    .where('endsAt', '>=', ctx.now.toISOString())
    .orderBy('startsAt')
    .orderBy('activities.id')
    .limit(MOST_OFFERED);
  const open = (await summarise(ctx, [person.id], coming)).filter(
    ({ signUp, ownRegistrations }) => (signUp === 'open' || signUp === 'reserve') && ownRegistrations.length === 0,
  );

  return open.map((activity) => {
    const { teamId, ledger, clubId, capacity, registeredCount, startsAt, endsAt } = activity;
    const isBooked =
      teamId === person.teamId &&
      ledger !== 'none' &&
      ledgerNamed(ctx, ledger).clubFor(person.clubId, clubId) !== undefined;
    const hourlyRate = (isBooked && activity.hourlyRate) || null;
    const minutes = Math.round((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000);
    return {
      ...activity,
      placesLeft: capacity === null ? null : Math.max(0, capacity - registeredCount),
      hourlyRate,
      worth: hourlyRate && minutes > 0 && minutes <= WORKING_DAY_MINUTES ? workValue(minutes, hourlyRate) : null,
    };
  });
}
