import { useAction } from '@ajour/shared-auth';
import type { OutputOf } from '@ajour/shared-domain/api';
import { type getOwnTaxConsent, giveOwnTaxConsent, withdrawOwnTaxConsent } from '@ajour/shared-domain/tax';
import { Button, Card, ConfirmDialog, Inline, Muted, Notice, useDialog, useFormat } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { IdCard, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

export type ConsentProps = OutputOf<typeof getOwnTaxConsent> & {
  personId: number | undefined;
  childName: string | undefined;
};

export function ConsentCard({ isOffered, consent, isHeldElsewhere, personId, childName }: ConsentProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const give = useAction(giveOwnTaxConsent);
  const withdraw = useAction(withdrawOwnTaxConsent);
  const dialog = useDialog<'give' | 'withdraw'>();
  return (
    <Card title={t('title')}>
      {consent ? (
        <Notice kind={consent.isUnreadable ? 'warning' : 'success'}>
          {consent.isUnreadable
            ? t('unreadable')
            : t('given', { date: format.date(consent.consentedOn), number: consent.maskedNumber })}
        </Notice>
      ) : (
        isOffered && <Muted>{t('offer')}</Muted>
      )}
      {isHeldElsewhere && <Muted>{t('heldElsewhere')}</Muted>}
      <Inline>
        {isOffered && (
          <Button label={t(consent ? 'change' : 'give')} icon={IdCard} onPress={() => dialog.open('give')} />
        )}
        {(consent || isHeldElsewhere) && (
          <Button label={t('withdraw')} icon={Undo2} onPress={() => dialog.open('withdraw')} />
        )}
      </Inline>
      {dialog.subject === 'give' && (
        <FormDialog
          title={t('title')}
          schema={giveOwnTaxConsent.input}
          initial={{ personId }}
          submitLabel={t('agree')}
          onSubmit={give}
          onClose={dialog.close}
        >
          <p>{childName ? t('declarationForChild', { name: childName }) : t('declaration')}</p>
          <TextField name="identityNumber" label={t('number')} hint={t('numberHint')} autoComplete="off" autoFocus />
        </FormDialog>
      )}
      {dialog.subject === 'withdraw' && (
        <ConfirmDialog
          title={t('withdrawTitle')}
          description={t('withdrawText')}
          confirmLabel={t('withdraw')}
          icon={Undo2}
          onConfirm={() => withdraw({ personId })}
          onClose={dialog.close}
        />
      )}
    </Card>
  );
}
