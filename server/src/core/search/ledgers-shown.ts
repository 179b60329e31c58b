import { LEDGER_SCREENS } from '@ajour/shared-domain/search';
import { allLedgers, type Ledger, ledgersOf } from '#core/ledger';
import type { Context } from '#platform/calls';
import { hasRemote } from './finder';

/** As `ledgersOf`, for a call that spans remotes: a ledger whose screens the caller's tenants leave out is not shown. */
export function ledgersShown(ctx: Context, teamId: number): Ledger[] {
  const names = ledgersOf(ctx, teamId);
  return allLedgers(ctx).filter(({ name }) => names.includes(name) && hasRemote(ctx, LEDGER_SCREENS[name].remote));
}
