import type { Remark } from '#core/imports';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import type { AccountPart, Source } from '../sources/source';
import { type Account, accountsOf } from './access';
import { isSameAccount } from './account-numbers';
import { mayOpen } from './served';

/** Which account each part of a file goes to. */
export interface Placement {
  placed: Map<AccountPart, Account>;
  /** Why the file cannot be imported as the user asked. */
  fault?: Remark;
}

const fits = (account: Account, { kind }: AccountPart): boolean => (kind === 'vipps') === (account.kind === 'vipps');
const isNumbered = (account: Account, { number }: AccountPart): boolean =>
  Boolean(number && account.number && isSameAccount(account.number, number));

/** The only account whose files look like this one. */
async function byLayout(
  ctx: Context,
  open: readonly Account[],
  part: AccountPart,
  layout: string,
): Promise<Account | undefined> {
  const seen = await ctx.db
    .selectFrom('bankStatements')
    .select(['accountId', 'layout'])
    .distinct()
    .where(
      isAmong(
        ctx.db,
        'accountId',
        open.map(({ id }) => id),
      ),
    )
    .execute();
  const couldBe = open.filter((account) => {
    const layouts = seen.filter(({ accountId }) => accountId === account.id);
    const isLike = layouts.length === 0 || layouts.some((earlier) => earlier.layout === layout);
    return account.kind === part.kind && !(part.number && account.number) && isLike;
  });
  return couldBe.length === 1 ? couldBe[0] : undefined;
}

/** A part that names its account goes there. `chosen` takes a file of one account that names none, or one that is new to Ajour. */
export async function placeParts(
  ctx: Context,
  teamId: number,
  { layout }: Source,
  parts: readonly AccountPart[],
  chosen: Account | undefined,
): Promise<Placement> {
  const all = await accountsOf(ctx.db, teamId);
  const open = all.filter((account) => mayOpen(ctx, teamId, account));
  const placed = new Map<AccountPart, Account>();
  // An account may have a part in each of several currencies.
  for (const part of parts.toSorted((one, other) => Number(Boolean(one.fault)) - Number(Boolean(other.fault)))) {
    const account = open.find((one) => fits(one, part) && isNumbered(one, part));
    if (account && ![...placed.values()].includes(account)) placed.set(part, account);
  }
  const [first] = parts as [AccountPart];
  const isChosenPlaced = [...placed.values()].some(({ id }) => id === chosen?.id);
  if (placed.size > 0 && (!chosen || isChosenPlaced)) return { placed };

  const none = new Map<AccountPart, Account>();
  const account = chosen ?? (parts.length === 1 ? await byLayout(ctx, open, first, layout) : undefined);
  if (!account || (parts.length > 1 && !account.number))
    return { placed: none, fault: { code: parts.length > 1 ? 'accountsNeeded' : 'accountNeeded' } };
  if (first.kind === 'vipps' && !fits(account, first))
    return { placed: none, fault: { code: 'reportOfVipps', params: { name: account.name } } };
  const isOthers =
    first.number !== null &&
    !isNumbered(account, first) &&
    (account.number !== null || all.some((other) => isNumbered(other, first)));
  if (!isOthers && parts.length === 1) return { placed: new Map([[first, account]]) };
  const code = chosen ? 'ofOtherAccount' : 'accountNeeded';
  return { placed: none, fault: { code, params: { number: first.number ?? '', name: account.name } } };
}
