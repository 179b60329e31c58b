import type { MemberStatus } from '@ajour/shared-domain/clubs';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { Badge, ProgressBar } from '@ajour/shared-ui';
import { Check, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function standingOf({ householdTargetAmount, isOnTrack }: MemberStatus): 'noTarget' | 'onTrack' | 'behind' {
  if (householdTargetAmount === 0) return 'noTarget';
  return isOnTrack ? 'onTrack' : 'behind';
}

const BADGES = {
  noTarget: { tone: 'neutral' },
  onTrack: { tone: 'green', icon: Check },
  behind: { tone: 'yellow', icon: Clock },
} as const;

export function StandingBadge({ row }: { row: MemberStatus }): ReactNode {
  const t = useT();
  return <Badge {...BADGES[standingOf(row)]}>{t(`memberStatus.${standingOf(row)}`)}</Badge>;
}

export function StatusBar({ row }: { row: MemberStatus }): ReactNode {
  const due =
    standingOf(row) === 'noTarget'
      ? undefined
      : percentage(fromAmount(row.dueAmount), fromAmount(row.householdTargetAmount));
  return <ProgressBar label={row.name} value={row.status} due={due} isBehind={!row.isOnTrack} />;
}
