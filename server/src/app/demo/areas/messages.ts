import type { MessageDraft } from '@ajour/shared-domain/messages';
import type { Insertable } from 'kysely';
import { actorOf, findLoginOf } from '#core/directory';
import { post } from '#core/notify';
import { planOf } from '#features/messages';
import { Context } from '#platform/calls';
import { daysAfter, secondsAfter } from '#platform/clock';
import { insertAll, type Tables } from '#platform/database';
import type { DemoWorld } from '../world';

type Delivery = Omit<Insertable<Tables['outbox']>, 'recipientId' | 'priority'>;

/** What waits is for Telegram, where nobody in the demo has a chat, so that a demo with mail never sends it. */
function troubles(now: Date): Delivery[] {
  const dueAt = now.toISOString();
  return [
    { channel: 'mail', status: 'failed', failure: 'addressRefused', attempts: 1, dueAt, settledAt: dueAt },
    { channel: 'telegram', status: 'retrying', failure: 'unavailable', attempts: 5, dueAt: secondsAfter(now, 3600) },
    { channel: 'telegram', status: 'queued', dueAt },
  ];
}

/** The first copy meets the trouble. If that was in the mail, the others who have an address were sent theirs. */
async function inventDeliveries({ db, now }: Context, messageId: number, trouble: Delivery | undefined): Promise<void> {
  const copies = await db
    .selectFrom('messageRecipients as copy')
    .innerJoin('people', 'people.id', 'copy.personId')
    .select('copy.id')
    .where('messageId', '=', messageId)
    .where('email', 'is not', null)
    .orderBy('copy.id')
    .execute();
  const at = now.toISOString();
  const sent: Delivery = { channel: 'mail', status: 'sent', failure: null, attempts: 1, dueAt: at, settledAt: at };
  const rows = copies
    .slice(0, trouble?.channel === 'mail' ? undefined : 1)
    .map(({ id }, index) => ({ recipientId: id, priority: 1, ...((index === 0 && trouble) || sent) }));
  await insertAll(db, 'outbox', rows);
}

/** Three messages, whose copies between them have every status. */
export async function seedMessages({ teams: [team], personas }: DemoWorld): Promise<void> {
  const login = team && (await findLoginOf(team.ctx.db, personas.administrator));
  if (!team || !login) return;
  const { services, caller, db } = team.ctx;
  const ctx = new Context(services, { ...caller, actor: await actorOf(db, login) }, db);

  const drafts: MessageDraft[] = [
    {
      audience: 'club',
      clubId: team.clubs[0]?.id,
      topic: 'Club evening on Friday',
      text: 'Hi {recipient},\n\nWe meet in the hall at seven on Friday. There will be pizza, and news of the summer camp.',
    },
    {
      audience: 'behind',
      ledger: 'club',
      topic: 'A reminder from the club',
      text: 'Hi {recipient},\n\n{firstName} is {amountDue} short of being on track. Please quote number {memberNumber} when you pay.',
    },
    {
      audience: 'people',
      personIds: [personas.member, personas.parent],
      topic: 'Thank you for Saturday',
      text: 'Hi {recipient},\n\nThank you for helping at the flea market. We could not have done it without you.',
    },
  ];
  const ids = [];
  for (const draft of drafts) {
    const { message, copies } = await planOf(ctx, draft);
    ids.push((await post(ctx, message, copies)).id);
  }
  // The reminder is some days old, so that its readers can be reminded again.
  await db
    .updateTable('messages')
    .set({ createdAt: daysAfter(ctx.now, -10) })
    .where('id', 'in', ids.slice(0, 2))
    .execute();
  await db.deleteFrom('outbox').execute();
  for (const [index, id] of ids.entries()) await inventDeliveries(ctx, id, troubles(ctx.now)[index]);
}
