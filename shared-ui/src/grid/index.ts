export type { Column } from './column';
export { DataTable } from './data-table';
export { PagedTable } from './paged-table';
export { type Selection, useSelection } from './selection';
export type { TableProps } from './table-frame';
export { TwoLines } from './two-lines';
