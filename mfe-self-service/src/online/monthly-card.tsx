import { useAction } from '@ajour/shared-auth';
import { changeMonthlyPayment, type OnlinePayment, stopMonthlyPayment } from '@ajour/shared-domain/online-giving';
import { notify } from '@ajour/shared-host';
import { Badge, Button, Card, ConfirmDialog, useDialog, useSearchParam } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, MoneyField } from '@ajour/shared-ui/forms';
import { CalendarSync, CircleStop } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row, Rows } from '../rows/row';
import { useWording } from '../use-wording';
import { useT } from './texts';

export function MonthlyCard({ payments }: { payments: readonly OnlinePayment[] }): ReactNode {
  const t = useT();
  return (
    <Card title={t('monthly.title')}>
      <Rows label={t('monthly.title')}>
        {payments.map((payment) => (
          <Monthly key={payment.id} payment={payment} />
        ))}
      </Rows>
    </Card>
  );
}

function Monthly({ payment }: { payment: OnlinePayment }): ReactNode {
  const t = useT();
  const { money, day } = useWording();
  const [change, stop] = [useAction(changeMonthlyPayment), useAction(stopMonthlyPayment)];
  const dialog = useDialog<'change' | 'stop'>();
  const [, setOutcome] = useSearchParam('payment', { replace: true });
  const { id, amount, purpose, displayName, state, nextDate, endDate, isStopping, isTest } = payment;
  const names = { amount: money(amount), purpose };
  const isDrawnAgain = !isStopping && nextDate !== null && (!endDate || nextDate <= endDate);

  async function confirmStop(): Promise<void> {
    const stopped = await stop({ id });
    // What was said on the return from Stripe is no longer true.
    setOutcome(undefined);
    if (stopped.state === 'ended') notify(t('outcomes.ended'));
  }

  return (
    <Row
      icon={CalendarSync}
      title={t('monthly.row', names)}
      notes={[
        t('monthly.for', { name: displayName ?? '' }),
        isDrawnAgain && t('monthly.next', { date: day(nextDate) }),
        isStopping ? t('monthly.stopping') : endDate ? t('monthly.ends', { date: day(endDate) }) : t('monthly.endless'),
        state === 'overdue' && !isStopping && t('monthly.otherCard'),
      ]}
    >
      {isTest && <Badge tone="yellow">{t('monthly.test')}</Badge>}
      {state === 'overdue' && <Badge tone="red">{t('monthly.overdue')}</Badge>}
      {state === 'pending' && <Badge tone="blue">{t('monthly.pending')}</Badge>}
      {!isStopping && <Button label={t('monthly.change')} onPress={() => dialog.open('change')} />}
      {!isStopping && <Button label={t('monthly.stop')} onPress={() => dialog.open('stop')} />}
      {dialog.subject === 'change' && (
        <FormDialog
          title={t('monthly.changeTitle')}
          schema={changeMonthlyPayment.input}
          initial={{ id, amount, endsWithTarget: endDate !== null }}
          onSubmit={change}
          onClose={dialog.close}
        >
          <MoneyField name="amount" label={t('eachMonth')} hint={t('monthly.fromNext')} />
          <CheckboxField name="endsWithTarget" label={t('endsWithTarget')} />
        </FormDialog>
      )}
      {dialog.subject === 'stop' && (
        <ConfirmDialog
          title={t('monthly.stopTitle', names)}
          description={t('monthly.stopText')}
          confirmLabel={t('monthly.stop')}
          icon={CircleStop}
          onConfirm={confirmStop}
          onClose={dialog.close}
        />
      )}
    </Row>
  );
}
