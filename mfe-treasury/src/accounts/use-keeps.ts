import { useCall, useCan } from '@ajour/shared-auth';
import { listServableLedgers, type ServableLedgers } from '@ajour/shared-domain/banking';

export interface Served {
  servesChurch: boolean;
  clubIds: readonly number[];
}

/** Whether the user may change an account or a line. That takes every ledger it serves, and auditing one is not enough. */
export function useKeeps(): (served: Served) => boolean {
  const can = useCan();
  return ({ servesChurch, clubIds }) =>
    (!servesChurch || can('church.manage')) && (clubIds.length === 0 || can('clubs.manage'));
}

/** The ledgers that the user may put money into. */
export function useKeptLedgers(): ServableLedgers | undefined {
  const can = useCan();
  const readable = useCall(listServableLedgers, {}).data;
  return (
    readable && {
      ...readable,
      hasChurch: readable.hasChurch && can('church.manage'),
      clubs: can('clubs.manage') ? readable.clubs : [],
    }
  );
}
