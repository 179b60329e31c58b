import { useAction } from '@ajour/shared-auth';
import { transferToNextSeason } from '@ajour/shared-domain/clubs';
import type { OwnTransfer } from '@ajour/shared-domain/self-service';
import { notify } from '@ajour/shared-host';
import { Button, ConfirmDialog, Dialog, Muted, useDialog } from '@ajour/shared-ui';
import { Form } from '@ajour/shared-ui/forms';
import { SignedMoneyField } from '@ajour/shared-ui/ledger';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { useWording } from '../use-wording';

interface Props {
  personId: number;
  transfer: OwnTransfer;
  onClose(): void;
}

export function TransferDialog({ personId, transfer, onClose }: Props): ReactNode {
  const t = useT();
  const { money } = useWording();
  const send = useAction(transferToNextSeason);
  const confirmingZero = useDialog<true>();
  const { clubId, clubSeasonId, available, isShared, seasonName: season, nextSeasonName: next } = transfer;
  const household = { clubId, clubSeasonId, personId };

  async function carry(amount: number): Promise<void> {
    await send({ ...household, amount, shownAvailable: available });
    notify(t(amount > 0 ? 'transfer.done' : 'transfer.doneNothing', { amount: money(amount), next }));
    onClose();
  }

  return (
    <Dialog title={t('transfer.title', { next })} onClose={onClose}>
      <Form
        schema={transferToNextSeason.input}
        initial={{ ...household, amount: available }}
        check={({ amount }) =>
          amount > available ? [{ code: 'aboveAvailable', field: 'amount', params: { max: available } }] : []
        }
        onSubmit={async ({ amount }) => (amount > 0 ? carry(amount) : confirmingZero.open(true))}
        submitLabel={t('transfer.submit')}
        actions={<Button label={t('transfer.decline')} onPress={() => confirmingZero.open(true)} />}
      >
        <p>{t('transfer.text', { amount: money(available), season, next })}</p>
        <SignedMoneyField name="amount" label={t('transfer.amount')} />
        <Muted>{t(isShared ? 'transfer.onceShared' : 'transfer.once')}</Muted>
      </Form>
      {confirmingZero.subject && (
        <ConfirmDialog
          title={t('transfer.zeroTitle')}
          description={t('transfer.zeroText', { amount: money(available), season, next })}
          confirmLabel={t('transfer.zeroConfirm')}
          icon={Check}
          variant="primary"
          onConfirm={() => carry(0)}
          onClose={confirmingZero.close}
        />
      )}
    </Dialog>
  );
}
