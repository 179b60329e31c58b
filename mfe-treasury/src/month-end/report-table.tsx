import type { ReactNode } from 'react';
import styles from './report-table.module.css';

interface Props {
  label: string;
  headers: readonly string[];
  /** Each starts with its name, and the figures follow. */
  rows: readonly { key: string | number; cells: readonly ReactNode[] }[];
  totals?: readonly ReactNode[];
}

/** A few rows that are read whole, as on paper, and so need no search, sorting or pages. */
export function ReportTable({ label, headers, rows, totals }: Props): ReactNode {
  const row = ([name, ...figures]: readonly ReactNode[], key?: string | number): ReactNode => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {figures.map((figure, at) => (
        <td key={headers[at + 1]} data-label={headers[at + 1]}>
          {figure}
        </td>
      ))}
    </tr>
  );
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(({ key, cells }) => row(cells, key))}</tbody>
      {totals && <tfoot>{row(totals)}</tfoot>}
    </table>
  );
}
