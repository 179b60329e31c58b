import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import type { OnlineOffer } from '@ajour/shared-domain/online-giving';
import type { PaymentSheet } from '@ajour/shared-domain/self-service';
import {
  Button,
  Dialog,
  DialogActions,
  ErrorNotice,
  Inline,
  Muted,
  Notice,
  useDialog,
  useFormat,
} from '@ajour/shared-ui';
import { Checkbox, NumberBox } from '@ajour/shared-ui/forms';
import { CalendarSync, CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from '../paying/paying.module.css';
import { useWording } from '../use-wording';
import { useT } from './texts';
import { useCheckout } from './use-checkout';

interface Props {
  sheet: PaymentSheet;
  offer: OnlineOffer;
  amount: number | undefined;
}

export function PayOnline(props: Props): ReactNode {
  const t = useT();
  const { sheet, offer, amount } = props;
  const { start, isPending, error } = useCheckout(sheet);
  const monthly = useDialog<true>();
  return (
    <section className={styles.channel}>
      <h3>{t('title')}</h3>
      {offer.isTest && <Notice kind="warning">{t('testMode')}</Notice>}
      <Inline>
        <Button
          label={t('payNow')}
          icon={CreditCard}
          variant="primary"
          isDisabled={!amount}
          isPending={isPending}
          onPress={() => amount && start({ amount })}
        />
        {offer.mayPayMonthly && (
          <Button label={t('payMonthly')} icon={CalendarSync} onPress={() => monthly.open(true)} />
        )}
      </Inline>
      {error ? <ErrorNotice error={error} /> : <Muted>{t('atStripe')}</Muted>}
      {monthly.subject && <MonthlyDialog {...props} onClose={monthly.close} />}
    </section>
  );
}

function MonthlyDialog({ sheet, offer, amount: typed, onClose }: Props & { onClose(): void }): ReactNode {
  const t = useT();
  const { day } = useWording();
  const { start, isPending, error } = useCheckout(sheet);
  // What catches up is paid once, and must not become every month's amount unasked.
  const [amount, setAmount] = useState(sheet.standingOrder?.amount ?? typed ?? null);
  const [endsWithTarget, setEndsWithTarget] = useState(true);
  return (
    <Dialog title={t('payMonthly')} onClose={onClose}>
      <NumberBox
        label={t('eachMonth')}
        hint={t('firstToday')}
        unit={useFormat().currency}
        decimals={2}
        min={0.01}
        max={MAX_AMOUNT}
        value={amount}
        onChange={setAmount}
      />
      {offer.targetEndDate && (
        <Checkbox
          label={t('endsWithTargetOn', { date: day(offer.targetEndDate) })}
          value={endsWithTarget}
          onChange={setEndsWithTarget}
        />
      )}
      {error && <ErrorNotice error={error} />}
      <DialogActions>
        <Button
          label={t('startMonthly')}
          icon={CalendarSync}
          variant="primary"
          isDisabled={!amount}
          isPending={isPending}
          onPress={() => amount && start({ amount, isMonthly: true, endsWithTarget })}
        />
      </DialogActions>
    </Dialog>
  );
}
