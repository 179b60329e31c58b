import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { ErrorNotice } from './error-notice';
import type { OnDemand } from './on-demand';

interface Props<Module> {
  code: OnDemand<Module>;
  title: string;
  onClose(): void;
  children(module: Module): ReactNode;
}

/** Draws a popup once its code has come. Its button has no room for a failure, so a dialog shows that. */
export function LoadedPopup<Module>({ code, title, onClose, children }: Props<Module>): ReactNode {
  const { data, error, refetch } = code.useModule();
  if (data) return children(data);
  if (!error) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <ErrorNotice error={error} onRetry={refetch} />
    </Dialog>
  );
}
