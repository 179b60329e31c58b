import type { Checked, Page } from '@ajour/shared-domain/api';
import type { getPersonTimeline, timelineEvent } from '@ajour/shared-domain/search';
import type * as z from 'zod';
import type { TimelineEvent } from '#core/search';
import type { Context } from '#platform/calls';
import { openPerson } from './open-person';

type Shown = z.output<typeof timelineEvent>;

const NOTHING = { ledger: null, clubName: null, amount: null, method: null, minutes: null, mark: null, path: null };

/** Hours that booked an entry stand once: as that entry, which then leads to the activity. */
function withHoursOnce(events: readonly TimelineEvent[]): TimelineEvent[] {
  const hours = new Map(events.filter(({ kind }) => kind === 'hours').map((event) => [event.activityId, event]));
  const booked = new Set(events.filter(({ kind }) => kind === 'work').map(({ activityId }) => activityId));
  return events
    .filter(({ kind, activityId }) => kind !== 'hours' || !booked.has(activityId))
    .map((event) => (event.kind === 'work' ? { ...event, path: hours.get(event.activityId)?.path ?? null } : event));
}

/** One person's events are few enough to be gathered whole, and paged here. */
export async function personTimeline(
  ctx: Context,
  { personId, limit = Number.POSITIVE_INFINITY, offset = 0 }: Checked<typeof getPersonTimeline>,
): Promise<Page<Shown>> {
  const all: Shown[] = [];
  for (const team of (await openPerson(ctx, personId)).teams) {
    const events: TimelineEvent[][] = [];
    for (const feature of ctx.services.features) events.push((await feature.timeline?.(ctx, team, personId)) ?? []);
    for (const event of withHoursOnce(events.flat()))
      all.push({ ...NOTHING, ...event, teamId: team.id, currency: team.currency });
  }
  all.sort((one, other) => other.date.localeCompare(one.date) || other.id - one.id);
  return { rows: all.slice(offset, offset + limit), page: { total: all.length } };
}
