import type { Context } from '#platform/calls';
import type { OpenedLine } from '../lines/lines';
import { sharesKey } from '../routing/by-rule';
import { type Signs, signsIn } from '../routing/signs';
import { loadWorld } from '../routing/world';
import type { Share } from '../tables';
import { dropRule, openRules, type StoredRule, storeShares, traceRule } from './rules';

/** The line's payer and message, as routing will read them the next time. */
export async function signsOfLine(ctx: Context, { line, served }: OpenedLine): Promise<Signs> {
  return signsIn(line, await loadWorld(ctx, line.teamId, served, [line], line.accountId));
}

/** Makes a rule of a line's shares, in place of the rule that booked the line. It returns the rule's id. */
export async function remember(
  ctx: Context,
  opened: OpenedLine,
  shares: readonly Share[],
  known?: Signs,
): Promise<number | null> {
  const { id: madeFromLineId, teamId, accountId, amount, ruleId } = opened.line;
  const { payer, key: message } = known ?? (await signsOfLine(ctx, opened));
  if (!payer.key && !message) {
    ctx.warn({ code: 'noPayerToRemember' });
    return null;
  }
  const isSame = (rule: StoredRule): boolean =>
    rule.message === message && rule.amount === amount && sharesKey(rule.shares) === sharesKey(shares);
  const theirs = await openRules(ctx, teamId, { payerKey: payer.key });
  const corrected = theirs.find((rule) => rule.id === ruleId && !isSame(rule));
  if (corrected) await dropRule(ctx, corrected);
  const same = theirs.find(isSame);
  if (same) return same.id;

  const rule = await ctx.db
    .insertInto('paymentRules')
    .values({ teamId, accountId, payer: payer.name, payerKey: payer.key, message, amount, madeFromLineId })
    .returning(['id', 'teamId'])
    .executeTakeFirstOrThrow();
  await storeShares(ctx.db, rule, shares);
  await traceRule(ctx, 'create', { ...rule, shares: [...shares] });
  return rule.id;
}
