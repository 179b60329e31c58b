import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { ledgersOf } from '#core/ledger';
import { audit, type Context } from '#platform/calls';
import { type Db, insertAll, type Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { notFound } from '#platform/refusals';
import { openAccounts } from '../accounts/access';
import { amountOf } from '../bookings/bookings';
import type { Share } from '../tables';

export type StoredRule = Row<'paymentRules'> & { shares: Share[] };

/** A rule whose person was deleted has lost that share, and no longer applies. */
export async function loadRules(
  db: Db,
  teamId: number,
  only: Partial<Pick<StoredRule, 'id' | 'payerKey' | 'madeFromLineId'>> = {},
): Promise<StoredRule[]> {
  const matching = db.selectFrom('paymentRules').where((where) => where.and({ teamId, ...only }));
  const shares = groupBy(
    await db
      .selectFrom('paymentRuleShares')
      .selectAll()
      .where('ruleId', 'in', matching.select('id'))
      .orderBy('id')
      .execute(),
    ({ ruleId }) => ruleId,
  );
  const rules = (await matching.selectAll().orderBy('id').execute()).map((rule) => ({
    ...rule,
    shares: (shares.get(rule.id) ?? []).map(({ personId, ledger, clubId, fundId, amount, giver }) => ({
      personId,
      ledger,
      clubId,
      fundId,
      amount,
      giver,
    })),
  }));
  return rules.filter((rule) => rule.shares.length > 0 && amountOf(rule.shares) === (rule.amount ?? 0));
}

/** A rule is open to those who may open its account, and one without an account to those who keep its ledgers. */
export async function openRules(
  ctx: Context,
  teamId: number,
  only?: Parameters<typeof loadRules>[2],
): Promise<StoredRule[]> {
  const accounts = await openAccounts(ctx, teamId);
  const ledgers = ledgersOf(ctx, teamId);
  return (await loadRules(ctx.db, teamId, only)).filter(({ accountId, shares }) =>
    accountId === null
      ? shares.every(({ ledger }) => ledgers.includes(ledger))
      : accounts.some(({ id }) => id === accountId),
  );
}

export async function getRule(ctx: Context, id: number): Promise<StoredRule> {
  const stored = await ctx.db.selectFrom('paymentRules').select('teamId').where('id', '=', id).executeTakeFirst();
  const [rule] = stored ? await openRules(ctx, (await ctx.team(stored.teamId)).id, { id }) : [];
  if (!rule) throw notFound();
  return rule;
}

/** One entry per share, each for the readers of its own ledger. The payer's name stays out of the log. */
export async function traceRule(
  ctx: Context,
  action: 'create' | 'update' | 'delete',
  { id, teamId, shares }: Pick<StoredRule, 'id' | 'teamId' | 'shares'>,
): Promise<void> {
  for (const { personId, ledger, clubId, fundId, amount } of shares) {
    const values = { [action === 'delete' ? 'before' : 'after']: { ledger, clubId, fundId, amount } };
    await audit(ctx, {
      record: 'paymentRules',
      recordId: id,
      action,
      visibleTo: LEDGER_PERMISSION[ledger],
      teamId,
      personId,
      ...values,
    });
  }
}

export async function storeShares(
  db: Db,
  { id: ruleId, teamId }: Pick<StoredRule, 'id' | 'teamId'>,
  shares: readonly Share[],
): Promise<void> {
  await db.deleteFrom('paymentRuleShares').where('ruleId', '=', ruleId).execute();
  await insertAll(
    db,
    'paymentRuleShares',
    shares.map(({ personId, ledger, clubId, fundId, amount, giver }) => ({
      teamId,
      ruleId,
      personId,
      ledger,
      clubId,
      fundId,
      amount,
      giver,
    })),
  );
}

export async function dropRule(ctx: Context, rule: StoredRule): Promise<void> {
  await ctx.db.deleteFrom('paymentRules').where('id', '=', rule.id).execute();
  await traceRule(ctx, 'delete', rule);
}

export async function dropRuleMadeFrom(ctx: Context, { id, teamId }: { id: number; teamId: number }): Promise<void> {
  for (const rule of await loadRules(ctx.db, teamId, { madeFromLineId: id })) await dropRule(ctx, rule);
}

/** A rule that has lost a share would book the rest wrongly, so it goes whole. */
export async function dropRulesFor(db: Db, personId: number): Promise<void> {
  await db
    .deleteFrom('paymentRules')
    .where('id', 'in', db.selectFrom('paymentRuleShares').select('ruleId').where('personId', '=', personId))
    .execute();
}
