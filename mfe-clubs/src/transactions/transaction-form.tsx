import { useAction, useApi } from '@ajour/shared-auth';
import {
  addClubTransaction,
  type ClubTransaction,
  clubTransactionFields,
  updateClubTransaction,
} from '@ajour/shared-domain/clubs';
import { notify } from '@ajour/shared-host';
import { useFormat } from '@ajour/shared-ui';
import { EntryForm, ResemblingNotice } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { MemberField } from '../club/member-field';
import { useClub } from '../club/use-club';
import { useT } from '../texts';

interface Props {
  transaction: ClubTransaction | undefined;
  onClose(): void;
}

export function TransactionForm({ transaction, onClose }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const { clubId, teamId } = useClub();
  const api = useApi();
  const update = useAction(updateClubTransaction);
  const add = useAction(addClubTransaction, {
    amend: (saved, entry) => update({ ...saved, ...entry, version: undefined }),
  });

  return (
    <EntryForm
      title={t(transaction ? 'transactions.edit' : 'transactions.add')}
      schema={clubTransactionFields}
      dateField="transactionDate"
      entry={transaction}
      memberField={<MemberField name="userId" initialName={transaction?.userDisplayName} />}
      onSubmit={async (values) => {
        const saved = await (transaction ? update({ ...transaction, ...values }) : add({ ...values, clubId }));
        notify(t('transactions.saved', { amount: money(saved.amount), name: saved.userDisplayName }));
      }}
      onClose={onClose}
    >
      {!transaction && (
        <ResemblingNotice
          api={api}
          teamId={teamId}
          ledger="club"
          clubId={clubId}
          fields={{ person: 'userId', date: 'transactionDate' }}
        />
      )}
    </EntryForm>
  );
}
