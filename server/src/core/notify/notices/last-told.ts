import type { Permission } from '@ajour/shared-domain/access';
import { dateIn, type IsoDate } from '@ajour/shared-domain/dates';
import type { Audience, MessageKind } from '@ajour/shared-domain/messages';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';

interface Sought {
  kind: MessageKind;
  /** Written messages to this audience count too. */
  audience?: Audience;
  /** Narrows it to the messages of one ledger. */
  visibleTo?: Permission;
}

/** The day of the last such message about each of these people that was sent to someone. */
export async function lastTold(
  { db }: Context,
  team: Team,
  { kind, audience, visibleTo }: Sought,
  personIds: readonly number[],
): Promise<Map<number, IsoDate>> {
  const told = await db
    .selectFrom('messageRecipients as copy')
    .innerJoin('messages', 'messages.id', 'copy.messageId')
    .select(({ fn }) => ['aboutId', fn.max('createdAt').as('at')])
    .where(isAmong(db, 'aboutId', personIds))
    .where((where) => where.and({ teamId: team.id, visibleTo }))
    .where((where) => where.or({ kind, audience }))
    .where(({ eb, exists, selectFrom }) =>
      eb('isInInbox', '=', 1).or(
        exists(selectFrom('outbox').select('outbox.id').whereRef('recipientId', '=', 'copy.id')),
      ),
    )
    .groupBy('aboutId')
    .execute();
  return new Map(told.map(({ aboutId, at }) => [aboutId, dateIn(team.timeZone, new Date(at))]));
}
