import type { CallApi } from '@ajour/shared-domain/api';
import { type ImportedRow, type ImportOverview, listImportRows } from '@ajour/shared-domain/imports';
import { Dialog, Loaded, Muted } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { outcomeColumn } from './outcome-column';
import { useT } from './texts';

interface Props {
  api: CallApi;
  teamId: number;
  of: ImportOverview;
  onClose(): void;
}

export function ImportRowsDialog({ api, teamId, of: { importId, fileName }, onClose }: Props): ReactNode {
  const t = useT();
  const key = [teamId, listImportRows.path, importId];
  const headers = useQuery({
    queryKey: key,
    queryFn: async () => (await api(listImportRows, { importId, limit: 1 })).page.headers,
  });

  const columnsOf = (names: readonly string[]): Column<ImportedRow>[] => [
    { id: 'line', header: t('line'), type: 'number', width: 92 },
    outcomeColumn(t('outcome'), (outcome) => (outcome === 'import' ? t('history.booked') : t(`outcomes.${outcome}`))),
    { id: 'name', header: t('name') },
    ...names.map((header, index) => ({
      id: `cell${index}`,
      header: header || t('columnNumber', { number: index + 1 }),
      width: 110,
      isSortable: false,
      value: ({ cells }: ImportedRow) => cells[index],
    })),
  ];

  return (
    <Dialog title={t('history.named', { importId, fileName })} isWide onClose={onClose}>
      <Muted>{t('history.asRead')}</Muted>
      <Loaded query={headers} height={360}>
        {(names) => (
          <PagedTable
            name="importRows"
            label={t('history.rows')}
            source={{ key, fetch: (paging) => api(listImportRows, { importId, ...paging }) }}
            columns={columnsOf(names)}
            defaultSort="line"
            rowId={({ line }) => line}
            rowLabel={({ line }) => t('lineNumber', { line })}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
