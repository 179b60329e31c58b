import { useAction } from '@ajour/shared-auth';
import {
  addClubTransaction,
  type ClubTransaction,
  clubTransactionFields,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import {
  descriptionProblems,
  ENTRY_KINDS,
  type EntryKind,
  entryProblems,
  futureDateProblems,
} from '@ajour/shared-domain/ledger';
import { notify } from '@ajour/shared-host';
import { Columns, useFormat } from '@ajour/shared-ui';
import {
  DateField,
  FormDialog,
  MoneyField,
  NumberField,
  SelectField,
  TextField,
  useFormValue,
} from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import { MemberField } from '../club/member-field';
import { useClub } from '../club/use-club';
import { useT } from '../texts';

export function TransactionForm({
  transaction,
  onClose,
}: {
  transaction: ClubTransaction | undefined;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { today, money } = useFormat();
  const { clubId } = useClub();
  const add = useAction(addClubTransaction);
  const update = useAction(updateClubTransaction);

  return (
    <FormDialog
      title={t(transaction ? 'transactions.edit' : 'transactions.add')}
      schema={clubTransactionFields}
      initial={
        transaction
          ? { ...transaction, amount: Math.abs(transaction.amount) }
          : { transactionDate: today, kind: 'payment' }
      }
      check={(values) => [
        ...entryProblems(values),
        ...futureDateProblems('transactionDate', values.transactionDate, today),
        ...descriptionProblems(values.description, transaction?.description ?? null),
      ]}
      onSubmit={async (values) => {
        const saved = await (transaction ? update({ ...transaction, ...values }) : add({ ...values, clubId }));
        notify(t('transactions.saved', { amount: money(saved.amount), name: saved.userDisplayName }));
      }}
      onClose={onClose}
    >
      <MemberField name="userId" initialName={transaction?.userDisplayName} />
      <Columns>
        <MoneyField name="amount" label={t('amount')} />
        <DateField name="transactionDate" label={t('date')} />
      </Columns>
      <Columns>
        <SelectField
          name="kind"
          label={t('transactions.kind')}
          choices={ENTRY_KINDS.map((value) => ({ value, label: t(`transactions.kinds.${value}`) }))}
        />
        <HoursField />
      </Columns>
      <TextField name="description" label={t('description')} />
    </FormDialog>
  );
}

function HoursField(): ReactNode {
  const t = useT();
  return (
    useFormValue<EntryKind>('kind') === 'work' && (
      <NumberField name="hours" label={t('transactions.hours')} decimals={2} max={10_000} />
    )
  );
}
