import { useCall } from '@ajour/shared-auth';
import { countHoursToApprove } from '@ajour/shared-domain/activities';
import { Notice } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';

/** Also a responsible member's way to the approval screen, which only administrators have in the side bar. */
export function AwaitingNotice(): ReactNode {
  const t = useT();
  const count = useCall(countHoursToApprove, {}).data ?? 0;
  return (
    count > 0 && (
      <Notice>
        <Link to="/activityHours">{t('approval.awaiting', { count })}</Link>
      </Notice>
    )
  );
}
