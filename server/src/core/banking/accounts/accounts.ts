import type { Checked } from '@ajour/shared-domain/api';
import type {
  accountOverview,
  createBankAccount,
  listServableLedgers,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import type * as z from 'zod';
import { clubs } from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { COUNT, counted, type Db, insertAll, isAmong, isBrokenReference } from '#platform/database';
import { conflict, forbidden, invalid } from '#platform/refusals';
import { bookingQueries } from '../bookings/bookings';
import { feedOf } from '../statements/feeds';
import { type Account, accountsOf, fundsOf, getAccount, keptLedgers, openAccounts } from './access';
import { isSameAccount } from './account-numbers';
import { payableNumber } from './payable-numbers';
import { mayOpen, type Place, placesOf, readerOf, serves } from './served';
import { announceChange, checkNumber } from './shown-accounts';

type Values = Pick<Account, 'name' | 'kind' | 'number' | 'bookkeepingAccount' | 'servesChurch' | 'clubIds'>;

async function trace(
  ctx: Context,
  action: string,
  before: Account | undefined,
  after: Account | undefined,
): Promise<void> {
  const shown = (account?: Account): Partial<Account> | undefined =>
    account && {
      name: account.name,
      kind: account.kind,
      number: account.number,
      bookkeepingAccount: account.bookkeepingAccount,
      servesChurch: account.servesChurch,
      clubIds: account.clubIds,
      isShownToMembers: account.isShownToMembers,
      holderName: account.holderName,
      hasKidAgreement: account.hasKidAgreement,
      hasVippsDonations: account.hasVippsDonations,
    };
  const { id, teamId } = (after ?? before) as Account;
  const visibleTo = readerOf(...[before, after].filter((account) => account !== undefined));
  await announceChange(ctx, before, after);
  await audit(ctx, {
    record: 'bankAccounts',
    recordId: id,
    action,
    visibleTo,
    teamId,
    before: shown(before),
    after: shown(after),
  });
}

async function check(ctx: Context, teamId: number, values: Values, id?: number): Promise<void> {
  for (const clubId of values.clubIds) await clubs.getIn(ctx, teamId, clubId, 'clubIds');
  if (placesOf(values).length === 0) throw invalid({ code: 'accountServesNothing', field: 'servesChurch' });
  if (!mayOpen(ctx, teamId, values)) throw forbidden({ code: 'accountOfOtherLedger' });
  const others = (await accountsOf(ctx.db, teamId)).filter((other) => other.id !== id);
  if (others.some(({ number }) => number && values.number && isSameAccount(number, values.number)))
    throw conflict({ code: 'accountNumberExists', field: 'number' });
}

async function storeClubs(db: Db, accountId: number, clubIds: readonly number[]): Promise<void> {
  await db.deleteFrom('bankAccountClubs').where('accountId', '=', accountId).execute();
  await insertAll(
    db,
    'bankAccountClubs',
    [...new Set(clubIds)].map((clubId) => ({ accountId, clubId })),
  );
}

export async function listAccounts(ctx: Context): Promise<z.output<typeof accountOverview>[]> {
  const overviews = [];
  const team = await ctx.currentTeam();
  for (const account of await openAccounts(ctx, team.id)) {
    const lines = ctx.db.selectFrom('bankLines').where('accountId', '=', account.id);
    const last = await lines.select('date').orderBy('date', 'desc').limit(1).executeTakeFirst();
    const waiting = await counted(
      lines.select(COUNT).where('teamId', '=', account.teamId).where('state', '=', 'waiting'),
    );
    const isPayable = typeof payableNumber(account, team.currency) === 'object';
    overviews.push({ ...account, waiting, isPayable, lastLineDate: last?.date ?? null });
  }
  return overviews;
}

export async function servableLedgers(ctx: Context): Promise<z.output<typeof listServableLedgers.output>> {
  const { id: teamId } = await ctx.currentTeam();
  const { servesChurch, clubIds } = await keptLedgers(ctx, teamId);
  const named = await ctx.db
    .selectFrom('clubs')
    .selectAll()
    .where(isAmong(ctx.db, 'id', clubIds))
    .orderBy('nameKey')
    .execute();
  return { hasChurch: servesChurch === 1, clubs: named, funds: servesChurch ? await fundsOf(ctx, teamId) : [] };
}

export async function createAccount(
  ctx: Context,
  {
    number,
    bookkeepingAccount,
    holderName,
    servesChurch = 0,
    isShownToMembers = 0,
    clubIds = [],
    ...given
  }: Checked<typeof createBankAccount>,
): Promise<Account> {
  const team = await ctx.currentTeam();
  const teamId = team.id;
  const values = {
    ...given,
    number: number || null,
    bookkeepingAccount: bookkeepingAccount || null,
    holderName: holderName || null,
    servesChurch,
    isShownToMembers,
  };
  checkNumber(ctx, team, values);
  await check(ctx, teamId, { ...values, clubIds });
  const { id } = await ctx.db
    .insertInto('bankAccounts')
    .values({ ...values, teamId })
    .returning('id')
    .executeTakeFirstOrThrow();
  await storeClubs(ctx.db, id, clubIds);
  const account = await getAccount(ctx, id);
  await trace(ctx, 'create', undefined, account);
  return account;
}

/** A number that comes from a statement is taken unchecked, since the import must not fail on it. */
export async function updateAccount(
  ctx: Context,
  input: Checked<typeof updateBankAccount>,
  { isFromFile = false } = {},
): Promise<Account> {
  const before = await getAccount(ctx, input.id);
  const {
    id,
    version = before.version,
    name = before.name,
    kind = before.kind,
    bookkeepingAccount = before.bookkeepingAccount,
    servesChurch = before.servesChurch,
    clubIds = before.clubIds,
    isShownToMembers = before.isShownToMembers,
    holderName = before.holderName,
    hasKidAgreement = before.hasKidAgreement,
    hasVippsDonations = before.hasVippsDonations,
  } = input;
  if (version !== before.version) throw conflict({ code: 'staleVersion' });
  if (kind !== before.kind && (await feedOf(ctx.db, before)))
    throw conflict({ code: 'accountIsConnected', field: 'kind' });
  const values = {
    name,
    kind,
    number: (input.number === undefined ? before.number : input.number) || null,
    bookkeepingAccount: bookkeepingAccount || null,
    servesChurch,
    isShownToMembers,
    holderName: holderName || null,
    hasKidAgreement,
    hasVippsDonations,
  };
  if (!isFromFile) checkNumber(ctx, await ctx.team(before.teamId), values, before);
  await check(ctx, before.teamId, { ...values, clubIds }, id);
  for (const place of placesOf(before))
    if (!serves({ servesChurch, clubIds }, place)) await stopServing(ctx, id, place);
  await ctx.db
    .updateTable('bankAccounts')
    .set({ ...values, version: version + 1 })
    .where('id', '=', id)
    .execute();
  await storeClubs(ctx.db, id, clubIds);
  const after = await getAccount(ctx, id);
  await trace(ctx, 'update', before, after);
  return after;
}

async function stopServing(ctx: Context, accountId: number, { ledger, clubId }: Place): Promise<void> {
  const lines = ctx.db.selectFrom('bankLines').select('id').where('accountId', '=', accountId);
  for (const bookings of bookingQueries(ctx)) {
    const there = bookings
      .select('id')
      .where('bankLineId', 'in', lines)
      .where('ledger', '=', ledger)
      .where('clubId', clubId === null ? 'is' : '=', clubId);
    if (await there.limit(1).executeTakeFirst())
      throw conflict({ code: 'ledgerHasBookings', field: clubId === null ? 'servesChurch' : 'clubIds' });
  }
  const ruleIds = ctx.db
    .selectFrom('paymentRuleShares')
    .select('ruleId')
    .where('ledger', '=', ledger)
    .where('clubId', clubId === null ? 'is' : '=', clubId);
  await ctx.db.deleteFrom('paymentRules').where('accountId', '=', accountId).where('id', 'in', ruleIds).execute();
}

export async function deleteAccount(ctx: Context, { id }: { id: number }): Promise<void> {
  const account = await getAccount(ctx, id);
  const lines = await counted(ctx.db.selectFrom('bankLines').select(COUNT).where('accountId', '=', id));
  if (lines > 0) throw conflict({ code: 'accountHasLines', params: { lines } });
  await ctx.db.deleteFrom('bankStatements').where('accountId', '=', id).execute();
  await ctx.db
    .deleteFrom('bankAccounts')
    .where('id', '=', id)
    .execute()
    .catch((error: unknown) => {
      throw account.kind === 'stripe' && isBrokenReference(error) ? conflict({ code: 'disconnectFirst' }) : error;
    });
  await trace(ctx, 'delete', account, undefined);
}
