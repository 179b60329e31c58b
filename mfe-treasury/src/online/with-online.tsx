import { Loaded, useChunk, withTexts } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { onlineTexts } from './texts';

type Parts = typeof import('./parts');

/** Fetches the code and texts of the connection to Stripe, so that a team without it never loads them. */
export function WithOnline({ height, children }: { height: number; children(parts: Parts): ReactNode }): ReactNode {
  const chunk = useChunk('mfe-treasury/online', () => withTexts(onlineTexts, import('./parts')));
  return (
    <Loaded query={chunk} height={height}>
      {children}
    </Loaded>
  );
}
