import type { MemberTarget } from '@ajour/shared-domain/church';
import { PersonLink } from '@ajour/shared-host';
import { Dialog, Facts, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** What the list has no room for. */
export function TargetDetails({ target, onClose }: { target: MemberTarget; onClose(): void }): ReactNode {
  const t = useT();
  const { date, money } = useFormat();
  const day = (time: string | null): string | null => time && date(time.slice(0, 10));
  const facts = [
    [t('targets.type'), target.targetTypeName],
    [t('description'), target.description],
    [t('targets.proposed'), money(target.proposedTargetAmount)],
    [t('targets.createdOn'), day(target.createdDateTimeLocal)],
    [t('targets.accepted'), target.targetAmount === null ? null : money(target.targetAmount)],
    [
      t('targets.acceptedBy'),
      target.acceptedByName && (
        <PersonLink key="by" personId={target.acceptedById}>
          {target.acceptedByName}
        </PersonLink>
      ),
    ],
    [t('targets.acceptedOn'), day(target.acceptedDateTimeLocal)],
    [t('targets.note'), target.acceptanceNote],
  ] as const;
  return (
    <Dialog title={target.userDisplayName} onClose={onClose}>
      <Facts facts={facts} />
    </Dialog>
  );
}
