import type { ImportLine, ImportOptions, ImportPreview } from '@ajour/shared-domain/imports';
import { Columns, Muted } from '@ajour/shared-ui';
import { FormDialog, TextField } from '@ajour/shared-ui/forms';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useT } from './texts';

interface Props {
  line: ImportLine;
  columns: ImportPreview['metadata']['columns'];
  options: ImportOptions;
  onChange(options: ImportOptions): void;
  onClose(): void;
}

const nameOf = (column: number): string => `cell${column}`;

/** Corrects the cells of a member list's row, for this import alone. */
export function CorrectRowDialog({
  line: { line, cells = [] },
  columns,
  options,
  onChange,
  onClose,
}: Props): ReactNode {
  const t = useT();
  const taken = columns.flatMap(({ header, field }, column) => (field ? { header, column } : []));

  async function correct(values: Record<string, string | undefined>): Promise<void> {
    const changed = taken
      .map(({ column }) => ({ line, column, value: values[nameOf(column)] ?? '' }))
      .filter(({ column, value }) => value !== (cells[column] ?? ''));
    const kept = options.cells?.filter(
      (cell) => cell.line !== line || !changed.some(({ column }) => column === cell.column),
    );
    onChange({ cells: [...(kept ?? []), ...changed] });
  }

  return (
    <FormDialog
      title={t('correctTitle', { line })}
      schema={z.object(Object.fromEntries(taken.map(({ column }) => [nameOf(column), z.string().max(300).optional()])))}
      initial={Object.fromEntries(taken.map(({ column }) => [nameOf(column), cells[column] ?? '']))}
      isWide
      onSubmit={correct}
      onClose={onClose}
    >
      <Muted>{t('correctText')}</Muted>
      <Columns>
        {taken.map(({ header, column }) => (
          <TextField key={column} name={nameOf(column)} label={header || t('columnNumber', { number: column + 1 })} />
        ))}
      </Columns>
    </FormDialog>
  );
}
