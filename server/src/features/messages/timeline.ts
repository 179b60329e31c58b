import { dateIn } from '@ajour/shared-domain/dates';
import { copies, wordingOf } from '#core/notify';
import type { TimelineEvent } from '#core/search';
import type { Context, Team } from '#platform/calls';
import { readable } from './history';

/** What was sent to a person, or to their guardians about them, as far as the history shows it to the caller. */
export async function messageEvents(ctx: Context, team: Team, personId: number): Promise<TimelineEvent[]> {
  if (!ctx.can('messages.send', team.id)) return [];
  const sent = await copies(ctx.db)
    .where((where) => where('messageRecipients.personId', '=', personId).or('aboutId', '=', personId))
    .where('messageId', 'in', readable(ctx, team.id).clearSelect().select('messages.id'))
    .execute();
  // A message stands once. Their own copy comes last, and so is the one that is kept.
  const isOwn = (copy: { personId: number }): number => Number(copy.personId === personId);
  const byMessage = new Map(sent.sort((one, other) => isOwn(one) - isOwn(other)).map((copy) => [copy.messageId, copy]));
  return [...byMessage.values()].map((copy) => ({
    kind: 'message',
    id: copy.messageId,
    date: dateIn(team.timeZone, new Date(copy.createdAt)),
    text: wordingOf(copy, ctx.caller.locale).topic,
    path: `/administration/messages/${copy.messageId}`,
  }));
}
