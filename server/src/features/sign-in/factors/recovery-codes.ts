import { randomInt } from 'node:crypto';
import { type Login, traceAccount } from '#core/directory';
import type { Context } from '#platform/calls';
import { invalid } from '#platform/refusals';
import { hashOf } from '#platform/secrets';
import { changeFactors, draftOf, dropDraft, findDraft, type Holder } from './holder';

const COUNT = 10;
/** Without the signs that are misread on paper. Sixteen of them are too many to guess from a hash. */
const SIGNS = 'abcdefghjkmnpqrstuvwxyz23456789';

const several = (count: number, make: () => string): string[] => Array.from({ length: count }, make);
const newCode = (): string =>
  several(4, () => several(4, () => SIGNS.charAt(randomInt(SIGNS.length))).join('')).join('-');
const hashOfCode = (code: string): string => hashOf(code.toLowerCase().replace(/[^a-z\d]/g, ''));

export async function recoveryCodesDraft(holder: Holder): Promise<string[]> {
  return (await draftOf(holder, 'recoveryCodes', () => several(COUNT, newCode).join(' '))).split(' ');
}

/** The codes come into force, in place of any earlier ones, only when their owner says that they are saved. */
export async function saveRecoveryCodes(holder: Holder): Promise<void> {
  const codes = (await findDraft(holder, 'recoveryCodes'))?.split(' ');
  if (!codes) return;
  const loginId = holder.login.id;
  await changeFactors(holder, 'newRecoveryCodes', async ({ db }) => {
    await db.deleteFrom('recoveryCodes').where('loginId', '=', loginId).execute();
    await db
      .insertInto('recoveryCodes')
      .values(codes.map((code) => ({ loginId, codeHash: hashOfCode(code) })))
      .execute();
  });
  await dropDraft(holder, 'recoveryCodes');
}

export function redeemRecoveryCode(outer: Context, login: Login, typed: string): Promise<void> {
  return outer.write(async (ctx) => {
    const used = await ctx.db
      .deleteFrom('recoveryCodes')
      .where('loginId', '=', login.id)
      .where('codeHash', '=', hashOfCode(typed))
      .returning('loginId')
      .executeTakeFirst();
    if (!used) throw invalid({ code: 'wrongRecoveryCode' });
    await traceAccount(ctx, 'useRecoveryCode', login.personId);
  });
}
