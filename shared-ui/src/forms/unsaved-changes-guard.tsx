import { Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Location, useBlocker } from 'react-router-dom';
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

function addressWithout({ pathname, search }: Location, param: string): string {
  const params = new URLSearchParams(search);
  params.delete(param);
  return `${pathname}?${params}`;
}

/** While it is rendered, leaving the page asks first. `survives` names a parameter whose change loses nothing. */
export function UnsavedChangesGuard({ survives }: { survives?: string }): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      survives === undefined ||
      // A switch of team stays at the address, and names the team in the state.
      nextLocation.state !== null ||
      addressWithout(currentLocation, survives) !== addressWithout(nextLocation, survives),
  );
  useEffect(() => {
    const ask = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);
  return blocker.state === 'blocked' && <DiscardDialog onDiscard={blocker.proceed} onKeep={blocker.reset} />;
}
