import { useAction, useCan, usePagedSource, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import {
  type ClubTransaction,
  deleteClubTransaction,
  listClubTransactions,
  seasonPeriod,
} from '@ajour/shared-domain/clubs';
import { contains, type Period } from '@ajour/shared-domain/dates';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import { type Action, ConfirmDialog, LinkButton, useFormat, useRecordDialogs } from '@ajour/shared-ui';
import { PagedTable } from '@ajour/shared-ui/grid';
import { EntryTotals, useEntryColumns, useMoveAction, useOneEntry } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { ClosedNotice, useClosedSeasons } from '../club/closed-seasons';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { TransactionForm } from './transaction-form';

interface Props {
  period: Period;
  kind?: EntryKind | undefined;
  /** Narrows the table to one member's entries. */
  member?: { personId: number; name: string };
}

function sourceOf({
  activityId,
  countedBatchId,
  confirmedByImportId,
  importId,
}: ClubTransaction): 'activity' | 'counted' | 'confirmed' | 'imported' | 'byHand' {
  if (activityId !== null) return 'activity';
  if (countedBatchId !== null) return 'counted';
  if (confirmedByImportId !== null) return 'confirmed';
  return importId === null ? 'byHand' : 'imported';
}

export function TransactionTable({ period: { from, to }, kind, member }: Props): ReactNode {
  const t = useT();
  const mayChange = useCan()('clubs.manage');
  const format = useFormat();
  const { clubId, clubName, pathTo } = useClub();
  const { entryId, notice } = useOneEntry();
  const filter = { clubId, entryId, fromDate: from, toDate: to, kind, userId: member?.personId };
  const source = usePagedSource(listClubTransactions, filter);
  const renderName = (row: ClubTransaction): ReactNode => (
    <PersonLink personId={row.userId}>{row.userDisplayName}</PersonLink>
  );
  const columns = useEntryColumns<ClubTransaction>({ date: 'transactionDate', name: 'userDisplayName', renderName }, [
    {
      id: 'source',
      header: t('transactions.source'),
      width: 150,
      grow: 0,
      isSortable: false,
      hide: 'onPhone',
      value: (row) => t(`transactions.sources.${sourceOf(row)}`),
    },
  ]);
  const move = useMoveAction(hasModule(useProfile().modules, TREASURY));
  const deleteTransaction = useAction(deleteClubTransaction);
  const { form, deleting, edit, remove } = useRecordDialogs<ClubTransaction>();
  const doomed = deleting.subject;
  const closed = useClosedSeasons({ from, to });

  function actionsOf(row: ClubTransaction): (Action | false)[] {
    if (!mayChange) return [move(row, false)];
    const isClosed = closed.some((season) => contains(seasonPeriod(season), row.transactionDate));
    // An activity's entry follows its hours.
    const isFixed = isClosed || row.activityId !== null;
    const moving = move(row);
    return [edit(row, isFixed), moving && { ...moving, isDisabled: isClosed }, remove(row, isFixed)];
  }

  return (
    <>
      {notice}
      {closed.map((season) => (
        <ClosedNotice key={season.id} season={season} />
      ))}
      <PagedTable
        name="clubTransactions"
        label={t('transactions.title')}
        source={source}
        columns={columns}
        defaultSort="-transactionDate"
        totals={({ sum }) => ({ amount: sum })}
        summary={(page) => !member && !entryId && <EntryTotals totals={page} />}
        exportAs={`${t('transactions.title')} ${member?.name ?? clubName} ${from} ${to}`}
        rowId={({ id }) => id}
        rowLabel={(row) => `${row.userDisplayName}, ${format.date(row.transactionDate)}`}
        rowActions={actionsOf}
        empty={{
          text: t('transactions.empty'),
          action: mayChange && <LinkButton to={pathTo('clubImports')} label={t('transactions.import')} />,
        }}
      />
      {form.subject && <TransactionForm transaction={form.subject.row} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('transactions.deleteTitle', { amount: format.money(doomed.amount), name: doomed.userDisplayName })}
          description={t('transactions.deleteText', { date: doomed.transactionDate })}
          onConfirm={() => deleteTransaction({ clubTransactionId: doomed.id, version: doomed.version })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}
