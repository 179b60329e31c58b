import type { Db } from '#platform/database';

const MANY = 10_000;

/** Whether going through an account's lines could hold up other calls. It counts no further than it has to. */
export async function hasManyLines(db: Db, accountId: number): Promise<boolean> {
  const beyond = db.selectFrom('bankLines').select('id').where('accountId', '=', accountId).limit(1).offset(MANY);
  return (await beyond.executeTakeFirst()) !== undefined;
}
