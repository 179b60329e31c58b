import { usePagedSource } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { getJournal, type JournalRow } from '@ajour/shared-domain/month-end';
import { PersonLink } from '@ajour/shared-host';
import { Notice } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';

interface Props {
  filter: InputOf<typeof getJournal>;
  /** The button that opens the bookkeeping numbers, for someone who may type them. */
  toNumbers: ReactNode;
}

const side = (number: string | null, name: string): string => (number ? `${number} ${name}` : name);

const linePath = ({ bankLineId }: JournalRow): string | undefined =>
  bankLineId ? TREASURY_PATHS.line(bankLineId) : undefined;

export function JournalTable({ filter, toNumbers }: Props): ReactNode {
  const t = useT();
  const columns: Column<JournalRow>[] = [
    {
      id: 'text',
      header: t('journal.text'),
      grow: 2,
      phoneWidth: 120,
      render: (row) => (
        <PersonLink personId={row.personId} otherwise={linePath(row)}>
          {row.text}
        </PersonLink>
      ),
    },
    { id: 'date', header: t('journal.date'), type: 'date' },
    {
      id: 'voucher',
      header: t('journal.voucher'),
      width: 104,
      grow: 0,
      render: (row) =>
        row.bankLineId ? <Link to={TREASURY_PATHS.line(row.bankLineId)}>{row.voucher}</Link> : row.voucher,
    },
    {
      id: 'debitName',
      header: t('journal.debit'),
      grow: 2,
      hide: 'onPhone',
      value: (row) => side(row.debitAccount, row.debitName),
    },
    {
      id: 'creditName',
      header: t('journal.credit'),
      grow: 2,
      hide: 'onPhone',
      value: (row) => side(row.creditAccount, row.creditName),
    },
    { id: 'amount', header: t('journal.amount'), type: 'money', width: 130, phoneWidth: 96 },
  ];
  return (
    <PagedTable
      name="journal"
      label={t('journal.tab')}
      source={usePagedSource(getJournal, filter)}
      columns={columns}
      defaultSort="date"
      totals={({ sum }) => ({ amount: sum })}
      summary={(page) =>
        page &&
        page.missing.length > 0 && (
          <Notice action={toNumbers}>{t('journal.missing', { names: page.missing.join(', ') })}</Notice>
        )
      }
      rowId={({ position }) => position}
      rowLabel={({ voucher }) => voucher}
      empty={{ text: t(filter.sinceExport ? 'journal.allExported' : 'journal.empty') }}
    />
  );
}
