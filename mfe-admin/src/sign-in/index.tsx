import { Loaded, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

type Dialogs = typeof import('./dialogs');

async function load(): Promise<Dialogs> {
  const dialogs = await import('./dialogs');
  await dialogs.signInTexts.load();
  return dialogs;
}

/** Fetches these dialogs and their texts when one first opens. */
export function WithSignInDialogs({ children }: { children(dialogs: Dialogs): ReactNode }): ReactNode {
  return (
    <Loaded query={useChunk('mfe-admin/sign-in', load)} height={8}>
      {children}
    </Loaded>
  );
}
