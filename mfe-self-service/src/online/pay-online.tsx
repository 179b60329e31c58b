import { useApi } from '@ajour/shared-auth';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { type OnlineOffer, startOnlinePayment } from '@ajour/shared-domain/online-giving';
import type { PaymentSheet } from '@ajour/shared-domain/self-service';
import { Button, ErrorNotice, Inline, Muted, Notice, Stack, useFormat } from '@ajour/shared-ui';
import { Checkbox, NumberBox } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { CalendarSync, CreditCard } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from '../paying/paying.module.css';
import { useWording } from '../use-wording';
import { useT } from './texts';

interface Props {
  sheet: PaymentSheet;
  offer: OnlineOffer;
  amount: number | undefined;
}

interface Order {
  amount: number;
  isMonthly?: boolean;
  endsWithTarget?: boolean;
}

export function PayOnline({ sheet, offer, amount }: Props): ReactNode {
  const t = useT();
  const api = useApi();
  const [isMonthly, setMonthly] = useState(false);
  const { personId, ledger, fund, standingOrder } = sheet;
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: (order: Order) => api(startOnlinePayment, { personId, ledger, fundId: fund?.id, ...order }),
    onSuccess: ({ url }) => location.assign(url),
    networkMode: 'always',
  });
  const choose = (monthly: boolean): void => {
    reset();
    setMonthly(monthly);
  };

  return (
    <section className={styles.channel}>
      <h3>{t(isMonthly ? 'payMonthly' : 'title')}</h3>
      {offer.isTest && <Notice kind="warning">{t('testMode')}</Notice>}
      {isMonthly ? (
        <MonthlyOrder
          // What catches up is paid once, and must not become every month's amount unasked.
          suggested={standingOrder?.amount ?? amount}
          targetEndDate={offer.targetEndDate}
          isPending={isPending}
          onStart={mutate}
          onCancel={() => choose(false)}
        />
      ) : (
        <Inline>
          <Button
            label={t('payNow')}
            icon={CreditCard}
            variant="primary"
            isDisabled={!amount}
            isPending={isPending}
            onPress={() => amount && mutate({ amount })}
          />
          {offer.mayPayMonthly && <Button label={t('payMonthly')} icon={CalendarSync} onPress={() => choose(true)} />}
        </Inline>
      )}
      {error ? <ErrorNotice error={error} /> : <Muted>{t('atStripe')}</Muted>}
    </section>
  );
}

interface MonthlyProps {
  suggested: number | undefined;
  targetEndDate: string | null;
  isPending: boolean;
  onStart(order: Order): void;
  onCancel(): void;
}

function MonthlyOrder({ suggested, targetEndDate, isPending, onStart, onCancel }: MonthlyProps): ReactNode {
  const t = useT();
  const { day } = useWording();
  const [amount, setAmount] = useState(suggested ?? null);
  const [endsWithTarget, setEndsWithTarget] = useState(true);
  return (
    <Stack gap="tight">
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
      {targetEndDate && (
        <Checkbox
          label={t('endsWithTargetOn', { date: day(targetEndDate) })}
          value={endsWithTarget}
          onChange={setEndsWithTarget}
        />
      )}
      <Inline>
        <Button
          label={t('startMonthly')}
          icon={CalendarSync}
          variant="primary"
          isDisabled={!amount}
          isPending={isPending}
          onPress={() => amount && onStart({ amount, isMonthly: true, endsWithTarget })}
        />
        <Button label={t('payOnce')} onPress={onCancel} />
      </Inline>
    </Stack>
  );
}
