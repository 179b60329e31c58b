import {
  type CellKeyDownEvent,
  CellStyleModule,
  ClientSideRowModelModule,
  type ColDef,
  ColumnApiModule,
  type FullWidthCellKeyDownEvent,
  type ICellRendererParams,
  type IHeaderParams,
  LocaleModule,
  PinnedRowModule,
} from 'ag-grid-community';
import { AgGridReact } from 'ag-grid-react';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { useLocale } from '../texts/i18n';
import { useT } from '../texts/ui-texts';
import styles from './grid.module.css';
import { gridTheme, HEADER_HEIGHT, ROW_HEIGHT } from './grid-theme';

/** How a column is laid out. */
export interface GridColumn {
  id: string;
  header: string;
  width: number;
  grow: number;
  isFigure?: boolean;
  isSortable?: boolean;
  /** For a column of controls: its header is drawn by `renderHeader`. */
  controls?: 'left' | 'right';
}

interface Content<Row> {
  renderCell(columnId: string, row: Row): ReactNode;
  renderHeader(columnId: string): ReactNode;
  renderTotal: ((columnId: string) => ReactNode) | undefined;
}

interface Props<Row> extends Content<Row> {
  columns: readonly GridColumn[];
  rows: readonly Row[];
  rowId(row: Row): number;
  sort: string | undefined;
  onSort(sort: string | undefined): void;
  onWidth(width: number): void;
}

const MODULES = [ClientSideRowModelModule, CellStyleModule, ColumnApiModule, LocaleModule, PinnedRowModule];
const TOTAL_ROW = [{}];
const CONTROLS = 'button, a, input, select';

// Cells draw through a context, so that a re-render never rebuilds a cell and takes its focus.
const ContentContext = createContext<Content<unknown> | undefined>(undefined);

function Cell({ colDef, data, node }: ICellRendererParams): ReactNode {
  const content = use(ContentContext);
  const id = colDef?.colId ?? '';
  return node.rowPinned ? content?.renderTotal?.(id) : content?.renderCell(id, data);
}

function Header({ column }: IHeaderParams): ReactNode {
  return use(ContentContext)?.renderHeader(column.getColId());
}

/** Arrow keys move between cells. Enter or Space works the cell's control. */
function workControl({ event }: CellKeyDownEvent | FullWidthCellKeyDownEvent): void {
  if (!(event instanceof KeyboardEvent) || !['Enter', ' '].includes(event.key)) return;
  const cell = event.target as HTMLElement;
  const control = cell.matches('.ag-cell') ? cell.querySelector<HTMLElement>(CONTROLS) : null;
  control?.focus();
  // A menu takes the focus to its first item only when a key opens it.
  const init = { bubbles: true, cancelable: true, shiftKey: event.shiftKey };
  control?.dispatchEvent(
    control.ariaHasPopup ? new KeyboardEvent('keydown', { ...init, key: 'ArrowDown' }) : new MouseEvent('click', init),
  );
}

/** A control keeps the keys that it has a use for. The other arrows move on from it. */
function isLeftToControl({ key, target }: KeyboardEvent): boolean {
  const control = target as HTMLElement;
  if (key === 'Tab') return true;
  if (!control.matches(CONTROLS)) return false;
  if (!key.startsWith('Arrow')) return true;
  if (control.matches('a, [type="checkbox"]')) return false;
  return !(control.matches('button') && ['ArrowLeft', 'ArrowRight'].includes(key));
}

function definitionOf(
  { id, header, width, grow, isFigure, isSortable = false, controls }: GridColumn,
  sort: string | undefined,
): ColDef {
  return {
    colId: id,
    headerName: header,
    minWidth: width,
    ...(grow > 0 ? { flex: grow } : { width }),
    sortable: isSortable,
    sort: sort === id ? 'asc' : sort === `-${id}` ? 'desc' : null,
    // The rows arrive in order.
    comparator: () => 0,
    cellRenderer: Cell,
    cellClass: [styles.cell ?? '', (isFigure && styles.figure) || '', (controls && styles.controls) || ''],
    headerClass: (isFigure && 'ag-right-aligned-header') || (controls && styles.controls) || '',
    ...(controls ? { pinned: controls, headerComponent: Header } : {}),
    resizable: false,
    suppressMovable: true,
    wrapHeaderText: true,
    suppressKeyboardEvent: ({ event }) => isLeftToControl(event),
  };
}

/** One page of rows in AG Grid. Paging, searching and sorting happen before the rows get here. */
export function Grid<Row>({ columns, rows, rowId, sort, onSort, onWidth, ...content }: Props<Row>): ReactNode {
  const t = useT();
  const layout = JSON.stringify(columns);
  const columnDefs = useMemo(
    () => (JSON.parse(layout) as GridColumn[]).map((column) => definitionOf(column, sort)),
    [layout, sort],
  );

  return (
    <ContentContext value={content as Content<unknown>}>
      <AgGridReact
        // The grid reads its texts once.
        key={useLocale()}
        className={styles.grid}
        // The rows are drawn a moment later, and must not push down what follows.
        containerStyle={{ minHeight: HEADER_HEIGHT + (rows.length + (content.renderTotal ? 1 : 0)) * ROW_HEIGHT }}
        modules={MODULES}
        theme={gridTheme}
        styleNonce={document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce}
        localeText={{ ariaSortableColumn: t('table.pressToSort') }}
        columnDefs={columnDefs}
        rowData={rows as Row[]}
        getRowId={({ data, rowPinned }) => (rowPinned ? 'total' : String(rowId(data)))}
        pinnedBottomRowData={content.renderTotal && TOTAL_ROW}
        domLayout="autoHeight"
        rowHeight={ROW_HEIGHT}
        headerHeight={HEADER_HEIGHT}
        animateRows={false}
        suppressColumnVirtualisation
        suppressMultiSort
        ensureDomOrder
        enableCellTextSelection
        onGridSizeChanged={({ clientWidth }) => onWidth(clientWidth)}
        onCellKeyDown={workControl}
        onSortChanged={({ api, source }) => {
          if (source !== 'uiColumnSorted') return;
          const sorted = api.getColumnState().find((column) => column.sort);
          onSort(sorted && `${sorted.sort === 'desc' ? '-' : ''}${sorted.colId}`);
        }}
      />
    </ContentContext>
  );
}
