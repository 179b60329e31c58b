import { type Money, sum } from '@ajour/shared-domain/money';
import { nameKey } from '@ajour/shared-domain/text';
import { shownAccounts } from '#core/banking';
import { Context, type Services } from '#platform/calls';
import { type Db, sumOf } from '#platform/database';

/** With fewer givers than this, a sum would say too much of each. */
const FEWEST_GIVERS = 5;

/** All that a giving page knows. */
export interface PublicFund {
  token: string;
  teamId: number;
  accountId: number;
  fundId: number;
  name: string;
  goal: Money | null;
  churchName: string;
  currency: string;
  /** The account that members pay to, or else the church's own words on how to pay. */
  howToPay: string | null;
  /** False in test mode too, since a visitor would believe that they had given. */
  isOpen: boolean;
}

export async function findPublicFund(services: Services, token: string): Promise<PublicFund | undefined> {
  const ctx = Context.system(services);
  const { db } = ctx;
  if (!/^\w+$/.test(token)) return undefined;
  const found = await db
    .selectFrom('givingPages as page')
    .innerJoin('targetTypes as fund', 'fund.id', 'page.fundId')
    .innerJoin('bankAccounts as account', 'account.id', 'page.accountId')
    .innerJoin('stripeConnections as connection', 'connection.accountId', 'page.accountId')
    .innerJoin('teams', 'teams.id', 'page.teamId')
    .innerJoin('organizations as church', 'church.id', 'teams.organizationId')
    .leftJoin('paymentInstructions as bank', (join) =>
      join.onRef('bank.teamId', '=', 'page.teamId').on('bank.clubId', 'is', null),
    )
    .select(['page.token', 'page.teamId', 'page.accountId', 'page.fundId', 'fund.name', 'fund.goal', 'fund.isArchived'])
    .select(['church.name as churchName', 'teams.currency', 'bank.howToPay'])
    .select(['account.servesChurch', 'connection.isLive', 'connection.sealedKey'])
    .where('page.token', '=', token)
    .executeTakeFirst();
  if (!found) return undefined;
  const { isArchived, servesChurch, isLive, sealedKey, ...fund } = found;
  const { bank } = await shownAccounts(db, await ctx.team(fund.teamId), { ledger: 'church', clubId: null });
  const howToPay = bank ? `${bank.holderName ?? fund.churchName}\n${bank.written}` : fund.howToPay;
  return { ...fund, howToPay, isOpen: Boolean(!isArchived && servesChurch && isLive && sealedKey) };
}

/** What the fund has raised, once enough have given. Gifts without a name could all be one giver's, and count as that. */
export async function publicProgress(db: Db, { teamId, fundId }: PublicFund): Promise<Money | undefined> {
  const ofMembers = await db
    .selectFrom('contributions')
    .select(sumOf('amount').as('amount'))
    .where((where) => where.and({ teamId, fundId }))
    .groupBy('personId')
    .execute();
  const ofOthers = await db
    .selectFrom('otherIncome')
    .select(['giver', sumOf('amount').as('amount')])
    .where((where) => where.and({ teamId, fundId }))
    .groupBy('giver')
    .execute();
  const names = new Set(ofOthers.filter(({ amount }) => amount > 0).map(({ giver }) => nameKey(giver ?? '')));
  const givers = ofMembers.filter(({ amount }) => amount > 0).length + names.size;
  return givers >= FEWEST_GIVERS ? sum([...ofMembers, ...ofOthers].map(({ amount }) => amount)) : undefined;
}
