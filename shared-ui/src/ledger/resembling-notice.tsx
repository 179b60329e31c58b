import { type CallApi, checkInput, type InputOf } from '@ajour/shared-domain/api';
import { listResemblingEntries } from '@ajour/shared-domain/banking';
import type { EntryKind, LedgerName, PaymentMethod } from '@ajour/shared-domain/ledger';
import { Notice, useProblemText } from '@ajour/shared-ui';
import { useFormValue } from '@ajour/shared-ui/forms';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface Props {
  api: CallApi;
  teamId: number;
  ledger: LedgerName;
  clubId?: number;
  /** What the ledger's form names these two. */
  fields: { person: string; date: string };
}

/** Warns, before a hand entry is saved, that the bank's statement has already booked such a payment. */
export function ResemblingNotice({ api, teamId, ledger, clubId, fields }: Props): ReactNode {
  const textOf = useProblemText();
  const typed = {
    ledger,
    clubId,
    personId: useFormValue<number>(fields.person),
    date: useFormValue<string>(fields.date),
    amount: useFormValue<number>('amount'),
  };
  const [kind, method] = [useFormValue<EntryKind>('kind'), useFormValue<PaymentMethod>('method')];
  const isComparable = kind === 'payment' && method !== 'cash' && checkInput(listResemblingEntries.input, typed).ok;
  const { data: [date] = [] } = useQuery({
    queryKey: [teamId, listResemblingEntries.path, typed, isComparable],
    queryFn: isComparable
      ? () => api(listResemblingEntries, typed as InputOf<typeof listResemblingEntries>)
      : skipToken,
  });
  return date && <Notice kind="warning">{textOf({ code: 'resemblesBookedLine', params: { date } })}</Notice>;
}
