import { useCall } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { addDays } from '@ajour/shared-domain/dates';
import type { LedgerName } from '@ajour/shared-domain/ledger';
import { FRESH_DAYS, listRemindable, type Remindable, type ReminderKind } from '@ajour/shared-domain/reminders';
import { PersonLink } from '@ajour/shared-host';
import { Button, Muted, Notice, useDialog, useFormat } from '@ajour/shared-ui';
import { type Column, DataTable, useSelection } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { RemindDialog } from './remind-dialog';
import { useT } from './texts';

interface Props {
  ledger: LedgerName;
  clubId: number | undefined;
  kind: ReminderKind;
  mayRemind: boolean;
}

export function OwingTable({ ledger, clubId, kind, mayRemind }: Props): ReactNode {
  const t = useT();
  const { today } = useFormat();
  const query = useCall(listRemindable, { ledger, clubId, kind });
  const selection = useSelection();
  const reminding = useDialog<Remindable[]>();
  const people = query.data?.people ?? [];
  const ticked = people.filter(({ personId }) => selection.ids.has(personId));
  // A tick overrules a payment in the queue, which the treasurer may know to be someone else's.
  const chosen = (ticked.length > 0 ? ticked : people).filter(
    ({ obstacle, lastReminded }) =>
      lastReminded !== today && (!obstacle || (obstacle === 'inQueue' && ticked.length > 0)),
  );

  const columns: Column<Remindable>[] = [
    {
      id: 'name',
      header: t('name'),
      render: (row) => <PersonLink personId={row.personId}>{row.name}</PersonLink>,
      width: 160,
    },
    { id: 'amount', header: t(`amount.${kind}`), type: 'money', phoneWidth: 112 },
    { id: 'lastReminded', header: t('lastReminded'), type: 'date', width: 150 },
    ...(ledger === 'club' && !clubId ? [{ id: 'clubName', header: t('club') }] : []),
    {
      id: 'note',
      header: t('note'),
      grow: 3,
      value: ({ obstacle, isShared }) =>
        [obstacle && t(`obstacles.${obstacle}`), isShared && t('shared')].filter(Boolean).join(' · '),
    },
  ];
  const remindButton = (
    <Button
      label={t('remindThese', { people: chosen.length })}
      variant="primary"
      isDisabled={chosen.length === 0}
      onPress={() => reminding.open(chosen)}
    />
  );

  return (
    <>
      {kind === 'behind' && query.data && <Freshness through={query.data.paymentsInThrough} mayImport={mayRemind} />}
      <DataTable
        name="reminders"
        label={t(`tabs.${kind}`)}
        rows={{ data: query.data?.people, error: query.error, refetch: query.refetch }}
        columns={columns}
        defaultSort="-amount"
        {...(mayRemind && { selection, toolbar: remindButton })}
        exportAs={`${t(`tabs.${kind}`)} ${today}`}
        rowId={({ personId }) => personId}
        rowLabel={({ name }) => name}
        empty={{ text: t(`empty.${kind}`) }}
      />
      {mayRemind && people.length > 0 && chosen.length === 0 && <Muted>{t('nobodyChosen')}</Muted>}
      {reminding.subject && (
        <RemindDialog
          ledger={ledger}
          kind={kind}
          people={reminding.subject}
          onSent={() => selection.set([])}
          onClose={reminding.close}
        />
      )}
    </>
  );
}

function Freshness({ through, mayImport }: { through: string | null; mayImport: boolean }): ReactNode {
  const t = useT();
  const { today, date } = useFormat();
  if (through === null) return null;
  const text = t('through', { date: date(through, { dateStyle: 'long' }) });
  if (through >= addDays(today, -FRESH_DAYS)) return <Muted>{text}</Muted>;
  return (
    <Notice kind="warning">
      {text} {t('stale')} {mayImport && <Link to={TREASURY_PATHS.import}>{t('toImport')}</Link>}
    </Notice>
  );
}
