import { type TargetStatus, type TargetStatusName, targetStatusName } from '@ajour/shared-domain/ledger';
import { Badge, type Tone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import { useT } from './texts';

const TONES: Record<TargetStatusName, Tone> = {
  Pending: 'yellow',
  AwaitsParentApproval: 'blue',
  Confirmed: 'green',
  Active: 'blue',
  Archived: 'neutral',
};

/** A target's status as a badge, which sorts, searches and exports by its words. */
export function useTargetStatusColumn(): Column<{ status: TargetStatus }> {
  const t = useT();
  const value = ({ status }: { status: TargetStatus }): string => t(`statuses.${targetStatusName(status)}`);
  return {
    id: 'status',
    header: t('status'),
    width: 140,
    grow: 0,
    value,
    render: (target) => <Badge tone={TONES[targetStatusName(target.status)]}>{value(target)}</Badge>,
  };
}
