import { useAction } from '@ajour/shared-auth';
import {
  ACCOUNT_KINDS,
  accountFields,
  type BankAccount,
  createBankAccount,
  updateBankAccount,
} from '@ajour/shared-domain/banking';
import { Columns, Notice, useFormat } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, SelectField, TextField, useFormValue } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './account-form.module.css';
import { ServedFields, servesSomething } from './served-fields';
import { useKeptLedgers } from './use-keeps';

interface Props {
  account?: BankAccount | undefined;
  /** What a statement says of its account. */
  proposed?: Partial<Pick<BankAccount, 'name' | 'kind' | 'number'>>;
  onSaved?(account: BankAccount): void;
  onClose(): void;
}

export function AccountForm({ account, proposed, onSaved, onClose }: Props): ReactNode {
  const t = useT();
  const [create, update] = [useAction(createBankAccount), useAction(updateBankAccount)];
  const kept = useKeptLedgers();
  if (!kept) return null;
  const clubs = kept.clubs.filter(({ id, isArchived }) => !isArchived || account?.clubIds.includes(id));
  // Most churches have one account for everything.
  const everything = { servesChurch: kept.hasChurch, clubIds: clubs.map(({ id }) => id) };
  return (
    <FormDialog
      title={t(account ? 'accounts.edit' : 'accounts.add')}
      schema={accountFields}
      initial={account ?? { name: '', kind: 'bank', number: '', ...everything, ...proposed }}
      check={servesSomething}
      onSubmit={async (values) => {
        const saved = await (account ? update({ ...account, ...values }) : create(values));
        onSaved?.(saved);
      }}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} autoFocus />
      <Columns>
        <SelectField
          name="kind"
          label={t('accounts.kind')}
          choices={ACCOUNT_KINDS.filter((kind) => kind !== 'stripe' || account?.kind === kind).map((value) => ({
            value,
            label: t(`accounts.kinds.${value}`),
          }))}
        />
        <TextField name="number" label={t('accounts.number')} hint={t('accounts.numberHint')} />
      </Columns>
      <ServedFields hasChurch={kept.hasChurch} clubs={clubs} />
      <ForMembers />
    </FormDialog>
  );
}

/** What the payment sheet says of this account. */
function ForMembers(): ReactNode {
  const t = useT();
  const { currency } = useFormat();
  const kind = useFormValue<BankAccount['kind']>('kind');
  const isShown = useFormValue<boolean>('isShownToMembers');
  const number = useFormValue<string | null>('number');
  if (kind !== 'bank' && kind !== 'vipps') return null;
  return (
    <fieldset className={styles.serves}>
      <legend>{t('accounts.members.title')}</legend>
      <CheckboxField name="isShownToMembers" label={t('accounts.members.pay')} hint={t('accounts.members.payHint')} />
      {isShown && !number?.trim() && <Notice kind="warning">{t('accounts.members.notPayable')}</Notice>}
      {isShown && kind === 'bank' && (
        <TextField name="holderName" label={t('accounts.members.holder')} hint={t('accounts.members.holderHint')} />
      )}
      {isShown && kind === 'bank' && currency === 'NOK' && (
        <CheckboxField name="hasKidAgreement" label={t('accounts.members.kid')} />
      )}
      {isShown && kind === 'vipps' && (
        <CheckboxField name="hasVippsDonations" label={t('accounts.members.donations')} />
      )}
    </fieldset>
  );
}
