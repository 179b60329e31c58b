import { useAction, usePagedSource } from '@ajour/shared-auth';
import {
  deleteBankStatement,
  type ImportedStatement,
  listBankStatements,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import { ConfirmDialog, LinkButton, Muted, useFormat, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { useContentsText } from '@ajour/shared-ui/import-wizard';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function StatementList({ accountId, mayChange }: { accountId: number; mayChange: boolean }): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const contentsText = useContentsText();
  const deleteStatement = useAction(deleteBankStatement);
  const { deleting, remove } = useRecordDialogs<ImportedStatement>();
  const doomed = deleting.subject;

  const columns: Column<ImportedStatement>[] = [
    { id: 'fileName', header: t('line.file'), phoneWidth: 120 },
    {
      id: 'fromDate',
      header: t('statements.days'),
      width: 210,
      hide: 'onPhone',
      value: ({ fromDate, toDate }) => `${date(fromDate)} – ${date(toDate)}`,
    },
    { id: 'date', header: t('statements.imported'), type: 'dateTime', hide: 'onPhone' },
    {
      id: 'booked',
      header: t('states.booked'),
      type: 'money',
      width: 124,
      isSortable: false,
      value: ({ contents }) => sumAmounts(contents.booked.map(({ amount }) => amount)),
    },
    {
      id: 'waiting',
      header: t('states.waiting'),
      type: 'money',
      width: 112,
      isSortable: false,
      hide: 'onPhone',
      value: ({ contents }) => contents.waiting.amount,
    },
    {
      id: 'shared',
      header: t('statements.shared'),
      type: 'number',
      width: 120,
      isSortable: false,
      hide: 'onPhone',
      value: ({ contents }) => contents.sharedLines,
    },
  ];

  return (
    <>
      <Muted>{t('statements.intro')}</Muted>
      <PagedTable
        name="bankStatements"
        label={t('accounts.tabs.statements')}
        source={usePagedSource(listBankStatements, { accountId })}
        columns={columns}
        defaultSort="-date"
        rowId={({ importId }) => importId}
        rowLabel={({ fileName }) => fileName}
        rowActions={mayChange ? (row) => [remove(row)] : undefined}
        empty={{
          text: t('accounts.noLines'),
          action: mayChange && (
            <LinkButton to={`${TREASURY_PATHS.import}?account=${accountId}`} label={t('import.title')} />
          ),
        }}
      />
      {doomed && (
        <ConfirmDialog
          title={t('statements.deleteTitle', { fileName: doomed.fileName })}
          description={contentsText.deletion(doomed.contents)}
          onConfirm={() => deleteStatement({ importId: doomed.importId })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}
