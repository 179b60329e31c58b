import { type TargetStatus, type TargetStatusName, targetStatusName } from '@ajour/shared-domain/ledger';
import { Badge, type Tone, useFormat, useIsPhone } from '@ajour/shared-ui';
import type { Column } from '@ajour/shared-ui/grid';
import styles from './target-status.module.css';
import { useT } from './texts';

const TONES: Record<TargetStatusName, Tone> = {
  Pending: 'yellow',
  AwaitsParentApproval: 'blue',
  Confirmed: 'green',
  Active: 'blue',
  Archived: 'neutral',
};

/** A target's status as a badge, which sorts, searches and exports by its words. A phone shows the amount under it. */
export function useTargetStatusColumn<Target extends { status: TargetStatus }>(
  amountOf: (target: Target) => number,
): Column<Target> {
  const isPhone = useIsPhone();
  const { money } = useFormat();
  const t = useT();
  const value = ({ status }: Target): string => t(`statuses.${targetStatusName(status)}`);
  return {
    id: 'status',
    header: t('status'),
    width: 152,
    phoneWidth: 148,
    grow: 0,
    isMainAmount: true,
    value,
    render: (target) => (
      <div className={styles.status}>
        <Badge tone={TONES[targetStatusName(target.status)]}>{value(target)}</Badge>
        {isPhone && money(amountOf(target))}
      </div>
    ),
  };
}
