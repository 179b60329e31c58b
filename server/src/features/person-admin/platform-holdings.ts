import type { Reply } from '@ajour/shared-domain/api';
import { cutJson, type Holdings, type Identity, termsOf } from '#core/directory';
import type { Context } from '#platform/calls';

/** The keys stay, or a repeated request would be saved twice. */
async function emptyReplies({ db }: Context, { person, namings }: Identity): Promise<void> {
  const terms = termsOf(namings);
  const theirId = new RegExp(`"(person|user|member|participant)Id":${person.id}\\b`);
  const empty: Reply = { statusCode: 200, data: null, messages: [] };
  for (const { hash, reply } of await db.selectFrom('idempotencyKeys').select(['hash', 'reply']).execute()) {
    if (!reply || (!theirId.test(reply) && JSON.stringify(cutJson(JSON.parse(reply), terms)) === reply)) continue;
    await db
      .updateTable('idempotencyKeys')
      .set({ reply: JSON.stringify(empty) })
      .where('hash', '=', hash)
      .execute();
  }
}

export const platformHoldings: Holdings = {
  idempotencyKeys: { plain: ['hash', 'reply'], beforeErase: emptyReplies },
  migrations: { plain: ['name'] },
  settings: { plain: ['key', 'value'] },
};
