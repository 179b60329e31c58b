import type { Contribution } from '@ajour/shared-domain/church';
import { Badge } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { useT } from '../texts';

type Source = 'selfReported' | 'confirmed' | 'bankConfirmed' | 'counted' | 'activity' | 'imported' | 'byHand';

function sourceOf({ isSelfReported, confirmedByImportId, activityId, importId, countedBatchId }: Contribution): Source {
  if (isSelfReported) return confirmedByImportId === null ? 'selfReported' : 'confirmed';
  if (activityId !== null) return 'activity';
  if (countedBatchId !== null) return 'counted';
  if (confirmedByImportId !== null) return 'bankConfirmed';
  return importId === null ? 'byHand' : 'imported';
}

/** Where an entry came from. Only the self-reported ones stand out. */
export function useSourceColumn(): Column<Contribution> {
  const t = useT();
  const value = (row: Contribution): string => t(`contributions.sources.${sourceOf(row)}`);
  return {
    id: 'source',
    header: t('contributions.source'),
    width: 144,
    grow: 0,
    isSortable: false,
    phoneWidth: 204,
    value,
    render(row) {
      const source = sourceOf(row);
      if (source === 'selfReported') return <Badge tone="yellow">{value(row)}</Badge>;
      return value(row);
    },
  };
}
