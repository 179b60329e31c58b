import { dateIn, type IsoDate } from '@ajour/shared-domain/dates';
import { records } from '#platform/calls';
import type { Row } from '#platform/database';

/** The rate is audited apart, since not every reader of these entries may see it. */
export const activities = records('activities', {
  visibleTo: 'activities.manage',
  audited: [
    'name',
    'description',
    'reference',
    'location',
    'startsAt',
    'endsAt',
    'deadlineAt',
    'registrationScope',
    'clubId',
    'capacity',
    'hasReserveList',
    'responsibleId',
    'showInApp',
    'showComment',
    'isApprovalRequired',
    'ledger',
    'isCancelled',
  ],
});

export const registrations = records('activityRegistrations', {
  visibleTo: 'activities.manage',
  audited: ['activityId', 'personId', 'state', 'comment', 'minutes', 'hoursState', 'approvedById'],
});

export const APPROVED_STATES = ['approved', 'counted'] as const;

export function deadlineOf({ deadlineAt, startsAt }: Pick<Row<'activities'>, 'deadlineAt' | 'startsAt'>): string {
  return deadlineAt ?? startsAt;
}

/** The date that the activity's work is booked on. */
export function firstDayOf({ startsAt, timeZone }: { startsAt: string; timeZone: string }): IsoDate {
  return dateIn(timeZone, new Date(startsAt));
}
