import { Pencil, Trash2 } from 'lucide-react';
import { useT } from '../texts/ui-texts';
import type { Action } from './menu';
import { type DialogState, useDialog } from './use-dialog';

export interface RecordDialogs<Row> {
  /** Open for `{}` to add, and for `{ row }` to edit. */
  form: DialogState<{ row?: Row }>;
  deleting: DialogState<Row>;
  edit(row: Row, isDisabled?: boolean): Action;
  remove(row: Row, isDisabled?: boolean): Action;
}

/** What every list has: a form to add and edit, a confirmation to delete, and the row actions that open them. */
export function useRecordDialogs<Row>(): RecordDialogs<Row> {
  const t = useT();
  const form = useDialog<{ row?: Row }>();
  const deleting = useDialog<Row>();
  return {
    form,
    deleting,
    edit: (row, isDisabled) => ({ label: t('edit'), icon: Pencil, isDisabled, onAction: () => form.open({ row }) }),
    remove: (row, isDisabled) => ({
      label: t('delete'),
      icon: Trash2,
      isDisabled,
      isDanger: true,
      onAction: () => deleting.open(row),
    }),
  };
}
