import type { Checked } from '@ajour/shared-domain/api';
import { MUTABLE_TOPICS, type MutableTopic } from '@ajour/shared-domain/messages';
import type { OwnTopics, saveOwnTopics } from '@ajour/shared-domain/reminders';
import { people } from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { type Db, isAmong, type Row } from '#platform/database';

const AUDITED_AS = { reminders: 'wantsReminders', thanks: 'wantsThanks' } as const;

/** Those of these readers who have turned the topic off. */
export async function mutedAmong(db: Db, topic: MutableTopic, personIds: readonly number[]): Promise<Set<number>> {
  const rows = await db
    .selectFrom('mutedTopics')
    .select('personId')
    .where('topic', '=', topic)
    .where(isAmong(db, 'personId', personIds))
    .execute();
  return new Set(rows.map(({ personId }) => personId));
}

export async function chooseTopic(
  ctx: Context,
  { id: personId, teamId }: Pick<Row<'people'>, 'id' | 'teamId'>,
  topic: MutableTopic,
  isWanted: boolean,
): Promise<void> {
  const change = isWanted
    ? ctx.db
        .deleteFrom('mutedTopics')
        .where((where) => where.and({ personId, topic }))
        .returning('topic')
    : ctx.db
        .insertInto('mutedTopics')
        .values({ personId, topic })
        .onConflict((known) => known.doNothing())
        .returning('topic');
  if (!(await change.executeTakeFirst())) return;
  await audit(ctx, {
    record: 'people',
    recordId: personId,
    action: 'update',
    visibleTo: 'team.oversee',
    teamId,
    personId,
    before: { [AUDITED_AS[topic]]: Number(!isWanted) },
    after: { [AUDITED_AS[topic]]: Number(isWanted) },
  });
}

export async function ownTopics(ctx: Context): Promise<OwnTopics> {
  const person = await people.get(ctx, ctx.actor.personId ?? 0);
  const wants = async (topic: MutableTopic): Promise<boolean> =>
    (await mutedAmong(ctx.db, topic, [person.id])).size === 0;
  return { reminders: await wants('reminders'), thanks: await wants('thanks') };
}

export async function saveTopics(ctx: Context, wanted: Checked<typeof saveOwnTopics>): Promise<OwnTopics> {
  const person = await people.get(ctx, ctx.actor.personId ?? 0);
  for (const topic of MUTABLE_TOPICS) {
    const isWanted = wanted[topic];
    if (isWanted !== undefined) await chooseTopic(ctx, person, topic, isWanted);
  }
  return ownTopics(ctx);
}
