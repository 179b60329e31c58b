import type { LedgerName } from '@ajour/shared-domain/ledger';
import type { Choice } from '@ajour/shared-ui';
import { useShareText } from '@ajour/shared-ui/ledger';
import { type Served, useKeptLedgers } from '../accounts/use-keeps';

export interface Place {
  ledger: LedgerName;
  clubId: number | null;
  fundId: number | null;
}

/** A ledger, and in the church perhaps a fund, as the value of one choice. */
export const placeKey = ({ clubId, fundId }: Partial<Place>): string =>
  clubId ? `club ${clubId}` : fundId ? `fund ${fundId}` : 'church';

export function placeOf(key: string): Place {
  const [kind, id] = key.split(' ');
  return {
    ledger: kind === 'club' ? 'club' : 'church',
    clubId: kind === 'club' ? Number(id) : null,
    fundId: kind === 'fund' ? Number(id) : null,
  };
}

/** Where money can go, among the ledgers that the user keeps. What is archived is offered only where it is `inUse`. */
export function usePlaces(served?: Served, inUse: readonly Partial<Place>[] = []): Choice<string>[] | undefined {
  const { where } = useShareText();
  const kept = useKeptLedgers();
  if (!kept) return undefined;
  const used = inUse.map(placeKey);
  const church = [
    { value: placeKey({}), label: where({ clubName: null, fundName: null }), isArchived: false },
    ...kept.funds.map(({ id, name, isArchived }) => ({
      value: placeKey({ fundId: id }),
      label: where({ clubName: null, fundName: name }),
      isArchived,
    })),
  ];
  const clubs = kept.clubs
    .filter(({ id }) => served?.clubIds.includes(id) ?? true)
    .map(({ id, name, isArchived }) => ({ value: placeKey({ clubId: id }), label: name, isArchived }));
  return [...(kept.hasChurch && served?.servesChurch !== false ? church : []), ...clubs].filter(
    ({ value, isArchived }) => !isArchived || used.includes(value),
  );
}
