import { Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useBlocker } from 'react-router-dom';
import { useT } from '../texts/ui-texts';
import { ConfirmDialog } from '../widgets/confirm-dialog';

export function DiscardDialog({ onDiscard, onKeep }: { onDiscard(): void; onKeep(): void }): ReactNode {
  const t = useT();
  const isDiscarded = useRef(false);
  return (
    <ConfirmDialog
      title={t('discard.title')}
      description={t('discard.text')}
      confirmLabel={t('discard.confirm')}
      cancelLabel={t('discard.cancel')}
      icon={Undo2}
      onConfirm={() => {
        isDiscarded.current = true;
      }}
      onClose={() => (isDiscarded.current ? onDiscard() : onKeep())}
    />
  );
}

/** While it is rendered, leaving the page asks first. */
export function UnsavedChangesGuard(): ReactNode {
  const blocker = useBlocker(true);
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);
  return blocker.state === 'blocked' && <DiscardDialog onDiscard={blocker.proceed} onKeep={blocker.reset} />;
}
