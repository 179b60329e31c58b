import type { Remark } from '#core/imports';
import type { Context } from '#platform/calls';
import type { Source } from '../sources/source';
import { type Account, accountsOf, openAccounts } from './access';
import { isSameAccount } from './account-numbers';

const fits = (account: Account, { kind }: Source['account']): boolean =>
  (kind === 'vipps') === (account.kind === 'vipps');

/** The account that a file must be of: by its number, or else as the only one whose files look like this. */
export async function recogniseAccount(
  ctx: Context,
  teamId: number,
  { account: stated, layout }: Source,
): Promise<Account | undefined> {
  const open = (await openAccounts(ctx, teamId)).filter(
    (account) => fits(account, stated) && (account.kind === 'bank' || account.kind === 'vipps'),
  );
  const { number } = stated;
  const numbered = open.find((account) => number && account.number && isSameAccount(account.number, number));
  if (numbered) return numbered;
  const seen = await ctx.db
    .selectFrom('bankStatements')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['accountId', 'layout'])
    .distinct()
    .where('teamId', '=', teamId)
    .execute();
  const couldBe = open.filter((account) => {
    const layouts = seen.filter(({ accountId }) => accountId === account.id);
    return (
      !(number && account.number) && (layouts.length === 0 || layouts.some((earlier) => earlier.layout === layout))
    );
  });
  return couldBe.length === 1 ? couldBe[0] : undefined;
}

/** Why the file cannot be this account's. */
export async function mismatchOf(
  ctx: Context,
  account: Account,
  { account: stated }: Source,
): Promise<Remark | undefined> {
  const { number } = stated;
  if (stated.kind === 'vipps' && !fits(account, stated))
    return { code: 'reportOfVipps', params: { name: account.name } };
  if (!number) return undefined;
  const holders = account.number ? [account] : await accountsOf(ctx.db, account.teamId);
  const holder = holders.find((one) => one.number && isSameAccount(one.number, number));
  const isOthers = account.number ? !holder : holder !== undefined;
  return isOthers ? { code: 'ofOtherAccount', params: { number, name: account.name } } : undefined;
}
