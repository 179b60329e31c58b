import { useCall } from '@ajour/shared-auth';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { getOnlineOffer, type OnlineOffer } from '@ajour/shared-domain/online-giving';
import { getPaymentSheet, type PaymentSheet } from '@ajour/shared-domain/self-service';
import { Dialog, Loaded, Muted, useFormat } from '@ajour/shared-ui';
import { NumberBox } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { useFamily } from '../frame/use-family';
import { WithOnline } from '../online/with-online';
import { useWording } from '../use-wording';
import { ByBank, ByVipps, WithoutAccount } from './channels';
import { CopyButton } from './copy-row';
import { PassOn } from './pass-on';
import styles from './paying.module.css';
import { useT } from './texts';
import type { Payment } from './use-paying';

export function PaymentSheetDialog({ payment, onClose }: { payment: Payment; onClose(): void }): ReactNode {
  const t = useT();
  const { amount: asked, ...whom } = payment;
  const query = useCall(getPaymentSheet, whom);
  const sheet = query.data;
  const offer = useCall(getOnlineOffer, { personId: whom.personId, ledger: whom.ledger }).data;
  const isForChild = useFamily().children.data?.some(({ personId }) => personId === sheet?.personId);
  const names = sheet && { recipient: sheet.fund?.name ?? sheet.recipient, name: sheet.firstName };
  return (
    <Dialog title={names ? t(isForChild ? 'titleFor' : 'titleTo', names) : t('title')} onClose={onClose}>
      <Loaded query={query} height={360}>
        {(loaded) => <Sheet sheet={loaded} asked={asked} offer={offer} />}
      </Loaded>
    </Dialog>
  );
}

interface SheetProps {
  sheet: PaymentSheet;
  asked: number | undefined;
  offer: OnlineOffer | null | undefined;
}

/** `sheet` holds the person, the ledger, the club and the fund. `amount` is what the payer has in the box now. */
function Sheet({ sheet, asked, offer }: SheetProps): ReactNode {
  const t = useT();
  const { day, money } = useWording();
  const [typed, setTyped] = useState<number | null>(asked ?? sheet.amount);
  const amount = typed !== null && typed > 0 ? typed : undefined;
  const { bank, vipps, howToPay, standingOrder, paymentsInThrough } = sheet;

  return (
    <>
      <AmountBox sheet={sheet} value={typed} onChange={setTyped} />
      {offer && (
        <WithOnline height={90}>
          {({ PayOnline }) => <PayOnline sheet={sheet} offer={offer} amount={amount} />}
        </WithOnline>
      )}
      {bank && <ByBank sheet={sheet} bank={bank} amount={amount} />}
      {vipps && <ByVipps sheet={sheet} vipps={vipps} />}
      {!bank && !vipps && <WithoutAccount sheet={sheet} />}
      {standingOrder && (bank || howToPay) && (
        <section className={styles.channel}>
          <h3>{t('standingOrder.title')}</h3>
          <p>
            {t('standingOrder.text', {
              amount: money(standingOrder.amount),
              first: day(standingOrder.firstDate),
              last: day(standingOrder.lastDate),
            })}
          </p>
        </section>
      )}
      {(bank || vipps) && howToPay && <p className={styles.instructions}>{howToPay}</p>}
      <PassOn sheet={sheet} amount={amount} />
      <Muted>{paymentsInThrough ? t('showsLaterThrough', { date: day(paymentsInThrough) }) : t('showsLater')}</Muted>
    </>
  );
}

interface AmountProps {
  sheet: PaymentSheet;
  value: number | null;
  onChange(value: number | null): void;
}

function AmountBox({ sheet: { suggested }, value, onChange }: AmountProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { day, money } = useWording();
  const why = suggested && { amount: money(suggested.amount), date: suggested.date ? day(suggested.date) : '' };
  // A bank's form takes the local decimal sign, and no grouping.
  const plain = value ? format.number(value, { useGrouping: false, minimumFractionDigits: value % 1 ? 2 : 0 }) : '';
  return (
    <div className={styles.amount}>
      <NumberBox
        label={t('amount')}
        hint={why ? t(suggested.date ? 'next' : 'catchesUp', why) : t('anyAmount')}
        unit={format.currency}
        decimals={2}
        min={0.01}
        max={MAX_AMOUNT}
        value={value}
        onChange={onChange}
      />
      <CopyButton label={t('amount')} value={plain} />
    </div>
  );
}
