import { useAction, useCall } from '@ajour/shared-auth';
import { type ClubTargetType, listClubTargetTypes, reorderClubTargetTypes } from '@ajour/shared-domain/clubs';
import { notifyError } from '@ajour/shared-host';
import type { Loading } from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';

interface OrderedTypes {
  types: Loading<ClubTargetType[]>;
  move(type: ClubTargetType, toIndex: number): void;
}

/** A move shows at once. The server's order takes over when it answers, which rolls a failed move back. */
export function useOrderedTypes(): OrderedTypes {
  const { data: stored, error, refetch } = useCall(listClubTargetTypes, {});
  const reorder = useAction(reorderClubTargetTypes);
  const [unsaved, setUnsaved] = useState<ClubTargetType[]>();
  const shown = unsaved ?? stored;
  const idsOf = (types: readonly ClubTargetType[]): number[] => types.map(({ id }) => id);

  const saving = useMutation({
    // Quick moves wait their turn, since each names the order that it started from.
    scope: { id: 'clubTargetTypes' },
    async mutationFn({ from, to }: { from: ClubTargetType[]; to: ClubTargetType[] }) {
      await reorder({ ids: idsOf(to), from: idsOf(from).join() });
      await refetch();
    },
    onError: notifyError,
    onSettled: (_, failure, { to }) => setUnsaved((latest) => (failure || latest === to ? undefined : latest)),
  });

  return {
    types: { data: shown, error, refetch },
    move(type, toIndex) {
      const from = shown ?? [];
      const to = from
        .filter(({ id }) => id !== type.id)
        .toSpliced(toIndex, 0, type)
        .map((moved, index) => ({ ...moved, priority: index + 1 }));
      setUnsaved(to);
      saving.mutate({ from, to });
    },
  };
}
