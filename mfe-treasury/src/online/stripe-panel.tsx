import { useAction, useCan } from '@ajour/shared-auth';
import type { BankAccount } from '@ajour/shared-domain/banking';
import { checkStripe, disconnectStripe, type StripeConnection } from '@ajour/shared-domain/online-giving';
import { notify, usePress } from '@ajour/shared-host';
import {
  Badge,
  Button,
  Card,
  Columns,
  ConfirmDialog,
  CopyField,
  Facts,
  Inline,
  Muted,
  Notice,
  useDialog,
  useFormat,
  useProblemText,
} from '@ajour/shared-ui';
import { KeyRound, RefreshCw, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKeeps } from '../accounts/use-keeps';
import { GivingPages } from './giving-pages';
import { KeyForm, SecretForm } from './key-forms';
import { PaymentList } from './payment-list';
import { useT } from './texts';

interface Props {
  account: BankAccount;
  connection: StripeConnection | null;
}

export function StripePanel({ account, connection }: Props): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const mayConnect = useCan()('team.oversee');
  const mayChange = useKeeps()(account);
  const dialog = useDialog<'key' | 'secret' | 'disconnect'>();
  const disconnect = useAction(disconnectStripe);
  const form = { accountId: account.id, onClose: dialog.close };
  const newKey = mayConnect && <Button label={t('key.change')} icon={KeyRound} onPress={() => dialog.open('key')} />;

  return (
    <>
      {connection?.isConnected ? (
        <>
          {!connection.isLive && <Notice kind="warning">{t('testMode')}</Notice>}
          {connection.fault && <Notice kind="error">{textOf({ code: connection.fault })}</Notice>}
          <Columns minWidth={380}>
            <ConnectionCard connection={connection} mayCheck={mayChange}>
              {newKey}
              {mayConnect && (
                <Button label={t('disconnect.label')} icon={Unplug} onPress={() => dialog.open('disconnect')} />
              )}
            </ConnectionCard>
            <WebhookCard connection={connection}>
              {mayConnect && (
                <Button label={t('webhook.enter')} icon={KeyRound} onPress={() => dialog.open('secret')} />
              )}
            </WebhookCard>
          </Columns>
          {account.servesChurch && <GivingPages connection={connection} mayChange={mayChange} />}
          <PaymentList connection={connection} mayChange={mayChange} />
        </>
      ) : (
        <Notice action={newKey}>{textOf({ code: 'stripeDisconnected' })}</Notice>
      )}
      {dialog.subject === 'key' && <KeyForm {...form} />}
      {dialog.subject === 'secret' && <SecretForm {...form} />}
      {dialog.subject === 'disconnect' && (
        <ConfirmDialog
          title={t('disconnect.title', { name: account.name })}
          description={t('disconnect.text')}
          confirmLabel={t('disconnect.label')}
          icon={Unplug}
          onConfirm={() => disconnect({ accountId: account.id })}
          onClose={dialog.close}
        />
      )}
    </>
  );
}

interface CardProps {
  connection: StripeConnection;
  /** Buttons. */
  children: ReactNode;
}

function ConnectionCard({ connection, mayCheck, children }: CardProps & { mayCheck: boolean }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const { accountId, stripeAccountId, isLive, checkedAt } = connection;
  const check = useAction(checkStripe);
  const press = usePress(() => check({ accountId }).then(() => notify(t('connection.checked'))));
  const mode = <Badge tone={isLive ? 'green' : 'yellow'}>{t(isLive ? 'connection.live' : 'connection.test')}</Badge>;
  return (
    <Card title={t('connection.title')} action={mode}>
      <Muted>{t('connection.intro')}</Muted>
      <Facts
        facts={[
          [t('connection.account'), stripeAccountId],
          [t('connection.lastCheck'), checkedAt ? dateTime(checkedAt) : t('connection.notYet')],
        ]}
      />
      <Inline>
        {mayCheck && <Button {...press} label={t('connection.check')} icon={RefreshCw} variant="primary" />}
        {children}
      </Inline>
    </Card>
  );
}

function WebhookCard({ connection, children }: CardProps): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const { webhookUrl, hasWebhookSecret, lastEventAt } = connection;
  const state = !hasWebhookSecret ? (
    <Badge>{t('webhook.off')}</Badge>
  ) : lastEventAt ? (
    <Badge tone="green">{t('webhook.last', { time: dateTime(lastEventAt) })}</Badge>
  ) : (
    <Badge tone="blue">{t('webhook.silent')}</Badge>
  );
  return (
    <Card title={t('webhook.title')} action={state}>
      <Muted>{t('webhook.intro')}</Muted>
      <CopyField label={t('webhook.address')} value={webhookUrl} />
      <Inline>{children}</Inline>
    </Card>
  );
}
