import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts/ui-texts';
import { Button, type Icon } from './button';
import { Dialog, DialogActions } from './dialog';
import { ErrorNotice } from './error-notice';
import { Muted } from './layout';

interface Props {
  /** The question, naming the thing. */
  title: string;
  /** The consequence. */
  description?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  icon?: Icon;
  variant?: 'danger' | 'primary';
  /** The dialog closes when this succeeds, and shows the failure when it does not. */
  onConfirm(): unknown;
  onClose(): void;
}

export function ConfirmDialog({
  title,
  description,
  confirmLabel,
  cancelLabel,
  icon = Trash2,
  variant = 'danger',
  onConfirm,
  onClose,
}: Props): ReactNode {
  const t = useT();
  const [state, setState] = useState<{ isPending?: boolean; error?: unknown }>({});

  async function confirm(): Promise<void> {
    setState({ isPending: true });
    try {
      await onConfirm();
      onClose();
    } catch (error) {
      setState({ error });
    }
  }

  return (
    <Dialog title={title} role="alertdialog" onClose={onClose}>
      {description && <Muted>{description}</Muted>}
      {state.error !== undefined && <ErrorNotice error={state.error} />}
      <DialogActions>
        <Button label={cancelLabel ?? t('cancel')} onPress={onClose} />
        <Button
          label={state.isPending ? t('processing') : (confirmLabel ?? t('delete'))}
          icon={icon}
          variant={variant}
          isPending={state.isPending}
          onPress={confirm}
        />
      </DialogActions>
    </Dialog>
  );
}
