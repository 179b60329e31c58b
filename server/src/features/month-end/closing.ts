import type { Checked } from '@ajour/shared-domain/api';
import type { accountMonth, closeAccountMonth, reopenAccountMonth } from '@ajour/shared-domain/month-end';
import type * as z from 'zod';
import { closeMonth, getAccount, lineCounts, monthState, openAccounts, reopenMonth } from '#core/banking';
import { assertAsShown, type Context } from '#platform/calls';

export async function monthEndOf(ctx: Context, { month }: { month: string }): Promise<z.output<typeof accountMonth>[]> {
  const states = [];
  for (const account of await openAccounts(ctx, (await ctx.currentTeam()).id))
    states.push(await monthState(ctx, account, month));
  return states;
}

export async function close(ctx: Context, { id, month, ...shown }: Checked<typeof closeAccountMonth>): Promise<void> {
  const account = await getAccount(ctx, id);
  const { lineCount, waitingCount } = await lineCounts(ctx.db, id, month);
  assertAsShown(lineCount, shown.shownLineCount);
  assertAsShown(waitingCount, shown.shownWaitingCount);
  await closeMonth(ctx, account, month);
}

export async function reopen(ctx: Context, { id, month, reason }: Checked<typeof reopenAccountMonth>): Promise<void> {
  await reopenMonth(ctx, await getAccount(ctx, id), month, reason);
}
