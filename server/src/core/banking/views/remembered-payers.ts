import type { Checked } from '@ajour/shared-domain/api';
import type { listRememberedPayers } from '@ajour/shared-domain/imports';
import type * as z from 'zod';
import type { Context } from '#platform/calls';
import { fieldsOf, pageOfRows } from '#platform/lists';
import { notFound } from '#platform/refusals';
import { shareNamer } from '../bookings/name-shares';
import { dropRule, getRule, openRules, type StoredRule } from '../rules/rules';

/** A rule that sends a named payer's money to one person. */
export function isRememberedPayer({ payer, shares }: StoredRule): boolean {
  return payer !== null && shares.length === 1 && shares[0]?.personId !== null;
}

export async function listPayers(
  ctx: Context,
  paging: Checked<typeof listRememberedPayers>,
): Promise<z.output<typeof listRememberedPayers.output>> {
  const { id: teamId } = await ctx.currentTeam();
  const rules = (await openRules(ctx, teamId)).filter(isRememberedPayer);
  const named = await shareNamer(
    ctx,
    teamId,
    rules.flatMap(({ shares }) => shares),
  );
  const rows = rules.flatMap(({ id, payer, shares }) =>
    shares.map(named).map(({ ledger, personId, displayName, externalId }) => ({
      id,
      payer: payer ?? '',
      ledger,
      personId: personId ?? 0,
      displayName: displayName ?? '',
      externalId,
    })),
  );
  return pageOfRows(
    rows,
    { sort: 'displayName', ...paging },
    { texts: fieldsOf('displayName', 'payer', 'ledger', 'externalId'), numbers: {}, amounts: {} },
  );
}

export async function forget(ctx: Context, { id }: { id: number }): Promise<void> {
  const rule = await getRule(ctx, id);
  if (!isRememberedPayer(rule)) throw notFound();
  await dropRule(ctx, rule);
}
