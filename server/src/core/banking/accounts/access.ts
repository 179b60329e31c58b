import { allLedgers, type Fund, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { type Db, isAmong, packed, type Row, unpacked } from '#platform/database';
import { notFound } from '#platform/refusals';
import { mayOpen, type Served } from './served';

export type Account = Row<'bankAccounts'> & { clubIds: number[] };

/** All the accounts of these teams, whoever asks. */
export async function accountsOf(db: Db, ...teamIds: number[]): Promise<Account[]> {
  const accounts = await db
    .selectFrom('bankAccounts')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('bankAccountClubs')
        .select(packed('clubId').as('ids'))
        .whereRef('accountId', '=', 'bankAccounts.id')
        .as('clubIds'),
    )
    .where(isAmong(db, 'teamId', teamIds))
    .orderBy('id')
    .execute();
  return accounts.map((account) => ({
    ...account,
    clubIds: unpacked(account.clubIds).sort((one, other) => one - other),
  }));
}

/** An account is open to those who keep every ledger that it serves. */
export async function openAccounts(ctx: Context, teamId: number): Promise<Account[]> {
  return (await accountsOf(ctx.db, teamId)).filter((account) => mayOpen(ctx, teamId, account));
}

/** To anyone else, the account does not exist. */
export async function getAccount(ctx: Context, id: number, field?: string): Promise<Account> {
  const stored = await ctx.db.selectFrom('bankAccounts').select('teamId').where('id', '=', id).executeTakeFirst();
  const team = stored && (await ctx.team(stored.teamId, field));
  const account = team && (await openAccounts(ctx, team.id)).find((open) => open.id === id);
  if (!account) throw notFound(field);
  return account;
}

/** Every ledger of the team that the caller keeps. A line on the unnamed account can be booked into any of them. */
export async function keptLedgers(ctx: Context, teamId: number): Promise<Served> {
  const ledgers = ledgersOf(ctx, teamId);
  const all = await ctx.db.selectFrom('clubs').select('id').where('teamId', '=', teamId).orderBy('id').execute();
  return {
    servesChurch: ledgers.includes('church') ? 1 : 0,
    clubIds: ledgers.includes('club') ? all.map(({ id }) => id) : [],
  };
}

export async function fundsOf(ctx: Context, teamId: number): Promise<Fund[]> {
  const funds: Fund[] = [];
  for (const ledger of allLedgers(ctx)) funds.push(...(await ledger.funds(ctx.db, teamId)));
  return funds;
}
