import { useAction } from '@ajour/shared-auth';
import { type PaymentSheet, sendSheetToParents } from '@ajour/shared-domain/self-service';
import { notify, usePress } from '@ajour/shared-host';
import { Button, Inline } from '@ajour/shared-ui';
import { Check, Send, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useWording } from '../use-wording';
import { useT } from './texts';

interface Props {
  sheet: PaymentSheet;
  amount: number | undefined;
}

/** Ways to let someone else pay. */
export function PassOn(props: Props): ReactNode {
  return (
    <Inline>
      {props.sheet.maySendToParents && <SendToParents {...props} />}
      <Share {...props} />
    </Inline>
  );
}

function SendToParents({ sheet: { ledger, fund }, amount = 0 }: Props): ReactNode {
  const t = useT();
  const send = useAction(sendSheetToParents);
  const [names, setNames] = useState<string[]>();
  const press = usePress(async () => setNames((await send({ ledger, fundId: fund?.id, amount })).names));
  return (
    <Button
      {...press}
      label={names ? t('parents.sent', { names: names.join(', ') }) : t('parents.send')}
      icon={names ? Check : Send}
      variant="primary"
      isDisabled={amount === 0 || names !== undefined}
    />
  );
}

function Share({ sheet, amount }: Props): ReactNode {
  const t = useT();
  const { money } = useWording();
  const { recipient, firstName: name, bank, vipps, message, howToPay } = sheet;
  const text = [
    t('titleFor', { recipient, name }),
    amount && `${t('amount')}: ${money(amount)}`,
    bank && `${t('bank.account')}: ${bank.number} (${bank.holderName})`,
    bank && `${t(`reference.${bank.referenceKind}`)}: ${bank.reference}`,
    vipps && `${t('vipps.number')}: ${vipps.number}`,
    !bank && !vipps && howToPay,
    (vipps || !bank) && `${t(vipps ? 'vipps.message' : 'reference.message')}: ${message}`,
  ]
    .filter(Boolean)
    .join('\n');

  async function share(): Promise<void> {
    // Closing the phone's own list of apps rejects too, and is no failure.
    if (navigator.share) return navigator.share({ text }).catch(() => undefined);
    try {
      await navigator.clipboard.writeText(text);
      notify(t('share.copied'));
    } catch {
      notify(t('notCopied', { value: text }), 'warning');
    }
  }

  return <Button label={t('share.label')} icon={Share2} onPress={share} />;
}
