import { Dialog, ErrorNotice, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { SetupProps } from './setup-form';

/** Fetches the form when it is opened, since members never need it. */
export function SetupDialog(props: SetupProps): ReactNode {
  const t = useT();
  const { data: chunk, error, refetch } = useChunk('mfe-activities/setup', () => import('./setup-form'));
  if (chunk) return <chunk.SetupForm {...props} />;
  return (
    error && (
      <Dialog title={t(`setup.${props.mode}`)} onClose={props.onClose}>
        <ErrorNotice error={error} onRetry={() => void refetch()} />
      </Dialog>
    )
  );
}
