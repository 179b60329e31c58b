import { field } from '@ajour/shared-domain/api';
import type { Command } from 'commander';
import {
  createLogin,
  ensureGlobalAdmin,
  findLoginNamed,
  findLoginOf,
  freeLoginName,
  issueApiToken,
  issueLink,
  type Login,
  listApiTokens,
  resetSecondFactor,
  revokeApiToken,
  tokenState,
} from '#core/directory';
import type { Context } from '#platform/calls';
import { Failure } from '#platform/refusals';
import { type StoreOptions, withStoreOptions } from './options';
import { printTable } from './print-table';
import { withStore } from './with-store';

function write<Result>(options: StoreOptions, work: (ctx: Context) => Promise<Result>): Promise<Result> {
  return withStore(options, (ctx) => ctx.write(work, { exclusive: true }));
}

async function loginFor(ctx: Context, who: string): Promise<Login> {
  if (!/^\d{1,9}$/.test(who)) {
    const login = await findLoginNamed(ctx.db, who);
    if (!login) throw new Failure(`Nobody signs in as ${who}. Give a person's id, or run: ajour admin ${who}`);
    return login;
  }
  const person = await ctx.db.selectFrom('people').selectAll().where('id', '=', Number(who)).executeTakeFirst();
  if (!person) throw new Failure(`There is no person with the id ${who}.`);
  const name = (await freeLoginName(ctx.db, person)) ?? `person-${person.id}`;
  return (await findLoginOf(ctx.db, person.id)) ?? createLogin(ctx, { name, personId: person.id });
}

export function addLoginCommands(program: Command): void {
  withStoreOptions(program.command('admin <email>'))
    .description(
      'create or restore a global administrator, remove any second factor, and print a link for setting the password',
    )
    .action(async (email: string, options: StoreOptions) => {
      if (!field.isEmail(email)) throw new Failure(`${email} is not an email address.`);
      const link = await write(options, async (ctx) => {
        const person = await ensureGlobalAdmin(ctx, { email, firstName: email, lastName: '' });
        await resetSecondFactor(ctx, await loginFor(ctx, email));
        return issueLink(ctx, person);
      });
      console.log(`${email} is a global administrator. This link sets the password, once: ${link.url}`);
    });

  withStoreOptions(program.command('reset-second-factor <name>'))
    .description("remove a login's passkeys, authenticator app and recovery codes, and end its sessions")
    .action(async (name: string, options: StoreOptions) => {
      const hadOne = await write(options, async (ctx) => {
        const login = await findLoginNamed(ctx.db, name);
        if (!login) throw new Failure(`Nobody signs in as ${name}.`);
        return resetSecondFactor(ctx, login);
      });
      console.log(hadOne ? `${name} no longer has a second factor.` : `${name} had no second factor.`);
    });

  withStoreOptions(program.command('token <email-or-person-id>'))
    .description('print a revocable API token that acts as that login or person')
    .action(async (who: string, options: StoreOptions) => {
      console.log(await write(options, async (ctx) => issueApiToken(ctx, { loginId: (await loginFor(ctx, who)).id })));
    });

  const tokens = program.command('tokens').description('list and revoke API and deploy tokens');
  withStoreOptions(tokens.command('list'))
    .description('list every token, without its secret')
    .action(async (options: StoreOptions) => {
      const rows = (await withStore(options, listApiTokens)).map((token) => [
        String(token.id),
        token.remoteName ? `deploys ${token.remoteName}` : `acts as ${token.loginName}`,
        token.createdAt.slice(0, 10),
        token.expiresAt?.slice(0, 10) ?? 'never',
        tokenState(token, new Date()),
      ]);
      printTable(['ID', 'TOKEN', 'CREATED', 'EXPIRES', 'STATE'], rows);
    });
  withStoreOptions(tokens.command('revoke <id-or-token>'))
    .description('stop a token from working')
    .action(async (which: string, options: StoreOptions) => {
      console.log(`Token ${await write(options, (ctx) => revokeApiToken(ctx, which))} is revoked.`);
    });
}
