import { Download, Inbox, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportSheet } from '../export/export-workbook';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import { EmptyState } from '../widgets/empty-state';
import { Stack } from '../widgets/layout';
import { Loaded, type Loading } from '../widgets/loading';
import { Pager } from '../widgets/pager';
import { SearchBox } from '../widgets/search-box';
import { ExportProgress } from './export-progress';
import styles from './grid.module.css';
import { SelectMatching } from './select-matching';
import type { BodyProps } from './table-body';
import { useTableBody } from './use-table-body';
import { type AllMatching, useTableExport } from './use-table-export';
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
  /** Sheets that the exported file has after the table's own. */
  moreSheets?(): Promise<ExportSheet[]>;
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
  allMatching: AllMatching<Row>;
}

/** What every table has around its rows: search, export, its states and the pager. */
export function TableFrame<Row>({
  label,
  toolbar,
  exportAs,
  moreSheets,
  empty,
  view,
  visible,
  isPaged,
  allMatching,
  ...body
}: Props<Row>): ReactNode {
  const t = useT();
  const grid = useTableBody();
  const exporting = useTableExport(exportAs ?? label, { name: label, columns: body.columns }, allMatching, moreSheets);

  return (
    <section aria-label={label} data-table>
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
              onPress={exporting.start}
            />
          )}
        </div>
        <ExportProgress exporting={exporting} total={visible.data?.total ?? 0} />
        <Loaded query={visible} height={360}>
          {({ total, ...rows }) =>
            total === 0 ? (
              <EmptyState
                icon={view.search ? SearchX : Inbox}
                title={t('table.noResults')}
                {...(view.search ? { text: t('table.tryOtherSearch') } : empty)}
              />
            ) : (
              <Loaded query={grid} height={360}>
                {({ TableBody }) => (
                  <>
                    {body.selection && (
                      <SelectMatching
                        key={view.search}
                        selection={body.selection}
                        onPage={rows.selectable}
                        total={total}
                        rowId={body.rowId}
                        allMatching={allMatching}
                      />
                    )}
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
                )}
              </Loaded>
            )
          }
        </Loaded>
      </Stack>
    </section>
  );
}
