import type { CallApi } from '@ajour/shared-domain/api';
import {
  deleteImports,
  IMPORT_TYPE_CODE,
  type ImportOverview,
  type ImportTypeCode,
  listImports,
} from '@ajour/shared-domain/imports';
import { sumAmounts } from '@ajour/shared-domain/money';
import { ConfirmDialog, useDialog, useFormat, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { useQueryClient } from '@tanstack/react-query';
import { Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NameLink } from '../ledger/name-link';
import { useContentsText } from './import-contents';
import { ImportRowsDialog } from './import-rows-dialog';
import { useT } from './texts';

interface Props {
  api: CallApi;
  type: ImportTypeCode;
  teamId: number;
  clubId?: number;
  /** The way to the wizard, shown while there are no imports. */
  emptyAction?: ReactNode;
  /** For a reader who may not delete an import. */
  isReadOnly?: boolean;
  Name: NameLink;
}

/** The completed imports of one type, each with its rows and a way to delete it. */
export function ImportHistory({ api, emptyAction, Name, isReadOnly, ...filter }: Props): ReactNode {
  const t = useT();
  const format = useFormat();
  const queries = useQueryClient();
  const { deleting, remove } = useRecordDialogs<ImportOverview>();
  const viewing = useDialog<ImportOverview>();
  const { type, teamId } = filter;
  const doomed = deleting.subject;
  const contentsText = useContentsText();
  const isOfTargets = type !== IMPORT_TYPE_CODE.ClubTransactions && type !== IMPORT_TYPE_CODE.Contributions;

  const isMove = type === IMPORT_TYPE_CODE.MoveIn;

  const columns: Column<ImportOverview>[] = [
    { id: 'date', header: t('date'), type: 'dateTime' },
    { id: 'importId', header: t('history.id'), width: 100, grow: 0, hide: 'onPhone' },
    { id: 'fileName', header: t('history.file'), hide: 'onPhone' },
    {
      id: 'importedByDisplayName',
      header: t('history.importedBy'),
      render: (row) => <Name personId={row.importedById}>{row.importedByDisplayName}</Name>,
      hide: 'onPhone',
    },
    {
      id: 'importItemsCount',
      header: t('history.items'),
      type: 'number',
      width: 96,
      phoneWidth: 68,
      isSortable: isOfTargets,
      value: (row) => row.contents?.booked.reduce((total, { count }) => total + count, 0) ?? row.importItemsCount,
    },
    {
      id: 'totalAmount',
      header: t('history.total'),
      type: 'money',
      width: 140,
      phoneWidth: 104,
      isSortable: isOfTargets,
      value: (row) => (row.contents ? sumAmounts(row.contents.booked.map(({ amount }) => amount)) : row.totalAmount),
    },
  ];

  function consequenceOf({ contents, importItemsCount, totalAmount }: ImportOverview): string {
    if (isMove) return t('history.undoText');
    if (contents) return contentsText.deletion(contents);
    return t('history.deleteText', { count: importItemsCount, total: format.money(totalAmount) });
  }

  return (
    <>
      <PagedTable
        name="importHistory"
        label={t('history.label')}
        source={{
          key: [teamId, listImports.path, filter],
          fetch: (paging) => api(listImports, { ...filter, ...paging }),
        }}
        columns={columns}
        defaultSort="-date"
        rowId={({ importId }) => importId}
        rowLabel={({ importId, fileName }) => t('history.named', { importId, fileName })}
        rowActions={(row) => [
          { label: t('history.showRows'), icon: Rows3, onAction: () => viewing.open(row) },
          !isReadOnly && (isMove ? { ...remove(row), label: t('history.undo') } : remove(row)),
        ]}
        empty={{ text: t('history.empty'), action: !isReadOnly && emptyAction }}
      />
      {viewing.subject && <ImportRowsDialog api={api} teamId={teamId} of={viewing.subject} onClose={viewing.close} />}
      {doomed && (
        <ConfirmDialog
          title={t(isMove ? 'history.undoTitle' : 'history.deleteTitle', { fileName: doomed.fileName })}
          description={consequenceOf(doomed)}
          {...(isMove && { confirmLabel: t('history.undo') })}
          onConfirm={() =>
            api(deleteImports, { importIdsToDelete: [doomed.importId], teamId, importType: type }).finally(
              () => void queries.invalidateQueries(),
            )
          }
          onClose={deleting.close}
        />
      )}
    </>
  );
}
