import { type PaymentInstructions, paymentInstructionFields } from '@ajour/shared-domain/self-service';
import { Button, Dialog, Loaded, type Loading, Muted, useDialog } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

interface Props {
  instructions: Loading<PaymentInstructions>;
  onSave(instructions: PaymentInstructions): Promise<unknown>;
}

/** Edits what a club's or a church's members are told about paying. */
export function PaymentInstructionsButton({ instructions, onSave }: Props): ReactNode {
  const t = useT();
  const editing = useDialog<true>();
  const title = t('payment.title');
  return (
    <>
      <Button label={title} icon={Landmark} iconOnly="onPhone" onPress={() => editing.open(true)} />
      {editing.subject && !instructions.data && (
        <Dialog title={title} onClose={editing.close}>
          <Loaded query={instructions}>{() => null}</Loaded>
        </Dialog>
      )}
      {editing.subject && instructions.data && (
        <FormDialog
          title={title}
          schema={paymentInstructionFields}
          initial={instructions.data}
          onSubmit={onSave}
          onClose={editing.close}
        >
          <Muted>{t('payment.intro')}</Muted>
          <TextField
            name="howToPay"
            label={t('payment.howToPay')}
            hint={t('payment.howToPayHint')}
            rows={4}
            autoFocus
          />
          <TextField name="contact" label={t('payment.contact')} hint={t('payment.contactHint')} />
          <TextField name="purpose" label={t('payment.purpose')} hint={t('payment.purposeHint')} rows={2} />
        </FormDialog>
      )}
    </>
  );
}
