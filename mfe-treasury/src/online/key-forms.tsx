import { useAction } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { changeStripeKeys, connectStripe } from '@ajour/shared-domain/online-giving';
import { Muted } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import { type ReactNode, useRef, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { ServedFields, servesSomething } from '../accounts/served-fields';
import { useKeptLedgers } from '../accounts/use-keeps';
import { useT } from './texts';

/** As Stripe's dashboard names them. */
const PERMISSIONS = {
  write: 'Checkout Sessions, Prices, Products, Subscriptions',
  read: 'Accounts, Balance, Charges and Refunds, Disputes, Invoices, Payment Intents, Payouts',
};

function KeyField({ autoFocus = false }: { autoFocus?: boolean }): ReactNode {
  const t = useT();
  return (
    <TextField
      name="key"
      type="password"
      autoComplete="new-password"
      label={t('key.label')}
      hint={t('key.hint', PERMISSIONS)}
      autoFocus={autoFocus}
    />
  );
}

export function ConnectForm({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const connect = useAction(connectStripe);
  const kept = useKeptLedgers();
  const madeId = useRef<number>(undefined);
  const [path, setPath] = useState<string>();
  if (path) return <Navigate to={path} />;
  if (!kept) return null;
  const clubs = kept.clubs.filter(({ isArchived }) => !isArchived);

  return (
    <FormDialog
      title={t('connect.title')}
      schema={connectStripe.input}
      initial={{
        name: t('connect.defaultName'),
        key: '',
        servesChurch: kept.hasChurch,
        clubIds: clubs.map(({ id }) => id),
      }}
      check={servesSomething}
      submitLabel={t('connect.submit')}
      onSubmit={async (values) => {
        madeId.current = (await connect(values)).accountId;
      }}
      // The form guards against leaving the page for as long as it is there.
      onClose={() => (madeId.current ? setPath(TREASURY_PATHS.account(madeId.current)) : onClose())}
    >
      <Muted>{t('connect.intro')}</Muted>
      <KeyField autoFocus />
      <TextField name="name" label={t('connect.name')} />
      <ServedFields hasChurch={kept.hasChurch} clubs={clubs} />
    </FormDialog>
  );
}

interface Props {
  accountId: number;
  onClose(): void;
}

export function KeyForm({ accountId, onClose }: Props): ReactNode {
  const t = useT();
  return (
    <FormDialog
      title={t('key.change')}
      schema={changeStripeKeys.input}
      initial={{ accountId, key: '' }}
      check={({ key }) => (key ? [] : [{ code: 'required', field: 'key' }])}
      onSubmit={useAction(changeStripeKeys)}
      onClose={onClose}
    >
      <KeyField autoFocus />
    </FormDialog>
  );
}

export function SecretForm({ accountId, onClose }: Props): ReactNode {
  const t = useT();
  return (
    <FormDialog
      title={t('webhook.enter')}
      schema={changeStripeKeys.input}
      initial={{ accountId, webhookSecret: '' }}
      check={({ webhookSecret }) => (webhookSecret ? [] : [{ code: 'required', field: 'webhookSecret' }])}
      onSubmit={useAction(changeStripeKeys)}
      onClose={onClose}
    >
      <TextField
        name="webhookSecret"
        type="password"
        autoComplete="new-password"
        label={t('webhook.secret')}
        autoFocus
      />
    </FormDialog>
  );
}
