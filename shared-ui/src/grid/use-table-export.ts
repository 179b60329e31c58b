import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { type CellValue, type ExportSheet, exportWorkbook } from '../export/export-workbook';
import { useFormat } from '../texts/format';
import { type Column, cellValue } from './column';

/** All the rows that a table's filter matches, a part at a time. */
export type AllMatching<Row> = (signal: AbortSignal) => AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

/** A row that came or went has moved the others between parts, so one would be in the file twice or not at all. */
export class ListChanged extends Error {}

export interface TableExport {
  start(): void;
  cancel(): void;
  isPending: boolean;
  /** How many rows have been fetched. */
  fetched: number;
  error: Error | null;
}

export function useTableExport<Row>(
  fileName: string,
  sheet: { name: string; columns: readonly Column<Row>[] },
  allMatching: AllMatching<Row>,
  moreSheets?: () => Promise<ExportSheet[]>,
): TableExport {
  const format = useFormat();
  const [fetched, setFetched] = useState(0);
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const cellsOf = (row: Row): CellValue[] =>
    sheet.columns.map((column) => {
      const value = cellValue(column, row);
      return column.type === 'dateTime' && value ? format.dateTime(String(value)) : value;
    });

  const { mutate, reset, isPending, error } = useMutation({
    async mutationFn(signal: AbortSignal) {
      const rows: CellValue[][] = [];
      setFetched(0);
      for await (const part of allMatching(signal)) {
        for (const row of part) rows.push(cellsOf(row));
        setFetched(rows.length);
      }
      const more = (await moreSheets?.()) ?? [];
      signal.throwIfAborted();
      const columns = sheet.columns.map(({ header, type }) => ({ header, type }));
      await exportWorkbook(fileName, [{ name: sheet.name, columns, rows }, ...more]);
    },
  });

  return {
    isPending,
    fetched,
    error,
    start() {
      running.current = new AbortController();
      mutate(running.current.signal);
    },
    cancel() {
      running.current?.abort();
      reset();
    },
  };
}
