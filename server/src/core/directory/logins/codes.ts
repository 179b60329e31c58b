import { randomInt } from 'node:crypto';
import { field } from '@ajour/shared-domain/api';
import { nameKey } from '@ajour/shared-domain/text';
import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import type { Row } from '#platform/database';
import { hashOf, newToken } from '#platform/secrets';
import { guardianLoginsOf } from './guardianship';
import { findLogin, findLoginNamed, type Login } from './logins';
import { countAttempt, forgetAttempts } from './throttle';

export const CODE_DIGITS = 8;
export const CODE_MINUTES = 15;
const GUESSES_PER_CODE = 5;
const PER_NAME = { requests: 3, guesses: 10 };
const PER_ADDRESS = { requests: 30, guesses: 100 };

type Code = Row<'signInCodes'>;

/** A typed name, and the sign-in in one browser that it was typed in. */
export interface CodeRequest {
  name: string;
  signInId: string;
}

const bindingOf = ({ name, signInId }: CodeRequest): string => hashOf(`${signInId} ${nameKey(name)}`);
const keyOf = (what: string, name: string): string => hashOf(`code ${what} name ${nameKey(name)}`);

/** A known and an unknown name are counted alike. */
async function count(ctx: Context, what: keyof typeof PER_NAME, name: string): Promise<void> {
  await countAttempt(ctx, hashOf(`code ${what} address ${ctx.caller.address}`), PER_ADDRESS[what]);
  await countAttempt(ctx, keyOf(what, name), PER_NAME[what]);
}

/** Only an address that someone signs in with gets a code, since an administrator can change any other. */
async function readersOf(ctx: Context, login: Login): Promise<Login[]> {
  if (field.isEmail(login.name)) return [login];
  return (await guardianLoginsOf(ctx, login.personId)).filter(({ name }) => field.isEmail(name));
}

/** The code's login and the one that it is mailed to, for as long as that one may have it. */
async function partiesOf(ctx: Context, code: Code): Promise<{ login: Login; reader: Login } | undefined> {
  const login = code.expiresAt > ctx.now.toISOString() && (await findLogin(ctx.db, code.loginId));
  if (!login) return undefined;
  const reader = (await readersOf(ctx, login)).find(({ id }) => id === (code.guardianLoginId ?? login.id));
  return reader && { login, reader };
}

/** Makes a code that nobody holds yet for each reader, to be mailed. An unknown name has none. */
export async function reserveCodes(
  ctx: Context,
  request: CodeRequest,
): Promise<{ ticket: string; readerId: number; aboutId: number }[]> {
  await count(ctx, 'requests', request.name);
  const login = await findLoginNamed(ctx.db, request.name);
  if (!login?.personId) return [];
  const reserved = [];
  for (const reader of await readersOf(ctx, login)) {
    const ticket = newToken();
    await ctx.db
      .insertInto('signInCodes')
      .values({
        ticket,
        loginId: login.id,
        guardianLoginId: reader.id === login.id ? null : reader.id,
        binding: bindingOf(request),
        expiresAt: secondsAfter(ctx.now, CODE_MINUTES * 60),
      })
      .execute();
    reserved.push({ ticket, readerId: reader.personId ?? login.personId, aboutId: login.personId });
  }
  return reserved;
}

/** Gives a reserved code its digits as the mail is written, so that the database never holds them. */
export async function drawCode(ctx: Context, ticket: string): Promise<{ digits: string; to: string } | undefined> {
  const code = await ctx.db.selectFrom('signInCodes').selectAll().where('ticket', '=', ticket).executeTakeFirst();
  const parties = code && (await partiesOf(ctx, code));
  if (!parties) return undefined;
  const digits = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  await ctx.db
    .updateTable('signInCodes')
    .set({ codeHash: hashOf(`${ticket} ${digits}`) })
    .where('ticket', '=', ticket)
    .execute();
  return { digits, to: parties.reader.name };
}

/** Uses the code up. A wrong, used or expired code, and any code for an unknown name, gives nothing. */
export function redeemCode(outer: Context, request: CodeRequest, typed: string): Promise<Code | undefined> {
  const binding = bindingOf(request);
  const digits = typed.replace(/\D/g, '');
  return outer.write(async (ctx) => {
    await count(ctx, 'guesses', request.name);
    const codes = await ctx.db
      .updateTable('signInCodes')
      .set((set) => ({ guesses: set('guesses', '+', 1) }))
      .where('binding', '=', binding)
      .where('guesses', '<', GUESSES_PER_CODE)
      .returningAll()
      .execute();
    const code = codes.find(({ ticket, codeHash }) => codeHash === hashOf(`${ticket} ${digits}`));
    if (!code || !(await partiesOf(ctx, code))) return undefined;
    await ctx.db.deleteFrom('signInCodes').where('binding', '=', binding).execute();
    for (const what of Object.keys(PER_NAME)) await forgetAttempts(ctx, keyOf(what, request.name));
    return code;
  });
}
