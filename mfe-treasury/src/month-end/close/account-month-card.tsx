import { useAction, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { type AccountMonth, closeAccountMonth, reopenAccountMonth } from '@ajour/shared-domain/month-end';
import { Badge, Button, Card, ConfirmDialog, Inline, LinkButton, Muted, useDialog, useFormat } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChosenMonth } from '../month-end-page';
import { useT } from '../texts';
import { isAllDone, WhatIsLeft } from './what-is-left';

export function AccountMonthCard({ account }: { account: AccountMonth }): ReactNode {
  const t = useT();
  const can = useCan();
  const format = useFormat();
  const { month, monthName, wholeMonth } = useChosenMonth();
  const [close, reopen] = [useAction(closeAccountMonth), useAction(reopenAccountMonth)];
  // The dialog keeps the figures that it opened on, and the server refuses them if they have changed.
  const closing = useDialog<AccountMonth>();
  const reopening = useDialog<true>();
  const { accountId: id, name, closedAt, lineCount, total, mayClose } = account;
  const linesPath = `${TREASURY_PATHS.account(id)}?period=${wholeMonth.from}_${wholeMonth.to}`;
  const isOver = wholeMonth.to < format.today;
  const named = { name, month: monthName };
  const shown = closing.subject;
  const state = closedAt ? (
    <Badge tone="green" icon={Lock}>
      {t('close.closed')}
    </Badge>
  ) : (
    <Badge>{t('close.open')}</Badge>
  );

  return (
    <Card title={name} action={state}>
      <Muted>
        {t('close.lines', { count: lineCount, amount: format.money(total) })}{' '}
        {closedAt && t('close.closedAt', { date: format.dateTime(closedAt) })}
      </Muted>
      <WhatIsLeft account={account} linesPath={linesPath} />
      <Inline>
        {!closedAt && mayClose && (
          <Button
            label={t('close.close', named)}
            icon={Lock}
            variant={isAllDone(account) ? 'primary' : 'secondary'}
            isDisabled={!isOver}
            onPress={() => closing.open(account)}
          />
        )}
        {closedAt && can('team.oversee') && (
          <Button label={t('close.reopen')} icon={LockOpen} onPress={() => reopening.open(true)} />
        )}
        <LinkButton to={linesPath} label={t('close.toLines')} variant="quiet" />
      </Inline>
      {!closedAt && mayClose && !isOver && <Muted>{t('close.notOver')}</Muted>}
      {closedAt && mayClose && !can('team.oversee') && <Muted>{t('close.whoReopens')}</Muted>}
      {shown && (
        <ConfirmDialog
          title={t('close.closeTitle', named)}
          description={[
            !isAllDone(shown) && t('close.notDone'),
            shown.waitingCount > 0 && t('close.waitingStays'),
            t('close.closeText'),
          ]
            .filter(Boolean)
            .join(' ')}
          confirmLabel={t('close.confirm')}
          icon={Lock}
          variant="primary"
          onConfirm={() => close({ id, month, shownLineCount: shown.lineCount, shownWaitingCount: shown.waitingCount })}
          onClose={closing.close}
        />
      )}
      {reopening.subject && (
        <FormDialog
          title={t('close.reopenTitle', named)}
          schema={reopenAccountMonth.input}
          initial={{ id, month }}
          submitLabel={t('close.reopen')}
          onSubmit={reopen}
          onClose={reopening.close}
        >
          <Muted>{t('close.reopenText')}</Muted>
          <TextField name="reason" label={t('close.reason')} hint={t('close.reasonHint')} autoFocus />
        </FormDialog>
      )}
    </Card>
  );
}
