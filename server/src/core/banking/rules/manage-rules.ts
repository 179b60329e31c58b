import type { Checked } from '@ajour/shared-domain/api';
import type { listPaymentRules, updatePaymentRule } from '@ajour/shared-domain/banking';
import { money, ZERO } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { COUNT, sumOf } from '#platform/database';
import { fieldsOf, pageOfRows } from '#platform/lists';
import { conflict, invalid } from '#platform/refusals';
import { getAccount, keptLedgers, openAccounts } from '../accounts/access';
import { amountOf } from '../bookings/bookings';
import { checkShare } from '../bookings/check-shares';
import { shareNamer } from '../bookings/name-shares';
import { linesOpenTo } from '../lines/lines';
import { messageKey } from '../routing/member-numbers';
import type { Share } from '../tables';
import { dropRule, getRule, openRules, storeShares, traceRule } from './rules';

export async function listRules(
  ctx: Context,
  { accountId, ...paging }: Checked<typeof listPaymentRules>,
): Promise<z.output<typeof listPaymentRules.output>> {
  const teamId =
    accountId === undefined ? (await ctx.currentTeam()).id : (await getAccount(ctx, accountId, 'accountId')).teamId;
  const accounts = await openAccounts(ctx, teamId);
  const rules = (await openRules(ctx, teamId)).filter(
    (rule) => accountId === undefined || rule.accountId === accountId,
  );
  const named = await shareNamer(
    ctx,
    teamId,
    rules.flatMap(({ shares }) => shares),
  );
  const booked = await linesOpenTo(ctx, teamId, accounts)
    .select(['ruleId', COUNT, sumOf('amount').as('amount')])
    .where('ruleId', 'is not', null)
    .groupBy('ruleId')
    .execute();
  const bookedBy = new Map(booked.map((sums) => [sums.ruleId, sums]));
  const rows = rules.map((rule) => {
    const shares = rule.shares.map(named);
    return {
      ...rule,
      shares,
      names: shares.map(({ displayName }) => displayName).join(' '),
      accountName: accounts.find(({ id }) => id === rule.accountId)?.name ?? null,
      bookedCount: bookedBy.get(rule.id)?.count ?? 0,
      bookedAmount: bookedBy.get(rule.id)?.amount ?? ZERO,
    };
  });
  return pageOfRows(
    rows,
    { sort: 'payer', ...paging },
    {
      texts: fieldsOf('payer', 'message', 'names'),
      numbers: fieldsOf('amount', 'bookedCount'),
      amounts: fieldsOf('bookedAmount'),
    },
  );
}

export async function updateRule(ctx: Context, input: Checked<typeof updatePaymentRule>): Promise<void> {
  const rule = await getRule(ctx, input.id);
  if ((input.version ?? rule.version) !== rule.version) throw conflict({ code: 'staleVersion' });
  const { teamId, accountId } = rule;
  const served = accountId === null ? await keptLedgers(ctx, teamId) : await getAccount(ctx, accountId);
  const { today } = await ctx.team(teamId);
  const shares: Share[] = [];
  for (const share of input.shares) {
    const amount = money(Math.abs(share.amount) * Math.sign(rule.amount ?? 1));
    shares.push(await checkShare(ctx, teamId, served, { ...share, amount }, today));
  }
  const message =
    input.message === undefined || input.message === rule.message ? (rule.message ?? '') : messageKey(input.message);
  if (!rule.payerKey && !message) throw invalid({ code: 'required', field: 'message' });
  // It is the treasurer's own now, and no longer goes with the booking that it came from.
  const changes = { message, amount: amountOf(shares), madeFromLineId: null, version: rule.version + 1 };
  await ctx.db.updateTable('paymentRules').set(changes).where('id', '=', rule.id).execute();
  await storeShares(ctx.db, rule, shares);
  await traceRule(ctx, 'update', { ...rule, shares });
}

export async function deleteRule(ctx: Context, { id }: { id: number }): Promise<void> {
  await dropRule(ctx, await getRule(ctx, id));
}
