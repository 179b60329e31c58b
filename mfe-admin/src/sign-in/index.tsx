import { Loaded, useChunk, withTexts } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { signInTexts } from './texts';

type Dialogs = typeof import('./dialogs');

/** Fetches these dialogs and their texts when one first opens. */
export function WithSignInDialogs({ children }: { children(dialogs: Dialogs): ReactNode }): ReactNode {
  const chunk = useChunk('mfe-admin/sign-in', () => withTexts(signInTexts, import('./dialogs')));
  return (
    <Loaded query={chunk} height={8}>
      {children}
    </Loaded>
  );
}
