import type { changePassword } from '@ajour/shared-domain/accounts';
import type { Checked } from '@ajour/shared-domain/api';
import type { Context } from '#platform/calls';
import { invalid } from '#platform/refusals';
import { hashOf, hashPassword, passwordMatches } from '#platform/secrets';
import { findLoginNamed, type Login, ownLogin, storePassword } from './logins';
import { countAttempt, forgetAttempts, guessesAt } from './throttle';

const ATTEMPTS_PER_NAME = 10;
const ATTEMPTS_PER_ADDRESS = 100;

/** The login that the name and password open. Attempts are throttled by name and by address. */
export async function checkPassword(outer: Context, name: string, password: string): Promise<Login | undefined> {
  const byName = guessesAt(name);
  const byAddress = hashOf(`address ${outer.caller.address}`);
  // Counted before the check, so that many guesses at once are all counted.
  await outer.write(async (ctx) => {
    await countAttempt(ctx, byAddress, ATTEMPTS_PER_ADDRESS);
    await countAttempt(ctx, byName, ATTEMPTS_PER_NAME);
  });

  const login = await findLoginNamed(outer.db, name);
  if (!(await passwordMatches(password, login?.passwordHash))) return undefined;
  await outer.write(async (ctx) => {
    await ctx.db
      .updateTable('signInAttempts')
      .set((set) => ({ count: set('count', '-', 1) }))
      .where('key', '=', byAddress)
      .execute();
    await forgetAttempts(ctx, byName);
  });
  return login;
}

export async function changeOwnPassword(outer: Context, input: Checked<typeof changePassword>): Promise<void> {
  const login = await checkPassword(outer, (await ownLogin(outer)).name, input.currentPassword);
  if (!login) throw invalid({ code: 'wrongPassword', field: 'currentPassword' });
  const passwordHash = await hashPassword(input.newPassword);
  await outer.write((ctx) => storePassword(ctx, login, passwordHash));
}
