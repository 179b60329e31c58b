import { useAction, useProfile } from '@ajour/shared-auth';
import { approveHours, isApproved, type Registration, withdrawApprovals } from '@ajour/shared-domain/activities';
import { notify, usePress } from '@ajour/shared-host';
import { Button, ConfirmDialog, useDialog } from '@ajour/shared-ui';
import { Check, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Props {
  selected: readonly Registration[];
  onDone(): void;
}

/** Approves those of the selected that the user can approve, which their own never are. */
export function ApproveButton({ selected, onDone }: Props): ReactNode {
  const t = useT();
  const { userId } = useProfile();
  const approve = useAction(approveHours);
  const registrations = selected
    .filter(({ hoursState, participantId }) => hoursState === 'unapproved' && participantId !== userId)
    .map(({ registrationId, minutes, amount }) => ({ registrationId, minutes, shownAmount: amount ?? undefined }));
  const count = registrations.length;
  const press = usePress(async () => {
    await approve({ registrations });
    notify(t('approval.approved', { count }));
    onDone();
  });
  const label = withCount(t('approval.approve'), count);
  return <Button {...press} label={label} icon={Check} variant="primary" isDisabled={count === 0} />;
}

export function WithdrawButton({ selected, onDone }: Props): ReactNode {
  const t = useT();
  const withdraw = useAction(withdrawApprovals);
  const asking = useDialog<number[]>();
  const ids = selected.filter(isApproved).map(({ registrationId }) => registrationId);
  const registrationIds = asking.subject;
  return (
    <>
      <Button
        label={withCount(t('approval.withdraw'), ids.length)}
        icon={Undo2}
        isDisabled={ids.length === 0}
        onPress={() => asking.open(ids)}
      />
      {registrationIds && (
        <ConfirmDialog
          title={t('approval.withdrawTitle', { count: registrationIds.length })}
          description={t('approval.withdrawText')}
          confirmLabel={t('approval.withdraw')}
          icon={Undo2}
          onConfirm={() => withdraw({ registrationIds }).then(onDone)}
          onClose={asking.close}
        />
      )}
    </>
  );
}

function withCount(label: string, count: number): string {
  return count > 0 ? `${label} (${count})` : label;
}
