import { useMutation } from '@tanstack/react-query';
import { Download, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { exportWorkbook } from '../export/export-workbook';
import { useFormat } from '../texts/format';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import { EmptyState } from '../widgets/empty-state';
import { ErrorNotice } from '../widgets/error-notice';
import { Stack } from '../widgets/layout';
import { Loaded, type Loading } from '../widgets/loading';
import { Pager } from '../widgets/pager';
import { SearchBox } from '../widgets/search-box';
import { cellValue } from './column';
import styles from './grid.module.css';
import { type BodyProps, TableBody } from './table-body';
import type { TableView } from './use-table-view';

export interface TableProps<Row> extends BodyProps<Row> {
  /** The table's page size and order are remembered under this name. */
  name: string;
  label: string;
  /** A column's id, with `-` before it for descending order. */
  defaultSort?: string;
  /** Beside the search box. */
  toolbar?: ReactNode;
  /** With a file name, the table exports all that its filter matches. */
  exportAs?: string;
  /** What to do next when there are no rows at all. */
  empty?: { text: string; action?: ReactNode };
}

export interface VisibleRows<Row> {
  rows: readonly Row[];
  total: number;
  selectable: readonly Row[];
  totals: Record<string, number> | undefined;
}

interface Props<Row> extends TableProps<Row> {
  view: TableView;
  visible: Loading<VisibleRows<Row>>;
  isPaged: boolean;
  allMatching(): Promise<readonly Row[]>;
}

/** What every table has around its rows: search, export, its states and the pager. */
export function TableFrame<Row>({
  label,
  toolbar,
  exportAs,
  empty,
  view,
  visible,
  isPaged,
  allMatching,
  ...body
}: Props<Row>): ReactNode {
  const t = useT();
  const format = useFormat();
  const exporting = useMutation({
    async mutationFn() {
      const { columns } = body;
      const rows = (await allMatching()).map((row) =>
        columns.map((column) => {
          const value = cellValue(column, row);
          return column.type === 'dateTime' && value ? format.dateTime(String(value)) : value;
        }),
      );
      await exportWorkbook(exportAs ?? label, [{ name: label, columns, rows }]);
    },
  });

  return (
    <section aria-label={label}>
      <Stack gap="tight">
        <div className={styles.toolbar}>
          <SearchBox onSearch={(search) => view.change({ search })} />
          {toolbar}
          {exportAs && (
            <Button
              label={t('table.export')}
              icon={Download}
              iconOnly="onPhone"
              isDisabled={!visible.data?.total}
              isPending={exporting.isPending}
              onPress={() => exporting.mutate()}
            />
          )}
        </div>
        {exporting.error && <ErrorNotice error={exporting.error} onRetry={() => exporting.mutate()} />}
        <Loaded query={visible} height={360}>
          {({ total, ...rows }) =>
            total === 0 ? (
              <EmptyState
                icon={SearchX}
                title={t('table.noResults')}
                {...(view.search ? { text: t('table.tryOtherSearch') } : empty)}
              />
            ) : (
              <>
                <TableBody {...body} {...rows} view={view} />
                {isPaged && (
                  <Pager
                    {...view}
                    total={total}
                    onOffsetChange={(offset) => view.change({ offset })}
                    onLimitChange={(limit) => view.change({ limit })}
                  />
                )}
              </>
            )
          }
        </Loaded>
      </Stack>
    </section>
  );
}
