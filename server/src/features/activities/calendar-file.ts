import type { Download } from '@ajour/shared-domain/api';
import { fold } from '@ajour/shared-domain/text';
import { ICalCalendar, ICalEventStatus } from 'ical-generator';
import type { Context } from '#platform/calls';
import { openActivity } from './open-activity';

/** The id stays and the sequence grows, so that a calendar replaces its copy when the file is opened again. */
export async function calendarFile(ctx: Context, { id }: { id: number }): Promise<Download> {
  const { activity } = await openActivity(ctx, id);
  const address = new URL(`/activities/${id}`, ctx.services.settings.publicUrl);
  const calendar = new ICalCalendar({ prodId: { company: 'Ajour', product: 'Activities' } });
  calendar.createEvent({
    id: `activity-${id}@${address.host}`,
    sequence: activity.version - 1,
    stamp: ctx.now,
    start: new Date(activity.startsAt),
    end: new Date(activity.endsAt),
    summary: activity.name,
    description: activity.description,
    location: activity.location,
    url: address.href,
    status: activity.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return {
    name: `${fold(activity.name)}.ics`,
    contentType: 'text/calendar; charset=utf-8',
    bytes: Buffer.from(calendar.toString()),
  };
}
